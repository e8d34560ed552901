"""PyTorch's ops, through torch.compile and Inductor."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping

import torch

from opconform.worker.adapter import Adapter, Array, RunFunction, read_options
from opconform.worker.adapters.torch import to_array, to_tensor
from opconform.worker.adapters.torch_export import torch_source, warm_up_with
from opconform.worker.route import Route
from opconform.worker.route_adapter import route_adapter
from opconform.worker.traceable import Function


def compile_whole(function: Function, example: list[Array], backend: str) -> Function:
    # What it cannot capture would otherwise run eagerly, and pass with nothing tested.
    compiled: Function = torch.compile(function, fullgraph=True, dynamic=False, backend=backend)
    return compiled


def load(converted: Function, example: list[Array]) -> RunFunction:
    # It compiles at the first call.
    converted(*[to_tensor(x) for x in example])
    return lambda arrays: [to_array(result) for result in converted(*[to_tensor(x) for x in arrays])]


def _without_inductor(function: Function, example: list[Array]) -> list[Array]:
    """The captured graph with Inductor's decompositions, on the eager kernels."""
    return list(load(compile_whole(function, example, "aot_eager_decomp_partition"), example)(example))


def start(given: Mapping[str, str]) -> Adapter:
    options = read_options(given, backend="inductor")
    if options["backend"] == "inductor" and not shutil.which(os.environ.get("CXX", "g++")) and not shutil.which("c++"):
        raise ValueError("torch.compile needs a C++ compiler. Install g++, or name another in CXX.")
    os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "1")
    route = Route(torch_source(), compile_whole, load, options, _without_inductor)
    return route_adapter(
        torch.__version__,
        route,
        details=options,
        declines=(torch._dynamo.exc.Unsupported,),
        compile_cost=20,
        warm_up=warm_up_with(lambda function, example: load(compile_whole(function, example, **options), example)),
        graphs=0.025,
    )
