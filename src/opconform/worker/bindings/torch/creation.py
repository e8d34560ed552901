"""Ops that make a tensor from a description of it."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def range(start: float, limit: float, delta: float, *, stash_type: str, outputs: list[str]) -> Tensor:
    return torch.arange(start, limit, delta, dtype=getattr(torch, outputs[0]))


def constant_of_shape(shape: list[int], value: list[float] | None, *, outputs: list[str]) -> Tensor:
    return torch.full(shape, value[0] if value else 0, dtype=getattr(torch, outputs[0]))


def eye_like(x: Tensor, *, dtype: str | None, k: int, outputs: list[str]) -> Tensor:
    if k:
        raise Unsupported("torch's eye has only the main diagonal")
    return torch.eye(*x.shape, dtype=getattr(torch, outputs[0]))
