"""How a user's converter is given PyTorch's functions."""

from __future__ import annotations

from typing import Any

import torch

from opconform.worker.adapter import Array, RunFunction
from opconform.worker.adapters.torch import to_array, to_tensor
from opconform.worker.adapters.torch_export import as_module, torch_source
from opconform.worker.route import Source
from opconform.worker.traceable import Function

backend: Any = None
"""The user's module. A reproducer loads it under this name."""


def source() -> Source:
    return torch_source()


def convert(function: Function, example: list[Array]) -> Any:
    return backend.convert(as_module(function), tuple(to_tensor(x) for x in example))


def load(converted: Any, example: list[Array]) -> RunFunction:
    def run(arrays: list[Array]) -> list[Array]:
        results = converted(*[to_tensor(x) for x in arrays])
        return [
            to_array(y) if torch.is_tensor(y) else y
            for y in (results if isinstance(results, (tuple, list)) else [results])
        ]

    return run
