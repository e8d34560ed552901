"""Ops that sort values into bins."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def bincount(x: Tensor, size: int, weights: Tensor | None, *, outputs: list[str]) -> Tensor:
    if outputs[0] not in (("int64",) if weights is None else ("float32", "float64")):
        raise Unsupported("torch counts in int64, and adds up weights as floats")
    if x.numel() == 0 and weights is not None:
        raise Unsupported("torch documents no dtype for an empty input with weights")
    if bool((x >= size).any()):
        raise Unsupported("torch has a least length, but no size")
    return torch.bincount(x, weights, minlength=size)
