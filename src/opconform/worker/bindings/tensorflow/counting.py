"""Ops that sort values into bins."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor


def bincount(x: Tensor, size: int, weights: Tensor | None, *, outputs: list[str]) -> Tensor:
    return tf.raw_ops.Bincount(arr=x, size=size, weights=tf.zeros([0], outputs[0]) if weights is None else weights)


def dense_bincount(x: Tensor, size: int, weights: Tensor | None, *, binary_output: bool, outputs: list[str]) -> Tensor:
    weights = tf.zeros([0], outputs[0]) if weights is None else weights
    return tf.raw_ops.DenseBincount(
        input=x, size=tf.constant(size, x.dtype), weights=weights, binary_output=binary_output
    )


def segment_sum(x: Tensor, segment_ids: Tensor, num_segments: int | None) -> Tensor:
    if num_segments is None:
        return tf.raw_ops.SegmentSum(data=x, segment_ids=segment_ids)
    return tf.raw_ops.SegmentSumV2(data=x, segment_ids=segment_ids, num_segments=num_segments)
