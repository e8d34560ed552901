"""Smaller and plainer versions of a graph. None knows an op: the kernels reject those that are invalid."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.cases.graph import Graph, GraphInput, TypedGraph
from opconform.generation.graphs.roles import input_kinds

_DATA = ("float", "integer", "bool")


def fewer_nodes(typed: TypedGraph) -> Iterator[Graph]:
    """The graph is cut, and never given further outputs: an optimiser leaves alone what it has to show."""
    graph, values = typed.graph, typed.example
    for name in graph.outputs if len(graph.outputs) > 1 else ():
        yield replace(graph, outputs=(name,)).pruned()
    for name in graph.outputs if len(graph.outputs) > 2 else ():
        yield replace(graph, outputs=tuple(each for each in graph.outputs if each != name)).pruned()
    for node in graph.nodes[:-1]:
        if (result := node.outputs[0]) and result not in graph.outputs:
            yield replace(graph, outputs=(result,)).pruned()
    for node in reversed(graph.nodes):
        if not set(node.outputs) & set(graph.outputs):
            is_constant = all(graph.is_constant(name) for name in node.inputs if name)
            is_position = any(name in typed.shape_like for name in node.outputs)
            for constant in dict.fromkeys((is_constant or is_position, False)):
                given = {name: GraphInput(values[name], constant) for name in node.outputs if name}
                others = tuple(each for each in graph.nodes if each is not node)
                yield replace(graph, inputs={**graph.inputs, **given}, nodes=others).pruned()
    for node in graph.nodes:
        old = str(node.outputs[0])
        for new in dict.fromkeys(name for name in node.inputs if name and not graph.is_constant(name)):
            if old in values and values[new].dtype == values[old].dtype:
                outputs = tuple(dict.fromkeys(new if name == old else name for name in graph.outputs))
                yield replace(graph.rewired(old, new), outputs=outputs).pruned()


def plainer_settings(typed: TypedGraph) -> Iterator[Graph]:
    graph = typed.graph
    if graph.declared != "inputs":
        yield replace(graph, declared="inputs")
    if graph.constant_nodes:
        yield replace(graph, constant_nodes=False)
    for name in typed.shape_like:
        if name in graph.inputs and not graph.is_constant(name):
            yield graph.with_input(name, is_constant=True)
    for node in graph.nodes:
        for name in node.attributes:
            if not node.spec.attributes[name].required and not node.spec.attributes[name].variable:
                yield graph.with_node(node, node.with_attribute(name, None))
        for position, (_, port) in enumerate(node.spec.input_ports(len(node.inputs))):
            if port.optional and node.inputs[position]:
                yield graph.with_node(node, node.with_input(position, None)).pruned()


def shorter_axes(typed: TypedGraph) -> Iterator[Graph]:
    graph, kinds = typed.graph, input_kinds(typed.graph)
    data = {name: x.value for name, x in graph.inputs.items() if kinds[name] != "position"}

    def with_values(values: dict[str, dtypes.Array]) -> Graph:
        changed = {name: replace(graph.inputs[name], value=np.array(x)) for name, x in values.items()}
        return replace(graph, inputs={**graph.inputs, **changed})

    for length in sorted({length for x in data.values() for length in x.shape if length > 1}, reverse=True):
        for shorter in range(1, min(length, 3)):
            cut = {name: x[tuple(slice(shorter if n == length else n) for n in x.shape)] for name, x in data.items()}
            yield with_values(cut)
            following = {
                name: np.where(x.value == length, shorter, x.value).astype(x.value.dtype)
                for name, x in graph.inputs.items()
                if name not in data and np.any(x.value == length)
            }
            if following:
                yield with_values(cut | following)
    for name, x in data.items():
        for axis, length in enumerate(x.shape):
            if length > 1:
                yield with_values({name: x.take([0], axis)})


def plainer_values(typed: TypedGraph) -> Iterator[Graph]:
    graph, kinds = typed.graph, input_kinds(typed.graph)
    for name, x in graph.inputs.items():
        dtype = dtypes.NAME_OF[x.value.dtype]
        if kinds[name] in _DATA[:2] and x.value.size:
            wide = x.value.astype(np.float64)
            if not np.all((np.abs(wide) <= 9) & (wide % 0.25 == 0)):
                counting = np.arange(x.value.size).reshape(x.value.shape) % 7 + 1
                yield graph.with_input(name, value=dtypes.round_to(counting, dtype))
                quarters = np.where(np.abs(wide) < 1e4, np.rint(wide * 4) / 4, wide)
                if not np.array_equal(quarters, wide, equal_nan=True):
                    yield graph.with_input(name, value=dtypes.round_to(quarters, dtype))
