"""The same scatter-add, where a value outside [0, size) adds nothing."""

import lowering
from tvm.relax import op


def _place(x, weights, size):
    counted = op.logical_and(op.greater_equal(x, op.zeros_like(x)), op.less(x, size))
    return op.where(counted, x, op.zeros_like(x)), op.where(counted, weights, op.zeros_like(weights))


def dense_bincount(x, size, weights, *, binary_output, outputs):
    return lowering.count(_place, x, size, weights, binary_output, outputs[0])
