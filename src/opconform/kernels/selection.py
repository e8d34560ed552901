"""Ops that choose each element from among their inputs."""

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.kernels.answer import Call, Out, require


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
