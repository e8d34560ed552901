"""Ops that rearrange whole tensors."""

import numpy as np

from opconform.dtypes import Array
from opconform.kernels.answer import require


def tile(x: Array, repeats: Array) -> Array:
    require(repeats.shape == (x.ndim,), "repeats needs one count for each axis", "repeats-length")
    require(np.all(repeats >= 0), "a count is negative")
    return np.tile(x, repeats.tolist())
