"""The maths functions."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def erf(x: Tensor) -> Tensor:
    if not x.is_floating_point():
        raise Unsupported("erf promotes integers to a float dtype")
    return torch.erf(x)
