"""Conversions between dtypes."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor


def cast(x: Tensor, *, to: str) -> Tensor:
    return x.to(getattr(torch, to))
