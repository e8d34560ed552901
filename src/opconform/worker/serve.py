"""The loop of a Python worker: reads requests, calls the adapter, and replies to each run."""

from __future__ import annotations

import importlib
import os
from collections.abc import Iterator

from opconform.worker import stages, wire
from opconform.worker.adapter import Adapter, Call, Operand, Program, RunFunction, Unsupported
from opconform.worker.forking import continue_in_fork
from opconform.worker.replies import answer, attempt
from opconform.worker.wire import Message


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
    if adapter.warm_up:
        attempt(adapter, adapter.warm_up)
        continue_in_fork(read, send)
    if adapter.converter or adapter.checks:
        stages.listen(lambda stage: send(wire.frame({"type": "stage", "stage": stage})))
    while True:
        request, payload = wire.read_frame(read)
        if request["type"] == "exit":
            os._exit(0)
        for program in request["programs"]:
            for reply in _replies(adapter, request["type"], program, payload):
                send(reply)


def _hello(adapter: Adapter) -> Message:
    keys = ("version", "takes", "standard", "runtime", "pack", "liberties", "ops", "graphs", "passes", "rewriter")
    fields = {key: getattr(adapter, key) for key in (*keys, "converter", "runs_on", "compile_cost", "checks")}
    fields |= {"pack_scripts": True, "script_errors": not adapter.logs_errors, "kernels": bool(adapter.kernel_dtype)}
    fields["forks"] = bool(adapter.warm_up)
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
        key: message[key]
        for key in ("dtypes", "graph_outputs", "disabled", "is_users_model", "check")
        if key in message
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
    stages.enter(stages.COMPILE)
    if failure := attempt(adapter, lambda: prepared.append(adapter.prepare(program))):
        yield from [failure] * len(message["runs"])
        return
    for number, references in enumerate(message["runs"]):
        inputs = [wire.tensor(item, payload) for item in references] if number else list(program.example)
        stages.enter(stages.RUN)
        yield attempt(adapter, lambda inputs=inputs: answer(adapter, prepared[0](inputs))) or b""  # type: ignore[misc]


def _script(adapter: Adapter, program: Program) -> bytes:
    if adapter.script is None:
        raise Unsupported("the adapter writes no scripts")
    return wire.frame({"type": "script", "language": "python", "source": adapter.script(program)})


def _reference(adapter: Adapter, program: Program) -> bytes:
    if adapter.reference is None:
        raise Unsupported("the converted program runs nowhere else")
    return answer(adapter, adapter.reference(program))


def _kernel(adapter: Adapter, program: Program) -> bytes:
    return wire.frame({"type": "kernel", "dtype": adapter.kernel_dtype and adapter.kernel_dtype(program)})


_QUESTIONS = {"script": _script, "reference": _reference, "kernel": _kernel}


def _replies(adapter: Adapter, kind: str, message: Message, payload: bytearray) -> Iterator[bytes]:
    if kind in _QUESTIONS:
        yield attempt(adapter, lambda: _QUESTIONS[kind](adapter, _program(message, payload))) or b""
    else:
        yield from _runs(adapter, message, payload)
