"""Convolutions."""

from __future__ import annotations

from typing import Any

import torch

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.windows import pad_pairs, steps


def for_rank(name: str, rank: int) -> Any:
    if rank > 3:
        raise Unsupported("torch has up to three spatial axes")
    return getattr(torch.nn.functional, f"{name}{rank}d")


def even_padding(window: dict[str, Any], rank: int) -> list[int]:
    pads = pad_pairs(window, rank)
    if window.get("auto_pad", "").startswith("SAME") or any(before != after for before, after in pads):
        raise Unsupported("torch pads both ends alike")
    return [before for before, _ in pads]


def conv(x: Tensor, w: Tensor, bias: Tensor | None, *, group: int, **window: Any) -> Tensor:
    rank = x.ndim - 2
    strides, padding = steps(window, "strides", rank), {"VALID": "valid", "SAME_UPPER": "same"}.get(window["auto_pad"])
    if padding == "same" and max(strides) > 1:
        raise Unsupported("torch's same padding has no strides")
    op = for_rank("conv", rank)
    return op(x, w, bias, strides, padding or even_padding(window, rank), steps(window, "dilations", rank), group)


def conv_transpose(x: Tensor, w: Tensor, bias: Tensor | None, *, group: int, **window: Any) -> Tensor:
    if window["output_shape"]:
        raise Unsupported("torch takes no output shape")
    rank = x.ndim - 2
    strides, dilations = steps(window, "strides", rank), steps(window, "dilations", rank)
    op = for_rank("conv_transpose", rank)
    return op(x, w, bias, strides, even_padding(window, rank), window["output_padding"] or 0, group, dilations)


def col2im(x: Tensor, image_shape: list[int], block_shape: list[int], **window: Any) -> Tensor:
    if len(image_shape) != 2:
        raise Unsupported("fold has two spatial axes")
    dilations, strides = steps(window, "dilations", 2), steps(window, "strides", 2)
    return torch.nn.functional.fold(x, image_shape, block_shape, dilations, even_padding(window, 2), strides)
