"""Ops that sort values into bins."""

from __future__ import annotations

import jax
import jax.numpy as jnp

from opconform.worker.adapter import Tensor, Unsupported


def bincount(x: Tensor, size: int, weights: Tensor | None, *, outputs: list[str]) -> Tensor:
    if weights is None and outputs[0] != "int64":
        raise Unsupported("JAX counts in int64")
    return jnp.bincount(x, weights, length=size)


def segment_sum(x: Tensor, segment_ids: Tensor, num_segments: int | None) -> Tensor:
    if num_segments is None:
        raise Unsupported("under jit, JAX needs num_segments")
    return jax.ops.segment_sum(x, segment_ids, num_segments, indices_are_sorted=True)


def unsorted_segment_sum(x: Tensor, segment_ids: Tensor, num_segments: int) -> Tensor:
    if segment_ids.ndim > 1:
        raise Unsupported("JAX takes a vector of ids")
    return jax.ops.segment_sum(x, segment_ids, num_segments)
