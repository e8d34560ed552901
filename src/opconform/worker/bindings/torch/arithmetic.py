"""Arithmetic on each element."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def div(a: Tensor, b: Tensor) -> Tensor:
    return torch.div(a, b, rounding_mode=None if a.is_floating_point() else "trunc")


def mod(a: Tensor, b: Tensor, fmod: bool) -> Tensor:
    return torch.fmod(a, b) if fmod else torch.remainder(a, b)


def pow(x: Tensor, exponent: Tensor) -> Tensor:
    if x.dtype != exponent.dtype:
        raise Unsupported("pow promotes mixed dtypes to a common one")
    return torch.pow(x, exponent)
