"""The error messages in which each shipped backend says that it lacks a feature. Each has a file here."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import pydantic

from opconform import yamlfile
from opconform.spec.schema import Names

FOLDER = Path(__file__).resolve().parent
ANY_OP = "any"
GRAPHS = "graphs"
"""Among a limit's ops: any graph, and no single op."""


class Sample(pydantic.BaseModel, extra="forbid", frozen=True, defer_build=True):
    """A message that the backend really gave, or the part of it that matters, and a case that makes it do so."""

    message: str
    op: str | None = None
    opset: int | None = None
    types: dict[str, str] = {}
    attributes: dict[str, Any] = {}
    inputs: list[Any] = []
    """For each input: the shape of a tensor of ones, `{constant: TENSOR}`, or null if it is left out."""
    outputs: list[bool] = [True]
    source: str | None = None
    """Where the message comes from, if no case gives it with the pinned version on a CPU."""


class Limit(pydantic.BaseModel, extra="forbid", frozen=True, defer_build=True):
    pattern: re.Pattern[str]
    ops: Names
    reason: str
    dtypes: bool = False
    """Whether the backend then lacks every case of the op with that opset and those dtypes."""
    sample: Sample

    def matches(self, op: str, message: str) -> bool:
        return (op in self.ops or self.ops == [ANY_OP]) and self.pattern.search(message) is not None


class LimitsFile(pydantic.BaseModel, extra="forbid", frozen=True, defer_build=True):
    includes: Names = []
    """Backends whose code this one runs too."""
    limits: list[Limit]


def read(path: Path) -> LimitsFile:
    return yamlfile.read(path).validate(LimitsFile)


@cache
def limits_of(backend: str) -> tuple[Limit, ...]:
    """By the backend's name, or the top-level package of an `onnx:` module, as in onnx:onnxruntime.backend."""
    name = re.split(r"[.:]", backend.removeprefix("onnx:"))[0]
    path = {each.stem: each for each in FOLDER.glob("*.yaml")}.get(name)
    if path is None or backend.endswith(".py"):
        return ()
    listed = read(path)
    return (*listed.limits, *(limit for other in listed.includes for limit in limits_of(other)))


def stated(backend: str, op: str, message: str) -> Limit | None:
    """The limit that the message states, if it is listed."""
    return next((limit for limit in limits_of(backend) if limit.matches(op, message)), None)


def stated_by_runtime(runtime: str, message: str) -> Limit | None:
    """As `stated`, for a converted program. A converter may have turned the case's op into any other."""
    of_ops = (limit for limit in limits_of(runtime) if limit.ops != [GRAPHS])
    return next((limit for limit in of_ops if limit.pattern.search(message)), None)
