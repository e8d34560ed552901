"""A backend in NumPy: opconform audit -b py:examples/backends/numpy_ops.py"""

import numpy as np


def prelu(x, slope):
    return np.where(x < 0, x * np.broadcast_to(slope, x.shape), x)


def tile(x, repeats):
    if len(repeats) != x.ndim:
        raise ValueError("tile needs one count for each axis")
    return np.tile(x, repeats)
