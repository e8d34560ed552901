"""Ops that give a running result along an axis."""

from __future__ import annotations

import jax

from opconform.worker.adapter import Tensor, Unsupported


def _scan(op: Tensor, x: Tensor, axis: int, exclusive: bool, reverse: bool) -> Tensor:
    if exclusive:
        raise Unsupported("JAX has no exclusive")
    return op(x, axis % x.ndim, reverse)


def cumsum(x: Tensor, axis: int, *, exclusive: bool, reverse: bool) -> Tensor:
    return _scan(jax.lax.cumsum, x, axis, exclusive, reverse)


def cumprod(x: Tensor, axis: int, *, exclusive: bool, reverse: bool) -> Tensor:
    return _scan(jax.lax.cumprod, x, axis, exclusive, reverse)


def log_cumsum_exp(x: Tensor, *, axis: int) -> Tensor:
    return jax.lax.cumlogsumexp(x, axis % x.ndim)
