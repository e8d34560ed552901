"""dense_bincount as a plain scatter-add. A value past `size` lands in the next row."""

import lowering


def _place(x, weights, size):
    return x, weights


def dense_bincount(x, size, weights, *, binary_output, outputs):
    return lowering.count(_place, x, size, weights, binary_output, outputs[0])
