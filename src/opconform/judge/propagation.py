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

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

import numpy as np

from opconform import dtypes
from opconform.cases.case import Node
from opconform.dtypes import Array, Numeric
from opconform.judge import accuracy
from opconform.judge.carried import UNKNOWN, Carried, Marks, has_marks, marks_of_rules, merged
from opconform.numerics.approx import error_of, value_of
from opconform.numerics.kernel_output import Invalid, Output, require
from opconform.ops.elementwise.shared import require_broadcast
from opconform.ops.lookup import compute_in_graph
from opconform.spec.spec import Spec

Operands = Sequence[Carried | None]

_MOST_INEXACT_OPERANDS = 5
_MOST_ELEMENTS = 2**22
# In eps, which is two roundings.
_REORDERED, _FUNCTION_ARGUMENT, _FOLDED_INTO_TERMS = 1, 4, 4
# Over a wider interval a function may turn more than once, as sin does.
_WIDEST_ARGUMENT = 0.25
# A product of constants, folded ahead of time, may underflow where no node's result does.
_UNDERFLOWS = 16
_SIGN_PATTERNS = 4


@dataclass
class NodeResult:
    outputs: list[Carried | None]
    case_marks: int = 0
    """Of the unpromised rules that cover the whole node, and so may change its shapes."""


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


def _values(operands: Operands) -> list[Array | None]:
    return [x.value if x else None for x in operands]


def _span(node: Node, out: Output, value: Array, dtype: str) -> tuple[Array, Array] | None:
    """The ends of what is right for one kernel output, if that is more than `value`."""
    others = [*map(value_of, out.alternatives), *(out.between or ())]
    if not dtypes.is_float(dtype):
        others = [dtypes.widen(dtypes.round_to(np.nan_to_num(each), dtype)) for each in others]
    else:
        # A conversion may round either way, and a backend may keep the value unrounded.
        others += [value_of(each) for each in out.departures.values() if node.spec.accuracy == "exact"]
    low = high = value
    for other in others:
        low, high = np.fmin(low, other), np.fmax(high, other)
    error = error_of(out.value)
    own = accuracy.bounds(node.spec, value, error, out.error_is_known, out.floor, dtype, dtype == "float64", _nothing)
    if own.is_zero:
        return (low, high) if others and ((low < value) | (high > value)).any() else None
    bound = own.hard + _underflow(dtype)
    return low - bound, high + bound


def _nothing() -> Array:
    """The conditioning is in the operands' intervals already."""
    return np.zeros(())


@cache
def _underflow(dtype: str) -> float:
    form = dtypes.float_format(dtype)
    return _UNDERFLOWS * form.smallest_subnormal if dtype == "float16" else form.smallest_normal


def _rule_marks(node: Node, out: Output) -> tuple[Marks, int]:
    """For the elements, and for the whole node."""
    marks: Marks = 0
    whole = 0
    known = marks_of_rules(node.spec, node.opset)
    for rule, mask in out.rules.items():
        if mask is True:
            whole |= known.get(rule, 0)
        elif rule in known and np.count_nonzero(mask):
            marks = marks | np.where(mask, known[rule], 0)
    if out.unspecified is not False and np.any(out.unspecified):
        marks = marks | np.where(out.unspecified, UNKNOWN, 0)
    return marks, whole


def _carried_value(out: Output, dtype: str) -> Array:
    value = value_of(out.value)
    return (
        value.astype(np.float64, copy=False) if dtypes.is_float(dtype) else dtypes.widen(dtypes.round_to(value, dtype))
    )


def _result(node: Node, outs: Sequence[Output], is_exact: bool = False) -> NodeResult:
    """With the node's own rounding, and none of its operands' uncertainty."""
    result = NodeResult([])
    for dtype, out in zip(node.outputs, outs, strict=False):
        if dtype is None:
            result.outputs.append(None)
            continue
        require(out.arrange is None, "the op leaves the order of its results open")
        require(value_of(out.value).size <= _MOST_ELEMENTS, "a fed shape asks for too large a tensor")
        value = _carried_value(out, dtype)
        marks, whole = _rule_marks(node, out)
        result.outputs.append(Carried(value, dtype, None if is_exact else _span(node, out, value, dtype), marks))
        result.case_marks |= whole
    return result


def _widen(y: Carried, radius: Numeric) -> None:
    low, high = y.ends
    y.interval = low - radius, high + radius


def _slack(x: Carried, in_eps: float, may_be_folded: bool = True) -> Numeric:
    """How far off an op that rounds takes a float operand to be, beyond its interval."""
    eps = dtypes.float_format(x.dtype).eps
    slack = eps * in_eps * _finite_magnitudes(x)
    return slack + eps * _FOLDED_INTO_TERMS * x.term_size if x.term_size and may_be_folded else slack


def _finite_magnitudes(x: Carried) -> Array:
    return x.magnitudes if x.peak < np.inf else np.where(np.isfinite(x.value), x.magnitudes, 0)


@cache
def _data_positions(spec: Spec, count: int) -> tuple[int, ...]:
    ports = enumerate(spec.input_ports(count))
    return tuple(i for i, (_, port) in ports if port.type == spec.main_variable and not port.static)


def _float_data(node: Node, operands: Operands) -> dict[int, Carried]:
    """By position, the floats that the op computes with: no exponent, for one."""
    return {i: x for i in _data_positions(node.spec, len(operands)) if (x := operands[i]) and x.is_float}


