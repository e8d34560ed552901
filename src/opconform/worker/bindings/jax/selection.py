"""Ops that choose each element from among their inputs."""

from __future__ import annotations

from functools import reduce

import jax

from opconform.worker.adapter import Tensor, Unsupported


def _several(inputs: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
    if len(inputs) < 2:
        raise Unsupported("jax compares at least two tensors")
    return inputs


def max(*inputs: Tensor) -> Tensor:
    return reduce(jax.numpy.maximum, _several(inputs))


def min(*inputs: Tensor) -> Tensor:
    return reduce(jax.numpy.minimum, _several(inputs))
