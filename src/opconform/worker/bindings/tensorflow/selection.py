"""Ops that choose each element from among their inputs."""

from __future__ import annotations

from functools import reduce

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def clip(x: Tensor, low: Tensor | None, high: Tensor | None) -> Tensor:
    if low is None or high is None:
        raise Unsupported("ClipByValue needs both bounds")
    return tf.raw_ops.ClipByValue(t=x, clip_value_min=low, clip_value_max=high)


def _several(inputs: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
    if len(inputs) < 2:
        raise Unsupported("TensorFlow compares at least two tensors")
    return inputs


def max(*inputs: Tensor) -> Tensor:
    return reduce(tf.maximum, _several(inputs))


def min(*inputs: Tensor) -> Tensor:
    return reduce(tf.minimum, _several(inputs))
