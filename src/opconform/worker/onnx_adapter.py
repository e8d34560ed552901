"""The one code path of the backends that take ONNX."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from opconform.worker.adapter import Adapter, Array, Program, RunFunction
from opconform.worker.standalone import Library, define

Load = Callable[..., Callable[[dict[str, Array]], Sequence[Array]]]
"""A module-level function from a serialised model and options to a function from named inputs to outputs.
It ends by returning a lambda, or the function that it has just defined, whose parameter is `inputs`.
It may also take `is_graph`, `is_users_model`, and `disabled`, the names of the passes to switch off."""


def onnx_adapter(version: str, load: Load, options: Mapping[str, Any], **fields: Any) -> Adapter:
    parameters = inspect.signature(load).parameters

    def arguments(program: Program) -> Mapping[str, Any]:
        further = {"is_graph": bool(program.graph_outputs), "disabled": list(program.disabled)}
        further["is_users_model"] = program.is_users_model
        return {**options, **{name: value for name, value in further.items() if name in parameters}}

    def prepare(program: Program) -> RunFunction:
        run = load(program.model, **arguments(program))
        return lambda inputs: run({name: inputs[i] for i, name in enumerate(program.feeds)})

    def script(program: Program) -> str:
        library = Library([load], program.dtypes)
        return library.script(define("run(model, inputs)", library.compile_and_run(load.__name__, arguments(program))))

    fields = {"pack": 32, "graphs": 1, "details": options, "script": script, **fields}
    return Adapter(version, prepare, takes="onnx", standard="onnx", **fields)
