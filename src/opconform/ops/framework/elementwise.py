"""The frameworks' own ops on each element."""

import math

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics import folds
from opconform.numerics.approx import Approx, approx
from opconform.numerics.kernel_output import NodeInfo, Output, broadcasts_to, integer_overflowed, require
from opconform.numerics.precision import unit_roundoff
from opconform.ops.activation.kernels import softplus
from opconform.ops.arithmetic.kernels import div
from opconform.ops.elementwise.shared import flushable, one_function, require_broadcast, rounded_to

_DIVISION_ULPS = 2.5


def trunc_div(a: Array, b: Array, *, node: NodeInfo) -> Output:
    quotient = div(a, b, node=node)
    if a.dtype.kind != "f":
        return Output(quotient.value, {"negative-quotient": quotient.rules["truncation"]})
    ratio = a / b
    y = np.trunc(ratio)
    # A quotient that is not whole may have the error that div is allowed, and so cross a whole number.
    error = np.where(
        np.isfinite(ratio) & (np.fmod(a, b) != 0), _DIVISION_ULPS * dtypes.float_format(node.dtype).ulp(ratio), 0
    )
    rules = {"negative-quotient": (ratio < 0) & (y != ratio), "subnormal": quotient.rules["subnormal"]}
    return Output(y, rules, alternatives=[np.trunc(ratio - error), np.trunc(ratio + error)])


def true_div(a: Array, b: Array) -> Array:
    require_broadcast(a, b)
    return a.astype(np.float64) / b.astype(np.float64)


def div_no_nan(a: Array, b: Array, *, node: NodeInfo) -> Output:
    quotient, is_zero = div(a, b, node=node), b == 0
    rules = {"zero-divisor": is_zero, "subnormal": quotient.rules["subnormal"]}
    y = np.where(is_zero, 0, a / b)
    return Output(
        y, rules, overridden={"infinity": is_zero, "nan": is_zero}, floor=np.where(is_zero, 0, quotient.floor)
    )


def squared_difference(a: Array, b: Array) -> Approx:
    require_broadcast(a, b)
    difference = approx(a) - b
    return difference * difference


def scaled_add(a: Array, b: Array, *, alpha: int) -> Output:
    require_broadcast(a, b)
    if a.dtype.kind == "f":
        return Output(approx(a) + approx(b) * alpha)
    y = a + a.dtype.type(alpha) * b
    return Output(y, {"overflow": integer_overflowed(y, a + float(alpha) * b)})


def log_add_exp(a: Array, b: Array, *, node: NodeInfo) -> Output:
    require_broadcast(a, b)
    y = np.logaddexp(a, b)
    # The larger operand and a logarithm of up to 2 may cancel.
    return Output(y, {"no-overflow": folds.exp_leaves_range(y, node.dtype)}, floor=1.0)


def _times_logarithm(a: Array, b: Array, logarithm: Array) -> Output:
    is_zero = (a == 0) & ~np.isnan(b)
    rules = {"zero-factor": is_zero, "zero-with-nan": (a == 0) & np.isnan(b)}
    return Output(np.where(is_zero, 0, a * logarithm), rules, overridden={"infinity": is_zero, "nan": a == 0})


def xlogy(a: Array, b: Array) -> Output:
    require_broadcast(a, b)
    return _times_logarithm(a, b, np.log(b))


def xlog1py(a: Array, b: Array) -> Output:
    require_broadcast(a, b)
    return _times_logarithm(a, b, np.log1p(b))


def hypot(a: Array, b: Array, *, node: NodeInfo) -> Output:
    require_broadcast(a, b)
    y, form = np.hypot(a, b), dtypes.float_format(node.dtype)
    is_outside = (y > math.sqrt(form.max)) | (y < math.sqrt(form.smallest_normal / form.eps))
    return Output(y, {"squares-out-of-range": is_outside & (y != 0) & np.isfinite(y)})


def copysign(a: Array, b: Array) -> Output:
    require_broadcast(a, b)
    return Output(np.copysign(a, b), {"negative-zero": (b == 0) & np.signbit(b)})


