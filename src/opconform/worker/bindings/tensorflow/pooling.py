"""Pooling."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.tensorflow.convolution import all_axes, channels_first, channels_last, sliding
from opconform.worker.bindings.windows import decline


def _pooling(window: dict[str, Any], explicit: bool) -> dict[str, Any]:
    decline(window, "dilations", "ceil_mode")
    return {"ksize": all_axes(window["kernel_shape"]), **sliding(window, len(window["kernel_shape"]), explicit)}


def max_pool(x: Tensor, *, outputs: list[str | None], **window: Any) -> Any:
    rank = len(x.shape) - 2
    if not any(outputs[1:]):
        op = tf.raw_ops.MaxPool3D if rank == 3 else tf.raw_ops.MaxPool
        return channels_first(op(input=channels_last(x), **_pooling(window, rank < 3)), rank)
    decline(window, "storage_order")
    if rank == 3:
        raise Unsupported("MaxPoolWithArgmax has two spatial axes")
    # With each plane as an image of one channel, TensorFlow's numbering is ONNX's.
    planes = channels_last(tf.reshape(x, [x.shape[0] * x.shape[1], 1, *x.shape[2:]]))
    results = tf.raw_ops.MaxPoolWithArgmax(input=planes, include_batch_in_index=True, **_pooling(window, False))
    return [tf.reshape(each, [*x.shape[:2], *each.shape[3 - rank : 3]]) for each in results]


def average_pool(x: Tensor, **window: Any) -> Tensor:
    rank, keywords = len(x.shape) - 2, _pooling(window, False)
    if keywords["padding"] == "SAME":
        decline(window, "count_include_pad")
    op = tf.raw_ops.AvgPool3D if rank == 3 else tf.raw_ops.AvgPool
    return channels_first(op(**{"input" if rank == 3 else "value": channels_last(x)}, **keywords), rank)


def global_average_pool(x: Tensor) -> Tensor:
    return tf.raw_ops.Mean(input=x, axis=list(range(2, len(x.shape))), keep_dims=True)


def global_max_pool(x: Tensor) -> Tensor:
    return tf.raw_ops.Max(input=x, axis=list(range(2, len(x.shape))), keep_dims=True)
