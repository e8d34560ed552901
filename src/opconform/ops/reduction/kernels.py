"""Ops that reduce axes to one element."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics import folds
from opconform.numerics.approx import Approx, accumulate, approx, contract, rescaled_on_overflow, value_of, where
from opconform.numerics.kernel_output import NodeInfo, Output, axis_of, require
from opconform.numerics.precision import working_dtype

_LARGE_INTEGERS = ("large-integers", "wide-integers")


@dataclass(frozen=True)
class Reduction:
    """The axes that a case reduces."""

    axes: tuple[int, ...]
    keepdims: bool
    terms: int
    dtype: str

    def fold(self, ufunc: np.ufunc, x: Array, **options: Any) -> Array:
        return np.asarray(ufunc.reduce(x, self.axes, x.dtype, keepdims=self.keepdims, **options))

    def sum(self, x: Array) -> Array:
        return self.fold(np.add, x)


def _reduction(formula: Callable[[Array, Reduction], Output]) -> Callable[..., Output]:
    """Makes a kernel of a formula, by adding the handling of axes and the rules that all reductions share."""

    def kernel(x: Array, axes: Array | None, *, keepdims: bool, noop_with_empty_axes: bool, node: NodeInfo) -> Output:
        require(axes is None or axes.ndim == 1, "axes must be a vector")
        listed = () if axes is None else tuple(axis_of(axis, x.ndim) for axis in axes.tolist())
        require(len(set(listed)) == len(listed), "an axis is listed twice")
        chosen = listed if listed or noop_with_empty_axes else tuple(range(x.ndim))
        terms = math.prod(x.shape[axis] for axis in chosen)
        out = formula(x, Reduction(chosen, keepdims, terms, node.dtype))
        rules = {
            **out.rules,
            "scalar": not x.ndim,
            "no-op": noop_with_empty_axes and not listed,
            "all-axes": not (noop_with_empty_axes or listed) and x.ndim > 0,
        }
        if terms:
            return replace(out, rules=rules)
        return replace(out, rules=rules | {"empty-set": True}, overridden=dict.fromkeys(_LARGE_INTEGERS, True))

    return kernel


@_reduction
def reduce_sum(x: Array, over: Reduction) -> Output:
    return folds.sum_output(over.sum, x, over.terms)


@_reduction
def reduce_prod(x: Array, over: Reduction) -> Output:
    return folds.product_output(lambda array: over.fold(np.multiply, array), x, over.terms, over.dtype)


@_reduction
def reduce_mean(x: Array, over: Reduction) -> Output:
    require(over.terms, "the mean of no elements is undefined")
    if x.dtype.kind == "f":
        return Output(
            rescaled_on_overflow(lambda values: accumulate(over.sum, values, terms=over.terms) / over.terms, x)
        )
    total = folds.sum_output(over.sum, x, over.terms)
    sums = value_of(total.value)
    rest = np.fmod(sums, over.terms)
    mean = (sums - rest) // over.terms
    departures = {"integer-rounding": mean + np.sign(rest)}
    if not np.any(total.rules["overflow"]):
        return Output(mean, total.rules, departures)
    # The mean itself always fits, so one from a wider sum is right too.
    wide = np.asarray(over.sum(x.astype(object)), object)
    true_mean = np.asarray(np.sign(wide) * (np.abs(wide) // over.terms), object).astype(x.dtype)
    return Output(mean, total.rules, departures, [true_mean])


def _infinity_may_win(total: Output, x: Array, over: Reduction) -> Output:
    """In IEEE 754's sums of squares and of magnitudes an infinity beats a NaN. In plain addition the NaN wins."""
    infinite = over.fold(np.logical_or, np.isinf(x))
    if not infinite.any():
        return total
    return replace(total, alternatives=[np.where(infinite, np.inf, value_of(total.value))])


@_reduction
def reduce_l1(x: Array, over: Reduction) -> Output:
    if x.dtype.kind == "f":
        return _infinity_may_win(folds.sum_output(over.sum, np.abs(x), over.terms), x, over)
    return Output(over.sum(np.abs(x)), {"overflow": folds.sum_overflows(over.sum, np.abs(x.astype(float)), x.dtype)})


def _sum_of_squares(x: Array, over: Reduction, *, unscaled: bool = True) -> Output:
    if x.dtype.kind == "f":
        total = contract(lambda a, b: over.sum(a * b), x, x, terms=over.terms, unscaled=unscaled)
        # No order of adding up squares brings their sum back into range.
        return _infinity_may_win(Output(where(~np.isfinite(total.value) & unscaled, total.value, total)), x, over)
    return Output(over.sum(x * x), {"overflow": folds.sum_overflows(over.sum, x.astype(float) ** 2, x.dtype)})


reduce_sum_square = _reduction(_sum_of_squares)


