"""Conversions between dtypes."""

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.kernels.answer import Out


def cast(x: Array, *, to: str) -> Array | Out:
    if to == "bool":
        return x != 0
    if dtypes.is_float(to):
        return _to_float(x, to)
    low, high = dtypes.integer_range(to)
    if x.dtype.kind != "f":
        return Out(x, {"wrapping": (x < low) | (x > high)} if x.dtype.kind != "b" else {})

    def saturated(whole: Array) -> Array:
        inside = np.where((whole >= low) & (whole < float(high + 1)), whole, 0).astype(dtypes.NUMPY[to])
        return np.where(whole >= float(high + 1), high, np.where(whole < low, low, inside))

    outside = ~((x >= low) & (x <= high) & (x < float(high + 1)))
    away = saturated(np.copysign(np.ceil(np.abs(x)), x))
    return Out(saturated(np.trunc(x)), {"out-of-range": outside}, departures={"truncation": away})


def _to_float(x: Array, to: str) -> Out:
    form = dtypes.float_format(to)
    exact = x.astype(np.float64)
    beyond = np.zeros(x.shape)
    if x.dtype.kind != "f" and x.dtype.itemsize == 8:
        # float64 holds 53 bits. Summing two exact halves shows on which side of it the integer lies.
        upper, lower = (x >> 32 << 32).astype(np.float64), (x & 0xFFFFFFFF).astype(np.float64)
        beyond = lower - (exact - upper)
    # Rounding to odd keeps a value that is near a tie off the tie.
    odd = np.where((beyond != 0) & (exact.view(np.int64) & 1 == 0), np.nextafter(exact, beyond * np.inf), exact)
    nearest = exact if to == "float64" else dtypes.widen(dtypes.round_to(odd, to))
    side = np.sign(np.where(exact == nearest, beyond, exact - nearest))
    other = np.where(
        np.isinf(nearest), -side * form.max, nearest + side * form.ulp(np.nextafter(nearest, side * np.inf))
    )
    # Far past the range there is no second neighbour.
    near = np.abs(exact) < form.max + form.ulp(form.max)
    return Out(nearest, departures={"nearest-even": np.where(near, other, nearest)})
