"""If, Loop and Scan, given a way to run a subgraph."""

import itertools
import time
from collections.abc import Callable, Sequence

import numpy as np
import onnx
import onnx.helper

from opconform.onnx_graph.lift import NotCovered
from opconform.user_models.values import LARGE, UNKNOWN, Value, stand_in

RunGraph = Callable[[onnx.GraphProto, Sequence[Value]], list[Value]]
"""From a subgraph and its inputs to its outputs."""

OPS = ("If", "Loop", "Scan")


class Endless(NotCovered):
    """A loop did not end in time."""


def is_control_flow(node: onnx.NodeProto) -> bool:
    return node.op_type in OPS and not node.domain


def results(node: onnx.NodeProto, given: Sequence[Value | None], run: RunGraph, deadline: float) -> list[Value]:
    """`given` has None for an input that is left out. Raises NotCovered."""
    attributes = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
    try:
        if node.op_type == "If":
            return run(attributes["then_branch" if _number(given[0]) else "else_branch"], [])
        if node.op_type == "Loop":
            return _loop(attributes["body"], given, run, deadline)
        return _scan(attributes, [value or UNKNOWN for value in given], run, deadline)
    except (LookupError, ValueError) as error:
        raise NotCovered(f"it does not fit its subgraph: {error}") from None


def first_inputs(node: onnx.NodeProto, given: Sequence[Value | None]) -> list[Value]:
    """What a subgraph would get the first time round, for one that is not run."""
    values = [value or UNKNOWN for value in given]
    if node.op_type == "Loop":
        return [Value(np.array(0, np.int64)), Value(np.array(True)), *values[2:]]
    return []


def _number(value: Value | None) -> int:
    if value is None or not value.real or not value.is_tensor or value.array.size != 1:
        raise NotCovered("its condition or its count is not known")
    return int(value.array.item())


def _require_time(deadline: float, iterations: int) -> None:
    if time.monotonic() > deadline:
        raise Endless(f"it had not ended after {iterations:,} iterations, when --timeout ran out")


def _stacked(rows: Sequence[Value], info: onnx.ValueInfoProto, axis: int = 0) -> Value:
    if not rows:
        row = stand_in(info.type)
        return Value(np.stack([row.array], axis).take([], axis)) if row.is_tensor else UNKNOWN
    if not all(row.is_tensor for row in rows):
        return UNKNOWN
    return Value(np.stack([row.array for row in rows], axis), real=all(row.real for row in rows))


def _loop(body: onnx.GraphProto, given: Sequence[Value | None], run: RunGraph, deadline: float) -> list[Value]:
    most, condition = (*given, None, None)[:2]
    state = [value or UNKNOWN for value in given[2:]]
    rows: list[list[Value]] = [[] for _ in body.output[1 + len(state) :]]
    going = condition or Value(np.array(True))
    collected = 0
    for iteration in itertools.count() if most is None else range(_number(most)):
        # Without a condition of its own, a loop ignores its body's.
        if condition and not _number(going):
            break
        _require_time(deadline, iteration)
        going, *outputs = run(body, [Value(np.array(iteration, np.int64)), going, *state])
        state, fresh = outputs[: len(state)], outputs[len(state) :]
        for own, row in zip(rows, fresh, strict=True):
            own.append(row)
        collected += sum(row.array.size for row in fresh if row.is_tensor)
        if max([collected, *(each.array.size for each in state if each.is_tensor)]) > LARGE:
            raise Endless(f"its outputs had passed {LARGE:,} elements after {iteration:,} iterations")
    return [*state, *map(_stacked, rows, body.output[1 + len(state) :])]


def _scan(attributes: dict[str, object], given: Sequence[Value], run: RunGraph, deadline: float) -> list[Value]:
    body, count = attributes["body"], attributes["num_scan_inputs"]
    assert isinstance(body, onnx.GraphProto)
    assert isinstance(count, int)
    state, scanned = list(given[:-count]), given[-count:]
    infos = body.output[len(state) :]
    if not all(value.is_tensor for value in scanned):
        raise NotCovered("its input comes from a node that could not be computed")

    def listed(name: str, length: int) -> list[int]:
        return list(np.asarray(attributes.get(name, [0] * length)))

    ways = zip(scanned, listed("scan_input_axes", count), listed("scan_input_directions", count), strict=True)
    sequences = [np.moveaxis(value.array, axis, 0)[:: -1 if backwards else 1] for value, axis, backwards in ways]
    rows: list[list[Value]] = [[] for _ in infos]
    for iteration, slices in enumerate(zip(*sequences, strict=True)):
        _require_time(deadline, iteration)
        fresh = [Value(np.asarray(x), real=whole.real) for x, whole in zip(slices, scanned, strict=True)]
        outputs = run(body, [*state, *fresh])
        state = outputs[: len(state)]
        for own, row in zip(rows, outputs[len(state) :], strict=True):
            own.append(row)
    axes, directions = (listed(name, len(rows)) for name in ("scan_output_axes", "scan_output_directions"))
    parts = zip(rows, infos, axes, directions, strict=True)
    return [*state, *(_stacked(own[:: -1 if back else 1], info, axis) for own, info, axis, back in parts)]
