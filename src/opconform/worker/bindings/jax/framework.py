"""The ops that ONNX lacks."""

from __future__ import annotations

import jax

from opconform.worker.adapter import Tensor


def variance(x: Tensor, *, axes: list[int] | None, keepdims: bool, correction: int) -> Tensor:
    return jax.numpy.var(x, axes and tuple(axes), keepdims=keepdims, correction=correction)


def std(x: Tensor, *, axes: list[int] | None, keepdims: bool, correction: int) -> Tensor:
    return jax.numpy.std(x, axes and tuple(axes), keepdims=keepdims, correction=correction)


def reduce_all(x: Tensor, *, axes: list[int] | None, keepdims: bool) -> Tensor:
    return jax.numpy.all(x, axes and tuple(axes), keepdims=keepdims)


def reduce_any(x: Tensor, *, axes: list[int] | None, keepdims: bool) -> Tensor:
    return jax.numpy.any(x, axes and tuple(axes), keepdims=keepdims)


def count_nonzero(x: Tensor, *, axes: list[int] | None, keepdims: bool) -> Tensor:
    return jax.numpy.count_nonzero(x, axes and tuple(axes), keepdims=keepdims)


def sort(x: Tensor, *, axis: int, descending: bool, stable: bool) -> list[Tensor]:
    values = jax.numpy.sort(x, axis, stable=stable, descending=descending)
    return [values, jax.numpy.argsort(x, axis, stable=stable, descending=descending)]


def roll(x: Tensor, *, shifts: list[int], axes: list[int] | None) -> Tensor:
    return jax.numpy.roll(x, shifts, axes)


def flip(x: Tensor, *, axes: list[int]) -> Tensor:
    return jax.numpy.flip(x, axes)


def repeat_interleave(x: Tensor, *, repeats: list[int], axis: int | None) -> Tensor:
    if len(repeats) == 1:
        return jax.numpy.repeat(x, repeats[0], axis)
    return jax.numpy.repeat(x, jax.numpy.array(repeats), axis, total_repeat_length=sum(repeats))


def mirror_pad(x: Tensor, *, pads: list[int], mode: str) -> Tensor:
    return jax.numpy.pad(x, [pads[i : i + 2] for i in range(0, len(pads), 2)], mode)


def index_put(x: Tensor, values: Tensor, rows: Tensor, columns: Tensor | None, *, accumulate: bool) -> Tensor:
    places = x.at[rows] if columns is None else x.at[rows, columns]
    return places.add(values) if accumulate else places.set(values)
