"""The frameworks' own ops that move elements, or write them at given places."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.numerics.approx import accumulate as bounded_sum
from opconform.numerics.kernel_output import Output, RuleMasks, axis_of, broadcasts_to, integer_overflowed, require
from opconform.ops.elementwise.shared import require_broadcast
from opconform.ops.framework.along_axes import distinct_axes


def roll(x: Array, *, shifts: Sequence[int], axes: Sequence[int] | None) -> Output:
    require(x.ndim and len(shifts) == (1 if axes is None else len(axes)) > 0, "there must be one shift for each axis")
    along = None if axes is None else [axis_of(axis, x.ndim) for axis in axes]
    lengths = [x.size] if along is None else [x.shape[axis] for axis in along]
    is_long = any(abs(shift) > length > 0 for shift, length in zip(shifts, lengths, strict=True))
    return Output(np.roll(x, shifts, along) if x.size else x, {"long-shift": is_long})


def flip(x: Array, *, axes: Sequence[int]) -> Array:
    return np.flip(x, distinct_axes(x, axes))


def repeat_interleave(x: Array, *, repeats: Sequence[int], axis: int | None) -> Output:
    length = x.size if axis is None else x.shape[axis_of(axis, x.ndim)]
    require(repeats and len(repeats) in (1, length) and min(repeats) >= 0, "repeats must be one count, or one for each")
    return Output(np.repeat(x, repeats, axis), {"own-counts": len(repeats) > 1})


def diagonal(x: Array, *, offset: int, axis1: int, axis2: int) -> Array:
    return np.diagonal(x, offset, *distinct_axes(x, (axis1, axis2)))


def unfold(x: Array, *, axis: int, size: int, step: int) -> Array:
    axis = axis_of(axis, x.ndim)
    require(0 < size <= x.shape[axis] and step > 0, "a window must fit the axis")
    windows = np.lib.stride_tricks.sliding_window_view(x, size, axis)
    return windows.take(range(0, windows.shape[axis], step), axis)


def _pairs(pads: Sequence[int], axes: int) -> list[tuple[int, int]]:
    require(len(pads) == 2 * axes > 0 and min(pads) >= 0, "pads must have two lengths for each axis")
    return list(zip(pads[::2], pads[1::2], strict=True))


def mirror_pad(x: Array, *, pads: Sequence[int], mode: Any) -> Array:
    pairs = _pairs(pads, x.ndim)
    room = [length - (mode == "reflect") for length in x.shape]
    require(all(max(pair) <= most for pair, most in zip(pairs, room, strict=True)), "the image is too short")
    return np.pad(x, pairs, mode)


def space_to_batch(x: Array, *, block_shape: Sequence[int], pads: Sequence[int]) -> Array:
    rank = len(block_shape)
    require(
        x.ndim > rank and min(block_shape, default=0) > 0, "x must have a batch axis, and one for each block length"
    )
    padded = np.pad(x, [(0, 0), *_pairs(pads, rank), *[(0, 0)] * (x.ndim - rank - 1)])
    spatial = list(zip(padded.shape[1:], block_shape, strict=False))
    require(all(length % block == 0 for length, block in spatial), "the blocks must fill the padded image")
    places = [
        [slice(start, None, block) for start, block in zip(corner, block_shape, strict=True)]
        for corner in np.ndindex(*block_shape)
    ]
    return np.concatenate([padded[(slice(None), *place)] for place in places])


def _added_at(x: Array, index: tuple[Any, ...], values: Array, factor: int, rules: RuleMasks) -> Output:
    def add(both: Array) -> Array:
        total = both[: x.size].reshape(x.shape).copy()
        np.add.at(total, index, both[x.size :].reshape(values.shape))
        return total

    if x.dtype.kind != "f":
        y = add(np.append(x, values * x.dtype.type(factor)))
        return Output(y, rules | {"overflow": integer_overflowed(y, add(np.append(x, values * float(factor))))})
    terms = add(np.ones(x.size + values.size))
    return Output(bounded_sum(add, np.append(x, values * factor), terms=terms, unscaled=abs(factor) <= 2), rules)


def index_put(x: Array, values: Array, rows: Array, columns: Array | None, *, accumulate: bool) -> Output:
    index = (rows,) if columns is None else (rows, columns)
    require(x.ndim >= len(index), "x has too few axes")
    require_broadcast(*index)
    require(
        all(((-n <= each) & (each < n)).all() for each, n in zip(index, x.shape, strict=False)),
        "an index is out of range",
    )
    named = np.arange(x.size).reshape(x.shape)[index]
    require(broadcasts_to(values.shape, named.shape), "values does not broadcast to what is named")
    rules: RuleMasks = {"negative-index": any(bool((each < 0).any()) for each in index)}
    if accumulate:
        return _added_at(x, index, values, 1, rules)
    require(np.unique(named).size == named.size, "a place is named twice")
    y = x.copy()
    y[index] = values
    return Output(y, rules)


def index_add(x: Array, indices: Array, source: Array, *, axis: int, alpha: int) -> Output:
    axis = axis_of(axis, x.ndim)
    require(indices.ndim == 1 and ((indices >= 0) & (indices < x.shape[axis])).all(), "an index is out of range")
    require(
        source.shape == (*x.shape[:axis], len(indices), *x.shape[axis + 1 :]), "source must have a slice for each index"
    )
    is_repeated = np.bincount(indices, minlength=x.shape[axis]).reshape(-1, *[1] * (x.ndim - axis - 1)) > 1
    return _added_at(x, (*[slice(None)] * axis, indices), source, alpha, {"repeated-index": is_repeated})
