"""Pooling."""

from __future__ import annotations

import math
from typing import Any

import torch

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.torch.convolution import even_padding, for_rank
from opconform.worker.bindings.windows import decline, steps


def _sliding(window: dict[str, Any]) -> tuple[list[int], list[int], list[int]]:
    """The kernel's size, the strides and the padding."""
    kernel = list(window["kernel_shape"])
    padding = even_padding(window, len(kernel))
    if any(2 * padding[axis] > length for axis, length in enumerate(kernel)):
        raise Unsupported("torch pads by half the kernel at most")
    if window.get("auto_pad") == "VALID":
        decline(window, "ceil_mode")
    return kernel, steps(window, "strides", len(kernel)), padding


def _plane_starts(x: Tensor, size: int) -> Tensor:
    """torch counts positions in each plane, and ONNX in the whole tensor."""
    return size * torch.arange(x.shape[0] * x.shape[1]).reshape(*x.shape[:2], *[1] * (x.ndim - 2))


def max_pool(x: Tensor, *, outputs: list[str | None], **window: Any) -> Any:
    op, dilations = for_rank("max_pool", x.ndim - 2), steps(window, "dilations", x.ndim - 2)
    if not any(outputs[1:]):
        return op(x, *_sliding(window), dilations, window["ceil_mode"])
    decline(window, "storage_order")
    y, indices = op(x, *_sliding(window), dilations, window["ceil_mode"], return_indices=True)
    return y, indices + _plane_starts(x, math.prod(x.shape[2:]))


def average_pool(x: Tensor, **window: Any) -> Tensor:
    decline(window, "dilations")
    return for_rank("avg_pool", x.ndim - 2)(x, *_sliding(window), window["ceil_mode"], window["count_include_pad"])


def lp_pool(x: Tensor, *, p: int, **window: Any) -> Tensor:
    decline(window, "dilations", "pads")
    if p % 2:
        raise Unsupported("torch's formula takes no magnitudes, so it is no norm for an odd p")
    kernel, strides = (each[0] if x.ndim == 3 else tuple(each) for each in _sliding(window)[:2])
    return for_rank("lp_pool", x.ndim - 2)(x, p, kernel, strides, window["ceil_mode"])


def global_average_pool(x: Tensor) -> Tensor:
    return for_rank("adaptive_avg_pool", x.ndim - 2)(x, 1)


def global_max_pool(x: Tensor) -> Tensor:
    return for_rank("adaptive_max_pool", x.ndim - 2)(x, 1)


def max_unpool(x: Tensor, indices: Tensor, output_shape: list[int] | None, **window: Any) -> Tensor:
    kernel, strides, padding = _sliding(window)
    least = [(n - 1) * strides[i] + kernel[i] - 2 * padding[i] for i, n in enumerate(x.shape[2:])]
    lengths = output_shape and output_shape[2:]
    in_plane = indices - _plane_starts(x, math.prod(lengths or least))
    return for_rank("max_unpool", x.ndim - 2)(x, in_plane, kernel, strides, padding, lengths)
