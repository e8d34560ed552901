"""PyTorch's ops, lowered by ExecuTorch and run by its runtime."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping
from importlib import metadata

import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge, to_edge_transform_and_lower
from executorch.runtime import Runtime

from opconform.worker.adapter import Adapter, Array, RunFunction, read_options
from opconform.worker.adapters.torch import to_array, to_tensor
from opconform.worker.adapters.torch_export import exported, list_operators_once, torch_source, warm_up_with
from opconform.worker.route import Route
from opconform.worker.route_adapter import route_adapter
from opconform.worker.traceable import Function

_NOISE = re.compile(r"^\[cpuinfo_utils|arg \d+ with type id")


def lower(function: Function, example: list[Array], kernels: str) -> bytes:
    partitioners = [XnnpackPartitioner()] if kernels == "xnnpack" else None
    edge = to_edge_transform_and_lower(exported(function, example), partitioner=partitioners)
    return bytes(edge.to_executorch().buffer)


def load(converted: bytes, example: list[Array]) -> RunFunction:
    program = Runtime.get().load_program(converted)
    method = program.load_method("forward")
    return lambda arrays: [to_array(result).copy() for result in method.execute([to_tensor(x) for x in arrays])]


def _in_torch(function: Function, example: list[Array]) -> list[Array]:
    """The Edge dialect's graph, on PyTorch's own kernels."""
    module = to_edge(exported(function, example)).exported_program().module()
    return [to_array(result) for result in module(*map(to_tensor, example))]


def _reason_last(log: str) -> str:
    """The runtime logs the reason, and then each of its callers."""
    if not log.startswith("["):
        return log
    return "\n".join(line for line in reversed(log.splitlines()) if not _NOISE.search(line))


def start(given: Mapping[str, str]) -> Adapter:
    options = read_options(given, kernels=("xnnpack", "portable"))
    list_operators_once()
    return route_adapter(
        metadata.version("executorch"),
        Route(torch_source(), lower, load, options, _in_torch, tidy_log=_reason_last),
        ["flush-to-zero", "narrow-accumulator"] if options["kernels"] == "xnnpack" else [],
        details={**options, "source": f"torch {torch.__version__}"},
        logs_errors=True,
        compile_cost=20,
        warm_up=warm_up_with(functools.partial(lower, kernels=options["kernels"])),
        graphs=0.025,
    )
