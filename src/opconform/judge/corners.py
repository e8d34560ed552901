"""Carries intervals through an elementwise op, by running its kernel at their corners."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from opconform import dtypes
from opconform.cases.case import Node
from opconform.dtypes import Array
from opconform.judge.carried import UNKNOWN, Carried, merged
from opconform.judge.node_result import (
    REORDERED,
    NodeResult,
    Operands,
    float_data,
    operand_slack,
    own_result,
    true_values,
    widen,
)
from opconform.numerics.kernel_output import Invalid, require
from opconform.ops.elementwise.shared import require_broadcast
from opconform.ops.lookup import compute_in_graph

_MOST_INEXACT_OPERANDS = 5
# In eps. A library may round a function's argument as it scales or reduces it.
_FUNCTION_ARGUMENT = 4
# Over a wider interval a function may turn more than once, as sin does.
_WIDEST_ARGUMENT = 0.25


def at_corners(node: Node, operands: Operands) -> NodeResult:
    spec = node.spec
    given = [x for x in operands if x]
    rounds = spec.accuracy != "exact" and dtypes.is_float(str(node.outputs[0]))
    if not rounds and not any(x.interval for x in given):
        return own_result(node, compute_in_graph(node, true_values(operands)))
    if spec.accuracy == "rounded" and not spec.ulps and all(x.is_float and x.is_short for x in given):
        result = own_result(node, compute_in_graph(node, true_values(operands)), is_exact=True)
        if (y := result.outputs[0]) and y.is_short:
            sizes = [max(x.peak, x.term_size) for x in given]
            y.term_size = max(sum(sizes), float(np.prod(sizes)))
            return result

    require_broadcast(*(x.value for x in given))
    ends = {i: x.interval for i, x in enumerate(operands) if x and x.interval}
    is_function = spec.accuracy == "function"
    for i, x in float_data(node, operands).items() if rounds else ():
        slack = operand_slack(x, _FUNCTION_ARGUMENT if is_function else REORDERED, may_be_folded=not is_function)
        least, most = x.ends
        ends[i] = least - slack, most + slack
    require(len(ends) <= _MOST_INEXACT_OPERANDS, "too many operands are uncertain")
    rows = _sample_points(operands, ends, node.outputs[0] == "bool")
    result = _hull(node, rows, [*ends])
    if is_function and rounds and (y := result.outputs[0]):
        low, high = y.ends
        # Between the points a smooth function may go a little further.
        widen(y, (high - low) / 8)
        for least, most in ends.values():
            if (wide := most - least > 2 * _WIDEST_ARGUMENT).any():
                y.marks = y.marks | np.where(wide, UNKNOWN, 0)
        # So much variation over a narrow interval means a pole, as tan has.
        if (steep := high - low > 1 + np.abs(y.value)).any():
            y.marks = y.marks | np.where(steep, UNKNOWN, 0)
    return result


def _sample_points(
    operands: Operands, ends: dict[int, tuple[Array, Array]], compares: bool
) -> list[list[Array | None]]:
    """The true values first. Then the corners, and the places inside at which ops turn or jump."""
    centre = true_values(operands)
    changes = [dict(zip(ends, corner, strict=True)) for corner in product(*ends.values())]
    for i, x in enumerate(operands):
        if i not in ends or not (x and (x.interval or x.term_size)):
            continue
        low, high = ends[i]
        if low.dtype.kind in "fi" and np.count_nonzero(holds_zero := (low < 0) & (high > 0)):
            changes.append({i: np.where(holds_zero, 0, np.asarray(centre[i]))})
    if compares and len(operands) == 2 and operands[0] and operands[1]:
        nearest = np.clip(operands[1].value, *operands[0].ends)
        meeting = {0: nearest, 1: np.clip(nearest, *operands[1].ends)}
        changes.append({i: meeting[i] for i in ends})
    return [centre, *([change.get(i, x) for i, x in enumerate(centre)] for change in changes)]


def _hull(node: Node, rows: list[list[Array | None]], varied: Sequence[int]) -> NodeResult:
    """What is right for any of the rows of operands. One run of the kernel takes them all, along a new first axis."""
    shape = np.broadcast(*(x for x in rows[0] if x is not None)).shape
    stacked = list(rows[0])
    for i in varied:
        stacked[i] = all_rows = np.empty((len(rows), *shape), np.asarray(rows[0][i]).dtype)
        for number, row in enumerate(rows):
            all_rows[number] = row[i]
    try:
        result = own_result(node, compute_in_graph(node, stacked))
    except Invalid:
        # An operand may have to be a scalar, as clip's bounds do.
        parts = [own_result(node, compute_in_graph(node, row)) for row in rows]
        ys = [part.outputs[0] for part in parts if part.outputs[0]]
        interval = np.stack([y.ends[0] for y in ys]), np.stack([y.ends[1] for y in ys])
        each_rows_marks = np.stack([np.broadcast_to(y.marks, y.value.shape) for y in ys])
        joined = Carried(np.stack([y.value for y in ys]), ys[0].dtype, interval, each_rows_marks)
        result = NodeResult([joined], merged(np.array([part.case_marks for part in parts])))
    for position, y in enumerate(result.outputs):
        if y:
            low, high = y.ends
            value, marks = np.asarray(y.value[0]), y.marks
            if not isinstance(marks, int):
                marks = np.bitwise_or.reduce(np.broadcast_to(marks, y.value.shape))
            if y.is_float and not y.peak < np.inf:
                differs = (y.value != value) & ~(np.isnan(y.value) & np.isnan(value))
                marks = marks | np.where((differs & ~(np.isfinite(y.value) & np.isfinite(value))).any(0), UNKNOWN, 0)
            low, high = np.asarray(np.minimum.reduce(low)), np.asarray(np.maximum.reduce(high))
            is_exact = y.interval is None and not (low != high).any()
            result.outputs[position] = Carried(value, y.dtype, None if is_exact else (low, high), marks)
    return result
