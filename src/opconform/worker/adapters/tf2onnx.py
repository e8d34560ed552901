"""TensorFlow's raw ops, through tf2onnx."""

from __future__ import annotations

import logging.handlers
from collections.abc import Mapping

import onnx
import tensorflow as tf
import tf2onnx

from opconform.worker.adapter import Adapter, Array, read_options, split_prefixed, whole_number
from opconform.worker.adapters import tensorflow as eager
from opconform.worker.adapters.tensorflow import TENSORFLOW, dtype_of
from opconform.worker.onnx_route import RUNTIMES, onnx_route_adapter
from opconform.worker.route import Source
from opconform.worker.traceable import Function


def convert(function: Function, example: list[Array], opset: int | None) -> onnx.ModelProto:
    signature = [tf.TensorSpec(x.shape, dtype_of(x), f"x{position}") for position, x in enumerate(example)]
    # It only logs what it cannot convert, and gives a model that still has TensorFlow's op.
    errors = logging.handlers.BufferingHandler(10_000)
    errors.setLevel(logging.ERROR)
    logging.getLogger("tf2onnx").handlers = [errors]
    proto, _ = tf2onnx.convert.from_function(tf.function(function, autograph=False), signature, opset)
    if errors.buffer:
        first = errors.buffer[0]
        raise (first.exc_info and first.exc_info[1]) or ValueError(first.getMessage())
    return proto


def start(given: Mapping[str, str]) -> Adapter:
    runtime_options, rest = split_prefixed(given, "runtime")
    options = read_options(rest, opset="", runtime=RUNTIMES)
    logging.getLogger("tf2onnx").propagate = False
    return onnx_route_adapter(
        tf2onnx.__version__,
        Source(TENSORFLOW, eager.start({}), "TensorFlow"),
        convert,
        {"opset": whole_number("opset", options["opset"])},
        options["runtime"],
        runtime_options,
        details={**rest, "source": f"tensorflow {tf.__version__}"},
        compile_cost=3,
        graphs=0.125,
    )
