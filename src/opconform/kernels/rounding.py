"""Ops that round floats to whole numbers."""

import numpy as np

from opconform.dtypes import Array
from opconform.kernels.answer import Out


def _whole(y: Array, x: Array, rules: dict[str, Array]) -> Out:
    # No standard gives a sign to the zero that a negative fraction rounds to.
    return Out(y, rules | {"already-whole": y == x}, also=[np.where(x == 0, y, y + 0.0)])


def ceil(x: Array) -> Out:
    return _whole(np.ceil(x), x, {})


def floor(x: Array) -> Out:
    return _whole(np.floor(x), x, {})


def round(x: Array) -> Out:
    y = np.rint(x)
    return _whole(y, x, {"ties-to-even": np.abs(y - x) == 0.5})
