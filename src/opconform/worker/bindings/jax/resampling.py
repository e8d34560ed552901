"""Ops that read a tensor between its elements."""

from __future__ import annotations

from typing import Any

import jax

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.resampling import method, resized_shape

_METHODS = {
    ("nearest", "half_pixel", "round_prefer_ceil"): "nearest",
    ("linear", "half_pixel"): "linear",
    ("linear", "half_pixel", "antialias", "exclude_outside"): "linear",
    ("cubic", "half_pixel", -0.75): "cubic-pytorch",
    ("cubic", "half_pixel", -0.5, "exclude_outside"): "cubic",
    ("cubic", "half_pixel", -0.5, "antialias", "exclude_outside"): "cubic",
}


def resize(x: Tensor, roi: Any, scales: list[float] | None, sizes: list[int] | None, **attributes: Any) -> Tensor:
    shape, name = resized_shape(x.shape, scales, sizes, attributes), _METHODS.get(method(attributes))
    if name is None:
        raise Unsupported("image.resize has no such method")
    if name != "nearest" and not jax.numpy.issubdtype(x.dtype, jax.numpy.floating):
        raise Unsupported("image.resize blends integers into floats")
    return jax.image.resize(x, shape, name, antialias=attributes["antialias"])
