"""Activation functions."""

from __future__ import annotations

import jax

from opconform.worker.adapter import Tensor


def prelu(x: Tensor, slope: Tensor) -> Tensor:
    return jax.nn.leaky_relu(x, slope)
