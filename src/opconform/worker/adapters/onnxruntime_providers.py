"""ONNX Runtime's execution providers, and the devices behind them."""

from __future__ import annotations

import importlib.util
from collections.abc import Mapping

import onnxruntime as ort

from opconform.worker.devices import TF32_CONVOLUTION, TF32_MATMUL, nvidia_details, tf32_liberties, vulkan_adapters

_WEBGPU = "WebGpuExecutionProvider"
_ON_NVIDIA = ("CUDAExecutionProvider", "TensorrtExecutionProvider")


def _short(name: str) -> str:
    return name.lower().removesuffix("executionprovider")


def provider_named(name: str) -> str:
    """Its full name. WebGPU's is a plugin, which is loaded first."""
    if _short(name) == _short(_WEBGPU) and _WEBGPU not in ort.get_available_providers():
        _load_webgpu()
    available = {_short(each): each for each in ort.get_available_providers()}
    if _short(name) not in available:
        raise ValueError(f"this build has no provider {name!r}. It has: {', '.join(available)}.")
    return str(available[_short(name)])


def _load_webgpu() -> None:
    if not importlib.util.find_spec("onnxruntime_ep_webgpu"):
        raise ValueError("the WebGPU provider is not installed. Run `pip install '.[webgpu]'` in a clone of opconform.")
    import onnxruntime_ep_webgpu

    ort.register_execution_provider_library("webgpu", onnxruntime_ep_webgpu.get_library_path())
    if not any(device.ep_name == _WEBGPU for device in ort.get_ep_devices()):
        raise ValueError("the WebGPU provider finds no GPU. See docs/devices.md for a software driver.")


def device_of(provider: str, options: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The details to report, and the liberties that the device brings."""
    if provider in _ON_NVIDIA:
        setting = "off" if options.get("use_tf32") == "0" else "own"
        return nvidia_details(), tf32_liberties(setting, TF32_MATMUL, TF32_CONVOLUTION)
    if provider == _WEBGPU:
        device = next(each for each in ort.get_ep_devices() if each.ep_name == _WEBGPU)
        adapter = " or ".join(vulkan_adapters()) or device.device.metadata.get("Description", device.device.vendor)
        # WGSL lets any operation flush a subnormal number, and has float16 arithmetic of its own.
        return {"adapter": adapter, "plugin": device.ep_metadata.get("version", "")}, [
            "flush-to-zero",
            "narrow-accumulator",
        ]
    return {}, []
