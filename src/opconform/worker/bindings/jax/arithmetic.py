"""Arithmetic on each element."""

from __future__ import annotations

import jax

from opconform.worker.adapter import Tensor, Unsupported


def div(a: Tensor, b: Tensor) -> Tensor:
    rank = max(a.ndim, b.ndim)
    return jax.lax.div(jax.lax.broadcast_to_rank(a, rank), jax.lax.broadcast_to_rank(b, rank))


def mod(a: Tensor, b: Tensor, fmod: bool) -> Tensor:
    return jax.numpy.fmod(a, b) if fmod else jax.numpy.remainder(a, b)


def pow(x: Tensor, exponent: Tensor) -> Tensor:
    if x.dtype != exponent.dtype:
        raise Unsupported("power promotes mixed dtypes to a common one")
    return jax.numpy.power(x, exponent)
