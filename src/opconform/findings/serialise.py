"""A trial as results store it, and back to a case."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np

from opconform import dtypes, literals
from opconform.backends.history import ProgramRun
from opconform.cases.case import Case, StatedAnswer, make_node
from opconform.dtypes import Array
from opconform.findings.evidence import Evidence
from opconform.findings.graphs.saved import restored_graph, saved_graph
from opconform.findings.messages import tidy_message
from opconform.findings.models.saved import restored_case
from opconform.generation.graphs.evaluate import evaluated, graph_case
from opconform.judge.blame import arranged
from opconform.results.compression import LARGE, compressed
from opconform.results.example_records import Answer, EarlierCall, Example, SavedCase, SavedModel, Tensor
from opconform.results.examples import array_of
from opconform.results.records import Finding
from opconform.spec.catalogue import Catalogue
from opconform.spec.spec import Spec
from opconform.trials.trial import Trial

_MOST_OF_ANOTHER = 256
# Of a large tensor, the reports get its start and the neighbours of the first few differing elements.
_HEAD, _PLACES, _AROUND = 16, 16, 2


def _scalars(array: Array) -> list[Any]:
    known = array.dtype in dtypes.NAME_OF
    return literals.to_scalars(array) if known else [str(item) for item in array.ravel().tolist()]


def saved_tensor(name: str, array: Array, around: Sequence[int], whole: bool, delivery: Any = None) -> Tensor:
    """A large array is cut to an excerpt. With `whole`, it is kept compressed too."""
    outline = {"name": name, "dtype": array.dtype.name, "shape": list(array.shape), "delivery": delivery}
    if array.size <= LARGE:
        return Tensor(**outline, data=_scalars(array))
    near = {place + step for place in around[:_PLACES] for step in range(-_AROUND, _AROUND + 1)}
    at = sorted(position for position in near.union(range(_HEAD)) if 0 <= position < array.size)
    text = compressed(array.tobytes()) if whole else None
    return Tensor(**outline, data=_scalars(array.flat[at]), at=at, compressed=text)


def _outputs(trial: Trial, arrays: Sequence[Array], around: Sequence[int] = (), whole: bool = False) -> list[Tensor]:
    names = trial.case.node.output_names
    return [saved_tensor(names[i] if i < len(names) else f"output {i}", x, around, whole) for i, x in enumerate(arrays)]


def saved_answer(trial: Trial) -> Answer:
    outputs = trial.reply.outputs
    kept = trial.reply.kind == "outputs" and sum(array.size for array in outputs) <= _MOST_OF_ANOTHER
    return Answer(
        verdict=trial.verdict or "unsupported",
        outputs=_outputs(trial, outputs) if kept else None,
        message=tidy_message(trial.reply.message)[:200],
    )


def _is_kept(case: Case) -> bool:
    """Whether results hold all that a replay needs."""
    return case.node.model is None or case.node.model.is_small


def _saved_model(case: Case) -> SavedModel | None:
    part, stated = case.node.model, case.stated
    if part is None or stated is None:
        return None
    if not part.is_small:
        return SavedModel()
    data = part.proto.SerializeToString()
    return SavedModel(
        onnx=compressed(data),
        size=len(data),
        feeds=list(part.feeds),
        ops=list(part.ops),
        disabled=list(part.disabled),
        allowed=[saved_tensor(name, x, (), True) for name, x in zip(part.outputs, stated.allowed or (), strict=False)],
        is_drift=stated.is_drift,
    )


def _saved(case: Case, around: Sequence[int] = ()) -> SavedCase:
    node = case.node
    return SavedCase(
        case=case.name,
        opset=node.opset,
        types={name: node.types[name] for name in node.spec.dtypes},
        attributes={
            name: list(value) if isinstance(value, tuple) else value for name, value in node.attributes.items()
        },
        inputs=[
            None if x is None else saved_tensor(name, x, around, _is_kept(case), how)
            for name, x, how in zip(node.input_names, case.inputs, node.delivery, strict=True)
        ],
        output_dtypes=list(node.outputs),
        graph=saved_graph(node.graph.graph) if node.graph else None,
    )


def _shares_program(runs: Sequence[ProgramRun]) -> list[bool]:
    """For each run, whether it reuses the program of the one before."""
    return [number > 0 and run.program == runs[number - 1].program for number, run in enumerate(runs)]


def _earlier_calls(runs: Sequence[ProgramRun]) -> list[EarlierCall]:
    calls = zip((run.cases for run in runs), _shares_program(runs), strict=True)
    return [
        EarlierCall(op=cases[0].node.spec.op, cases=[*map(_saved, cases)], times=len([*same]), same_program=shares)
        for (cases, shares), same in groupby(calls)
    ]


def saved_example(evidence: Evidence, others: dict[str, Answer]) -> Example:
    trial, failure = evidence.trial, evidence.failure
    case, reply = trial.case, trial.reply
    differing = np.flatnonzero([] if failure.elements is None else failure.elements)
    elements = differing[:LARGE].tolist()
    actual = reply.outputs if failure.elements is None else arranged(trial.expectation, reply.outputs)
    expected = [output.rounded for output in trial.expectation.outputs]
    stated = case.stated is not None
    return Example(
        **dict(_saved(case, elements)),
        expected=None
        if trial.expectation.refusal
        else _outputs(trial, expected, elements, whole=stated and _is_kept(case)),
        stated=stated,
        rules=sorted(failure.in_play),
        actual=_outputs(trial, actual, elements) if reply.kind == "outputs" else None,
        message=tidy_message(reply.message),
        output=failure.output,
        elements=elements,
        differing=differing.size,
        others=others,
        pack=[_saved(other) for other in evidence.pack if other is not case],
        position=evidence.pack.index(case),
        earlier=_earlier_calls(evidence.earlier),
        same_program=_shares_program(evidence.runs)[-1],
        model=_saved_model(case),
    )


def _case(spec: Spec, saved: SavedCase, stated: StatedAnswer | None = None) -> Case:
    if saved.graph or spec.pattern:
        return graph_case(spec, evaluated(restored_graph(spec, saved)), saved.case)
    inputs = tuple(array_of(tensor) if tensor else None for tensor in saved.inputs)
    weights = [i for i, tensor in enumerate(saved.inputs) if tensor and tensor.delivery == "weight"]
    attributes = {name: spec.attribute_value(name, value) for name, value in saved.attributes.items()}
    wanted = [bool(dtype) for dtype in saved.output_dtypes]
    node = make_node(spec, saved.opset, saved.types, attributes, len(inputs), wanted, weights)
    return Case(node, inputs, saved.case, stated)


def case_of(spec: Spec, finding: Finding) -> Case:
    # A stated answer that comes from a folder is a vector's, and any other is a written case's.
    case = example_case(spec, finding.example, finding.rule, is_vector=bool(finding.nodes))
    # A case from a user's files has stricter bounds on long sums, and a replay must judge as the audit did.
    return replace(case, origins=tuple(finding.nodes))


def example_case(spec: Spec, saved: Example, rule: str, is_vector: bool) -> Case:
    if saved.model:
        return restored_case(spec, saved)
    if not saved.stated:
        return _case(spec, saved)
    given = iter(saved.expected or [])
    outputs = None
    if saved.expected is not None:
        outputs = tuple(array_of(next(given)) if asked else None for asked in saved.output_dtypes)
    return _case(spec, saved, StatedAnswer(outputs, (rule,), rounded=is_vector))


def runs_of(catalogue: Catalogue, saved: Example, case: Case) -> list[ProgramRun]:
    """The example's earlier calls, and then its pack around `case`."""
    calls: list[tuple[list[Case], bool]] = []
    for call in saved.earlier:
        calls += [([_case(catalogue[call.op], each) for each in call.cases], call.same_program)] * call.times
    pack = [_case(case.node.spec, each) for each in saved.pack]
    pack.insert(saved.position, case)
    runs: list[ProgramRun] = []
    for cases, same_program in [*calls, (pack, saved.same_program)]:
        runs.append(ProgramRun(tuple(cases), runs[-1].program if runs and same_program else len(runs)))
    return runs
