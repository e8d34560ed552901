"""What the routes from PyTorch share."""

from __future__ import annotations

import contextlib
import functools
import importlib
import typing
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from opconform.worker.adapter import Array, Tensor
from opconform.worker.adapters import torch as eager
from opconform.worker.adapters.torch import to_tensor
from opconform.worker.route import Source
from opconform.worker.traceable import Function


def as_module(function: Function) -> Any:
    class Model(torch.nn.Module):  # type: ignore[misc]
        def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
            return tuple(function(*tensors))

    return Model().eval()


def exported(function: Function, example: list[Array]) -> Any:
    return torch.export.export(as_module(function), tuple(to_tensor(x) for x in example))


def warm_up_with(convert: Callable[[Function, list[Array]], object]) -> Callable[[], None]:
    """A first conversion imports and builds a great deal."""

    def warm_up() -> None:
        # torch shows progress with tqdm if that is installed, whose thread would keep the worker from forking.
        with contextlib.suppress(ImportError):
            importlib.import_module("tqdm").tqdm.monitor_interval = 0
        convert(lambda x: [x + x], [np.ones(2, np.float32)])

    return warm_up


def torch_source() -> Source:
    return Source(eager.TORCH, eager.start({}), "torch")


def list_operators_once() -> None:
    """Each decomposition lists all the ops of each namespace afresh, in case a user has added one. Here nobody does."""
    from torch._export import utils

    # It also redefines thousands of kernels, and evaluates an annotation for each. typing's alias caches that.
    torch._ops.Callable = typing.Callable
    for name in ("_materialize_cpp_cia_ops", "_collect_all_valid_cia_ops_for_namespace"):
        if hasattr(utils, name):
            setattr(utils, name, functools.cache(getattr(utils, name)))
