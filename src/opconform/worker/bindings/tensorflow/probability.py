"""Ops that turn scores into probabilities."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor


def swapped(x: Tensor, axis: int) -> Tensor:
    """x with `axis` and the last axis exchanged, for ops that work along the last."""
    order = list(range(len(x.shape)))
    order[axis], order[-1] = order[-1], order[axis]
    return x if order == sorted(order) else tf.transpose(x, order)


def softmax(x: Tensor, *, axis: int) -> Tensor:
    return swapped(tf.raw_ops.Softmax(logits=swapped(x, axis)), axis)


def log_softmax(x: Tensor, *, axis: int) -> Tensor:
    return swapped(tf.raw_ops.LogSoftmax(logits=swapped(x, axis)), axis)
