"""The kernel: it gets floats as float64, and says what is right."""

import numpy as np


def soft_clip(x, *, limit):
    return limit * np.tanh(x / limit)
