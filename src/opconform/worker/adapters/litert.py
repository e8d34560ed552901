"""TensorFlow's raw ops, converted by TensorFlow and run by LiteRT's interpreter."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from importlib import metadata

import numpy as np
import tensorflow as tf
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from tensorflow.lite.python.convert import convert_graphdef

from opconform.worker.adapter import Adapter, Array, Call, RunFunction, Tensor, Unsupported, read_options
from opconform.worker.adapters.tensorflow import DECLINES, TENSORFLOW, decline_nibbles, dtype_of, use_device
from opconform.worker.native_adapter import native_adapter


def convert(function: Callable[..., list[Tensor]], example: list[Array]) -> bytes:
    """What TFLiteConverter does, less its slow Python steps for variables, metrics and duplicate weights."""
    with tf.Graph().as_default() as graph:
        inputs = [tf.compat.v1.placeholder(dtype_of(x), x.shape) for x in example]
        outputs = [tf.identity(result) for result in function(*inputs)]
    decline_nibbles(inputs + outputs)
    settings = tf.lite.TFLiteConverter([])._get_base_converter_args()
    if any(op.type == "FakeQuantWithMinMaxVarsPerChannel" for op in graph.get_operations()):
        # As Optimize.DEFAULT does for a model from quantisation-aware training.
        settings |= {"inference_type": tf.int8, "inference_input_type": tf.float32}
    return bytes(convert_graphdef(graph.as_graph_def(), inputs, outputs, **settings))


def converted(function: Callable[..., list[Tensor]], example: list[Array], xnnpack: str) -> RunFunction:
    resolver = OpResolverType.AUTO if xnnpack == "true" else OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    model = convert(function, example)
    interpreter = Interpreter(model_content=model, num_threads=1, experimental_op_resolver_type=resolver)
    interpreter.allocate_tensors()
    indices = [port["index"] for port in interpreter.get_input_details()]

    # The Python API can neither write nor read a tensor with no elements.
    def run(arrays: list[Array]) -> list[Array]:
        for position, array in enumerate(arrays):
            if array.size:
                interpreter.set_tensor(indices[position], array)
        interpreter.invoke()
        return [
            interpreter.get_tensor(port["index"]) if all(port["shape"]) else np.empty(port["shape"], port["dtype"])
            for port in interpreter.get_output_details()
        ]

    return run


def _with_own_errors(run: RunFunction) -> RunFunction:
    """An interpreter's error starts with the text of all its earlier ones, which would read as another error."""
    earlier = ""

    def checked(arrays: list[Array]) -> Sequence[Array]:
        nonlocal earlier
        try:
            return run(arrays)
        except RuntimeError as error:
            own, earlier = str(error).removeprefix(earlier), str(error)
            raise RuntimeError(own or earlier) from None

    return checked


def _screen(call: Call) -> None:
    operands = [x for x in call.inputs if x]
    # The converter's option canonicalizing_inf_as_min_max_float, which is on by default.
    if any(x.data is not None and np.isinf(x.data).any() for x in operands):
        raise Unsupported("the converter makes infinite constants finite")
    if any(0 in x.shape for x in operands) and any(dtype and dtype.startswith("float8") for dtype in call.outputs):
        raise Unsupported("the Python API does not tell the dtype of an empty float8 tensor")


def start(given: Mapping[str, str]) -> Adapter:
    options = read_options(given, xnnpack=("true", "false"))
    use_device("CPU")
    adapter = native_adapter(
        metadata.version("ai-edge-litert"),
        replace(TENSORFLOW, screen=_screen),
        converted,
        options,
        pack=32,
        graphs=0.125,
        liberties=["flush-to-zero"],
        details={**options, "converter": f"tensorflow {tf.__version__}"},
        declines=DECLINES,
    )
    return replace(adapter, prepare=lambda program: _with_own_errors(adapter.prepare(program)))
