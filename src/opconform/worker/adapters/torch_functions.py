"""`torch:MODULE`: functions named after ops, on torch tensors."""

from __future__ import annotations

from collections.abc import Mapping

import torch

from opconform.worker.adapter import Adapter, read_options
from opconform.worker.adapters import torch as eager
from opconform.worker.functions_adapter import STANDARDS, Arrays, functions_adapter
from opconform.worker.torch_memory import memory_functions


def start(given: Mapping[str, str], module: str) -> Adapter:
    options = read_options(given, standard=STANDARDS, checks=("all", "buffers", "none"), device="cpu")
    # This tries the device, and names it.
    own = eager.start({"device": options["device"]})
    set_up = ""
    if options["device"] != "cpu":
        torch.set_default_device(options["device"])
        set_up = f"import torch\ntorch.set_default_device({options['device']!r})"
    arrays = Arrays(eager.to_tensor, memory_functions, "[from_torch(y) for y in {}]", set_up)
    details = {**options, **{name: value for name, value in own.details.items() if name != "tf32"}}
    return functions_adapter(module, options, arrays, details=details)
