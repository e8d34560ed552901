"""PyTorch's ops, through torch.onnx.export."""

from __future__ import annotations

import functools
import io
from collections.abc import Mapping

import onnx
import onnxscript
import torch

from opconform.worker.adapter import Adapter, Array, read_options, split_prefixed, whole_number
from opconform.worker.adapters.torch import to_tensor
from opconform.worker.adapters.torch_export import as_module, list_operators_once, torch_source
from opconform.worker.onnx_route import RUNTIMES, onnx_route_adapter
from opconform.worker.traceable import Function


def export(function: Function, example: list[Array], exporter: str, opset: int | None) -> onnx.ModelProto:
    tensors = tuple(to_tensor(x) for x in example)
    names = [f"x{position}" for position in range(len(example))]
    if exporter == "legacy":
        file = io.BytesIO()
        torch.onnx.export(as_module(function), tensors, file, input_names=names, opset_version=opset, dynamo=False)
        return onnx.load_from_string(file.getvalue())
    program = torch.onnx.export(
        as_module(function), tensors, input_names=names, opset_version=opset, dynamo=True, verbose=False
    )
    return program.model_proto


@functools.wraps(export)
def _export_with_causes(function: Function, example: list[Array], exporter: str, opset: int | None) -> onnx.ModelProto:
    """The default exporter's own message is a page of advice. What went wrong is in the error that it wraps."""
    try:
        return export(function, example, exporter, opset)
    except torch.onnx.OnnxExporterError as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        raise cause from None


def _build_registry_once() -> None:
    """The table of translations is the same for each export, and making it takes half of one's time."""
    from torch.onnx._internal.exporter._registration import ONNXRegistry

    ONNXRegistry.from_torchlib = staticmethod(functools.cache(ONNXRegistry.from_torchlib))


def start(given: Mapping[str, str]) -> Adapter:
    runtime_options, rest = split_prefixed(given, "runtime")
    options = read_options(rest, exporter=("default", "legacy"), opset="", runtime=RUNTIMES)
    is_legacy = options["exporter"] == "legacy"
    if not is_legacy:
        _build_registry_once()
        list_operators_once()
    details = {"exporter": "legacy"} if is_legacy else {"exporter": f"default, onnxscript {onnxscript.__version__}"}
    return onnx_route_adapter(
        torch.__version__,
        torch_source(),
        _export_with_causes,
        {"exporter": options["exporter"], "opset": whole_number("opset", options["opset"])},
        options["runtime"],
        runtime_options,
        details={**rest, **details},
        compile_cost=2 if is_legacy else 10,
        graphs=0.125 if is_legacy else 0.05,
    )
