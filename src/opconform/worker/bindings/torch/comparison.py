"""Ops that compare or classify each element."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def is_inf(x: Tensor, detect_negative: bool, detect_positive: bool) -> Tensor:
    if not (detect_negative or detect_positive):
        raise Unsupported("isinf detects at least one sign")
    if detect_negative and detect_positive:
        return torch.isinf(x)
    return torch.isneginf(x) if detect_negative else torch.isposinf(x)
