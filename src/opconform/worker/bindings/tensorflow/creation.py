"""Ops that make a tensor from a description of it."""

from __future__ import annotations

import numpy as np
import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def _scalar(value: float, dtype: str) -> Tensor:
    return tf.constant(np.array(value, tf.as_dtype(dtype).as_numpy_dtype))


def range(start: float, limit: float, delta: float, *, stash_type: str, outputs: list[str]) -> Tensor:
    first, end, step = (_scalar(value, outputs[0]) for value in (start, limit, delta))
    return tf.raw_ops.Range(start=first, limit=end, delta=step)


def constant_of_shape(shape: list[int], value: list[float] | None, *, outputs: list[str]) -> Tensor:
    return tf.raw_ops.Fill(dims=tf.constant(shape, tf.int32), value=_scalar(value[0] if value else 0, outputs[0]))


def eye_like(x: Tensor, *, dtype: str | None, k: int, outputs: list[str]) -> Tensor:
    rows, columns = x.shape
    if not -rows < k < columns:
        raise Unsupported("the diagonal of MatrixDiagV3 lies inside the matrix")
    ones = tf.ones([min(rows + min(k, 0), columns - max(k, 0))], outputs[0])
    zero = _scalar(0, outputs[0])
    return tf.raw_ops.MatrixDiagV3(diagonal=ones, k=k, num_rows=rows, num_cols=columns, padding_value=zero)
