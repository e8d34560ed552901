"""Losses over class labels."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def softmax_cross_entropy_loss(
    x: Tensor, target: Tensor, weight: Tensor | None, *, ignore_index: int | None, reduction: str, outputs: list[str]
) -> Tensor:
    if weight is not None or ignore_index is not None or any(outputs[1:]):
        raise Unsupported("TensorFlow has no weight, ignore_index or log_prob")
    features = tf.reshape(tf.transpose(x, [0, *range(2, len(x.shape)), 1]), [-1, x.shape[1]])
    losses, _ = tf.raw_ops.SparseSoftmaxCrossEntropyWithLogits(features=features, labels=tf.reshape(target, [-1]))
    if reduction == "none":
        return tf.reshape(losses, target.shape)
    return tf.reduce_sum(losses) if reduction == "sum" else tf.reduce_mean(losses)
