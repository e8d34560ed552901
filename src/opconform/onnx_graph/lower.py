"""Builds one ONNX model from one case, from a pack of independent ones, or from a graph."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
import onnx
import onnx.helper

from opconform import dtypes
from opconform.cases.case import Case, Node
from opconform.cases.graph import GraphNode, TypedGraph
from opconform.dtypes import Array
from opconform.errors import OpconformError
from opconform.generation.graphs.free_lengths import free_lengths
from opconform.onnx_graph import composed
from opconform.onnx_graph.builder import ModelBuilder
from opconform.onnx_graph.types import CODE_OF
from opconform.spec.spec import Spec
from opconform.spec.variant import onnx_schema, variant

_KINDS = {
    "int": onnx.AttributeProto.INT,
    "bool": onnx.AttributeProto.INT,
    "dtype": onnx.AttributeProto.INT,
    "float": onnx.AttributeProto.FLOAT,
    "string": onnx.AttributeProto.STRING,
    "ints": onnx.AttributeProto.INTS,
    "floats": onnx.AttributeProto.FLOATS,
    "strings": onnx.AttributeProto.STRINGS,
}


def lower(cases: Sequence[Case]) -> onnx.ModelProto:
    """The cases share an op and an opset. The model's inputs and outputs are theirs, in order."""
    first = cases[0].node
    if first.model:
        return first.model.proto
    if first.graph:
        return _graph_model(first.graph)
    binding = first.spec.bindings["onnx"]
    assert first.opset is not None
    graph = ModelBuilder(first.opset, binding.domain)
    for number, case in enumerate(cases):
        _add(graph, case, f"_{number}" if len(cases) > 1 else "")
    return graph.model


@cache
def _attribute_kinds_and_required_inputs(spec: Spec, opset: int) -> tuple[dict[str, Any], int]:
    """The kind of each attribute, and how many inputs must be present."""
    schema = onnx_schema(spec, opset)
    if schema is None:
        return {}, 0
    return {name: attribute.type.value for name, attribute in schema.attributes.items()}, schema.min_input


@lru_cache(4096, typed=True)
def _attribute(name: str, kind: Any, value: Any) -> onnx.AttributeProto:
    return onnx.helper.make_attribute(name, int(value) if isinstance(value, bool) else value, attr_type=kind)


def _add(graph: ModelBuilder, case: Case, suffix: str) -> None:
    node, spec = case.node, case.node.spec
    binding = spec.bindings["onnx"]
    names = node.input_names

    def operand(position: int, x: Array) -> str:
        how = node.delivery[position]
        if how == "fed":
            return graph.input(names[position] + suffix, x)
        return names[position] if binding.composed and how == "static" else graph.constant(x, names[position] + suffix)

    inputs, attributes = _inputs_and_attributes(graph, node, case.inputs, operand, suffix)
    ports = spec.output_ports(len(node.outputs))
    outputs = [f"{name}_out{suffix}" if dtype else "" for (name, _), dtype in zip(ports, node.outputs, strict=True)]
    for name, dtype in zip(outputs, node.outputs, strict=True):
        if dtype:
            graph.output(name, dtype)
    if binding.op:
        graph.node(binding.op, _trimmed(inputs), _trimmed(outputs), binding.domain).attribute.extend(attributes)
    elif spec.op in composed.BINDINGS:
        composed.BINDINGS[spec.op](graph, case, inputs, outputs)
    else:
        raise OpconformError(f"{spec.path}: opconform has no composed ONNX binding for {spec.op}. Name an `op`.")


def _inputs_and_attributes(
    graph: ModelBuilder, node: Node, values: Sequence[Array | None], operand: Callable[[int, Array], str], suffix: str
) -> tuple[list[str], list[onnx.AttributeProto]]:
    """`operand` names the tensor for the input at a position, and adds it to the model if need be."""
    spec = node.spec
    assert node.opset is not None
    kinds, required = _attribute_kinds_and_required_inputs(spec, node.opset)
    as_attribute = variant(spec, node.opset).as_attribute
    attributes = [onnx.helper.make_attribute(name, value) for name, value in spec.bindings["onnx"].fixed.items()]
    for name, value in node.attributes.items():
        kind = spec.attributes[name].type
        attributes.append(_attribute(name, _KINDS[kind], CODE_OF[value] if kind == "dtype" else value))

    inputs: list[str] = []
    for position, ((name, port), x) in enumerate(zip(spec.input_ports(len(values)), values, strict=True)):
        if name in as_attribute:
            if x is not None and kinds[name] == onnx.AttributeProto.TENSOR:
                attributes.append(onnx.helper.make_attribute(name, onnx.numpy_helper.from_array(x)))
            elif x is not None:
                many = kinds[name] in (onnx.AttributeProto.INTS, onnx.AttributeProto.FLOATS)
                attributes.append(_attribute(name, kinds[name], tuple(x.ravel().tolist()) if many else x.item()))
        elif x is None and len(inputs) < required:
            # Older opsets, such as Resize-11, mark an input as unused by making it empty.
            empty = np.zeros(0, dtypes.NUMPY[node.types.get(port.type, port.type)])
            inputs.append(graph.constant(empty, name + suffix))
        else:
            inputs.append("" if x is None else operand(position, x))
    return inputs, attributes


def has_onnx_form(typed: TypedGraph) -> bool:
    return all(node.spec.onnx_op and not node.spec.bindings["onnx"].is_custom for node in typed.nodes)


def _graph_model(typed: TypedGraph) -> onnx.ModelProto:
    """Every output has at least its rank declared, as ONNX's checker demands."""
    graph, example = typed.graph, typed.example
    model = ModelBuilder(graph.opset)
    symbols = free_lengths(typed) if graph.declared == "symbolic" else {}
    for name, x in graph.inputs.items():
        if not x.is_constant:
            # How long a list of axes or lengths is settles a rank, which exporters always know.
            is_unknown = graph.declared == "unknown" and name not in typed.shape_like
            lengths = [None if is_unknown else symbols.get((name, axis), n) for axis, n in enumerate(x.value.shape)]
            model.input(name, x.value, lengths)
    added: set[str] = set()
    for number, (wiring, node) in enumerate(typed.steps):

        def operand(position: int, x: Array, wiring: GraphNode = wiring) -> str:
            name = str(wiring.inputs[position])
            if graph.is_constant(name) and name not in added:
                added.add(name)
                if graph.constant_nodes:
                    return model.apply("Constant", output=name, value=onnx.numpy_helper.from_array(x))
                return model.constant(x, name)
            return name

        values = [example[name] if name else None for name in wiring.inputs]
        inputs, attributes = _inputs_and_attributes(model, node, values, operand, f"_unused_{number}")
        outputs = [name or "" for name in wiring.outputs]
        model.node(str(node.spec.onnx_op), _trimmed(inputs), _trimmed(outputs)).attribute.extend(attributes)
        for name in outputs if graph.declared == "all" else ():
            if name and name not in graph.outputs:
                model.intermediate(name, example[name])
    for name in graph.outputs:
        y = example[name]
        model.output(name, dtypes.NAME_OF[y.dtype], y.shape if graph.declared == "all" else [None] * y.ndim)
    return model.model


def _trimmed(names: list[str]) -> list[str]:
    while names and not names[-1]:
        names = names[:-1]
    return names
