"""Conversions between dtypes."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.conversion import plain_conversion


def _dtype(name: str) -> torch.dtype:
    # torch names the 4-bit integers, but has no ops on them.
    if name in ("int4", "uint4") or not hasattr(torch, name):
        raise Unsupported(f"torch has no {name}")
    dtype: torch.dtype = getattr(torch, name)
    return dtype


def cast(x: Tensor, *, to: str, saturate: bool, round_mode: str) -> Tensor:
    plain_conversion(to, saturate, round_mode)
    return x.to(_dtype(to))


def cast_like(x: Tensor, target: Tensor, *, saturate: bool, round_mode: str) -> Tensor:
    plain_conversion(str(target.dtype).removeprefix("torch."), saturate, round_mode)
    return x.type_as(target)


def bit_cast(x: Tensor, *, to: str) -> Tensor:
    return x.view(_dtype(to))
