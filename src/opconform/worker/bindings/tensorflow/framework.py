"""The ops that ONNX lacks."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def _truths(x: Tensor) -> Tensor:
    if x.dtype != tf.bool:
        raise Unsupported("the op takes only bool", dtypes=True)
    return x


def reduce_all(x: Tensor, *, axes: list[int] | None, keepdims: bool) -> Tensor:
    return tf.raw_ops.All(
        input=_truths(x), axis=tf.constant(axes or list(range(len(x.shape))), tf.int32), keep_dims=keepdims
    )


def reduce_any(x: Tensor, *, axes: list[int] | None, keepdims: bool) -> Tensor:
    return tf.raw_ops.Any(
        input=_truths(x), axis=tf.constant(axes or list(range(len(x.shape))), tf.int32), keep_dims=keepdims
    )


def roll(x: Tensor, *, shifts: list[int], axes: list[int] | None) -> Tensor:
    if axes is None:
        raise Unsupported("Roll needs its axes")
    return tf.raw_ops.Roll(input=x, shift=shifts, axis=axes)


def flip(x: Tensor, *, axes: list[int]) -> Tensor:
    return tf.raw_ops.ReverseV2(tensor=x, axis=axes)


def repeat_interleave(x: Tensor, *, repeats: list[int], axis: int | None) -> Tensor:
    return tf.repeat(x, repeats[0] if len(repeats) == 1 else repeats, axis)


def mirror_pad(x: Tensor, *, pads: list[int], mode: str) -> Tensor:
    return tf.raw_ops.MirrorPad(input=x, paddings=[pads[i : i + 2] for i in range(0, len(pads), 2)], mode=mode.upper())


def space_to_batch(x: Tensor, *, block_shape: list[int], pads: list[int]) -> Tensor:
    paddings = [pads[i : i + 2] for i in range(0, len(pads), 2)]
    return tf.raw_ops.SpaceToBatchND(input=x, block_shape=block_shape, paddings=paddings)