def _number_chosen(choose: np.ufunc, a: Array, b: Array) -> Output:
    require_broadcast(a, b)
    y = choose(a, b)
    # Zeros of both signs tie, and which one NumPy keeps depends on the processor.
    is_tie = (a == 0) & (b == 0)
    return Output(np.where(is_tie, a, y), alternatives=[np.where(is_tie, b, y)])


def fmax(a: Array, b: Array) -> Output:
    return _number_chosen(np.fmax, a, b)


def fmin(a: Array, b: Array) -> Output:
    return _number_chosen(np.fmin, a, b)


def heaviside(a: Array, b: Array) -> Output:
    require_broadcast(a, b)
    return Output(np.heaviside(a, b), {"at-zero": a == 0})


def lerp(start: Array, end: Array, weight: Array) -> Approx:
    require_broadcast(start, end, weight)
    y = approx(start) + approx(weight) * (approx(end) - start)
    # It may as well be worked out as a weighted mean, or back from the end.
    mean = approx(start) * (1 - approx(weight)) + approx(end) * weight
    return Approx(y.value, y.error + mean.error)


def not_equal(a: Array, b: Array) -> Array:
    require_broadcast(a, b)
    return a != b


def is_close(a: Array, b: Array, *, rtol: float, atol: float, equal_nan: bool, node: NodeInfo) -> Output:
    require_broadcast(a, b)
    form = dtypes.float_format(node.dtype)
    distance, allowed = np.abs(a - b), atol + rtol * np.abs(b)
    is_inexact = np.abs(distance - allowed) <= 4 * max(form.eps, 2.0**-23) * allowed + form.smallest_normal
    is_open = np.isfinite(a) & np.isfinite(b) & (a != b) & is_inexact
    return Output(np.isclose(a, b, rtol, atol, equal_nan), unspecified=is_open)


def is_finite(x: Array) -> Array:
    return np.isfinite(x)


def nan_to_num(x: Array, *, nan: float, posinf: float | None, neginf: float | None, node: NodeInfo) -> Array:
    most = dtypes.float_format(node.dtype).max
    return np.nan_to_num(
        x, nan=nan, posinf=most if posinf is None else posinf, neginf=-most if neginf is None else neginf
    )


def masked_fill(x: Array, mask: Array, *, value: float, node: NodeInfo) -> Array:
    require(broadcasts_to(mask.shape, x.shape), "mask does not broadcast to x")
    require(x.dtype.kind == "f" or math.isfinite(value), "an integer cannot hold the value")
    return np.where(mask, rounded_to(value, node.dtype), x)


def trunc(x: Array) -> Array:
    return np.trunc(x)


def frac(x: Array) -> Array:
    return x - np.trunc(x)


def log2(x: Array) -> Output:
    return one_function(np.log2(x))


def log10(x: Array) -> Output:
    return one_function(np.log10(x))


def exp2(x: Array) -> Output:
    return one_function(np.exp2(x))


def erfc(x: Array) -> Output:
    # Imported here, because SciPy is slow to load and most ops do not need it.
    import scipy.special

    return one_function(scipy.special.erfc(x), floor=3.0)


def log_sigmoid(x: Array, *, node: NodeInfo) -> Output:
    mirrored = softplus(-x, node=node)
    return Output(-np.logaddexp(0, -x), {"large-input": x < math.log(unit_roundoff())}, floor=mirrored.floor)


def relu6(x: Array) -> Array:
    return np.where(x <= 0, 0, np.minimum(x, 6))


def logit(x: Array, *, eps: float | None, node: NodeInfo) -> Output:
    clipped = x if eps is None else np.clip(x, eps, 1 - eps)
    odds = clipped / (1 - clipped)
    # Near a half, the rounding of the odds is all that is left of their logarithm.
    return Output(np.log(odds), {"subnormal": flushable(odds, node.dtype)}, floor=1.0)


def scaled_softplus(x: Array, *, beta: float, threshold: float, node: NodeInfo) -> Output:
    require(beta > 0, "beta must be positive")
    curve, is_linear = softplus(beta * x, node=node), beta * x > threshold
    y = np.where(is_linear, x, np.logaddexp(0, beta * x) / beta)
    return Output(y, {"linear-part": is_linear}, floor=np.where(is_linear, 0, curve.floor / beta))
