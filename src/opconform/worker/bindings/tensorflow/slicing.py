"""Ops that cut, join and extend tensors along their axes."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.extents import pad_widths, part_sizes, slice_bounds


def concat(*parts: Tensor, axis: int) -> Tensor:
    if len(parts) < 2:
        raise Unsupported("ConcatV2 takes two inputs or more")
    return tf.raw_ops.ConcatV2(values=list(parts), axis=axis)


def split(
    x: Tensor, split: list[int] | None, *, axis: int, num_outputs: int | None, outputs: list[str]
) -> list[Tensor]:
    sizes = part_sizes(x.shape[axis], split, len(outputs))
    if isinstance(sizes, int):
        return list(tf.raw_ops.Split(axis=axis, value=x, num_split=sizes))
    return list(tf.raw_ops.SplitV(value=x, size_splits=tf.constant(sizes, tf.int32), axis=axis, num_split=len(sizes)))


def slice(x: Tensor, starts: list[int], ends: list[int], axes: list[int] | None, steps: list[int] | None) -> Tensor:
    bounds = slice_bounds(tuple(x.shape), starts, ends, axes, steps)
    dtype = tf.int32 if all(-(2**31) <= n < 2**31 for triple in bounds for n in triple) else tf.int64
    begin, end, strides = (tf.constant(column, dtype) for column in zip(*bounds, strict=True))
    return tf.raw_ops.StridedSlice(input=x, begin=begin, end=end, strides=strides)


def pad(x: Tensor, pads: list[int], value: Tensor | None, axes: list[int] | None, *, mode: str) -> Tensor:
    widths = pad_widths(len(x.shape), pads, axes)
    if min(pads) < 0 or mode not in ("constant", "reflect"):
        raise Unsupported("TensorFlow pads with a constant or a reflection, and cuts nothing")
    paddings = tf.constant(widths, tf.int32)
    if mode == "reflect":
        if any(max(width) >= length for width, length in zip(widths, x.shape, strict=True)):
            raise Unsupported("MirrorPad's widths are less than the axis")
        return tf.raw_ops.MirrorPad(input=x, paddings=paddings, mode="REFLECT")
    if value is None:
        return tf.raw_ops.Pad(input=x, paddings=paddings)
    return tf.raw_ops.PadV2(input=x, paddings=paddings, constant_values=tf.reshape(value, []))
