"""How one node passes on the uncertainty of its operands, and adds its own rounding. docs/graphs.md explains it.

A spec's `propagation` names the way. Left out, it follows from the op's accuracy class:

    way        for                    how
    corners    elementwise ops        the kernel at each corner of the operands' intervals
    monotone   other `exact` ops      the kernel at the low ends, and at the high ends
    linear     `accumulation`         the kernel on magnitudes, times the operands' relative errors
    smooth     `composite`, the rest  the kernel on operands that are moved to either end, in several patterns
    order      by name                as monotone, and a position is known where no two intervals overlap
    quantize, dequantize              as monotone, with room for two quantizations in a row to be merged
    none       by name                the op takes only exact operands. Any other graph is dropped

A backend may reorder as real arithmetic allows. So an op that rounds takes even an exact operand to be a few
roundings off, and its bound is then in proportion to the size of its terms, and not to that of their sum.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from opconform import dtypes
from opconform.cases.case import Node
from opconform.dtypes import Array, Numeric
from opconform.judge.carried import UNKNOWN, Marks, has_marks, merged
from opconform.judge.corners import at_corners
from opconform.judge.node_result import (
    REORDERED,
    NodeResult,
    Operands,
    finite_magnitudes,
    float_data,
    operand_slack,
    own_result,
    true_values,
    widen,
)
from opconform.numerics.approx import error_of, value_of
from opconform.numerics.kernel_output import require
from opconform.ops.lookup import compute_in_graph
from opconform.spec.spec import Spec

_SIGN_PATTERNS = 4


@cache
def way_of(spec: Spec) -> str:
    if spec.propagation:
        return spec.propagation
    if spec.elementwise:
        return "corners"
    if spec.accuracy == "exact":
        return "monotone" if all(port.type == spec.main_variable for port in spec.outputs.values()) else "none"
    return "linear" if spec.accuracy == "accumulation" else "smooth"


def propagate(node: Node, operands: Operands) -> NodeResult:
    """Raises Invalid where an uncertain operand could change a shape, or make the node invalid."""
    spec, way = node.spec, way_of(node.spec)
    given = [x for x in operands if x]
    for position, x in enumerate(operands):
        if x and (x.interval or has_marks(x.marks)) and not (way == "corners" and x.is_float):
            port = spec.input_ports(len(operands))[position][1]
            is_data = way == "corners" or port.type == spec.main_variable or (x.is_float and way == "smooth")
            require(is_data and not port.static and way != "none", "an index or a shape is uncertain")
            # An integer divisor that may be anything may be 0.
            require(x.is_float or not position or not has_marks(x.marks), "an integer operand is uncertain")
    result = _WAYS[way](node, operands)
    inherited: Marks = 0
    for x in given:
        inherited = inherited | (x.marks if way == "corners" else merged(x.marks))
    for y in filter(None, result.outputs):
        y.marks = y.marks | inherited
        if spec.accuracy == "exact" and way not in ("quantize", "dequantize"):
            y.term_size = max((x.term_size for x in given), default=0.0)
            y.is_code, y.grid = bool(given) and given[0].is_code, given[0].grid if given else None
    return result


def _monotone(node: Node, operands: Operands) -> NodeResult:
    result = own_result(node, compute_in_graph(node, true_values(operands)))
    if not any(x and x.interval for x in operands):
        return result
    for end in (0, 1):
        other = own_result(node, compute_in_graph(node, [x.ends[end] if x else None for x in operands]))
        for y, at_end in zip(result.outputs, other.outputs, strict=True):
            if y and at_end:
                require(y.value.shape == at_end.value.shape, "a shape is uncertain")
                y.interval = np.fmin(y.ends[0], at_end.ends[0]), np.fmax(y.ends[1], at_end.ends[1])
                y.marks = y.marks | at_end.marks
    for y in filter(None, result.outputs):
        y.interval = y.interval if (y.ends[0] != y.ends[1]).any() else None
    return result


def _order(node: Node, operands: Operands) -> NodeResult:
    result, x = _monotone(node, operands), operands[0]
    if x and x.interval:
        rising = np.argsort(x.interval[0], axis=None)
        low, high = (end.ravel()[rising] for end in x.interval)
        is_exact_tie = (low[:-1] == high[:-1]) & (low[1:] == high[1:])
        if ((high[:-1] >= low[1:]) & ~is_exact_tie).any():
            for (_, port), y in zip(node.spec.output_ports(len(node.outputs)), result.outputs, strict=True):
                if y and port.type != node.spec.main_variable:
                    y.marks = y.marks | UNKNOWN
    return result


def _grid(operands: Operands) -> tuple[float, bytes]:
    """Of a node whose operands are the tensor, the scale and the zero point."""
    _, scale, zero = operands
    assert scale
    return scale.peak, scale.value.tobytes() + (zero.value.astype(np.float64).tobytes() if zero else bytes(8))


def _quantize(node: Node, operands: Operands) -> NodeResult:
    x, *others = operands
    require(x and not any(each and each.interval for each in others), "a scale is uncertain")
    assert x
    own = _grid(operands)
    if x.is_float and (x.term_size or (x.grid and x.grid != own)):
        x = replace(x)
        # Optimisers merge two quantizations into one over the range that both have. Its step is no coarser.
        widen(x, operand_slack(x, 0) + ((x.grid[0] + own[0]) if x.grid and x.grid != own else 0.0))
    result = _monotone(node, [x, *others])
    for y in filter(None, result.outputs):
        y.is_code = True
    return result


def _dequantize(node: Node, operands: Operands) -> NodeResult:
    require(not any(x and x.interval for x in operands[1:]), "a zero point is uncertain")
    result = _monotone(node, operands)
    for y in filter(None, result.outputs):
        y.grid = _grid(operands) if operands[0] and operands[0].is_code else None
    return result


def _linear(node: Node, operands: Operands) -> NodeResult:
    require(not any(x and x.interval and not x.is_float for x in operands), "an integer term is uncertain")
    outs = compute_in_graph(node, true_values(operands))
    terms = float_data(node, operands)
    if not terms:
        return own_result(node, outs)
    error = error_of(outs[0].value)
    are_exact = not any(x.interval for x in terms.values())
    rounds = error is not None and np.any(error)
    if are_exact and rounds and np.all(error) and not any(x.term_size for x in terms.values()):
        return own_result(node, outs)

    sizes, growth = true_values(operands), 1.0
    stays_exact = are_exact and not rounds and all(x.is_short for x in terms.values())
    for i, x in terms.items():
        size = finite_magnitudes(x)
        if stays_exact:
            sizes[i] = np.maximum(size, x.term_size)
            continue
        # With r <= share * size for each operand, the error is at most the product of (1 + share), less 1, of the
        # kernel on those sizes.
        radius = x.radius + operand_slack(x, 2 * REORDERED)
        most = float(np.maximum.reduce(radius, axis=None, initial=0))
        if most:
            # Any share will do. A large one, for an operand near 0, would widen the other terms too.
            share = min(most / max(float(size.max()), most), dtypes.float_format(x.dtype).eps ** 0.5)
            sizes[i], growth = np.maximum(size, radius / share), growth * (1 + share)
    negative = {name: -value for name, value in node.attributes.items() if isinstance(value, float) and value < 0}
    totals = compute_in_graph(replace(node, attributes={**node.attributes, **negative}) if negative else node, sizes)
    result = own_result(node, outs, stays_exact)
    for y, total in zip(result.outputs, totals, strict=False):
        if y and stays_exact:
            y.term_size = float(np.max(value_of(total.value), initial=0))
        elif y and y.is_float:
            # In float64, 1 + share has lost part of the share.
            widen(y, (growth - 1 + 2 * np.finfo(np.float64).eps) * np.abs(value_of(total.value)))
    return result


def _smooth(node: Node, operands: Operands) -> NodeResult:
    require(not any(x and x.interval and not x.is_float for x in operands), "an integer operand is uncertain")
    result = own_result(node, compute_in_graph(node, true_values(operands)))
    radii = {
        i: x.radius + operand_slack(x, REORDERED)
        for i, x in enumerate(operands)
        if x and (x.interval or x.term_size) and x.is_float
    }
    if not radii:
        return result
    moves: list[Numeric] = [0.0] * len(result.outputs)
    for pattern in range(_SIGN_PATTERNS + 1):
        moved = true_values(operands)
        for i, radius in radii.items():
            value = np.asarray(moved[i])
            moved[i] = value + radius * _signs(value.shape, pattern, i)
        for position, (y, out) in enumerate(zip(result.outputs, compute_in_graph(node, moved), strict=False)):
            if y:
                require(y.is_float and y.value.shape == value_of(out.value).shape, "a shape or a position is uncertain")
                moves[position] = moves[position] + np.abs(value_of(out.value) - y.value)
    for y, move in zip(result.outputs, moves, strict=True):
        if y:
            widen(y, move)
    return result


@cache
def _signs(shape: tuple[int, ...], pattern: int, operand: int) -> Array:
    """All 1 for the first pattern. Among the others, any two elements that share a row or a column soon differ."""
    if not pattern:
        return np.ones(shape)
    places = np.indices(shape).sum(0) if shape else np.zeros((), int)
    return 1.0 - 2 * ((places + operand >> pattern - 1) & 1)


def _exact_operands_only(node: Node, operands: Operands) -> NodeResult:
    return own_result(node, compute_in_graph(node, true_values(operands)))


_WAYS: dict[str, Callable[[Node, Operands], NodeResult]] = {
    "corners": at_corners,
    "monotone": _monotone,
    "order": _order,
    "quantize": _quantize,
    "dequantize": _dequantize,
    "linear": _linear,
    "smooth": _smooth,
    "none": _exact_operands_only,
}
