"""The bounds of a model's outputs, from the spread that was measured for them."""

import numpy as np

from opconform import dtypes
from opconform.cases.case import StatedAnswer
from opconform.dtypes import Array
from opconform.numerics.approx import Approx
from opconform.numerics.kernel_output import FLOOR_ULPS, Output

FAR = 4
"""An element is `imprecise` past what is allowed, and `wrong` past so many times that."""
_ANY_FINITE = 1e290


def model_outputs(stated: StatedAnswer) -> list[Output]:
    answers = [x for x in stated.outputs or () if x is not None]
    allowed = stated.allowed or [np.zeros(())] * len(answers)
    return [_output(x, most, stated.is_drift) for x, most in zip(answers, allowed, strict=True)]


def _output(answer: Array, allowed: Array, is_drift: bool) -> Output:
    with np.errstate(invalid="ignore"):
        value, dtype = dtypes.widen(answer), dtypes.NAME_OF[answer.dtype]
    is_open = np.isinf(allowed)
    unspecified, radius = is_open if is_open.any() else False, np.where(is_open, 0, allowed)
    if not dtypes.is_float(dtype):
        return Output(
            value, unspecified=unspecified, between=(value - radius, value + radius) if radius.any() else None
        )
    beyond = _ANY_FINITE if is_drift else (FAR - 1) * radius
    floor = beyond / (FLOOR_ULPS * dtypes.float_format(dtype).eps)
    return Output(Approx(value, radius), unspecified=unspecified, floor=floor)
