"""PyTorch's ops, exported and read by OpenVINO's PyTorch frontend."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from typing import Any

import torch

from opconform.worker.adapter import Adapter, Array, RunFunction, read_options
from opconform.worker.adapters.openvino import fill, to_array
from opconform.worker.adapters.torch_export import exported, list_operators_once, torch_source, warm_up_with
from opconform.worker.route import Route
from opconform.worker.route_adapter import route_adapter
from opconform.worker.traceable import Function


def without_telemetry() -> Any:
    # The converter works without this package, which it would otherwise send telemetry through.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    return openvino


def convert(function: Function, example: list[Array]) -> Any:
    return without_telemetry().convert_model(exported(function, example), input=[list(x.shape) for x in example])


def load(converted: Any, example: list[Array]) -> RunFunction:
    # Left to itself, OpenVINO computes float32 models in 16 bits on processors that are quick at that.
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": "1", "ENABLE_CPU_PINNING": "NO"}
    request = without_telemetry().compile_model(converted, "CPU", settings).create_infer_request()

    def run(arrays: list[Array]) -> list[Array]:
        for position, array in enumerate(arrays):
            fill(request.get_input_tensor(position), array)
        request.infer(share_outputs=True)
        return [to_array(tensor) for tensor in request.output_tensors]

    return run


def _evaluated(function: Function, example: list[Array]) -> list[Array]:
    """By the ops' own reference code, which constant folding uses. Not every op has it."""
    openvino, model = without_telemetry(), convert(function, example)
    inputs = [openvino.Tensor(port.element_type, port.shape) for port in model.inputs]
    for tensor, array in zip(inputs, example, strict=True):
        fill(tensor, array)
    outputs = [openvino.Tensor(port.element_type, [0]) for port in model.outputs]
    try:
        if model.evaluate(outputs, inputs):
            return [to_array(tensor) for tensor in outputs]
    except RuntimeError:
        pass
    raise NotImplementedError("an op has no reference code")


def start(given: Mapping[str, str]) -> Adapter:
    read_options(given)
    list_operators_once()
    return route_adapter(
        without_telemetry().__version__.partition("-")[0],
        Route(torch_source(), convert, load, reference=_evaluated),
        details={"source": f"torch {torch.__version__}", "precision": "f32"},
        runs_on="openvino",
        compile_cost=20,
        warm_up=warm_up_with(exported),
        graphs=0.05,
    )
