"""Ops that choose each element from among their inputs."""

from functools import reduce

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.kernels.answer import Call, Out, require
from opconform.kernels.elementwise import require_broadcast


def clip(x: Array, low: Array | None, high: Array | None, *, call: Call) -> Out:
    require(all(bound is None or bound.ndim == 0 for bound in (low, high)), "the bounds must be scalars")
    y = x if low is None else np.maximum(x, low)
    y = y if high is None else np.minimum(y, high)
    if low is not None and high is not None:
        return Out(y, {"min-above-max": bool(low > high)})
    if not dtypes.is_float(call.dtype):
        return Out(y, {"missing-bound": True})
    most = dtypes.float_format(call.dtype).max
    limited = np.minimum(np.maximum(x, -most if low is None else low), most if high is None else high)
    return Out(y, {"missing-bound": True}, also=[limited])


def where(condition: Array, a: Array, b: Array) -> Array:
    require_broadcast(condition, a, b)
    return np.where(condition, a, b)


def _extreme(choose: np.ufunc, inputs: tuple[Array, ...]) -> Out:
    require_broadcast(*inputs)
    y = reduce(choose, inputs)
    if y.dtype.kind != "f" or y.all():
        return Out(y)
    # Zeros of both signs tie, and which one NumPy keeps depends on the processor.
    positive = reduce(np.logical_or, [(x == 0) & ~np.signbit(x) for x in inputs])
    negative = reduce(np.logical_or, [(x == 0) & np.signbit(x) for x in inputs])
    tie = (y == 0) & positive & negative
    return Out(np.where(tie, 0.0, y), also=[np.where(tie, -0.0, y)])


def max(*inputs: Array) -> Out:
    return _extreme(np.maximum, inputs)


def min(*inputs: Array) -> Out:
    return _extreme(np.minimum, inputs)
