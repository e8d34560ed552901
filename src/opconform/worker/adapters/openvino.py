"""OpenVINO, through its ONNX frontend."""

from __future__ import annotations

import functools
import os
import sys
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from opconform.worker.adapter import (
    Adapter,
    Array,
    Program,
    Tensor,
    beyond_numpy,
    read_options,
    split_prefixed,
    whole_number,
)
from opconform.worker.onnx_adapter import onnx_adapter

# The dtypes that NumPy lacks, by OpenVINO's name. The Python API takes and gives them only as raw memory.
RAW_TYPES = {
    "bf16": "bfloat16",
    "f8e4m3": "float8_e4m3fn",
    "f8e5m2": "float8_e5m2",
    "f8e8m0": "float8_e8m0fnu",
    "f4e2m1": "float4_e2m1fn",
    "i4": "int4",
    "u4": "uint4",
}
PRECISION, GROUP_SIZE = "INFERENCE_PRECISION_HINT", "DYNAMIC_QUANTIZATION_GROUP_SIZE"
LOWER_PRECISIONS = {"bf16": "bfloat16", "f16": "float16"}
_KERNEL_DTYPES = {"f32": "float32", "i32": "int32", **LOWER_PRECISIONS}
_WITH_OWN_KERNELS = ("float32", "int32", "bool")
_NOT_KERNELS = ("Input", "Output", "Const", "Convert", "Reorder")


@functools.cache
def runtime(custom_ops: str) -> tuple[Any, Any]:
    # Importing the model converter sends telemetry, and older versions have no switch for that.
    sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
    import openvino

    core = openvino.Core()
    if custom_ops:
        core.add_extension(custom_ops)
    return openvino, core


def load(
    model: bytes,
    device: str,
    custom_ops: str,
    config: dict[str, str],
    is_graph: bool,
    is_users_model: bool,
    disabled: list[str],
) -> Callable[[dict[str, Array]], list[Array]]:
    _, core = runtime(custom_ops)
    settings = {}
    if not is_users_model:
        # Left to itself, OpenVINO computes float32 models in 16 bits on processors that are quick at that.
        settings[PRECISION] = "f32"
    if device == "CPU" and not is_users_model:
        settings |= {"INFERENCE_NUM_THREADS": "1", "ENABLE_CPU_PINNING": "NO"}
        # It would also round the float operand of a product with dequantized weights to 8 bits.
        settings[GROUP_SIZE] = "0"
    if config:
        settings |= config
    if "bfloat16" in disabled or "float16" in disabled:
        settings[PRECISION] = "f32"
    if "int8" in disabled:
        settings[GROUP_SIZE] = "0"
    compiled = core.compile_model(core.read_model(model), device, settings)
    request = compiled.create_infer_request()

    def run(inputs: dict[str, Array]) -> list[Array]:
        for position, port in enumerate(compiled.inputs):
            # An op that OpenVINO drops, such as Dropout, leaves its output's name on the input.
            (name,) = port.get_names() & inputs.keys() or [list(inputs)[position]]
            if is_graph and port.get_partial_shape().is_dynamic:
                request.get_tensor(port).shape = list(inputs[name].shape)
            fill(request.get_tensor(port), inputs[name])
        request.infer(share_outputs=True)
        return [to_array(tensor) for tensor in request.output_tensors]

    return run


def fill(tensor: Tensor, array: Array) -> None:
    data: Array = np.frombuffer(array.tobytes(), np.uint8)
    if beyond_numpy(array.dtype.name) and tensor.element_type.bitwidth == 4:
        nibbles = np.append(data, np.zeros(array.size % 2, np.uint8)) & 15
        data = nibbles[0::2] | nibbles[1::2] << 4
    if array.size:
        tensor.data.reshape(-1).view(np.uint8)[:] = data


def to_array(tensor: Tensor) -> Array:
    if not beyond_numpy(tensor.element_type.get_type_name()):
        return tensor.data.copy()
    import ml_dtypes

    name = RAW_TYPES[tensor.element_type.get_type_name()]
    data = np.frombuffer(tensor.data.tobytes(), np.uint8)
    if tensor.element_type.bitwidth == 4:
        data = np.stack([data & 15, data >> 4], axis=1).ravel()[: tensor.size]
    return data.view(getattr(ml_dtypes, name)).reshape(tuple(tensor.shape))


def _kernel_dtype(core: Any, device: str, config: Mapping[str, str], program: Program) -> str | None:
    """As the compiled model states the precision of each of its kernels."""
    if not program.example or program.example[0].dtype.name in _WITH_OWN_KERNELS:
        return None
    compiled = core.compile_model(core.read_model(program.model), device, {PRECISION: "f32", **config})
    facts = [node.get_rt_info() for node in compiled.get_runtime_model().get_ordered_ops()]
    used = [each["runtimePrecision"].astype(str) for each in facts if each["layerType"].astype(str) not in _NOT_KERNELS]
    is_own = not used or compiled.inputs[0].element_type.get_type_name() in used
    return None if is_own else _KERNEL_DTYPES.get(used[0])


def start(given: Mapping[str, str]) -> Adapter:
    config, rest = split_prefixed(given, "config")
    options = read_options(rest, device="CPU", precision=("own", "f32", *LOWER_PRECISIONS), threads="", custom_ops="")
    library = options["custom_ops"] and os.path.abspath(os.path.expanduser(options["custom_ops"]))
    try:
        openvino, core = runtime(library)
    except RuntimeError as error:
        raise ValueError(f"custom_ops={options['custom_ops']} does not load: {error}") from None
    device = options["device"].upper()
    # Asking for every device would load every plugin. AUTO and its like would choose one in silence.
    if device != "CPU" and device not in core.available_devices:
        raise ValueError(f"OpenVINO sees no device {device!r}. It sees: {', '.join(core.available_devices)}.")
    if options["precision"] != "own":
        config[PRECISION] = options["precision"]
    if threads := whole_number("threads", options["threads"]):
        config["INFERENCE_NUM_THREADS"] = str(threads)
    in_force = _settings_in_force(openvino, core, device, config)
    lower = {LOWER_PRECISIONS[name]: "precision=f32" for name in [in_force["precision"]] if name in LOWER_PRECISIONS}
    return onnx_adapter(
        openvino.__version__.partition("-")[0],
        load,
        {"device": device, "custom_ops": library, "config": config},
        pack=64,
        graphs=0.5,
        liberties=[f"{dtype}-arithmetic" for dtype in lower if PRECISION in config],
        details={**given, "device": device, "precision": in_force["precision"] if PRECISION in config else "f32"}
        | ({} if device == "CPU" else {"device name": core.get_property(device, "FULL_DEVICE_NAME")}),
        kernel_dtype=functools.partial(_kernel_dtype, core, device, config),
        model_details=in_force,
        lower_precisions={**lower, "int8": f"config.{GROUP_SIZE}=0"},
    )


def _settings_in_force(openvino: Any, core: Any, device: str, config: Mapping[str, str]) -> dict[str, str]:
    """As a compiled model states them. A device ignores a precision that it lacks."""
    from openvino import opset13

    x = opset13.parameter([1], np.float32)
    try:
        compiled = core.compile_model(openvino.Model([opset13.relu(x)], [x]), device, dict(config))
    except RuntimeError as error:
        raise ValueError(f"OpenVINO does not take these settings: {str(error).strip().splitlines()[-1]}") from None
    threads = {"threads": str(compiled.get_property("INFERENCE_NUM_THREADS"))} if device == "CPU" else {}
    return {"precision": compiled.get_property(PRECISION).get_type_name(), **threads}
