"""ONNX Runtime."""

from __future__ import annotations

import ctypes
import os
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
import onnxruntime as ort

from opconform.worker.adapter import (
    ALL_PASSES,
    Adapter,
    Array,
    Program,
    Unsupported,
    beyond_numpy,
    read_options,
    split_prefixed,
    whole_number,
)
from opconform.worker.adapters.onnxruntime_passes import NAME_ENDINGS, REWRITE_RULES, TRANSFORMERS
from opconform.worker.adapters.onnxruntime_providers import device_of, provider_named
from opconform.worker.devices import TF32_MATMUL
from opconform.worker.onnx_adapter import onnx_adapter

LEVELS = {
    "all": "ORT_ENABLE_ALL",
    "extended": "ORT_ENABLE_EXTENDED",
    "basic": "ORT_ENABLE_BASIC",
    "none": "ORT_DISABLE_ALL",
}
ACCURACY_LEVEL = "session.qdq_matmulnbits_accuracy_level"
# The dtypes that NumPy lacks, by ONNX's number. The Python API takes and gives them only as raw memory.
RAW_TYPES = {
    16: "bfloat16",
    17: "float8_e4m3fn",
    18: "float8_e4m3fnuz",
    19: "float8_e5m2",
    20: "float8_e5m2fnuz",
    21: "uint4",
    22: "int4",
    23: "float4_e2m1fn",
    24: "float8_e8m0fnu",
}


def load(
    model: bytes,
    provider: str,
    optimization: str,
    threads: int | None,
    custom_ops: str,
    provider_options: dict[str, str],
    config: dict[str, str],
    is_graph: bool,
    is_users_model: bool,
    disabled: list[str],
) -> Callable[[dict[str, Array]], list[Array]]:
    if provider == "WebGpuExecutionProvider" and provider not in ort.get_available_providers():
        import onnxruntime_ep_webgpu

        ort.register_execution_provider_library("webgpu", onnxruntime_ep_webgpu.get_library_path())
    settings = ort.SessionOptions()
    if optimization != "all":
        settings.graph_optimization_level = getattr(ort.GraphOptimizationLevel, LEVELS[optimization])
    if threads or not is_users_model:
        settings.intra_op_num_threads = threads or 1
    if not is_users_model:
        settings.enable_mem_pattern = False
    if provider != "CPUExecutionProvider" and not is_users_model:
        settings.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
        settings.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
    if custom_ops:
        settings.register_custom_ops_library(custom_ops)
    if (is_graph and not is_users_model) or "int8" in disabled:
        # Left to itself, it rounds the float operand of a product with dequantized weights to 8 bits.
        settings.add_session_config_entry(ACCURACY_LEVEL, "1")
    if config:
        for key, value in config.items():
            if key != ACCURACY_LEVEL or "int8" not in disabled:
                settings.add_session_config_entry(key, value)
    if "tf32" in disabled:
        provider_options = {**provider_options, "use_tf32": "0"}
    providers = [(provider, provider_options)] if provider_options else [provider]
    if disabled:
        if ALL_PASSES in disabled:
            settings.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        names = [name + ending for name in disabled for ending in NAME_ENDINGS]
        session = ort.InferenceSession(model, settings, providers, enable_fallback=0, disabled_optimizers=names)
    else:
        session = ort.InferenceSession(model, settings, providers=providers, enable_fallback=0)
    if provider != "CPUExecutionProvider" and not is_users_model and not has_work(session, provider):
        raise Unsupported("the provider ran nothing, since the CPU worked it all out beforehand")
    raw = beyond_numpy(*(port.type for port in session.get_inputs() + session.get_outputs()))

    def run(inputs: dict[str, Array]) -> list[Array]:
        if not raw:
            return session.run(None, inputs)  # type: ignore[no-any-return]
        values = {name: to_value(array) for name, array in inputs.items()}
        return [from_value(value) for value in session.run_with_ort_values(None, values)]

    return run


def has_work(session: ort.InferenceSession, provider: str) -> bool:
    """Whether the provider was given a node. Releases before 1.24 do not tell."""
    if not hasattr(session, "get_provider_graph_assignment_info"):
        return True
    return any(part.ep_name == provider for part in session.get_provider_graph_assignment_info())


