"""The ops that ONNX lacks."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.torch.convolution import for_rank


def trunc_div(a: Tensor, b: Tensor) -> Tensor:
    return torch.div(a, b, rounding_mode="trunc")


def masked_fill(x: Tensor, mask: Tensor, *, value: float) -> Tensor:
    return x.masked_fill(mask, value if x.is_floating_point() else int(value))


def variance(x: Tensor, *, axes: list[int] | None, keepdims: bool, correction: int) -> Tensor:
    return torch.var(x, axes, correction=correction, keepdim=keepdims)


def std(x: Tensor, *, axes: list[int] | None, keepdims: bool, correction: int) -> Tensor:
    return torch.std(x, axes, correction=correction, keepdim=keepdims)


def reduce_all(x: Tensor, *, axes: list[int] | None, keepdims: bool) -> Tensor:
    return torch.all(x, axes[0] if axes and len(axes) == 1 else axes, keepdims)


def reduce_any(x: Tensor, *, axes: list[int] | None, keepdims: bool) -> Tensor:
    return torch.any(x, axes[0] if axes and len(axes) == 1 else axes, keepdims)


def count_nonzero(x: Tensor, *, axes: list[int] | None, keepdims: bool) -> Tensor:
    if keepdims:
        raise Unsupported("count_nonzero has no keepdim")
    return torch.count_nonzero(x, axes)


def median(x: Tensor, *, axis: int) -> Tensor:
    return torch.median(x, axis)[0]


def cummax(x: Tensor, *, axis: int) -> list[Tensor]:
    return list(torch.cummax(x, axis))


def cummin(x: Tensor, *, axis: int) -> list[Tensor]:
    return list(torch.cummin(x, axis))


def sort(x: Tensor, *, axis: int, descending: bool, stable: bool) -> list[Tensor]:
    return list(
        torch.sort(x, dim=axis, descending=descending, stable=True) if stable else torch.sort(x, axis, descending)
    )


def roll(x: Tensor, *, shifts: list[int], axes: list[int] | None) -> Tensor:
    return torch.roll(x, shifts, axes) if axes else torch.roll(x, shifts)


def flip(x: Tensor, *, axes: list[int]) -> Tensor:
    return torch.flip(x, axes)


def repeat_interleave(x: Tensor, *, repeats: list[int], axis: int | None) -> Tensor:
    if len(repeats) == 1:
        return torch.repeat_interleave(x, repeats[0], axis)
    return torch.repeat_interleave(x, torch.tensor(repeats), axis, output_size=sum(repeats))


def diagonal(x: Tensor, *, offset: int, axis1: int, axis2: int) -> Tensor:
    return torch.diagonal(x, offset, axis1, axis2).contiguous()


def unfold(x: Tensor, *, axis: int, size: int, step: int) -> Tensor:
    return x.unfold(axis, size, step).contiguous()


def index_put(x: Tensor, values: Tensor, rows: Tensor, columns: Tensor | None, *, accumulate: bool) -> Tensor:
    return torch.index_put(x, [rows] if columns is None else [rows, columns], values, accumulate)


def index_add(x: Tensor, indices: Tensor, source: Tensor, *, axis: int, alpha: int) -> Tensor:
    return torch.index_add(x, axis, indices, source, alpha=alpha)


def adaptive_average_pool(x: Tensor, *, output_size: list[int]) -> Tensor:
    return for_rank("adaptive_avg_pool", x.ndim - 2)(x, output_size)


def adaptive_max_pool(x: Tensor, *, output_size: list[int]) -> Tensor:
    return for_rank("adaptive_max_pool", x.ndim - 2)(x, output_size)


def sum_pool(
    x: Tensor, *, kernel_shape: list[int], strides: list[int], padding: list[int], divisor: int, count_include_pad: bool
) -> Tensor:
    return for_rank("avg_pool", x.ndim - 2)(x, kernel_shape, strides, padding, False, count_include_pad, divisor)


def interpolate(
    x: Tensor, *, scale_factor: list[float], mode: str, align_corners: bool, recompute_scale_factor: bool
) -> Tensor:
    name = ("linear", "bilinear", "trilinear")[x.ndim - 3] if mode == "linear" else mode
    corners = align_corners if mode == "linear" else None
    return torch.nn.functional.interpolate(x, None, scale_factor, name, corners, recompute_scale_factor or None)
