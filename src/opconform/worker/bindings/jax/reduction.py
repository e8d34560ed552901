"""Ops that reduce axes to one element."""

from __future__ import annotations

import jax
import jax.numpy as jnp

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.axes import reduced_axes


def _floats(x: Tensor) -> Tensor:
    if not jnp.issubdtype(x.dtype, jnp.floating):
        raise Unsupported("JAX has no integer result for this op")
    return x


def reduce_sum(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return jnp.sum(x, reduced_axes(x, axes, noop_with_empty_axes), x.dtype, keepdims=keepdims)


def reduce_prod(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return jnp.prod(x, reduced_axes(x, axes, noop_with_empty_axes), x.dtype, keepdims=keepdims)


def reduce_mean(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return jnp.mean(_floats(x), reduced_axes(x, axes, noop_with_empty_axes), keepdims=keepdims)


def reduce_max(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return jnp.max(x, reduced_axes(x, axes, noop_with_empty_axes), keepdims=keepdims)


def reduce_min(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return jnp.min(x, reduced_axes(x, axes, noop_with_empty_axes), keepdims=keepdims)


def reduce_l1(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return jnp.linalg.vector_norm(
        _floats(x), axis=tuple(reduced_axes(x, axes, noop_with_empty_axes)), keepdims=keepdims, ord=1
    )


def reduce_l2(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return jnp.linalg.vector_norm(
        _floats(x), axis=tuple(reduced_axes(x, axes, noop_with_empty_axes)), keepdims=keepdims
    )


def reduce_log_sum_exp(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return jax.nn.logsumexp(_floats(x), reduced_axes(x, axes, noop_with_empty_axes), keepdims=keepdims)


def argmax(x: Tensor, *, axis: int, keepdims: bool, select_last_index: bool) -> Tensor:
    if select_last_index:
        raise Unsupported("JAX cannot choose the last of a tie")
    return jnp.argmax(x, axis, keepdims=keepdims)


def argmin(x: Tensor, *, axis: int, keepdims: bool, select_last_index: bool) -> Tensor:
    if select_last_index:
        raise Unsupported("JAX cannot choose the last of a tie")
    return jnp.argmin(x, axis, keepdims=keepdims)
