"""The one code path of the backends that are called through a framework's own Python API."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opconform.worker.adapter import Adapter, BadNodes, Call, Program, RunFunction, Tensor
from opconform.worker.framework import Build, Framework, arguments, binding, inputs_of, wanted
from opconform.worker.native_script import native_script


def native_adapter(
    version: str,
    framework: Framework,
    build: Build,
    options: Mapping[str, Any],
    build_graph: Build | None = None,
    **fields: Any,
) -> Adapter:
    """`build_graph` is for graphs, if `build` is not. It also takes `disabled`, the passes to switch off."""

    def apply(call: Call, tensors: list[Tensor]) -> list[Tensor]:
        framework.screen(call)
        inputs = inputs_of(call, lambda: tensors.pop(0), lambda x: framework.to_tensor(x.data))
        positional, keywords = arguments(framework, call, inputs)
        function = binding(framework, call.family, call.op, call.binding)[0]
        return wanted(function(*positional, **keywords), call.outputs)

    def prepare_graph(program: Program) -> RunFunction:
        def function(*fed: Tensor) -> list[Tensor]:
            tensors = {name: fed[position] for position, name in enumerate(program.feeds)}
            for call in program.calls:
                results = apply(call, [tensors[x.name] for x in call.inputs if x and x.data is None])
                tensors.update({name: results[position] for position, name in enumerate(filter(None, call.results))})
            return [tensors[name] for name in program.graph_outputs]

        return (build_graph or build)(function, list(program.example), **graph_options(program))

    def graph_options(program: Program) -> Mapping[str, Any]:
        return {**options, "disabled": list(program.disabled)} if build_graph else options

    def prepare(program: Program) -> RunFunction:
        if program.graph_outputs:
            return prepare_graph(program)

        def function(*fed: Tensor) -> list[Tensor]:
            tensors, results, culprits = list(fed), [], []
            for position, call in enumerate(program.calls):
                count = sum(x is not None and x.data is None for x in call.inputs)
                own, tensors = tensors[:count], tensors[count:]
                try:
                    results += apply(call, own)
                except Exception:
                    if len(program.calls) == 1:
                        raise
                    culprits.append(position)
            if culprits:
                raise BadNodes(culprits)
            return results

        return build(function, list(program.example), **options)

    def script(program: Program) -> str:
        if program.graph_outputs:
            return native_script(framework, build_graph or build, graph_options(program), program)
        return native_script(framework, build, options, program)

    fields = {"details": options, "script": script, **fields}
    return Adapter(version, prepare, standard=framework.standard, **fields)
