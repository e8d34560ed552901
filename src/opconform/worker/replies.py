"""What an adapter gave or raised, as a reply."""

from __future__ import annotations

import contextlib
import os
import re
import traceback
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from opconform.worker import buffer_checks, stages, wire
from opconform.worker.adapter import (
    Adapter,
    Array,
    BadNodes,
    CallResult,
    CallResults,
    CheckedOutputs,
    ConvertedModel,
    Unsupported,
)
from opconform.worker.device_errors import is_device_error
from opconform.worker.wire import Message

_OURS = str(Path(__file__).resolve().parent)
# A framework's own errors have other types, or come from its own Python code.
_SLIPS = (NameError, AttributeError, TypeError, KeyError, AssertionError, ImportError)
_LONGEST_MESSAGE = 2000
_STANDARD_ERROR = 2
# pybind11 adds this to an error that passed through native code. It would crowd out the reason.
_PYTHON_STACK = re.compile(r"\n+At:\n(  .*\n)+")


def answer(adapter: Adapter, given: Sequence[Array] | ConvertedModel) -> bytes:
    payload = wire.Payload()
    if isinstance(given, ConvertedModel):
        model = {"offset": payload.add_bytes(given.model), "length": len(given.model)}
        inputs = {name: payload.add(array) for name, array in given.inputs.items()}
        return wire.frame({"type": "model", "model": model, "inputs": inputs}, payload)
    if isinstance(given, CheckedOutputs):
        checks = [{"rule": rule, **_of_check(adapter, result, payload)} for rule, result in given.checks]
        return wire.frame({**_outputs(given, payload), "checks": checks}, payload)
    if not isinstance(given, CallResults):
        return wire.frame(_outputs(given, payload), payload)
    parts = [_of_call(adapter, each, payload) for each in given]
    return wire.frame(parts[0] if len(parts) == 1 else {"type": "calls", "calls": parts}, payload)


def _of_check(adapter: Adapter, result: Sequence[Array] | Exception, payload: wire.Payload) -> Message:
    if not isinstance(result, Exception):
        return _outputs(result, payload)
    is_our_check = traceback.extract_tb(result.__traceback__)[-1].filename == buffer_checks.__file__
    return {**_failure(adapter, result), "broken": is_our_check and isinstance(result, AssertionError)}


def _of_call(adapter: Adapter, result: CallResult, payload: wire.Payload) -> Message:
    if result.error:
        return {**_failure(adapter, result.error), "stage": result.stage}
    return {**_outputs(result.outputs, payload), "source": [payload.add(np.asarray(y)) for y in result.source]}


def _outputs(outputs: Sequence[Array], payload: wire.Payload) -> Message:
    arrays = [np.asarray(output) for output in outputs]
    if odd := [array.dtype for array in arrays if array.dtype.kind in "OUSMm"]:
        return {"type": "rubbish", "message": f"an output is not a tensor of numbers, but of {odd[0]}"}
    return {"type": "outputs", "outputs": [payload.add(array) for array in arrays]}


def attempt(adapter: Adapter, action: Callable[[], bytes | None]) -> bytes | None:
    """The action's own reply, or the reply for what it raised."""
    try:
        return action()
    except Exception as error:
        return wire.frame({**_failure(adapter, error), "stage": stages.current()})


@contextlib.contextmanager
def with_logged_reason(tidy: Callable[[str], str] = str) -> Iterator[None]:
    """Puts what was printed to standard error into an error that is raised. opconform makes that stream a file."""
    start = os.fstat(_STANDARD_ERROR).st_size
    try:
        yield
    except RuntimeError as error:
        printed = ""
        with contextlib.suppress(OSError):
            printed = os.pread(_STANDARD_ERROR, _LONGEST_MESSAGE, start).decode(errors="replace").strip()
        raise RuntimeError(tidy("\n".join(filter(None, [printed, str(error)])))) from None


def _failure(adapter: Adapter, error: Exception) -> Message:
    if isinstance(error, BadNodes):
        return {"type": "refused", "message": str(error), "culprits": error.positions}
    message = _PYTHON_STACK.sub("", f"{type(error).__name__}: {error}")[:_LONGEST_MESSAGE]
    if is_device_error(error):
        return {"type": "refused", "message": message, "restart": True}
    if isinstance(error, (Unsupported, NotImplementedError, *adapter.declines)):
        dtypes = isinstance(error, Unsupported) and error.dtypes
        return {"type": "unsupported", "message": str(error)[:_LONGEST_MESSAGE] or "not implemented", "dtypes": dtypes}
    last = traceback.extract_tb(error.__traceback__)[-1]
    slip = isinstance(error, _SLIPS) and type(error).__module__ == "builtins"
    if slip and last.filename.startswith(_OURS) and not adapter.runs_user_code:
        message += f" ({Path(last.filename).name}:{last.lineno})"
        return {"type": "fault", "message": message, "traceback": "".join(traceback.format_exception(error))}
    return {"type": "refused", "message": message}
