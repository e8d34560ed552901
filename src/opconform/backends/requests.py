"""Cases as protocol messages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from opconform import dtypes
from opconform.backends.history import ProgramRun
from opconform.cases.case import Case, Delivery
from opconform.cases.graph import TypedGraph
from opconform.generation.graphs.evaluate import node_case
from opconform.onnx_graph.lower import lower
from opconform.worker.wire import Message, Payload

CaseBatch = Sequence[Case]
"""Cases that share a node."""
CasePack = Sequence[CaseBatch]
"""Batches of equal length and one opset, to compile as one program."""


def as_packs(runs: Sequence[ProgramRun]) -> list[CasePack]:
    """The programs that make these runs, in order."""
    programs = groupby(runs, key=lambda run: run.program)
    return [list(zip(*(run.cases for run in shared), strict=True)) for _, shared in programs]


def _call(case: Case, standard: str, payload: Payload) -> Message:
    node, spec = case.node, case.node.spec
    operands: list[Message | None] = []
    for (name, port), x, how in zip(spec.input_ports(len(case.inputs)), case.inputs, node.delivery, strict=True):
        if x is None:
            operands.append(None)
            continue
        tensor = {"dtype": dtypes.NAME_OF[x.dtype], "shape": x.shape} if how == "fed" else payload.add(x)
        operands.append({"name": name, "delivery": how, "main": port.type == spec.main_variable, **tensor})
    return {
        "op": spec.op,
        "family": spec.family,
        "binding": spec.bindings[standard].op if standard in spec.bindings else None,
        "opset": node.opset,
        "attributes": node.all_attributes(),
        "inputs": operands,
        "outputs": node.outputs,
    }


def _graph_calls(typed: TypedGraph, standard: str, payload: Payload) -> list[Message]:
    calls = []
    for wiring, node in typed.steps:
        delivery: tuple[Delivery, ...] = tuple(
            how if how == "static" else "weight" if typed.graph.is_constant(name) else "fed"
            for name, how in zip(wiring.inputs, node.delivery, strict=True)
        )
        call = _call(node_case(wiring, replace(node, delivery=delivery), typed.example), standard, payload)
        operands = [x and {**x, "name": name} for x, name in zip(call["inputs"], wiring.inputs, strict=True)]
        calls.append({**call, "inputs": operands, "results": wiring.outputs})
    return calls


def program(pack: CasePack, takes: str, standard: str, payload: Payload) -> Message:
    firsts = [batch[0] for batch in pack]
    fed = [
        [i for i, x in enumerate(case.inputs) if x is not None and case.node.delivery[i] == "fed"] for case in firsts
    ]
    message: dict[str, Any] = {
        "runs": [
            [payload.add(case.inputs[i]) for case, positions in zip(run, fed, strict=True) for i in positions]
            for run in zip(*pack, strict=True)
        ]
    }
    typed = firsts[0].node.graph
    if typed:
        message |= {"graph_outputs": typed.graph.outputs, "disabled": typed.disabled}
    if part := firsts[0].node.model:
        message |= {"graph_outputs": part.outputs, "disabled": part.disabled, "is_users_model": True}
    if takes == "onnx":
        model = lower(firsts)
        data = model.SerializeToString()
        feeds = list(part.feeds) if part else [info.name for info in model.graph.input]
        return {**message, "feeds": feeds, "model": {"offset": payload.add_bytes(data), "length": len(data)}}
    if typed:
        feeds = [name for name, x in typed.graph.inputs.items() if not x.is_constant]
        return {**message, "feeds": feeds, "calls": _graph_calls(typed, standard, payload)}
    calls = [_call(case, standard, payload) for case in firsts]
    feeds = [call["inputs"][i]["name"] for call, positions in zip(calls, fed, strict=True) for i in positions]
    return {**message, "feeds": feeds, "calls": calls}
