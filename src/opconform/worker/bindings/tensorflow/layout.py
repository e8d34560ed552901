"""Ops that rearrange whole tensors."""

from __future__ import annotations

import numpy as np
import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def reshape(x: Tensor, shape: list[int], *, allowzero: bool) -> Tensor:
    lengths = [length if length or allowzero else x.shape[axis] for axis, length in enumerate(shape)]
    return tf.raw_ops.Reshape(tensor=x, shape=tf.constant(lengths, tf.int32))


def squeeze(x: Tensor, axes: list[int] | None) -> Tensor:
    if axes == []:
        raise Unsupported("to Squeeze, an empty list means every axis")
    return tf.raw_ops.Squeeze(input=x, axis=axes or [])


def unsqueeze(x: Tensor, axes: list[int]) -> Tensor:
    if len(axes) > 1:
        raise Unsupported("ExpandDims inserts one axis")
    return tf.raw_ops.ExpandDims(input=x, axis=axes[0])


def transpose(x: Tensor, *, perm: list[int] | None) -> Tensor:
    order = np.arange(len(x.shape))[::-1] if perm is None else perm
    return tf.raw_ops.Transpose(x=x, perm=tf.constant(order, tf.int32))


def expand(x: Tensor, shape: list[int]) -> Tensor:
    return tf.raw_ops.BroadcastTo(input=x, shape=tf.constant(np.broadcast_shapes(tuple(x.shape), shape), tf.int32))


def tile(x: Tensor, repeats: list[int]) -> Tensor:
    return tf.raw_ops.Tile(input=x, multiples=tf.constant(repeats, tf.int32))


def _channels_last(op: Tensor, x: Tensor, blocksize: int, mode: str) -> Tensor:
    if mode != "DCR" or blocksize < 2:
        raise Unsupported("TensorFlow has only the order DCR, and blocks of 2 or more")
    return tf.transpose(op(input=tf.transpose(x, [0, 2, 3, 1]), block_size=blocksize), [0, 3, 1, 2])


def depth_to_space(x: Tensor, *, blocksize: int, mode: str) -> Tensor:
    return _channels_last(tf.raw_ops.DepthToSpace, x, blocksize, mode)


def space_to_depth(x: Tensor, *, blocksize: int, mode: str) -> Tensor:
    return _channels_last(tf.raw_ops.SpaceToDepth, x, blocksize, mode)


def shape(x: Tensor, *, start: int, end: int | None) -> Tensor:
    if start != 0 or end is not None:
        raise Unsupported("Shape gives every axis")
    return tf.raw_ops.Shape(input=x, out_type=tf.int64)


def size(x: Tensor) -> Tensor:
    return tf.raw_ops.Size(input=x, out_type=tf.int64)


def reverse_sequence(x: Tensor, lengths: Tensor, *, batch_axis: int, time_axis: int) -> Tensor:
    return tf.raw_ops.ReverseSequence(input=x, seq_lengths=lengths, seq_dim=time_axis, batch_dim=batch_axis)


def trilu(x: Tensor, k: int | None, *, upper: bool) -> Tensor:
    # How many diagonals are kept on the far side of the main one.
    band = -(k or 0) if upper else k or 0
    if not 0 <= band <= x.shape[-2 if upper else -1]:
        raise Unsupported("the band of MatrixBandPart holds the main diagonal, and ends inside the matrix")
    below, above = (band, -1) if upper else (-1, band)
    return tf.raw_ops.MatrixBandPart(input=x, num_lower=below, num_upper=above)
