"""Ops that sort values into bins."""

from __future__ import annotations

import jax.numpy as jnp

from opconform.worker.adapter import Tensor, Unsupported


def bincount(x: Tensor, size: int, weights: Tensor | None, *, outputs: list[str]) -> Tensor:
    if weights is None and outputs[0] != "int64":
        raise Unsupported("JAX counts in int64")
    return jnp.bincount(x, weights, length=size)
