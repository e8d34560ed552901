"""Activation functions."""

import numpy as np

from opconform.dtypes import Array
from opconform.kernels.answer import Out, broadcasts_to, require, wrapped


def prelu(x: Array, slope: Array) -> Out:
    require(broadcasts_to(slope.shape, x.shape), "slope does not broadcast to x", "slope-shape")
    y = np.where(x < 0, slope * x, x)
    rules = {"slope-broadcast": slope.shape != x.shape}
    if x.dtype.kind == "i":
        rules["overflow"] = (x < 0) & wrapped(y, slope.astype(float) * x)
    return Out(y, rules)
