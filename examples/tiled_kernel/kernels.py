import ctypes
from pathlib import Path

import numpy as np

__all__ = ["rmsnorm_silu"]
library = ctypes.CDLL(str(Path(__file__).with_name("rmsnorm_silu.so")))


def rmsnorm_silu(x, w, *, eps):
    y, n = np.empty(x.shape, x.dtype), x.shape[-1]
    library.rmsnorm_silu(
        x.ctypes, w.ctypes, y.ctypes, ctypes.c_long(x.size // n), ctypes.c_long(n), ctypes.c_float(eps)
    )
    return y
