"""The script that a Python worker is started with: `python launch.py MODULE[:FUNCTION] [ARGUMENT]`.

The interpreter may have no opconform, or another one. So this copy is loaded by its path, and nothing
else from the environment that holds it becomes importable.
"""

import importlib.util
import os
import sys
from pathlib import Path


def _launch() -> None:
    package = Path(__file__).resolve().parent.parent
    sys.path[:] = [*(p for p in sys.path if Path(p).resolve() != package / "worker"), os.getcwd()]
    spec = importlib.util.spec_from_file_location("opconform", package / "__init__.py")
    assert spec and spec.loader
    sys.modules["opconform"] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    importlib.import_module("opconform.worker.serve").serve(*sys.argv[1:])


if __name__ == "__main__":
    _launch()
