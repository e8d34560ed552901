"""Ops that rest on the order of values."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.tensorflow.probability import swapped


def top_k(x: Tensor, k: list[int], *, axis: int, largest: bool, sorted: bool) -> list[Tensor]:
    if not largest:
        raise Unsupported("TensorFlow finds only the largest")
    values, indices = tf.raw_ops.TopKV2(input=swapped(x, axis), k=k[0], sorted=sorted)
    return [swapped(values, axis), tf.cast(swapped(indices, axis), tf.int64)]


def unique(x: Tensor, *, axis: int | None, sorted: bool, outputs: list[str | None]) -> list[Tensor]:
    if sorted or any(outputs[1:2]):
        raise Unsupported("TensorFlow neither sorts nor gives the first occurrences")
    x, along = (tf.reshape(x, [-1]), []) if axis is None else (x, [axis])
    y, inverse, counts = tf.raw_ops.UniqueWithCountsV2(x=x, axis=tf.constant(along, tf.int32), out_idx=tf.int64)
    return [y, None, inverse, counts]


def search_sorted(sequence: Tensor, values: Tensor, *, side: str) -> Tensor:
    return tf.searchsorted(sequence, values, side)
