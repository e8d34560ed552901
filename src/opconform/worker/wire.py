"""The protocol's framing, used on both ends. docs/protocol.md describes it."""

from __future__ import annotations

import json
import math
import struct
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

VERSION = 1
REQUEST_FD = "OPCONFORM_REQUEST_FD"
REPLY_FD = "OPCONFORM_REPLY_FD"
MAX_FRAME = 2**30

_PREFIX = struct.Struct("<4sII")
_MAGIC = b"OPCF"
_ALIGNMENT = 16

Array = Any
Message = dict[str, Any]


class BadFrame(Exception):
    """The other end sent something that the protocol does not allow."""


@cache
def numpy_dtype(name: str) -> Any:
    if name.startswith(("bfloat", "float8", "float4")) or name in ("int4", "uint4"):
        import ml_dtypes

        return np.dtype(getattr(ml_dtypes, name))
    return np.dtype(name)


@cache
def _name(dtype: np.dtype[Any]) -> str:
    return dtype.name


class Payload:
    """Collects the buffers of one outgoing frame."""

    def __init__(self) -> None:
        self.parts: list[bytes] = []
        self.size = 0

    def add_bytes(self, data: bytes) -> int:
        offset, padding = self.size, -len(data) % _ALIGNMENT
        self.parts += (data, bytes(padding))
        self.size += len(data) + padding
        return offset

    def add(self, array: Array) -> Message:
        if not array.dtype.isnative:
            array = array.astype(array.dtype.newbyteorder("="))
        return {"dtype": _name(array.dtype), "shape": array.shape, "offset": self.add_bytes(array.tobytes())}


def frame(header: Message, payload: Payload | None = None) -> bytes:
    text = json.dumps(header, separators=(",", ":"), check_circular=False).encode()
    payload = payload or Payload()
    return b"".join([_PREFIX.pack(_MAGIC, len(text), payload.size), text, *payload.parts])


def read_frame(read: Callable[[int], bytearray]) -> tuple[Message, bytearray]:
    """`read` returns exactly the bytes asked for, or raises."""
    magic, header_size, payload_size = _PREFIX.unpack(read(_PREFIX.size))
    if magic != _MAGIC:
        raise BadFrame(f"a frame starts with {bytes(magic)!r}, not {_MAGIC!r}")
    if header_size + payload_size > MAX_FRAME:
        raise BadFrame("a frame is over the limit of 1 GiB")
    try:
        header = json.loads(read(header_size))
    except (ValueError, RecursionError) as error:
        raise BadFrame(f"a header is not JSON: {error}") from None
    if not isinstance(header, dict):
        raise BadFrame("a header is not a JSON object")
    return header, read(payload_size)


def tensor(reference: Message, payload: bytearray) -> Array:
    dtype, shape = numpy_dtype(reference["dtype"]), reference["shape"]
    return np.frombuffer(payload, dtype, math.prod(shape), reference["offset"]).reshape(shape)
