"""Ops that rearrange whole tensors."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor


def tile(x: Tensor, repeats: list[int]) -> Tensor:
    return tf.raw_ops.Tile(input=x, multiples=tf.constant(repeats, tf.int32))
