"""How a user's converter is given JAX's functions."""

from __future__ import annotations

from typing import Any

import numpy as np

from opconform.worker.adapter import Array, RunFunction
from opconform.worker.adapters.jax import JAX, start, to_tensor
from opconform.worker.route import Source
from opconform.worker.traceable import Function

backend: Any = None
"""The user's module. A reproducer loads it under this name."""


def source() -> Source:
    return Source(JAX, start({}), "JAX")


def convert(function: Function, example: list[Array]) -> Any:
    return backend.convert(function, tuple(to_tensor(x) for x in example))


def load(converted: Any, example: list[Array]) -> RunFunction:
    def run(arrays: list[Array]) -> list[Array]:
        results = converted(*[to_tensor(x) for x in arrays])
        return [np.asarray(y) for y in (results if isinstance(results, (tuple, list)) else [results])]

    return run
