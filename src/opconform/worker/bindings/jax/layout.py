"""Ops that rearrange whole tensors."""

from __future__ import annotations

import jax
import jax.numpy as jnp

from opconform.worker.adapter import Tensor


def reshape(x: Tensor, shape: list[int], *, allowzero: bool) -> Tensor:
    return jnp.reshape(x, [length if length or allowzero else x.shape[axis] for axis, length in enumerate(shape)])


def flatten(x: Tensor, *, axis: int) -> Tensor:
    return jax.lax.collapse(jax.lax.collapse(x, axis), 0, -1)


def transpose(x: Tensor, *, perm: list[int] | None) -> Tensor:
    return jnp.transpose(x, perm)


def expand(x: Tensor, shape: list[int]) -> Tensor:
    return jnp.broadcast_to(x, jnp.broadcast_shapes(x.shape, tuple(shape)))


def trilu(x: Tensor, k: int | None, *, upper: bool) -> Tensor:
    return (jnp.triu if upper else jnp.tril)(x, k or 0)
