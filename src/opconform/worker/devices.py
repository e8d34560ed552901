"""What the adapters that can run on a GPU share: its name and driver, and whether TF32 is in use."""

from __future__ import annotations

import contextlib
import ctypes
import os
import subprocess

TF32_CHOICES = ("own", "off")
TF32_MATMUL, TF32_CONVOLUTION = "tf32-matmul", "tf32-convolution"

_MOST_ADAPTERS = 16
# In Vulkan's VkPhysicalDeviceProperties.
_DRIVER_VERSION, _NAME = slice(4, 8), slice(20, 276)


def nvidia_details() -> dict[str, str]:
    """The GPUs and their driver, as NVIDIA's own tool names them. Nothing where that is absent."""
    with contextlib.suppress(OSError, subprocess.SubprocessError, ValueError):
        query = ["nvidia-smi", "--query-gpu=name,driver_version", "--format=csv,noheader"]
        lines = subprocess.run(query, capture_output=True, text=True, check=True, timeout=20).stdout.splitlines()
        names, drivers = zip(*(line.rsplit(", ", 1) for line in lines), strict=True)
        return {"gpu": " and ".join(dict.fromkeys(names)), "driver": drivers[0]}
    return {}


def tf32_liberties(option: str, *own: str) -> list[str]:
    """`own` are those that the backend takes on an NVIDIA GPU by default. NVIDIA's libraries have a switch too."""
    return [] if option == "off" or os.environ.get("NVIDIA_TF32_OVERRIDE") == "0" else list(own)


def vulkan_adapters() -> list[str]:
    """The name and driver version of each. Nothing where Vulkan is absent."""
    try:
        vulkan = ctypes.CDLL("libvulkan.so.1")
    except OSError:
        return []
    # A VkInstanceCreateInfo, with nothing but its structure type.
    info, instance = (ctypes.c_uint32 * 16)(1), ctypes.c_void_p()
    if vulkan.vkCreateInstance(info, None, ctypes.byref(instance)):
        return []
    count, handles = ctypes.c_uint32(_MOST_ADAPTERS), (ctypes.c_void_p * _MOST_ADAPTERS)()
    vulkan.vkEnumeratePhysicalDevices(instance, ctypes.byref(count), handles)
    adapters = []
    for handle in handles[: count.value]:
        properties = ctypes.create_string_buffer(1024)
        vulkan.vkGetPhysicalDeviceProperties(ctypes.c_void_p(handle), properties)
        name = properties.raw[_NAME].partition(b"\0")[0].decode(errors="replace")
        version = int.from_bytes(properties.raw[_DRIVER_VERSION], "little")
        adapters.append(f"{name}, driver {version >> 22}.{version >> 12 & 0x3FF}.{version & 0xFFF}")
    vulkan.vkDestroyInstance(instance, None)
    return adapters
