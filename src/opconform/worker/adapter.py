"""What an adapter is given, and what it provides."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

Array = Any
Tensor = Any
"""A framework's own tensor."""
RunFunction = Callable[[list[Array]], Sequence[Array]]

ALL_PASSES = "*"
"""Among the passes to switch off: the whole optimiser."""
USUAL_RUNTIME = "runtime"
"""Among them too: a rewriter is to have another runtime run its result."""


class Unsupported(Exception):
    """The backend declines the case. With `dtypes`, it declines every case of this op, opset and dtypes."""

    def __init__(self, message: str, *, dtypes: bool = False) -> None:
        super().__init__(message)
        self.dtypes = dtypes


class BadNodes(Exception):
    """Names the nodes of a pack that fail, which saves searching for them."""

    def __init__(self, positions: list[int]) -> None:
        super().__init__(f"nodes {positions} fail")
        self.positions = positions


@dataclass(frozen=True)
class Operand:
    name: str
    dtype: str
    shape: tuple[int, ...]
    delivery: str
    """`fed`, `weight` or `static`. In a graph, what another call computes is `fed`."""
    data: Array | None
    """None for a fed operand."""


@dataclass(frozen=True)
class Call:
    """One op to apply."""

    op: str
    family: str
    binding: str | None
    """The op's name in the backend's standard."""
    opset: int | None
    attributes: Mapping[str, Any]
    inputs: Sequence[Operand | None]
    outputs: Sequence[str | None]
    results: Sequence[str | None] = ()
    """In a graph: a name for each output. An operand's `name` is that of a feed, a constant or such a result."""


@dataclass(frozen=True)
class Program:
    """One or more independent calls. A run takes all their fed inputs and gives all their outputs, in order."""

    calls: Sequence[Call]
    """Empty for a backend that takes ONNX."""
    model: bytes
    """Empty for the others."""
    feeds: Sequence[str]
    example: Sequence[Array]
    """The first run's inputs, whose dtypes and shapes every run has."""
    dtypes: Sequence[str] = ()
    """For a script: those of all the inputs and outputs."""
    graph_outputs: Sequence[str] = ()
    """For a graph: the tensors that a run gives."""
    disabled: Sequence[str] = ()
    """The passes and the lower precisions to switch off."""
    is_users_model: bool = False
    """It is to run with the backend's own default settings, and not with those that suit a test."""
    check: str = ""
    """For a script: the rule on buffers that it is to check."""


@dataclass(frozen=True)
class CallResult:
    """What came of one call, or of one graph, on a route."""

    outputs: Sequence[Array] = ()
    source: Sequence[Array] = ()
    """The outputs of the source framework itself."""
    error: Exception | None = None
    stage: str = ""
    """At which the error was raised."""


class CallResults(list[CallResult]):
    """A run may give one of these for each call in place of its outputs, so that one bad call spoils no other."""


class CheckedOutputs(list[Array]):
    """The outputs of a plain call, with what further calls showed."""

    def __init__(self, outputs: Sequence[Array]) -> None:
        super().__init__(outputs)
        self.checks: list[tuple[str, Sequence[Array] | Exception]] = []
        """A rule, with other outputs that a call under it gave, or with the error that came of checking it."""


@dataclass(frozen=True)
class ConvertedModel:
    """A converter's ONNX output."""

    model: bytes
    inputs: Mapping[str, Array]


@dataclass(frozen=True)
class Adapter:
    version: str
    prepare: Callable[[Program], RunFunction]
    takes: str = "calls"
    """`calls` or `onnx`."""
    standard: str = "spec"
    """Whose promises bind the backend. `spec` is the standard that each op takes its meaning from."""
    runtime: str = ""
    """The runtime whose own ops and rules bind it too, such as `onnxruntime`."""
    pack: int = 1
    """The most calls in one program."""
    liberties: Sequence[str] = ()
    ops: Sequence[str] | None = None
    """The ops that it has, if not those that the specs bind to its standard."""
    details: Mapping[str, str] = field(default_factory=dict)
    """Facts for the report, such as the options in force."""
    declines: tuple[type[Exception], ...] = ()
    """The backend's own exception types for a feature that it lacks, besides NotImplementedError."""
    runs_user_code: bool = False
    """Then no exception is a fault of ours. A user's function that lacks a parameter raises in our frame."""
    script: Callable[[Program], str] | None = None
    """Standalone Python that defines `run(inputs)`, or `run(model, inputs)` for ONNX, for reproducers."""
    graphs: float = 0
    """The share of each pattern's graphs that it is to be given: 1 for all, and less if it compiles slowly."""
    passes: Sequence[str] = ()
    """The parts of its optimiser that a program may switch off, with ALL_PASSES if the whole of it can be."""
    rewriter: bool = False
    """It only rewrites a model, and another runtime computes the answer."""
    model_details: Mapping[str, str] = field(default_factory=dict)
    """The settings that are in force for a user's model, where they are not those of `details`."""
    lower_precisions: Mapping[str, str] = field(default_factory=dict)
    """Those of bfloat16, float16 and int8 in which it may compute a user's float32 model, each with the option that
    stops it. A program may switch them off as it does passes."""
    converter: bool = False
    """It converts a program and then runs the result, and enters each of its stages itself."""
    reference: Callable[[Program], Sequence[Array] | ConvertedModel] | None = None
    """For a converter: the converted program's answer to the example without the runtime, or the program as ONNX."""
    runs_on: str = ""
    """The shipped backend that runs what it converts, and whose limits hold for it too."""
    compile_cost: int = 1
    """How many runs of an experiment one compile is to count as. Above 1, all that can be packed is."""
    checks: Sequence[str] = ()
    """The rules on buffers that each run checks. It enters each as a stage."""
    logs_errors: bool = False
    """Its exceptions say little, and the reason is in what it prints to standard error."""
    kernel_dtype: Callable[[Program], str | None] | None = None
    """The dtype of the kernel that runs a call, if that is not the dtype of its first fed input."""
    warm_up: Callable[[], None] | None = None
    """Loads what the first case would. With it, cases run in forks of the worker, which start in no time."""


def beyond_numpy(*dtypes: str) -> bool:
    """Whether NumPy lacks one of these, as a backend spells them. A script with none drops the code for them."""
    return any(re.search("bfloat|float[48]|int4|^bf16|^f[48]e|^[iu]4", dtype) for dtype in dtypes)


def split_prefixed(given: Mapping[str, str], prefix: str) -> tuple[dict[str, str], dict[str, str]]:
    """The options `prefix.KEY=VALUE` by their keys, and the others."""
    own = {name[len(prefix) + 1 :]: value for name, value in given.items() if name.startswith(f"{prefix}.")}
    return own, {name: value for name, value in given.items() if not name.startswith(f"{prefix}.")}


def whole_number(option: str, text: str) -> int | None:
    """None if the option is left out."""
    if text and not (text.isdecimal() and int(text) > 0):
        raise ValueError(f"{option} cannot be {text!r}. Give a whole number above 0.")
    return int(text) if text else None


def read_options(given: Mapping[str, str], **known: str | Sequence[str]) -> dict[str, str]:
    """Options with their defaults. A tuple lists an option's choices, the default first."""
    for name, value in given.items():
        if name not in known:
            raise ValueError(f"unknown option {name!r}. This backend takes: {', '.join([*known, 'as', 'python'])}.")
        if not isinstance(known[name], str) and value not in known[name]:
            raise ValueError(f"{name} cannot be {value!r}. Choose from: {', '.join(known[name])}.")
    return {name: given.get(name, value if isinstance(value, str) else value[0]) for name, value in known.items()}
