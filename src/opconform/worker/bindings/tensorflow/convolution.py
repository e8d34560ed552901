"""Convolutions. TensorFlow's are channels-last, and run one spatial axis as an image of one row."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.windows import decline, pad_pairs, steps, transposed_lengths


def channels_last(x: Tensor) -> Tensor:
    x = tf.expand_dims(x, 2) if len(x.shape) == 3 else x
    return tf.transpose(x, [0, *range(2, len(x.shape)), 1])


def channels_first(y: Tensor, rank: int) -> Tensor:
    y = tf.transpose(y, [0, len(y.shape) - 1, *range(1, len(y.shape) - 1)])
    return tf.squeeze(y, 2) if rank == 1 else y


def all_axes(spatial: Any, outer: Any = 1) -> list[Any]:
    return [outer, *([outer] if len(spatial) == 1 else []), *spatial, outer]


def sliding(window: dict[str, Any], rank: int, explicit: bool) -> dict[str, Any]:
    """The keywords for strides and padding. Only some ops have `explicit` padding."""
    pads = pad_pairs(window, rank)
    keywords = {"strides": all_axes(steps(window, "strides", rank))}
    if rank > 3 or window["auto_pad"] == "SAME_LOWER" or (any(map(any, pads)) and not explicit):
        raise Unsupported("the op has no such padding, or no such rank")
    if any(map(any, pads)):
        return {**keywords, "padding": "EXPLICIT", "explicit_paddings": list(sum(all_axes(pads, (0, 0)), ()))}
    return {**keywords, "padding": "SAME" if window["auto_pad"] == "SAME_UPPER" else "VALID"}


def _filtering(w: Tensor, bias: Tensor | None, window: dict[str, Any]) -> dict[str, Any]:
    if bias is not None and w.dtype.size < 4:
        raise Unsupported("the op has no bias, and adding one would round a 16-bit result twice")
    rank = len(w.shape) - 2
    w = tf.expand_dims(w, 2) if rank == 1 else w
    return {
        "filter": tf.transpose(w, [*range(2, len(w.shape)), 1, 0]),
        "dilations": all_axes(steps(window, "dilations", rank)),
        **sliding(window, rank, explicit=rank < 3),
    }


def _finished(y: Tensor, bias: Tensor | None, rank: int) -> Tensor:
    return channels_first(y if bias is None else tf.raw_ops.BiasAdd(value=y, bias=bias), rank)


def conv(x: Tensor, w: Tensor, bias: Tensor | None, **window: Any) -> Tensor:
    rank, op, keywords = len(x.shape) - 2, tf.raw_ops.Conv2D, _filtering(w, bias, window)
    if rank == 3:
        decline(window, "group")
        op = tf.raw_ops.Conv3D
    elif window["group"] > 1 and w.shape[1] == 1:
        op = tf.raw_ops.DepthwiseConv2dNative
        keywords["filter"] = tf.reshape(keywords["filter"], [*keywords["filter"].shape[:2], window["group"], -1])
    return _finished(op(input=channels_last(x), **keywords), bias, rank)


def conv_transpose(x: Tensor, w: Tensor, bias: Tensor | None, **window: Any) -> Tensor:
    decline(window, "group")
    rank = len(x.shape) - 2
    spatial = all_axes(transposed_lengths(window, x.shape[2:], w.shape[2:]))[1:-1]
    op = tf.raw_ops.Conv3DBackpropInputV2 if rank == 3 else tf.raw_ops.Conv2DBackpropInput
    shape = [x.shape[0], *spatial, w.shape[1]]
    y = op(input_sizes=shape, out_backprop=channels_last(x), **_filtering(w, bias, window))
    return _finished(y, bias, rank)


def _on_grid(real: Tensor, scale: Tensor, zero_point: Tensor) -> Tensor:
    low, high = ((code - tf.cast(zero_point, tf.float32)) * scale for code in (-128.0, 127.0))
    return tf.raw_ops.FakeQuantWithMinMaxVars(inputs=real, min=tf.reshape(low, []), max=tf.reshape(high, []))


def qlinear_conv(
    x: Tensor,
    x_scale: Tensor,
    x_zero_point: Tensor,
    w: Tensor,
    w_scale: Tensor,
    w_zero_point: Tensor,
    y_scale: Tensor,
    y_zero_point: Tensor,
    bias: Tensor | None,
    **window: Any,
) -> Tensor:
    """As quantisation-aware training writes it, which LiteRT's converter makes an int8 CONV_2D of."""
    if {x.dtype, w.dtype, y_zero_point.dtype} != {tf.int8}:
        raise Unsupported("LiteRT's scheme is int8 throughout", dtypes=True)
    if len(x.shape) > 4 or window["group"] > 1:
        raise Unsupported("only a plain convolution of images is bound")
    if any(
        tf.get_static_value(each) is None
        for each in (
            x_scale,
            x_zero_point,
            w,
            w_scale,
            w_zero_point,
            y_scale,
            y_zero_point,
            w if bias is None else bias,
        )
    ):
        raise Unsupported("a quantised model has constant scales, zero points and filters")
    if tf.get_static_value(w_zero_point).any() or (tf.get_static_value(w) == -128).any():
        raise Unsupported("LiteRT's filters run from -127 to 127, around 0")
    scales = tf.broadcast_to(w_scale, w.shape[:1])
    keywords = _filtering(tf.cast(w, tf.float32), None, window)
    keywords["filter"] = tf.raw_ops.FakeQuantWithMinMaxVarsPerChannel(
        inputs=keywords["filter"] * scales, min=-127 * scales, max=127 * scales, narrow_range=True
    )
    real = channels_last((tf.cast(x, tf.float32) - tf.cast(x_zero_point, tf.float32)) * x_scale)
    y = tf.raw_ops.Conv2D(input=_on_grid(real, x_scale, x_zero_point), **keywords)
    y = y if bias is None else tf.raw_ops.BiasAdd(value=y, bias=tf.cast(bias, tf.float32) * (x_scale * scales))
    codes = tf.round(_on_grid(y, y_scale, y_zero_point) / y_scale) + tf.cast(y_zero_point, tf.float32)
    return tf.cast(channels_first(codes, len(x.shape) - 2), tf.int8)
