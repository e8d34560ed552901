"""Conversions between dtypes."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor


def cast(x: Tensor, *, to: str) -> Tensor:
    return tf.raw_ops.Cast(x=x, DstT=tf.as_dtype(to))
