"""What the kernels that work on each element by itself have in common."""

from collections.abc import Mapping

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array, Mask, Numeric
from opconform.numerics.kernel_output import Invalid, Output, require
from opconform.spec.common_rules import INTERMEDIATE_OVERFLOW


def require_broadcast(*inputs: Array) -> None:
    require(inputs, "there is no input")
    try:
        np.broadcast(*inputs)
    except ValueError:
        raise Invalid("the shapes do not broadcast") from None


def rounded_to(value: Numeric, dtype: str) -> Array:
    """A value as the dtype would hold it."""
    return dtypes.widen(dtypes.round_to(value, dtype))


def past_range(y: Array, dtype: str, *inputs: Array) -> Array:
    """Where finite inputs have a result that is too large for the dtype."""
    past = np.abs(y) > dtypes.float_format(dtype).max
    for x in inputs if past.any() else ():
        past = past & np.isfinite(x)
    return past


def flushable(step: Array, dtype: str, share: float = 1.0) -> Array:
    """Where an intermediate result, or that share of it, is subnormal. Processors do not flush float16."""
    form = dtypes.float_format("float32" if dtype == "float16" else dtype)
    return (step != 0) & (np.abs(step) < form.smallest_normal / share)


def one_function(y: Array, rules: Mapping[str, Mask] | None = None, floor: Numeric = 0.0) -> Output:
    """For a function whose definition has no step that can overflow, so that a huge input excuses no NaN."""
    return Output(y, rules or {}, floor=floor, overridden={INTERMEDIATE_OVERFLOW.name: True})
