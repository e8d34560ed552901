"""`onnx:MODULE`: any implementation of the ONNX Backend API."""

from __future__ import annotations

import unittest
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import onnx

from opconform.worker.adapter import Adapter, Array, Program, read_options
from opconform.worker.adapters.user_module import declared, import_source, user_module
from opconform.worker.onnx_adapter import onnx_adapter
from opconform.worker.standalone import Library, define


def with_ranks(proto: onnx.ModelProto) -> onnx.ModelProto:
    """Most backends run ONNX's checker, which wants a shape on each output. The lengths are still left to them."""
    inferred = onnx.shape_inference.infer_shapes(proto).graph.output
    for index, port in enumerate(proto.graph.output):
        known, own = inferred[index].type.tensor_type, port.type.tensor_type
        if known.HasField("shape") and not own.HasField("shape"):
            own.shape.SetInParent()
            for _ in known.shape.dim:
                own.shape.dim.add()
    return proto


def _has_stand_in_dtype(port: onnx.ValueInfoProto, output: Array) -> bool:
    return port.type.tensor_type.elem_type >= onnx.TensorProto.BFLOAT16 and np.asarray(output).dtype.isbuiltin == 1


def load(model: bytes, backend: Any, device: Mapping[str, str]) -> Callable[[dict[str, Array]], list[Array]]:
    proto = with_ranks(onnx.load_from_string(model))
    try:
        prepared = backend.prepare(proto, **device)
    except onnx.checker.ValidationError as error:
        if all(port.type.tensor_type.HasField("shape") for port in proto.graph.output):
            raise
        raise NotImplementedError("ONNX's checker needs each output's rank, and shape inference gives none") from error

    def run(inputs: dict[str, Array]) -> list[Array]:
        result = prepared.run([inputs[port.name] for port in proto.graph.input if port.name in inputs])
        if isinstance(result, dict):
            result = [result[port.name] for port in proto.graph.output if port.name in result]
        outputs = list(result) if isinstance(result, (list, tuple)) else [result]
        if any(
            _has_stand_in_dtype(port, outputs[index]) for index, port in enumerate(proto.graph.output[: len(outputs)])
        ):
            raise NotImplementedError("the backend's Python API gives this dtype as one of NumPy's own")
        return outputs

    return run


def start(given: Mapping[str, str], module: str) -> Adapter:
    options = read_options(given, device="", pack="1")
    if not options["pack"].isdecimal() or int(options["pack"]) < 1:
        raise ValueError(f"pack cannot be {options['pack']!r}. Give the most cases in one model, such as 32.")
    version, liberties = declared(module)
    backend = user_module(module)
    if not callable(getattr(backend, "prepare", None)):
        raise ValueError(f"{module} has no function prepare(model). For functions named after ops, use py:{module}.")
    settings = {}
    if device := options["device"]:
        if hasattr(backend, "supports_device") and not backend.supports_device(device):
            raise ValueError(f"{module} does not support the device {device!r}.")
        settings["device"] = device
    # ONNX's own test runner takes SkipTest as "not implemented", so backends raise it.
    declines = (unittest.SkipTest,)
    pack = int(options["pack"])

    def script(program: Program) -> str:
        library = Library([load], program.dtypes)
        run = define("run(model, inputs)", library.compile_and_run(load.__name__, {"device": settings}))
        return library.script(import_source(module), run)

    fields: dict[str, Any] = {"pack": pack, "liberties": liberties, "declines": declines, "script": script}
    details = {"module": module, **settings}
    return onnx_adapter(
        version, lambda model, **_: load(model, backend, settings), details, runs_user_code=True, **fields
    )
