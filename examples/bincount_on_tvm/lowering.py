"""Builds dense_bincount in TVM's Relax, from a function that says where each value is added."""

from functools import cache

import numpy as np
import tvm
from tvm import relax
from tvm.relax import op


@cache
def compiled(place, index_dtype, dtype):
    """One build serves every shape."""
    rows, length, size = (tvm.tirx.Var(name, "int64") for name in ("rows", "length", "size"))
    x = relax.Var("x", relax.TensorType([rows, length], index_dtype))
    weights = relax.Var("weights", relax.TensorType([rows, length], dtype))
    zeros = relax.Var("zeros", relax.TensorType([rows, size], dtype))
    builder = relax.BlockBuilder()
    with builder.function("main", [x, weights, zeros]):

        def whole(number):
            return op.arange(number, number + 1, dtype="int64")

        def flat(tensor, count):
            return op.reshape(tensor, [count])

        values, updates = place(op.astype(x, "int64"), weights, whole(size))
        row_starts = op.reshape(op.arange(0, rows, dtype="int64"), [rows, 1]) * whole(size)
        # TVM's scatter checks no bounds. This keeps a stray write inside the result, so the process survives it.
        places = op.minimum(op.maximum(row_starts + values, relax.const(0, "int64")), whole(rows * size - 1))
        sums = op.scatter_elements(
            flat(zeros, rows * size), flat(places, rows * length), flat(updates, rows * length), reduction="add"
        )
        builder.emit_func_output(sums)
    return relax.VirtualMachine(tvm.compile(builder.get(), "llvm"), tvm.cpu())["main"]


def count(place, x, size, weights, binary_output, dtype):
    if binary_output and weights is not None:
        raise ValueError("binary_output takes no weights")
    counts = np.zeros((*x.shape[:-1], int(size)), dtype)
    if x.size and counts.size:
        arrays = (x, np.ones(x.shape, dtype) if weights is None else weights, counts)
        sums = compiled(place, x.dtype.name, dtype)(*(tvm.runtime.tensor(np.atleast_2d(a)) for a in arrays))
        counts = sums.numpy().reshape(counts.shape)
    return np.minimum(counts, 1) if binary_output else counts
