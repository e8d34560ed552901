"""Ops that turn scores into probabilities."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor


def softmax(x: Tensor, *, axis: int) -> Tensor:
    return torch.softmax(x, axis)


def log_softmax(x: Tensor, *, axis: int) -> Tensor:
    return torch.log_softmax(x, axis)
