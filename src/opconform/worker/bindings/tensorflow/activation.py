"""Activation functions."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor


def prelu(x: Tensor, slope: Tensor) -> Tensor:
    negative = tf.raw_ops.Less(x=x, y=tf.zeros([], x.dtype))
    return tf.raw_ops.SelectV2(condition=negative, t=tf.raw_ops.Mul(x=x, y=slope), e=x)
