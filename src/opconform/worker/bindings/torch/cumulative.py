"""Ops that give a running result along an axis."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def _scan(op: Tensor, x: Tensor, axis: int, exclusive: bool, reverse: bool) -> Tensor:
    if exclusive or reverse:
        raise Unsupported("torch has neither exclusive nor reverse")
    return op(x, axis, dtype=x.dtype)


def cumsum(x: Tensor, axis: int, *, exclusive: bool, reverse: bool) -> Tensor:
    return _scan(torch.cumsum, x, axis, exclusive, reverse)


def cumprod(x: Tensor, axis: int, *, exclusive: bool, reverse: bool) -> Tensor:
    return _scan(torch.cumprod, x, axis, exclusive, reverse)


def log_cumsum_exp(x: Tensor, *, axis: int) -> Tensor:
    return torch.logcumsumexp(x, axis)
