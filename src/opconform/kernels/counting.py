"""Ops that sort values into bins."""

import numpy as np

from opconform.dtypes import Array
from opconform.kernels.answer import Out, require
from opconform.kernels.approx import accumulate


def bincount(x: Array, size: Array, weights: Array | None) -> Out:
    require(x.ndim == 1, "x must be a vector")
    return dense_bincount(x, size, weights, binary_output=False)


def dense_bincount(x: Array, size: Array, weights: Array | None, *, binary_output: bool) -> Out:
    require(x.ndim in (1, 2) and size.ndim == 0 and size >= 0, "x has rank 1 or 2, and size is a count")
    require(weights is None or weights.shape == x.shape, "weights must have the shape of x")
    require(weights is None or not binary_output, "binary_output takes no weights", "binary-with-weights")
    counted = (x >= 0) & (x < size)
    places = (*np.nonzero(counted)[:-1], x[counted])

    def add(values: Array) -> Array:
        sums = np.zeros((*x.shape[:-1], int(size)), values.dtype)
        np.add.at(sums, places, values[counted])
        return sums

    counts = add(np.ones(x.shape, np.int64))
    rules = {"out-of-range": bool(np.any(x >= size)), "negative": bool(np.any(x < 0))}
    if x.ndim == 2:
        rules["rows"] = True
    if weights is None:
        return Out(np.minimum(counts, 1) if binary_output else counts, rules)
    if weights.dtype.kind == "f":
        return Out(accumulate(add, weights, terms=counts), rules)
    return Out(add(weights), rules | {"overflow": add(np.abs(weights.astype(float))) >= np.iinfo(weights.dtype).max})
