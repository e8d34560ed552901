"""Activation functions."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def prelu(x: Tensor, slope: Tensor) -> Tensor:
    lengths = [1] * (x.ndim - slope.ndim) + list(slope.shape)
    if slope.ndim > x.ndim or any(length != 1 for axis, length in enumerate(lengths) if axis != 1):
        raise Unsupported("torch takes one slope, or one for each channel")
    return torch.nn.functional.prelu(x, slope.reshape(-1) if slope.ndim else slope)
