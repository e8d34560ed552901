"""Ops that rescale a tensor by its own statistics."""

from __future__ import annotations

import jax

from opconform.worker.adapter import Tensor, Unsupported


def batch_normalization(
    x: Tensor,
    scale: Tensor,
    bias: Tensor,
    mean: Tensor,
    variance: Tensor,
    *,
    epsilon: float,
    momentum: float,
    training_mode: bool,
) -> Tensor:
    if training_mode or not x.dtype == scale.dtype == mean.dtype:
        raise Unsupported("JAX keeps no running statistics, and promotes mixed dtypes")
    scale, bias, mean, variance = (each.reshape(-1, *[1] * (x.ndim - 2)) for each in (scale, bias, mean, variance))
    return jax.nn.standardize(x, mean=mean, variance=variance, epsilon=epsilon) * scale + bias


def layer_normalization(
    x: Tensor,
    scale: Tensor,
    bias: Tensor | None,
    *,
    axis: int,
    epsilon: float,
    stash_type: str,
    outputs: list[str | None],
) -> list[Tensor]:
    if any(outputs[1:]):
        raise Unsupported("JAX does not give the statistics")
    axes = tuple(range(x.ndim))[axis:]
    y = jax.nn.standardize(x.astype(stash_type), axes, epsilon=epsilon, algorithm="stable").astype(x.dtype) * scale
    return [y if bias is None else y + bias]
