"""One node's outputs with its own rounding, and what the ways of propagation share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from opconform import dtypes
from opconform.cases.case import Node
from opconform.dtypes import Array, Numeric
from opconform.judge import accuracy
from opconform.judge.carried import UNKNOWN, Carried, Marks, marks_of_rules
from opconform.numerics.approx import error_of, value_of
from opconform.numerics.kernel_output import Output, require
from opconform.spec.spec import Spec

Operands = Sequence[Carried | None]

REORDERED = 1
"""How far off an op that rounds takes each operand to be, in eps, which is two roundings."""
_FOLDED_INTO_TERMS = 4
_MOST_ELEMENTS = 2**22
# A product of constants, folded ahead of time, may underflow where no node's result does.
_UNDERFLOWS = 16


@dataclass
class NodeResult:
    outputs: list[Carried | None]
    case_marks: int = 0
    """Of the unpromised rules that cover the whole node, and so may change its shapes."""


def true_values(operands: Operands) -> list[Array | None]:
    return [x.value if x else None for x in operands]


def _span(node: Node, out: Output, value: Array, dtype: str) -> tuple[Array, Array] | None:
    """The ends of what is right for one kernel output, if that is more than `value`."""
    others = [*map(value_of, out.alternatives), *(out.between or ())]
    if not dtypes.is_float(dtype):
        others = [dtypes.widen(dtypes.round_to(np.nan_to_num(each), dtype)) for each in others]
        others += _other_roundings(node, out, value)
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


def _other_roundings(node: Node, out: Output, value: Array) -> list[Array]:
    """Where no standard says which of two integers is meant, a graph may go on from either."""
    answers = [value_of(each) for rule, each in out.departures.items() if not node.spec.rules[rule].promised_by]
    return [np.where((each == value + 1) | (each == value - 1), each, value).astype(value.dtype) for each in answers]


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


def own_result(node: Node, outs: Sequence[Output], is_exact: bool = False) -> NodeResult:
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


def widen(y: Carried, radius: Numeric) -> None:
    low, high = y.ends
    y.interval = low - radius, high + radius


def operand_slack(x: Carried, in_eps: float, may_be_folded: bool = True) -> Numeric:
    """How far off an op that rounds takes a float operand to be, beyond its interval."""
    eps = dtypes.float_format(x.dtype).eps
    slack = eps * in_eps * finite_magnitudes(x)
    return slack + eps * _FOLDED_INTO_TERMS * x.term_size if x.term_size and may_be_folded else slack


def finite_magnitudes(x: Carried) -> Array:
    return x.magnitudes if x.peak < np.inf else np.where(np.isfinite(x.value), x.magnitudes, 0)


@cache
def _data_positions(spec: Spec, count: int) -> tuple[int, ...]:
    ports = enumerate(spec.input_ports(count))
    return tuple(i for i, (_, port) in ports if port.type == spec.main_variable and not port.static)


def float_data(node: Node, operands: Operands) -> dict[int, Carried]:
    """By position, the floats that the op computes with: no exponent, for one."""
    return {i: x for i in _data_positions(node.spec, len(operands)) if (x := operands[i]) and x.is_float}