@_reduction
def reduce_l2(x: Array, over: Reduction) -> Output:
    if x.dtype.kind == "f":
        # The function body takes the root in float32, which need not hold the sum of squares.
        single, squares = dtypes.float_format("float32"), over.sum(x * x)
        norm = rescaled_on_overflow(
            lambda values: approx(_sum_of_squares(values, over, unscaled=False).value).sqrt(), x
        )
        outside = np.isfinite(norm.value) & (squares > single.max) | (squares > 0) & (squares < single.smallest_normal)
        return Output(norm, {"double-precision": outside} if over.dtype == "float64" else {})
    total = _sum_of_squares(x, over)
    root = np.sqrt(over.sum(x.astype(float) ** 2))
    # Past 2^24 the function body's detour through float32 rounds the sum of squares.
    rules = {**total.rules, "integer-rounding": root > 2**12}
    return Output(root.astype(x.dtype), rules, {"integer-rounding": np.ceil(root).astype(x.dtype)})


def _truncated(logarithm: Array, dtype: str) -> Output:
    fits = np.isfinite(logarithm) & (np.abs(logarithm) < dtypes.integer_range(dtype)[1])
    return Output(np.where(fits, logarithm, 0).astype(dtype), unspecified=~fits)


@_reduction
def reduce_log_sum(x: Array, over: Reduction) -> Output:
    if x.dtype.kind != "f":
        return _truncated(np.log(over.sum(x.astype(float))), over.dtype)
    total = accumulate(over.sum, x, terms=over.terms)
    logarithm = total.apply(np.log)
    # A sum that may round to the other side of 0 has any logarithm, or none.
    error = np.where(np.isfinite(total.value) & (np.abs(total.value) <= total.error), np.inf, logarithm.error)
    is_certain = (total.value < -total.error) | (over.sum(np.abs(x)) == 0)
    return Output(Approx(logarithm.value, np.where(is_certain, 0, error)))


@_reduction
def reduce_log_sum_exp(x: Array, over: Reduction) -> Output:
    floating = x.dtype.kind == "f"
    with working_dtype(over.dtype if floating else "float64"):
        peak = np.max(x.astype(float), over.axes, keepdims=True, initial=-np.inf)
        peak = np.where(np.isfinite(peak), peak, 0)
        total = accumulate(over.sum, (approx(x) - peak).apply(np.exp), terms=over.terms)
        peak = peak.reshape(total.shape)
        y = total.apply(np.log) + approx(peak)
    # Only a slice with no finite element has a sum of 0, and that is exact.
    y = where(total.value == 0, -np.inf, y)
    if not floating:
        return _truncated(y.value, over.dtype)
    ranges = {"no-overflow": over.dtype, "past-float64": "float64"}
    # The sum of the exponentials is exp(y), which may overflow where none of them does.
    largest_exponent = np.fmax(np.abs(peak), np.where(np.isfinite(y.value), y.value, 0))
    return Output(y, {rule: folds.exp_leaves_range(largest_exponent, dtype) for rule, dtype in ranges.items()})


def _extreme(x: Array, over: Reduction, ufunc: np.ufunc) -> Output:
    low, high = (-np.inf, np.inf) if x.dtype.kind == "f" else dtypes.integer_range(over.dtype)
    y = over.fold(ufunc, x, initial=low if ufunc is np.maximum else high)
    if x.dtype.kind != "f":
        return Output(y)
    tiny = np.abs(y) < dtypes.float_format(over.dtype).smallest_normal
    if not tiny.any():
        return Output(y)
    hazards = {rule: mask.reshape(y.shape) for rule, mask in folds.order_hazards(x, over.axes, over.dtype).items()}
    # The two zeros are equal, so either one is the extreme where both occur.
    either = np.where((y == 0) & hazards["signed-zero"], -y, y)
    return Output(y, {"subnormal": tiny & hazards["subnormal"]}, alternatives=[either])


@_reduction
def reduce_max(x: Array, over: Reduction) -> Output:
    return _extreme(x, over, np.maximum)


@_reduction
def reduce_min(x: Array, over: Reduction) -> Output:
    return _extreme(x, over, np.minimum)


def _finite_range(dtype: str) -> tuple[float, float]:
    if not dtypes.is_float(dtype):
        return dtypes.integer_range(dtype)
    most = dtypes.float_format(dtype).max
    return -most, most


def _position(find: Callable[..., Array]) -> Callable[..., Output]:
    """The kernel of argmax or argmin, given NumPy's function of that name."""

    def kernel(x: Array, *, axis: int, keepdims: bool, select_last_index: bool, node: NodeInfo) -> Output:
        axis = axis_of(axis, x.ndim)
        require(x.size if node.opset == 11 else x.shape[axis], "there is no element to choose")
        first = find(x, axis, keepdims=True)
        last = x.shape[axis] - 1 - find(np.flip(x, axis), axis, keepdims=True)
        rules = {"last-tie" if select_last_index else "first-tie": first != last}
        rules |= folds.order_hazards(x, axis, node.dtype)
        limits, best = _finite_range(node.dtype), np.take_along_axis(x, first, axis)
        rules["at-limit"] = best <= limits[0] if find is np.argmax else best >= limits[1]

        def shaped(array: Array) -> Array:
            return array if keepdims else array.squeeze(axis)

        rules = {rule: shaped(mask) for rule, mask in rules.items()}
        overridden = dict.fromkeys(_LARGE_INTEGERS, rules["at-limit"])
        return Output(shaped(last if select_last_index else first), rules, overridden=overridden)

    return kernel


argmax = _position(np.argmax)
argmin = _position(np.argmin)
