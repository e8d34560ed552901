"""Ops that rest on the order of values."""

from __future__ import annotations

import jax
import jax.numpy as jnp

from opconform.worker.adapter import Tensor, Unsupported


def top_k(x: Tensor, k: list[int], *, axis: int, largest: bool, sorted: bool) -> list[Tensor]:
    """JAX always sorts, which is one of the orders that `sorted=False` allows."""
    if not largest:
        raise Unsupported("JAX finds only the largest")
    values, indices = jax.lax.top_k(x, k[0], axis=axis)
    return [values, indices.astype(jnp.int64)]


def search_sorted(sequence: Tensor, values: Tensor, *, side: str) -> Tensor:
    def search(row: Tensor, wanted: Tensor) -> Tensor:
        return jnp.searchsorted(row, wanted, side)

    return jnp.vectorize(search, signature="(n),(m)->(m)")(sequence, values)
