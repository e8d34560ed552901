"""Ops that read or write elements at positions that a tensor names."""

from __future__ import annotations

import functools

import jax
import jax.numpy as jnp

from opconform.worker.adapter import Tensor, Unsupported


def _batched(function: Tensor, batch_dims: int) -> Tensor:
    return _batched(jax.vmap(function), batch_dims - 1) if batch_dims else function


def _same_other_axes(x: Tensor, indices: Tensor, axis: int) -> None:
    if any(n != m for other, (n, m) in enumerate(zip(x.shape, indices.shape, strict=True)) if other != axis % x.ndim):
        raise Unsupported("JAX broadcasts indices against x along the other axes")


def batch_gather(x: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    return _batched(functools.partial(jnp.take, axis=axis if axis < 0 else axis - batch_dims), batch_dims)(x, indices)


def gather_elements(x: Tensor, indices: Tensor, *, axis: int) -> Tensor:
    _same_other_axes(x, indices, axis)
    return jnp.take_along_axis(x, indices, axis)


def gather_nd(x: Tensor, indices: Tensor, *, batch_dims: int) -> Tensor:
    return _batched(lambda entry, tuples: entry[jnp.unstack(tuples, axis=-1)], batch_dims)(x, indices)


def scatter_elements(x: Tensor, indices: Tensor, updates: Tensor, *, axis: int, reduction: str) -> Tensor:
    _same_other_axes(x, indices, axis)
    if reduction != "none":
        raise Unsupported("put_along_axis has no reduction")
    return jnp.put_along_axis(x, indices, updates, axis, inplace=False)


def scatter_nd(x: Tensor, indices: Tensor, updates: Tensor, *, reduction: str) -> Tensor:
    if reduction == "mean" or indices.shape[-1] == 0:
        raise Unsupported("JAX has no mean, and indexes one axis or more")
    name = {"none": "set", "mul": "multiply"}.get(reduction, reduction)
    return getattr(jnp.asarray(x).at[jnp.unstack(indices, axis=-1)], name)(updates)


def one_hot(indices: Tensor, depth: float | list[float], values: Tensor, *, axis: int) -> Tensor:
    if not jnp.issubdtype(indices.dtype, jnp.integer):
        raise Unsupported("JAX's one_hot takes integer indices")
    hot = jax.nn.one_hot(indices, int(depth[0] if isinstance(depth, list) else depth), dtype=bool, axis=axis)
    return jnp.where(hot, values[1], values[0])
