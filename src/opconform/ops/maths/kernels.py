"""The exponential, trigonometric and hyperbolic functions, their inverses, and erf."""

from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics.kernel_output import NodeInfo, Output
from opconform.ops.elementwise.shared import flushable, one_function, past_range, require_broadcast


def _small(x: Array, node: NodeInfo) -> dict[str, Array]:
    # Half-angle formulas halve x on the way.
    return {"small-argument": np.abs(x) < 1 / 8, "subnormal": flushable(x, node.dtype, 0.5)}


def _large(x: Array) -> dict[str, Array]:
    return {"large-argument": np.abs(x) >= 64}


def _growing(y: Array, x: Array, node: NodeInfo, rules: dict[str, Array]) -> Output:
    return one_function(y, rules | _large(x) | {"past-range": past_range(y, node.dtype, x)})


def exp(x: Array, *, node: NodeInfo) -> Output:
    return _growing(np.exp(x), x, node, {})


def expm1(x: Array, *, node: NodeInfo) -> Output:
    return _growing(np.expm1(x), x, node, _small(x, node))


def _hyperbolic(y: Array, x: Array, node: NodeInfo, rules: dict[str, Array]) -> Output:
    near_limit = np.abs(x) > (709 if node.dtype == "float64" else 88.5)
    overflowed = np.where(near_limit, np.copysign(np.inf, y), y)
    return replace(_growing(y, x, node, rules), departures={"early-overflow": overflowed})


def sinh(x: Array, *, node: NodeInfo) -> Output:
    return _hyperbolic(np.sinh(x), x, node, _small(x, node))


def cosh(x: Array, *, node: NodeInfo) -> Output:
    return _hyperbolic(np.cosh(x), x, node, {})


def log(x: Array) -> Output:
    return one_function(np.log(x))


def log1p(x: Array, *, node: NodeInfo) -> Output:
    return one_function(np.log1p(x), _small(x, node) | _large(x))


def _reduction_floor(x: Array, node: NodeInfo) -> Array:
    """Taking whole periods off x cancels terms of x's size, but cannot move a sine by more than 2.

    The judge's condition number is no guard here: past a period, a nudged x may land on the same value.
    """
    return np.minimum(np.abs(x), 0.25 / dtypes.float_format(node.dtype).eps)


def sin(x: Array, *, node: NodeInfo) -> Output:
    return one_function(np.sin(x), _small(x, node) | _large(x), floor=_reduction_floor(x, node))


def cos(x: Array, *, node: NodeInfo) -> Output:
    return one_function(np.cos(x), _large(x), floor=_reduction_floor(x, node))


def tan(x: Array, *, node: NodeInfo) -> Output:
    y = np.tan(x)
    slope = 1 + y * y
    # With a pole within 4 ULP of x, any number is the tangent of a neighbour. NaN still is not.
    at_pole = 4 * dtypes.float_format(node.dtype).eps * np.abs(x) * np.sqrt(slope) >= 1
    return Output(y, _small(x, node) | _large(x), floor=np.where(at_pole, 1e300, np.abs(x) * slope))


def asin(x: Array, *, node: NodeInfo) -> Output:
    return Output(np.arcsin(x), _small(x, node))


def acos(x: Array) -> Array:
    return np.arccos(x)


def atan(x: Array, *, node: NodeInfo) -> Output:
    return one_function(np.arctan(x), _small(x, node) | _large(x))


def atan2(y: Array, x: Array) -> Output:
    require_broadcast(y, x)
    angle = np.arctan2(y, x)
    rules = {"indeterminate": (y == 0) & (x == 0), "both-infinite": np.isinf(y) & np.isinf(x), "left-half-plane": x < 0}
    return Output(angle, rules, departures={"branch-cut": np.where(y == 0, -angle, angle)})


def tanh(x: Array, *, node: NodeInfo) -> Output:
    return one_function(np.tanh(x), _small(x, node) | _large(x), floor=1.0)


def asinh(x: Array, *, node: NodeInfo) -> Output:
    return one_function(np.arcsinh(x), _small(x, node) | _large(x))


def acosh(x: Array) -> Output:
    return one_function(np.arccosh(x), _large(x))


def atanh(x: Array, *, node: NodeInfo) -> Output:
    return Output(np.arctanh(x), _small(x, node))


def erf(x: Array, *, node: NodeInfo) -> Output:
    if x.dtype.kind != "f":
        return Output(np.sign(x), departures={"integer-input": np.zeros_like(x)})
    # Imported here, because SciPy is slow to load and most ops do not need it.
    import scipy.special

    # The usual float32 approximation is 1 - p(x)^-16, and that power makes some 20 ULP of the terms that cancel.
    floor = 3.0 if node.dtype == "float32" else 1.0
    return one_function(scipy.special.erf(x), _small(x, node) | _large(x), floor=floor)