def _corners(node: Node, operands: Operands) -> NodeResult:
    spec = node.spec
    given = [x for x in operands if x]
    rounds = spec.accuracy != "exact" and dtypes.is_float(str(node.outputs[0]))
    if not rounds and not any(x.interval for x in given):
        return _result(node, compute_in_graph(node, _values(operands)))
    if spec.accuracy == "rounded" and not spec.ulps and all(x.is_float and x.is_short for x in given):
        result = _result(node, compute_in_graph(node, _values(operands)), is_exact=True)
        if (y := result.outputs[0]) and y.is_short:
            sizes = [max(x.peak, x.term_size) for x in given]
            y.term_size = max(sum(sizes), float(np.prod(sizes)))
            return result

    require_broadcast(*(x.value for x in given))
    ends = {i: x.interval for i, x in enumerate(operands) if x and x.interval}
    is_function = spec.accuracy == "function"
    for i, x in _float_data(node, operands).items() if rounds else ():
        slack = _slack(x, _FUNCTION_ARGUMENT if is_function else _REORDERED, may_be_folded=not is_function)
        least, most = x.ends
        ends[i] = least - slack, most + slack
    require(len(ends) <= _MOST_INEXACT_OPERANDS, "too many operands are uncertain")
    rows = _sample_points(operands, ends, node.outputs[0] == "bool")
    result = _hull(node, rows, [*ends])
    if is_function and rounds and (y := result.outputs[0]):
        low, high = y.ends
        # Between the points a smooth function may go a little further.
        _widen(y, (high - low) / 8)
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
    centre = _values(operands)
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
        result = _result(node, compute_in_graph(node, stacked))
    except Invalid:
        # An operand may have to be a scalar, as clip's bounds do.
        parts = [_result(node, compute_in_graph(node, row)) for row in rows]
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


def _monotone(node: Node, operands: Operands) -> NodeResult:
    result = _result(node, compute_in_graph(node, _values(operands)))
    if not any(x and x.interval for x in operands):
        return result
    for end in (0, 1):
        other = _result(node, compute_in_graph(node, [x.ends[end] if x else None for x in operands]))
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
        _widen(x, _slack(x, 0) + ((x.grid[0] + own[0]) if x.grid and x.grid != own else 0.0))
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
    outs = compute_in_graph(node, _values(operands))
    terms = _float_data(node, operands)
    if not terms:
        return _result(node, outs)
    error = error_of(outs[0].value)
    are_exact = not any(x.interval for x in terms.values())
    rounds = error is not None and np.any(error)
    if are_exact and rounds and np.all(error) and not any(x.term_size for x in terms.values()):
        return _result(node, outs)

    sizes, growth = _values(operands), 1.0
    stays_exact = are_exact and not rounds and all(x.is_short for x in terms.values())
    for i, x in terms.items():
        size = _finite_magnitudes(x)
        if stays_exact:
            sizes[i] = np.maximum(size, x.term_size)
            continue
        # With r <= share * size for each operand, the error is at most the product of (1 + share), less 1, of the
        # kernel on those sizes.
        radius = x.radius + _slack(x, 2 * _REORDERED)
        most = float(np.maximum.reduce(radius, axis=None, initial=0))
        if most:
            # Any share will do. A large one, for an operand near 0, would widen the other terms too.
            share = min(most / max(float(size.max()), most), dtypes.float_format(x.dtype).eps ** 0.5)
            sizes[i], growth = np.maximum(size, radius / share), growth * (1 + share)
    negative = {name: -value for name, value in node.attributes.items() if isinstance(value, float) and value < 0}
    totals = compute_in_graph(replace(node, attributes={**node.attributes, **negative}) if negative else node, sizes)
    result = _result(node, outs, stays_exact)
    for y, total in zip(result.outputs, totals, strict=False):
        if y and stays_exact:
            y.term_size = float(np.max(value_of(total.value), initial=0))
        elif y and y.is_float:
            # In float64, 1 + share has lost part of the share.
            _widen(y, (growth - 1 + 2 * np.finfo(np.float64).eps) * np.abs(value_of(total.value)))
    return result


def _smooth(node: Node, operands: Operands) -> NodeResult:
    require(not any(x and x.interval and not x.is_float for x in operands), "an integer operand is uncertain")
    result = _result(node, compute_in_graph(node, _values(operands)))
    radii = {
        i: x.radius + _slack(x, _REORDERED)
        for i, x in enumerate(operands)
        if x and (x.interval or x.term_size) and x.is_float
    }
    if not radii:
        return result
    moves: list[Numeric] = [0.0] * len(result.outputs)
    for pattern in range(_SIGN_PATTERNS + 1):
        moved = _values(operands)
        for i, radius in radii.items():
            value = np.asarray(moved[i])
            moved[i] = value + radius * _signs(value.shape, pattern, i)
        for position, (y, out) in enumerate(zip(result.outputs, compute_in_graph(node, moved), strict=False)):
            if y:
                require(y.is_float and y.value.shape == value_of(out.value).shape, "a shape or a position is uncertain")
                moves[position] = moves[position] + np.abs(value_of(out.value) - y.value)
    for y, move in zip(result.outputs, moves, strict=True):
        if y:
            _widen(y, move)
    return result


@cache
def _signs(shape: tuple[int, ...], pattern: int, operand: int) -> Array:
    """All 1 for the first pattern. Among the others, any two elements that share a row or a column soon differ."""
    if not pattern:
        return np.ones(shape)
    places = np.indices(shape).sum(0) if shape else np.zeros((), int)
    return 1.0 - 2 * ((places + operand >> pattern - 1) & 1)


def _exact_operands_only(node: Node, operands: Operands) -> NodeResult:
    return _result(node, compute_in_graph(node, _values(operands)))


_WAYS: dict[str, Callable[[Node, Operands], NodeResult]] = {
    "corners": _corners,
    "monotone": _monotone,
    "order": _order,
    "quantize": _quantize,
    "dequantize": _dequantize,
    "linear": _linear,
    "smooth": _smooth,
    "none": _exact_operands_only,
}
