"""Arithmetic on each element."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def div(a: Tensor, b: Tensor) -> Tensor:
    return (tf.raw_ops.RealDiv if a.dtype.is_floating else tf.raw_ops.TruncateDiv)(x=a, y=b)


def mod(a: Tensor, b: Tensor, fmod: bool) -> Tensor:
    return (tf.raw_ops.TruncateMod if fmod else tf.raw_ops.FloorMod)(x=a, y=b)


def pow(x: Tensor, exponent: Tensor) -> Tensor:
    if x.dtype != exponent.dtype:
        raise Unsupported("Pow takes one dtype")
    return tf.raw_ops.Pow(x=x, y=exponent)


def sum(*terms: Tensor) -> Tensor:
    if any(term.shape != terms[0].shape for term in terms):
        raise Unsupported("AddN does not broadcast")
    return tf.raw_ops.AddN(inputs=list(terms))
