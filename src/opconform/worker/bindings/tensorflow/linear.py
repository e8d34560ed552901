"""Matrix products and contractions."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def matmul(a: Tensor, b: Tensor) -> Tensor:
    ranks = len(a.shape), len(b.shape)
    if min(ranks) < 2:
        raise Unsupported("TensorFlow's products take no vectors")
    return tf.raw_ops.MatMul(a=a, b=b) if max(ranks) == 2 else tf.raw_ops.BatchMatMulV2(x=a, y=b)


def gemm(a: Tensor, b: Tensor, c: Tensor | None, *, alpha: float, beta: float, transA: int, transB: int) -> Tensor:
    if len(a.shape) != 2 or alpha != 1 or (beta != 1 and c is not None):
        raise Unsupported("MatMul takes matrices, and has no factors")
    y = tf.raw_ops.MatMul(a=a, b=b, transpose_a=bool(transA), transpose_b=bool(transB))
    return y if c is None else tf.raw_ops.AddV2(x=y, y=c)


def einsum(*operands: Tensor, equation: str) -> Tensor:
    # The raw op takes two operands at most, and only the explicit form. tf.einsum brings the rest to that.
    return tf.einsum(equation, *operands)
