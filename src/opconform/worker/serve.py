"""The loop of a Python worker: reads requests, calls the adapter, and replies to each run."""

from __future__ import annotations

import importlib
import os
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from opconform.worker import wire
from opconform.worker.adapter import Adapter, BadNodes, Call, Operand, Program, RunFunction, Unsupported
from opconform.worker.device_errors import is_device_error
from opconform.worker.wire import Message

_OURS = str(Path(__file__).resolve().parent)
# A framework's own errors have other types, or come from its own Python code.
_SLIPS = (NameError, AttributeError, TypeError, KeyError, AssertionError, ImportError)


def serve(target: str, *arguments: str) -> None:
    requests = os.fdopen(int(os.environ[wire.REQUEST_FD]), "rb")
    replies = os.fdopen(int(os.environ[wire.REPLY_FD]), "wb")
    for stream in (requests, replies):
        os.set_inheritable(stream.fileno(), False)

    def read(size: int) -> bytearray:
        data = bytearray(size)
        if requests.readinto(data) != size:
            # Frameworks take seconds to unload, and there is nothing to save.
            os._exit(0)
        return data

    def send(data: bytes) -> None:
        replies.write(data)
        replies.flush()

    hello, _ = wire.read_frame(read)
    try:
        module, _, function = target.partition(":")
        adapter: Adapter = getattr(importlib.import_module(module), function or "start")(hello["options"], *arguments)
        send(wire.frame(_hello(adapter)))
    except Exception as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        message = str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
        send(wire.frame({"type": "failed", "message": message, "missing": missing}))
        return
    while True:
        request, payload = wire.read_frame(read)
        for program in request["programs"]:
            for reply in (_script if request["type"] == "script" else _runs)(adapter, program, payload):
                send(reply)


def _hello(adapter: Adapter) -> Message:
    keys = ("version", "takes", "standard", "runtime", "pack", "liberties", "ops", "graphs", "passes", "rewriter")
    fields = {key: getattr(adapter, key) for key in keys} | {"pack_scripts": True, "script_errors": True}
    mappings = {key: dict(getattr(adapter, key)) for key in ("details", "model_details", "lower_precisions")}
    return {"type": "hello", "protocol": wire.VERSION, **mappings, **fields}


def _program(message: Message, payload: bytearray) -> Program:
    def operand(item: Message) -> Operand:
        data = wire.tensor(item, payload) if "offset" in item else None
        return Operand(item["name"], item["dtype"], tuple(item["shape"]), item["delivery"], data)

    calls = [
        Call(**{**call, "inputs": [item and operand(item) for item in call["inputs"]]})
        for call in message.get("calls", ())
    ]
    model = message.get("model", {"offset": 0, "length": 0})
    example = [wire.tensor(item, payload) for item in message["runs"][0]]
    serialised = bytes(payload[model["offset"] : model["offset"] + model["length"]])
    optional = {
        key: message[key] for key in ("dtypes", "graph_outputs", "disabled", "is_users_model") if key in message
    }
    return Program(calls, serialised, message["feeds"], example, **optional)


def _runs(adapter: Adapter, message: Message, payload: bytearray) -> Iterator[bytes]:
    try:
        program = _program(message, payload)
    except ImportError:
        reason = "this dtype needs ml_dtypes, which the backend's environment lacks"
        yield from [wire.frame({"type": "unsupported", "message": reason, "dtypes": True})] * len(message["runs"])
        return
    prepared: list[RunFunction] = []
    if failure := _attempt(adapter, lambda: prepared.append(adapter.prepare(program))):
        yield from [failure] * len(message["runs"])
        return
    for number, references in enumerate(message["runs"]):
        inputs = [wire.tensor(item, payload) for item in references] if number else list(program.example)
        yield _attempt(adapter, lambda inputs=inputs: _outputs(prepared[0], inputs)) or b""  # type: ignore[misc]


def _outputs(run: RunFunction, inputs: list[wire.Array]) -> bytes:
    arrays = [np.asarray(output) for output in run(inputs)]
    if odd := [array.dtype for array in arrays if array.dtype.kind in "OUSMm"]:
        return wire.frame({"type": "rubbish", "message": f"an output is not a tensor of numbers, but of {odd[0]}"})
    payload = wire.Payload()
    return wire.frame({"type": "outputs", "outputs": [payload.add(array) for array in arrays]}, payload)


def _attempt(adapter: Adapter, action: Callable[[], bytes | None]) -> bytes | None:
    """The action's own reply, or the reply for what it raised."""
    try:
        return action()
    except BadNodes as bad:
        return wire.frame({"type": "refused", "message": str(bad), "culprits": bad.positions})
    except Exception as error:
        if is_device_error(error):
            return wire.frame(
                {"type": "refused", "message": f"{type(error).__name__}: {error}"[:2000], "restart": True}
            )
        if isinstance(error, (Unsupported, NotImplementedError, *adapter.declines)):
            dtypes = isinstance(error, Unsupported) and error.dtypes
            reason = str(error)[:2000] or "not implemented"
            return wire.frame({"type": "unsupported", "message": reason, "dtypes": dtypes})
        message = f"{type(error).__name__}: {error}"[:2000]
        last = traceback.extract_tb(error.__traceback__)[-1]
        slip = isinstance(error, _SLIPS) and type(error).__module__ == "builtins"
        if slip and last.filename.startswith(_OURS) and not adapter.runs_user_code:
            message += f" ({Path(last.filename).name}:{last.lineno})"
            return wire.frame({"type": "fault", "message": message, "traceback": traceback.format_exc()})
        return wire.frame({"type": "refused", "message": message})


def _script(adapter: Adapter, message: Message, payload: bytearray) -> Iterator[bytes]:
    def write() -> bytes:
        if adapter.script is None:
            raise Unsupported("the adapter writes no scripts")
        return wire.frame(
            {"type": "script", "language": "python", "source": adapter.script(_program(message, payload))}
        )

    yield _attempt(adapter, write) or b""
