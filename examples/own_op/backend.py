"""The implementation under test. Its exponential overflows, so large inputs give NaN."""

import numpy as np


def soft_clip(x, *, limit):
    grown = np.expm1(2 * x / limit)
    return limit * grown / (grown + 2)
