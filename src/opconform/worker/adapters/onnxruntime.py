"""ONNX Runtime."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Callable, Mapping

import numpy as np
import onnxruntime as ort

from opconform.worker.adapter import (
    ALL_PASSES,
    Adapter,
    Array,
    beyond_numpy,
    read_options,
    split_prefixed,
    thread_count,
)
from opconform.worker.adapters.onnxruntime_passes import NAME_ENDINGS, REWRITE_RULES, TRANSFORMERS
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
    settings = ort.SessionOptions()
    if optimization != "all":
        settings.graph_optimization_level = getattr(ort.GraphOptimizationLevel, LEVELS[optimization])
    if threads or not is_users_model:
        settings.intra_op_num_threads = threads or 1
    if not is_users_model:
        settings.enable_mem_pattern = False
    if provider != "CPUExecutionProvider" and not is_users_model:
        settings.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    if custom_ops:
        settings.register_custom_ops_library(custom_ops)
    if (is_graph and not is_users_model) or "int8" in disabled:
        # Left to itself, it rounds the float operand of a product with dequantized weights to 8 bits.
        settings.add_session_config_entry(ACCURACY_LEVEL, "1")
    if config:
        for key, value in config.items():
            if key != ACCURACY_LEVEL or "int8" not in disabled:
                settings.add_session_config_entry(key, value)
    providers = [(provider, provider_options)] if provider_options else [provider]
    if disabled:
        if ALL_PASSES in disabled:
            settings.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        names = [name + ending for name in disabled for ending in NAME_ENDINGS]
        session = ort.InferenceSession(model, settings, providers, enable_fallback=0, disabled_optimizers=names)
    else:
        session = ort.InferenceSession(model, settings, providers=providers, enable_fallback=0)
    raw = beyond_numpy(*(port.type for port in session.get_inputs() + session.get_outputs()))

    def run(inputs: dict[str, Array]) -> list[Array]:
        if not raw:
            return session.run(None, inputs)  # type: ignore[no-any-return]
        values = {name: to_value(array) for name, array in inputs.items()}
        return [from_value(value) for value in session.run_with_ort_values(None, values)]

    return run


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
    available = {name.lower().removesuffix("executionprovider"): name for name in ort.get_available_providers()}
    wanted = options["provider"].lower().removesuffix("executionprovider")
    if wanted not in available:
        raise ValueError(f"this build has no provider {options['provider']!r}. It has: {', '.join(available)}.")
    ort.set_default_logger_severity(4)
    library = options["custom_ops"] and os.path.abspath(os.path.expanduser(options["custom_ops"]))
    if library:
        try:
            ort.SessionOptions().register_custom_ops_library(library)
        except Exception as error:
            raise ValueError(f"custom_ops={options['custom_ops']} does not load: {error}") from None
    threads = thread_count(options["threads"])
    chosen = {"provider": available[wanted], "optimization": options["optimization"]}
    arguments = {"threads": threads, "custom_ops": library, "provider_options": provider_options, "config": config}
    is_optimising = options["optimization"] != "none"
    return onnx_adapter(
        ort.__version__,
        load,
        {**chosen, **arguments},
        pack=64,
        passes=[ALL_PASSES, *REWRITE_RULES, *TRANSFORMERS] if is_optimising else [],
        runtime="onnxruntime",
        details={**given, **chosen},
        model_details={"threads": str(threads or "its own choice")},
        lower_precisions={"int8": f"config.{ACCURACY_LEVEL}=1"} if is_optimising else {},
    )
