"""Ops that cut, join and extend tensors along their axes."""

from __future__ import annotations

import jax
import jax.numpy as jnp
import numpy as np

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.extents import pad_widths, part_sizes, slice_bounds


def concat(*parts: Tensor, axis: int) -> Tensor:
    return jnp.concatenate(parts, axis)


def split(
    x: Tensor, split: list[int] | None, *, axis: int, num_outputs: int | None, outputs: list[str]
) -> list[Tensor]:
    sizes = part_sizes(x.shape[axis], split, len(outputs))
    return list(jnp.split(x, sizes if isinstance(sizes, int) else np.cumsum(sizes[:-1]).tolist(), axis))


def slice(x: Tensor, starts: list[int], ends: list[int], axes: list[int] | None, steps: list[int] | None) -> Tensor:
    return x[tuple(np.s_[start:end:step] for start, end, step in slice_bounds(x.shape, starts, ends, axes, steps))]


def pad(x: Tensor, pads: list[int], value: Tensor | None, axes: list[int] | None, *, mode: str) -> Tensor:
    widths = pad_widths(x.ndim, pads, axes)
    if mode == "constant":
        fill = jnp.zeros((), x.dtype) if value is None else value.reshape(())
        return jax.lax.pad(x, fill, [(*width, 0) for width in widths])
    if min(pads) < 0:
        raise Unsupported("JAX cuts only when it pads with a constant")
    return jnp.pad(x, widths, mode)
