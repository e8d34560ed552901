"""`onnx:MODULE`: any implementation of the ONNX Backend API."""

from __future__ import annotations

import unittest
from collections.abc import Callable, Mapping

import onnx

from opconform.worker.adapter import Adapter, Array, Unsupported, read_options
from opconform.worker.adapters.user_module import declared, user_module
from opconform.worker.adapters.wording import declined
from opconform.worker.onnx_adapter import onnx_adapter


def load(model: bytes, module: str, **device: str) -> Callable[[dict[str, Array]], list[Array]]:
    proto = onnx.load_from_string(model)
    prepared = user_module(module).prepare(proto, **device)

    def run(inputs: dict[str, Array]) -> list[Array]:
        result = prepared.run([inputs[port.name] for port in proto.graph.input])
        if isinstance(result, dict):
            return [result[port.name] for port in proto.graph.output if port.name in result]
        return list(result) if isinstance(result, (list, tuple)) else [result]

    return run


def _declines(error: Exception) -> Unsupported | None:
    # ONNX's own test runner takes SkipTest as "not implemented", so backends raise it.
    return Unsupported(str(error)) if isinstance(error, unittest.SkipTest) else declined(error)


def start(given: Mapping[str, str], module: str) -> Adapter:
    options = read_options(given, device="", pack="1")
    if not options["pack"].isdecimal() or int(options["pack"]) < 1:
        raise ValueError(f"pack cannot be {options['pack']!r}. Give the most cases in one model, such as 32.")
    version, liberties = declared(module)
    backend = user_module(module)
    if not callable(getattr(backend, "prepare", None)):
        raise ValueError(f"{module} has no function prepare(model). For functions named after ops, use py:{module}.")
    settings = {"module": module}
    if device := options["device"]:
        if hasattr(backend, "supports_device") and not backend.supports_device(device):
            raise ValueError(f"{module} does not support the device {device!r}.")
        settings["device"] = device
    return onnx_adapter(version, load, settings, pack=int(options["pack"]), liberties=liberties, declines=_declines)
