"""Ops that read a tensor between its elements."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.resampling import method, resized_shape

# ResizeBicubic is left out: it reads its weights from a table of 1,024 steps, and names no coefficient.
_METHODS = (
    ("nearest", "asymmetric", "floor"),
    ("nearest", "half_pixel", "round_prefer_ceil"),
    ("nearest", "align_corners", "round_prefer_ceil"),
    ("linear", "asymmetric"),
    ("linear", "half_pixel"),
    ("linear", "align_corners"),
)


def resize(x: Tensor, roi: Any, scales: list[float] | None, sizes: list[int] | None, **attributes: Any) -> Tensor:
    shape, (mode, transform, *_) = resized_shape(list(x.shape), scales, sizes, attributes), method(attributes)
    if method(attributes) not in _METHODS or len(shape) != 4 or shape[:2] != list(x.shape[:2]):
        raise Unsupported("there is no such way to resize the height and width of images")
    if mode == "linear" and x.dtype != tf.float32:
        raise Unsupported("ResizeBilinear always gives float32")
    y = (tf.raw_ops.ResizeBilinear if mode == "linear" else tf.raw_ops.ResizeNearestNeighbor)(
        images=tf.transpose(x, [0, 2, 3, 1]),
        size=shape[2:],
        align_corners=transform == "align_corners",
        half_pixel_centers=transform == "half_pixel",
    )
    return tf.transpose(y, [0, 3, 1, 2])
