"""PyTorch's own ops, run eagerly."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import torch

from opconform.worker.adapter import Adapter, Array, RunFunction, Tensor, Unsupported, beyond_numpy, read_options
from opconform.worker.devices import TF32_CHOICES, TF32_CONVOLUTION, nvidia_details, tf32_liberties
from opconform.worker.framework import Framework
from opconform.worker.native_adapter import native_adapter


def to_tensor(array: Array) -> Tensor:
    name = array.dtype.name
    if name in ("int4", "uint4") or not hasattr(torch, name):
        raise Unsupported(f"torch has no {name}", dtypes=True)
    if beyond_numpy(name):
        return torch.tensor(array.view(f"int{8 * array.itemsize}")).view(getattr(torch, name))
    return torch.tensor(array)


def to_array(tensor: Tensor) -> Array:
    if not beyond_numpy(str(tensor.dtype)):
        return tensor.numpy(force=True)
    import ml_dtypes

    name = str(tensor.dtype).removeprefix("torch.")
    return tensor.view(getattr(torch, f"int{8 * tensor.itemsize}")).numpy(force=True).view(getattr(ml_dtypes, name))


def eager(function: Callable[..., list[Tensor]], example: list[Array], device: str, tf32: str) -> RunFunction:
    if device != "cpu" and str(torch.get_default_device()) != device:
        torch.set_default_device(device)
    if tf32 == "off":
        torch.backends.cudnn.allow_tf32 = False
    return lambda arrays: [to_array(result) for result in function(*[to_tensor(x) for x in arrays])]


def use_one_thread() -> None:
    torch.set_num_threads(1)


TORCH = Framework("torch", "torch", to_tensor, set_up=use_one_thread, constants_first=True)


def start(given: Mapping[str, str]) -> Adapter:
    options = read_options(given, device="cpu", tf32=TF32_CHOICES)
    try:
        torch.zeros(1, device=options["device"]).cpu()
    except (RuntimeError, AssertionError, ImportError) as error:
        raise ValueError(f"torch cannot use the device {options['device']!r}: {error}") from None
    use_one_thread()
    details, liberties = {"device": options["device"]}, []
    if options["device"].startswith("cuda") and torch.version.cuda:
        details = {**options, **nvidia_details(), "gpu": torch.cuda.get_device_name(options["device"])}
        # By default only cuDNN uses TF32, for convolutions and recurrent layers.
        liberties = tf32_liberties(options["tf32"], TF32_CONVOLUTION)
    return native_adapter(torch.__version__, TORCH, eager, options, details=details, liberties=liberties)
