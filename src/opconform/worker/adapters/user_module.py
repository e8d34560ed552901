"""A user's own module: how it is loaded, and what it may declare."""

from __future__ import annotations

import importlib.util
import os
import pkgutil
import sys
from functools import cache
from pathlib import Path
from typing import Any


@cache
def user_module(name: str) -> Any:
    """The module with this import name or .py path, or the object that `module:name` names."""
    if not name.endswith(".py"):
        sys.path.append(os.getcwd())
        return pkgutil.resolve_name(name)
    path = Path(name).resolve()
    # A file that is named like a package, such as tvm.py, must not hide that package.
    spec = importlib.util.spec_from_file_location(f"user_{path.stem}", path)
    assert spec
    sys.path.append(str(path.parent))
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
    # Cached bytecode would miss an edit that keeps the file's size, within the second of the one before.
    exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    return module


def import_source(name: str) -> str:
    """Statements that leave the module in `backend`, whatever folder they are run from."""
    top = name.replace(":", ".").partition(".")[0]
    places = [name] if name.endswith(".py") else [top, f"{top}.py"]
    local = next((place for place in places if not os.path.isabs(place) and os.path.exists(place)), None)
    lines = [f"if not os.path.exists({local!r}):\n    os.chdir({os.getcwd()!r})"] if local else []
    if name.endswith(".py"):
        lines = ["import importlib.util", *lines, f"path = os.path.realpath({name!r})"]
        lines.append("sys.path.append(os.path.dirname(path))")
        lines.append(f"spec = importlib.util.spec_from_file_location({'user_' + Path(name).stem!r}, path)")
        lines.append("backend = sys.modules[spec.name] = importlib.util.module_from_spec(spec)")
        load = "spec.loader.exec_module(backend)"
    else:
        lines = ["import pkgutil", *lines, "sys.path.append(os.getcwd())"]
        load = f"backend = pkgutil.resolve_name({name!r})"
    lines += ["try:", f"    {load}", "except SystemExit as ending:"]
    lines.append("    raise ImportError('the backend exits as it loads') from ending")
    return "\n".join(["import os", "import sys", *lines])


def declared(name: str) -> tuple[str, list[str]]:
    """A module's version and liberties."""
    if name.endswith(".py") and not Path(name).is_file():
        raise ValueError(f"there is no file {name}.")
    module = user_module(name)
    package = None if name.endswith(".py") else sys.modules.get(name.replace(":", ".").partition(".")[0])
    version = getattr(module, "__version__", None) or getattr(package, "__version__", "unknown")
    return str(version), list(getattr(module, "LIBERTIES", ()))
