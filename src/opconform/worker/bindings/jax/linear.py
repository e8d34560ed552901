"""Matrix products and contractions, at full precision: an accelerator's default is lower."""

from __future__ import annotations

import jax.numpy as jnp

from opconform.worker.adapter import Tensor


def matmul(a: Tensor, b: Tensor) -> Tensor:
    return jnp.matmul(a, b, precision="highest")


def einsum(*operands: Tensor, equation: str) -> Tensor:
    return jnp.einsum(equation, *operands, precision="highest")
