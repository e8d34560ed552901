"""PyTorch's ops, exported and read by TVM's Relax frontend."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import torch
import tvm
from tvm.relax.frontend.torch import from_exported_program

from opconform.worker.adapter import Adapter, Array, read_options
from opconform.worker.adapters.relax_in_numpy import evaluate
from opconform.worker.adapters.torch_export import exported, list_operators_once, torch_source, warm_up_with
from opconform.worker.adapters.tvm import load_module
from opconform.worker.route import Route
from opconform.worker.route_adapter import route_adapter
from opconform.worker.traceable import Function


def convert(function: Function, example: list[Array]) -> Any:
    return from_exported_program(exported(function, example))


def start(given: Mapping[str, str]) -> Adapter:
    read_options(given)
    list_operators_once()
    return route_adapter(
        tvm.__version__,
        Route(
            torch_source(), convert, load_module, reference=lambda f, example: evaluate(convert(f, example), example)
        ),
        ["narrow-accumulator"],
        details={"source": f"torch {torch.__version__}"},
        runs_on="tvm",
        compile_cost=20,
        warm_up=warm_up_with(convert),
        graphs=0.025,
    )
