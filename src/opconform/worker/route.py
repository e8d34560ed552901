"""A route: a converter from a framework, and a runtime for what it makes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from opconform.worker.adapter import Adapter, Array, ConvertedModel, Program, RunFunction
from opconform.worker.framework import Framework
from opconform.worker.traceable import Function


@dataclass(frozen=True)
class Source:
    framework: Framework
    adapter: Adapter
    """Runs each case without the converter. What fails there is not held against the route."""
    name: str


@dataclass(frozen=True)
class Route:
    source: Source
    convert: Callable[..., Any]
    """A module-level function `(function, example, **options)`. `function` maps the fed tensors to a list of them."""
    load: Callable[[Any, list[Array]], RunFunction]
    """A module-level function `(converted, example)`, which ends as a `Build` does."""
    options: Mapping[str, Any] = field(default_factory=dict)
    reference: Callable[[Function, list[Array]], Sequence[Array] | ConvertedModel] | None = None
    """Converts the function, and has something other than the runtime answer the example."""
    part: Callable[[Any, slice], Any] | None = None
    """What computes some of the outputs of a converted pack. It takes all the pack's inputs."""
    load_source: Callable[[Program], str] | None = None
    """The source of `run_converted(converted, arrays)`, if `load` is not to be copied into reproducers."""
    tidy_log: Callable[[str], str] = str
    """For one that logs its errors: makes a message of the log and the error."""
    preamble: str = ""
    """Statements that a reproducer starts with."""
