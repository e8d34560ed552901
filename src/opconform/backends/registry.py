"""The backends that can be named, found without importing any of them."""

import importlib.metadata
import importlib.util
import shlex
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from opconform.backends.choice import BackendChoice, parse_choice
from opconform.errors import OpconformError, suggest
from opconform.spec.spec import BUILTIN

ENTRY_POINTS = "opconform.backends"
TFJS_VERSION = "4.22.0"
_WORKER = Path(__file__).resolve().parent.parent / "worker"
NODE_FILES = _WORKER / "node"
_ADAPTERS = "opconform.worker.adapters"


@dataclass(frozen=True)
class RegisteredBackend:
    name: str
    target: str
    """The adapter's module, a package's own module, or tfjs's backend name."""
    imports: tuple[str, ...] = ()
    """Top-level modules that must be installed."""
    node: bool = False
    packaged: bool = False


def _python(name: str, *imports: str) -> RegisteredBackend:
    return RegisteredBackend(name, f"{_ADAPTERS}.{name.replace('-', '_')}", imports)


SHIPPED = (
    RegisteredBackend(BUILTIN, ""),
    _python("onnxruntime", "onnxruntime"),
    _python("tensorflow", "tensorflow"),
    _python("tensorflow-xla", "tensorflow"),
    _python("litert", "tensorflow", "ai_edge_litert"),
    _python("tvm", "tvm"),
    RegisteredBackend("tfjs-wasm", "wasm", node=True),
    RegisteredBackend("tfjs-cpu", "cpu", node=True),
    _python("openvino", "openvino"),
    _python("tract", "tract"),
    _python("onnx-reference", "onnx"),
    _python("torch", "torch"),
    _python("jax", "jax"),
    _python("onnxscript", "onnxscript"),
    _python("onnxoptimizer", "onnxoptimizer"),
    _python("onnxsim", "onnxsim"),
    _python("onnxslim", "onnxslim"),
    _python("torch-onnx", "torch", "onnxscript"),
    _python("torch-compile", "torch"),
    _python("executorch", "executorch"),
    _python("tf2onnx", "tensorflow", "tf2onnx"),
    _python("openvino-torch", "openvino", "torch"),
    _python("tvm-torch", "tvm", "torch"),
    _python("tvm-tflite", "tvm", "tensorflow", "ai_edge_litert", "tflite"),
    _python("iree", "iree"),
)
_PREFIXED = {
    "onnx": f"{_ADAPTERS}.onnx_backend",
    "py": f"{_ADAPTERS}.numpy_functions",
    "torch": f"{_ADAPTERS}.torch_functions",
    "convert": f"{_ADAPTERS}.user_converter",
}
OWN_KINDS = "py:MODULE, torch:MODULE, onnx:MODULE, convert:MODULE or cmd:COMMAND"


def tfjs_folder() -> Path:
    return Path(platformdirs.user_cache_dir("opconform")) / f"tfjs-{TFJS_VERSION}"


def known_backends() -> dict[str, RegisteredBackend]:
    found = {known.name: known for known in SHIPPED}
    for point in importlib.metadata.entry_points(group=ENTRY_POINTS):
        target = f"{point.module}:{point.attr}" if point.attr else point.module
        found.setdefault(point.name.lower(), RegisteredBackend(point.name.lower(), target, packaged=True))
    return found


def is_installed(known: RegisteredBackend) -> bool:
    if known.node:
        return bool(shutil.which("node")) and (tfjs_folder() / "node_modules").is_dir()
    return all(importlib.util.find_spec(module) for module in known.imports)


def install_hint(known: RegisteredBackend) -> str:
    if known.node:
        return "install Node.js 18 or later, then run `opconform backends install tfjs`"
    return f"run `pip install '.[{known.name}]'` in a clone of opconform"


def choose(texts: Sequence[str]) -> tuple[list[BackendChoice], set[str]]:
    """The backends to run, and the labels of those that were named one by one."""
    known = known_backends()
    default = (BUILTIN, "onnxruntime", "tensorflow")
    choices: dict[str, BackendChoice] = {} if texts else {n: parse_choice(n) for n in default if is_installed(known[n])}
    named: set[str] = set()
    for text in texts:
        if text.lower() == "all":
            choices |= {n: parse_choice(n) for n, each in known.items() if n not in choices and is_installed(each)}
            continue
        choice = parse_choice(text)
        if choice.label in named and choices[choice.label].text.lower() != text.lower():
            raise OpconformError(f"-b {text}: two backends are labelled {choice.label!r}. Add `,as=LABEL` to one.")
        if choice.name != BUILTIN:
            command(choice)
        elif choice.options or choice.python:
            raise OpconformError(f"-b {text}: {BUILTIN} takes no option but as=LABEL. Leave the others out.")
        choices[choice.label] = choice
        named.add(choice.label)
    return list(choices.values()), named


def _not_python(choice: BackendChoice) -> None:
    if choice.python:
        raise OpconformError(
            f"-b {choice.text}: python= is only for backends that run in a Python worker. Leave it out."
        )


def command(choice: BackendChoice) -> list[str]:
    """The command line of the backend's worker."""
    python = [str(Path(choice.python or sys.executable).expanduser()), str(_WORKER / "launch.py")]
    prefix, colon, rest = choice.name.partition(":")
    if colon and prefix in _PREFIXED and rest:
        return [*python, _PREFIXED[prefix], rest]
    if colon and prefix == "cmd" and rest.strip():
        _not_python(choice)
        try:
            return shlex.split(rest)
        except ValueError as error:
            raise OpconformError(f"-b {choice.text}: the command cannot be split into words: {error}.") from None
    everything = {known.name: known for known in SHIPPED}
    everything = everything if choice.name in everything else known_backends()
    if choice.name not in everything:
        hint = suggest(choice.name, everything)
        raise OpconformError(f"-b {choice.text}: unknown backend. {hint} Your own is {OWN_KINDS}.")
    known = everything[choice.name]
    if (known.node or not choice.python) and not is_installed(known):
        raise OpconformError(f"-b {choice.text}: {known.name} is not installed. To get it, {install_hint(known)}.")
    if known.node:
        _not_python(choice)
        return ["node", str(NODE_FILES / "worker.mjs"), known.target, str(tfjs_folder())]
    return [*python, f"{_ADAPTERS}.packaged", known.target] if known.packaged else [*python, known.target]
