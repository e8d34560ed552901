"""Ops that cut, join and extend tensors along their axes."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.extents import pad_widths, slice_bounds


def concat(*parts: Tensor, axis: int) -> Tensor:
    return torch.cat(parts, axis)


def split(
    x: Tensor, split: list[int] | None, *, axis: int, num_outputs: int | None, outputs: list[str]
) -> list[Tensor]:
    return list(torch.chunk(x, len(outputs), axis) if split is None else torch.split(x, split, axis))


def slice(x: Tensor, starts: list[int], ends: list[int], axes: list[int] | None, steps: list[int] | None) -> Tensor:
    if steps and min(steps) < 0:
        raise Unsupported("torch slices only forwards")
    for axis, bounds in enumerate(slice_bounds(x.shape, starts, ends, axes, steps)):
        x = torch.ops.aten.slice(x, axis, *bounds)
    return x.contiguous()


def pad(x: Tensor, pads: list[int], value: Tensor | None, axes: list[int] | None, *, mode: str) -> Tensor:
    widths = pad_widths(x.ndim, pads, axes)
    if mode == "constant":
        fill = 0 if value is None else value.item()
        if fill == fill and float(fill) != fill:
            raise Unsupported("torch's fill value is a float")
        return torch.nn.functional.pad(x, [n for width in reversed(widths) for n in width], value=fill)
    # The other modes pad the last 1 to 3 axes, after a channel axis and perhaps a batch axis.
    kept = 2 if x.ndim > 2 and widths[1] == (0, 0) else 1
    if not 1 <= x.ndim - kept <= 3 or widths[0] != (0, 0) or 0 in x.shape[1:] or (kept == 1 and len(x) == 0):
        raise Unsupported("torch copies padding only around 1 to 3 spatial axes, in channels that are not empty")
    excess = max(max(width) - length for width, length in zip(widths[kept:], x.shape[kept:], strict=True))
    if (mode == "reflect" and excess >= 0) or (mode == "wrap" and excess > 0):
        raise Unsupported("torch reflects or wraps only once")
    name = {"reflect": "reflect", "edge": "replicate", "wrap": "circular"}[mode]
    return torch.nn.functional.pad(x, [n for width in reversed(widths[kept:]) for n in width], name)
