"""Ops that make a tensor from a description of it."""

from __future__ import annotations

import jax.numpy as jnp
import numpy as np

from opconform.worker.adapter import Tensor


def range(start: float, limit: float, delta: float, *, stash_type: str, outputs: list[str]) -> Tensor:
    return jnp.arange(start, limit, delta, outputs[0])


def constant_of_shape(shape: list[int], value: list[float] | None, *, outputs: list[str]) -> Tensor:
    return jnp.full(shape, np.array(value[0] if value else 0, outputs[0]))


def eye_like(x: Tensor, *, dtype: str | None, k: int, outputs: list[str]) -> Tensor:
    return jnp.eye(*x.shape, k, outputs[0])
