"""A backend that a package names in an entry point: a module of the kind that `onnx:` or `py:` takes."""

from __future__ import annotations

import importlib
from collections.abc import Mapping

from opconform.worker.adapter import Adapter
from opconform.worker.adapters.user_module import user_module


def start(given: Mapping[str, str], module: str) -> Adapter:
    # Imported late, since an environment for NumPy functions need not have onnx.
    kind = "onnx_backend" if hasattr(user_module(module), "prepare") else "numpy_functions"
    adapter: Adapter = importlib.import_module(f"opconform.worker.adapters.{kind}").start(given, module)
    return adapter
