"""Activation functions."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.activation import usual_selu


def prelu(x: Tensor, slope: Tensor) -> Tensor:
    if x.dtype.is_floating:
        # As Keras writes it, which is the form that LiteRT's converter makes a PRELU of.
        return tf.raw_ops.Relu(features=x) + -slope * tf.raw_ops.Relu(features=-x)
    negative = tf.raw_ops.Less(x=x, y=tf.zeros([], x.dtype))
    return tf.raw_ops.SelectV2(condition=negative, t=tf.raw_ops.Mul(x=x, y=slope), e=x)


def elu(x: Tensor, *, alpha: float) -> Tensor:
    if alpha != 1:
        raise Unsupported("Elu has no alpha")
    return tf.raw_ops.Elu(features=x)


def selu(x: Tensor, *, alpha: float, gamma: float) -> Tensor:
    usual_selu(alpha, gamma)
    return tf.raw_ops.Selu(features=x)


def hard_swish(x: Tensor) -> Tensor:
    return x * (tf.raw_ops.Relu6(features=x + 3) / 6)


def swish(x: Tensor, *, alpha: float) -> Tensor:
    return tf.nn.silu(x, beta=alpha)


def mish(x: Tensor) -> Tensor:
    return x * tf.raw_ops.Tanh(x=tf.raw_ops.Softplus(features=x))


def gelu(x: Tensor, *, approximate: str) -> Tensor:
    return tf.nn.gelu(x, approximate=approximate == "tanh")
