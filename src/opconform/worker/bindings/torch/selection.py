"""Ops that choose each element from among their inputs."""

from __future__ import annotations

from functools import reduce

import torch

from opconform.worker.adapter import Tensor, Unsupported


def clip(x: Tensor, low: Tensor | None, high: Tensor | None) -> Tensor:
    if low is None and high is None:
        raise Unsupported("clamp needs at least one bound")
    return torch.clamp(x, low, high)


def _several(inputs: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
    if len(inputs) < 2:
        raise Unsupported("torch compares at least two tensors")
    return inputs


def max(*inputs: Tensor) -> Tensor:
    return reduce(torch.maximum, _several(inputs))


def min(*inputs: Tensor) -> Tensor:
    return reduce(torch.minimum, _several(inputs))
