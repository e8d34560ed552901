"""`py:MODULE`: plain NumPy functions named after ops."""

from __future__ import annotations

from collections.abc import Mapping

from opconform.worker.adapter import Adapter, Array, read_options
from opconform.worker.functions_adapter import STANDARDS, Arrays, functions_adapter
from opconform.worker.numpy_memory import memory_functions


def private_copy(array: Array) -> Array:
    return array.copy()


def start(given: Mapping[str, str], module: str) -> Adapter:
    options = read_options(given, standard=STANDARDS, checks=("none", "buffers", "all"))
    details = {"standard": options["standard"], **given}
    return functions_adapter(module, options, Arrays(private_copy, memory_functions), details=details)
