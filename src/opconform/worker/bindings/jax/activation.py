"""Activation functions."""

from __future__ import annotations

import jax

from opconform.worker.adapter import Tensor, Unsupported


def prelu(x: Tensor, slope: Tensor) -> Tensor:
    return jax.nn.leaky_relu(x, slope)


def leaky_relu(x: Tensor, *, alpha: float) -> Tensor:
    return jax.nn.leaky_relu(x, alpha)


def selu(x: Tensor, *, alpha: float, gamma: float) -> Tensor:
    if (alpha, gamma) != (1.6732631921768188, 1.0507010221481323):
        raise Unsupported("selu's constants are fixed")
    return jax.nn.selu(x)


def hard_sigmoid(x: Tensor, *, alpha: float, beta: float) -> Tensor:
    # No float32 attribute is 1/6 to float64's precision.
    if (alpha, beta) != (0.1666666716337204, 0.5) or x.dtype == "float64":
        raise Unsupported("hard_sigmoid's line is fixed at x / 6 + 1 / 2")
    return jax.nn.hard_sigmoid(x)


def swish(x: Tensor, *, alpha: float) -> Tensor:
    if alpha != 1:
        raise Unsupported("silu has no alpha")
    return jax.nn.silu(x)


def gelu(x: Tensor, *, approximate: str) -> Tensor:
    return jax.nn.gelu(x, approximate=approximate == "tanh")
