"""Protocol messages as replies."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import get_args

import numpy as np

from opconform.backends.process import ProcessDied
from opconform.backends.session import ConvertedModel, Reply, ReplyKind
from opconform.dtypes import Array
from opconform.judge.verdict import Stage
from opconform.spec.buffer_rules import BUFFER_RULES
from opconform.worker import wire

# By the protocol's word for each.
_FAILED_REPLIES: dict[str, ReplyKind] = {
    "refused": "refused",
    "unsupported": "unsupported",
    "fault": "fault",
    "rubbish": "invalid-output",
}


def stage_named(name: object) -> Stage | None:
    return next((stage for stage in get_args(Stage) if stage == name), None)


@contextmanager
def _well_formed() -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise ProcessDied(f"broke the protocol: a reply is malformed ({type(error).__name__}: {error})") from None


def reply_of(header: wire.Message, payload: bytearray) -> Reply:
    with _well_formed():
        kind = header["type"]
        restart = bool(header.get("restart"))
        if kind == "calls":
            parts = [reply_of(part, payload) for part in header["calls"]]
            return next((part for part in parts if part.restart), Reply("outputs", parts=parts, restart=restart))
        if kind == "outputs":
            source = [_output(each, payload) for each in header["source"]] if "source" in header else None
            checks = [_check(each, payload) for each in header.get("checks", ()) if each["rule"] in BUFFER_RULES]
            outputs = [_output(each, payload) for each in header["outputs"]]
            return next(
                (c for c in checks if c.restart), Reply(kind, outputs, restart=restart, source=source, checks=checks)
            )
        if kind not in _FAILED_REPLIES:
            raise ProcessDied(f"broke the protocol: a reply has the type {kind!r}")
        return Reply(
            _FAILED_REPLIES[kind],
            message=str(header.get("message", "")),
            whole_dtype=bool(header.get("dtypes")),
            culprits=[int(position) for position in header.get("culprits", ())],
            restart=restart,
            traceback=str(header.get("traceback", "")),
            stage=stage_named(header.get("stage")),
        )


def _check(header: wire.Message, payload: bytearray) -> Reply:
    return replace(reply_of(header, payload), check=header["rule"], is_broken=bool(header.get("broken")))


def converted_model(header: wire.Message, payload: bytearray) -> ConvertedModel:
    with _well_formed():
        start, length = header["model"]["offset"], header["model"]["length"]
        inputs = {name: wire.tensor(each, payload) for name, each in header["inputs"].items()}
        return ConvertedModel(bytes(payload[start : start + length]), inputs)


def _output(reference: wire.Message, payload: bytearray) -> Array:
    array = wire.tensor(reference, payload)
    # Any byte but 0 is true, and NumPy compares bools by their bytes.
    return np.asarray(array.view(np.uint8) != 0) if array.dtype == bool else array
