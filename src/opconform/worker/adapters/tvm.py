"""Apache TVM: the Relax ONNX frontend, the default pipeline and the virtual machine."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Mapping

import numpy as np
import onnx
import tvm
import tvm_ffi
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

from opconform.worker.adapter import Adapter, Array, RunFunction, Tensor, read_options
from opconform.worker.onnx_adapter import onnx_adapter


def device_of(target: str) -> Tensor:
    return tvm.device(tvm.target.Target(target).get_target_device_type())


def build(module: Tensor, target: str) -> Callable[..., Tensor]:
    # The virtual machine checks the inputs. Checking them again in each kernel takes most of LLVM's time.
    with tvm.transform.PassContext(config={"tirx.disable_assert": True}):
        main: Callable[..., Tensor] = relax.VirtualMachine(tvm.compile(module, target), device_of(target))["main"]
    return main


def load(model: bytes, target: str) -> Callable[[dict[str, Array]], list[Array]]:
    proto = onnx.load_from_string(model)
    module = from_onnx(proto)
    # This pass would put a BatchNormalization in inference mode, whatever the model says.
    modes = {
        any(each.name == "training_mode" and each.i for each in node.attribute)
        for node in proto.graph.node
        if node.op_type == "BatchNormalization"
    }
    if len(modes) > 1:
        raise NotImplementedError("TVM cannot have some batch normalizations in training mode and others not")
    if True not in modes:
        module = relax.transform.DecomposeOpsForInference()(module)
    device = device_of(target)
    ports = [*proto.graph.input, *proto.graph.output]
    if any(port.type.tensor_type.elem_type in (onnx.TensorProto.INT4, onnx.TensorProto.UINT4) for port in ports):
        raise NotImplementedError("TVM's Python API cannot pass 4-bit integers")
    main = build(module, target)

    def run(inputs: dict[str, Array]) -> list[Array]:
        result = main(
            *(tvm.runtime.tensor(inputs[port.name], device) for port in proto.graph.input if port.name in inputs)
        )
        return [to_array(value) for value in (result if isinstance(result, tvm_ffi.Array) else [result])]

    return run


def load_module(converted: Tensor, example: list[Array]) -> RunFunction:
    """For the routes through TVM's other frontends."""
    main = build(relax.transform.DecomposeOpsForInference()(converted), "llvm")

    def run(arrays: list[Array]) -> list[Array]:
        result = main(*(tvm.runtime.tensor(x) for x in arrays))
        return [to_array(value) for value in (result if isinstance(result, tvm_ffi.Array) else [result])]

    return run


def to_array(value: Tensor) -> Array:
    # Shape and Size come back as a tuple and a number.
    return np.array(value, np.int64) if isinstance(value, (tuple, int)) else value.numpy()


def start(given: Mapping[str, str]) -> Adapter:
    options = read_options(given, target="llvm")
    try:
        present = device_of(options["target"]).exist
    except (ValueError, RuntimeError) as error:
        raise ValueError(f"TVM does not know the target {options['target']!r}: {error}") from None
    if not present:
        raise ValueError(f"TVM sees no device for the target {options['target']!r}.")
    # The frontend warns of every model whose outputs have no shape.
    warnings.simplefilter("ignore")
    return onnx_adapter(tvm.__version__, load, options, liberties=["narrow-accumulator"], graphs=0.05)