def _cpu_kernel_dtype(program: Program) -> str | None:
    """Where the CPU provider has no float16 kernel, it casts to float32 and back."""
    if not program.example or program.example[0].dtype != np.float16:
        return None
    with tempfile.TemporaryDirectory() as folder:
        settings = ort.SessionOptions()
        settings.intra_op_num_threads, settings.optimized_model_filepath = 1, os.path.join(folder, "model.onnx")
        ort.InferenceSession(program.model, settings, providers=["CPUExecutionProvider"])
        return (
            "float32" if b"InsertedPrecisionFreeCast" in Path(settings.optimized_model_filepath).read_bytes() else None
        )


def to_value(array: Array) -> ort.OrtValue:
    code = next((code for code, name in RAW_TYPES.items() if name == array.dtype.name), None)
    if code is None:
        return ort.OrtValue.ortvalue_from_numpy(array)
    # This came in the same release as dtypes given by ONNX's number.
    if not hasattr(ort.OrtValue, "ortvalue_from_numpy_with_onnx_type"):
        raise NotImplementedError("this version's Python API cannot take the dtype")
    data = array.tobytes()
    if code in (21, 22, 23):
        nibbles = np.frombuffer(data + bytes(array.size % 2), np.uint8) & 15
        data = (nibbles[0::2] | nibbles[1::2] << 4).tobytes()
    value = ort.OrtValue.ortvalue_from_shape_and_type(list(array.shape), code)
    if data:
        ctypes.memmove(value.data_ptr(), data, len(data))
    return value


def from_value(value: ort.OrtValue) -> Array:
    if value.element_type() not in RAW_TYPES:
        return value.numpy()
    if not hasattr(value, "tensor_size_in_bytes"):
        raise NotImplementedError("this version's Python API cannot give the dtype")
    import ml_dtypes

    size = int(np.prod(value.shape()))
    data = np.frombuffer(ctypes.string_at(value.data_ptr(), value.tensor_size_in_bytes()) if size else b"", np.uint8)
    if value.element_type() in (21, 22, 23):
        data = np.stack([data & 15, data >> 4], axis=1).ravel()[:size]
    return data.view(getattr(ml_dtypes, RAW_TYPES[value.element_type()])).reshape(value.shape())


def start(given: Mapping[str, str]) -> Adapter:
    provider_options, rest = split_prefixed(given, "provider")
    config, rest = split_prefixed(rest, "config")
    options = read_options(rest, provider="CPUExecutionProvider", optimization=tuple(LEVELS), threads="", custom_ops="")
    ort.set_default_logger_severity(4)
    provider = provider_named(options["provider"])
    device, liberties = device_of(provider, provider_options)
    library = options["custom_ops"] and os.path.abspath(os.path.expanduser(options["custom_ops"]))
    if library:
        try:
            ort.SessionOptions().register_custom_ops_library(library)
        except Exception as error:
            raise ValueError(f"custom_ops={options['custom_ops']} does not load: {error}") from None
    threads = whole_number("threads", options["threads"])
    chosen = {"provider": provider, "optimization": options["optimization"]}
    arguments = {"threads": threads, "custom_ops": library, "provider_options": provider_options, "config": config}
    is_optimising = options["optimization"] != "none"
    lower = {"int8": f"config.{ACCURACY_LEVEL}=1"} if is_optimising else {}
    if TF32_MATMUL in liberties and provider == "CUDAExecutionProvider":
        lower["tf32"] = "provider.use_tf32=0"
    return onnx_adapter(
        ort.__version__,
        load,
        {**chosen, **arguments},
        pack=64,
        passes=[ALL_PASSES, *REWRITE_RULES, *TRANSFORMERS] if is_optimising else [],
        runtime="onnxruntime",
        details={**given, **chosen, **device},
        liberties=liberties,
        kernel_dtype=_cpu_kernel_dtype if provider == "CPUExecutionProvider" and not library else None,
        model_details={"threads": str(threads or "its own choice")},
        lower_precisions=lower,
    )
