"""Ops that rest on the order of values."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def top_k(x: Tensor, k: list[int], *, axis: int, largest: bool, sorted: bool) -> Tensor:
    return torch.topk(x, k[0], axis, largest, sorted)


def unique(x: Tensor, *, axis: int | None, sorted: bool, outputs: list[str | None]) -> list[Tensor]:
    if not sorted or any(outputs[1:2]):
        raise Unsupported("torch keeps no record of first occurrences")
    y, inverse, counts = torch.unique(x, return_inverse=True, return_counts=True, dim=axis)
    return [y, None, inverse.reshape(-1), counts]


def search_sorted(sequence: Tensor, values: Tensor, *, side: str) -> Tensor:
    return torch.searchsorted(sequence, values, out_int32=True, side=side)
