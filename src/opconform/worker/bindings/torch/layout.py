"""Ops that rearrange whole tensors."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def dropout(x: Tensor, ratio: float | None, training_mode: bool | None, *, seed: int | None) -> tuple[Tensor, Tensor]:
    if seed is not None and training_mode and ratio != 0:
        raise Unsupported("torch's dropout takes no seed")
    y, mask = torch.native_dropout(x, 0.5 if ratio is None else ratio, bool(training_mode))
    return y, mask


def reshape(x: Tensor, shape: list[int], *, allowzero: bool) -> Tensor:
    return torch.reshape(x, [length if length or allowzero else x.shape[axis] for axis, length in enumerate(shape)])


def flatten(x: Tensor, *, axis: int) -> Tensor:
    if abs(axis) in (0, x.ndim):
        raise Unsupported("torch's flatten adds no axis")
    return torch.flatten(torch.flatten(x, axis), 0, -2)


def squeeze(x: Tensor, axes: list[int] | None) -> Tensor:
    return torch.squeeze(x) if axes is None else torch.squeeze(x, axes)


def unsqueeze(x: Tensor, axes: list[int]) -> Tensor:
    if len(axes) > 1:
        raise Unsupported("torch's unsqueeze inserts one axis")
    return torch.unsqueeze(x, axes[0])


def transpose(x: Tensor, *, perm: list[int] | None) -> Tensor:
    # A view moves nothing until it is made contiguous.
    return torch.permute(x, list(range(x.ndim))[::-1] if perm is None else perm).contiguous()


def expand(x: Tensor, shape: list[int]) -> Tensor:
    return torch.broadcast_to(x, torch.broadcast_shapes(x.shape, shape)).contiguous()


def depth_to_space(x: Tensor, *, blocksize: int, mode: str) -> Tensor:
    if mode != "CRD":
        raise Unsupported("pixel_shuffle has only the order CRD")
    return torch.pixel_shuffle(x, blocksize)


def space_to_depth(x: Tensor, *, blocksize: int, mode: str) -> Tensor:
    if mode != "CRD":
        raise Unsupported("pixel_unshuffle has only the order CRD")
    return torch.pixel_unshuffle(x, blocksize)


def trilu(x: Tensor, k: int | None, *, upper: bool) -> Tensor:
    return (torch.triu if upper else torch.tril)(x, k or 0)
