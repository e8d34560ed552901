"""The one code path of the backends that take ONNX."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from opconform.worker.adapter import Adapter, Array, Program, Run
from opconform.worker.standalone import standalone

Load = Callable[..., Callable[[dict[str, Array]], Sequence[Array]]]
"""A module-level function from a serialised model and options to a function from named inputs to outputs."""


def onnx_adapter(version: str, load: Load, options: Mapping[str, str], **facts: Any) -> Adapter:
    def prepare(program: Program) -> Run:
        run = load(program.model, **options)
        return lambda inputs: run({name: inputs[i] for i, name in enumerate(program.feeds)})

    def script(program: Program) -> str:
        arguments = "".join(f", {name}={value!r}" for name, value in options.items())
        return f"{standalone(load)}\n\ndef run(model, inputs):\n    return {load.__name__}(model{arguments})(inputs)\n"

    facts = {"pack": 32, "details": options, "script": script, **facts}
    return Adapter(version, prepare, takes="onnx", standard="onnx", **facts)
