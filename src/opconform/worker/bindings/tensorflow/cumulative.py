"""Ops that give a running result along an axis."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor


def log_cumsum_exp(x: Tensor, *, axis: int) -> Tensor:
    return tf.raw_ops.CumulativeLogsumexp(x=x, axis=axis)
