"""Ops that read a tensor between its elements."""

from __future__ import annotations

from typing import Any

import torch

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.resampling import method, resized_shape

_INTERPOLATE: dict[tuple[Any, ...], dict[str, Any]] = {
    ("nearest", "asymmetric", "floor"): {"mode": "nearest"},
    ("nearest", "half_pixel", "round_prefer_ceil"): {"mode": "nearest-exact"},
    ("linear", "half_pixel"): {"mode": "linear"},
    ("linear", "align_corners"): {"mode": "linear", "align_corners": True},
    ("linear", "half_pixel", "antialias", "exclude_outside"): {"mode": "bilinear", "antialias": True},
    ("cubic", "half_pixel", -0.75): {"mode": "bicubic"},
    ("cubic", "align_corners", -0.75): {"mode": "bicubic", "align_corners": True},
    ("cubic", "half_pixel", -0.5, "antialias", "exclude_outside"): {"mode": "bicubic", "antialias": True},
}


def resize(x: Tensor, roi: Any, scales: list[float] | None, sizes: list[int] | None, **attributes: Any) -> Tensor:
    shape, options = resized_shape(x.shape, scales, sizes, attributes), _INTERPOLATE.get(method(attributes))
    if options is None:
        raise Unsupported("interpolate has no such mode")
    if x.ndim not in ((4,) if options["mode"].startswith("bi") else (3, 4, 5)) or shape[:2] != list(x.shape[:2]):
        raise Unsupported("interpolate resizes the axes that follow a batch and channels")
    if options["mode"] == "linear":
        options = {**options, "mode": ("linear", "bilinear", "trilinear")[x.ndim - 3]}
    return torch.nn.functional.interpolate(x, shape[2:], **options)


def grid_sample(x: Tensor, grid: Tensor, *, mode: str, padding_mode: str, align_corners: bool) -> Tensor:
    mode = {"linear": "bilinear", "cubic": "bicubic"}.get(mode, mode)
    if x.ndim not in ((4,) if mode == "bicubic" else (4, 5)) or x.dtype != grid.dtype:
        raise Unsupported("grid_sample takes images, or volumes if not cubic, with a grid of their dtype")
    return torch.nn.functional.grid_sample(x, grid, mode, padding_mode, align_corners)
