"""The one code path of the converters to ONNX. A shipped backend runs their output, which `runtime=` names."""

from __future__ import annotations

import ast
import importlib
from collections.abc import Callable, Mapping
from typing import Any

import onnx

from opconform.worker.adapter import Adapter, Array, ConvertedModel, Program, RunFunction
from opconform.worker.route import Route, Source
from opconform.worker.route_adapter import route_adapter
from opconform.worker.standalone import define
from opconform.worker.traceable import Function

RUNTIMES = ("onnxruntime", "openvino", "tract", "tvm", "iree", "onnx-reference")


def inputs_by_name(proto: onnx.ModelProto, arrays: list[Array]) -> dict[str, Array]:
    """The inputs are named x0, x1 and so on. A converter may drop one that it does not need."""
    return {port.name: arrays[int(port.name[1:])] for port in proto.graph.input}


def _part(proto: onnx.ModelProto, outputs: slice) -> onnx.ModelProto:
    part = onnx.ModelProto()
    part.CopyFrom(proto)
    graph = part.graph
    needed = {port.name for port in graph.output[outputs]}
    del graph.output[outputs.stop :], graph.output[: outputs.start]
    for position in reversed(range(len(graph.node))):
        if needed.isdisjoint(graph.node[position].output):
            del graph.node[position]
        else:
            needed |= _reads(graph.node[position])
    for listed in (graph.input, graph.initializer, graph.value_info):
        for position in reversed(range(len(listed))):
            if listed[position].name not in needed:
                del listed[position]
    return part


def _reads(node: onnx.NodeProto) -> set[str]:
    inner = [each for attribute in node.attribute for each in attribute.g.node]
    return {*filter(None, node.input)}.union(*map(_reads, inner))


def _load_source(runtime: Adapter, program: Program) -> str:
    """The runtime's own script, inside one function, so that its names meet none of the converter's."""
    assert runtime.script
    *definitions, run = ast.parse(runtime.script(program)).body
    assert isinstance(run, ast.FunctionDef)
    imports = [ast.unparse(each) for each in definitions if isinstance(each, ast.Import)]
    others = [ast.unparse(each) for each in (*definitions, *run.body) if not isinstance(each, ast.Import)]
    given = "model = proto.SerializeToString()"
    fed = "inputs = {port.name: arrays[int(port.name[1:])] for port in proto.graph.input}"
    return "\n".join([*imports, define("run_converted(proto, arrays)", given, fed, *others)])


def onnx_route_adapter(
    version: str,
    source: Source,
    convert: Callable[..., onnx.ModelProto],
    options: Mapping[str, Any],
    runtime_name: str,
    runtime_options: Mapping[str, str],
    **fields: Any,
) -> Adapter:
    module = importlib.import_module(f"opconform.worker.adapters.{runtime_name.replace('-', '_')}")
    runtime: Adapter = module.start(runtime_options)

    def load(proto: onnx.ModelProto, example: list[Array]) -> RunFunction:
        inputs = inputs_by_name(proto, example)
        run = runtime.prepare(Program([], proto.SerializeToString(), list(inputs), list(inputs.values())))
        positions = [int(name[1:]) for name in inputs]
        return lambda arrays: run([arrays[position] for position in positions])

    def reference(function: Function, example: list[Array]) -> ConvertedModel:
        proto = convert(function, example, **options)
        return ConvertedModel(proto.SerializeToString(), inputs_by_name(proto, example))

    route = Route(source, convert, load, options, reference, _part, lambda program: _load_source(runtime, program))
    details = {**fields.pop("details"), "runtime": f"{runtime_name} {runtime.version}"}
    details |= {f"runtime.{name}": str(value) for name, value in runtime.details.items()}
    # The converter runs the source framework's own code too.
    declines = (*source.adapter.declines, *runtime.declines)
    own = {"declines": declines, "logs_errors": runtime.logs_errors, "runs_on": runtime_name}
    return route_adapter(version, route, runtime.liberties, details=details, **own, **fields)
