"""Conversions between dtypes."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.conversion import plain_conversion


def _dtype(name: str) -> tf.DType:
    try:
        return tf.as_dtype(name)
    except TypeError:
        raise Unsupported(f"TensorFlow has no {name}") from None


def cast(x: Tensor, *, to: str, saturate: bool, round_mode: str) -> Tensor:
    plain_conversion(to, saturate, round_mode)
    return tf.raw_ops.Cast(x=x, DstT=_dtype(to))


def bit_cast(x: Tensor, *, to: str) -> Tensor:
    return tf.raw_ops.Bitcast(input=x, type=_dtype(to))
