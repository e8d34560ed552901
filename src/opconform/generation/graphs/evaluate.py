"""Works out a graph's dtypes, and its values with each tensor rounded to its dtype. That shows whether it is valid."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case, Delivery, Node, fits_opset, make_node
from opconform.cases.graph import Graph, GraphNode, TypedGraph
from opconform.dtypes import Array
from opconform.numerics.approx import value_of
from opconform.numerics.kernel_output import Invalid, require
from opconform.ops.lookup import compute_in_graph
from opconform.spec.spec import Spec
from opconform.spec.variant import variant

MOST_ELEMENTS = 2**16
_MOST_AXES = 8
_TOO_LARGE = f"a tensor has over {MOST_ELEMENTS:,} elements, or over {_MOST_AXES} axes"


class NotAtOpset(Invalid):
    """The node might be valid at another opset."""


def typed_node(wiring: GraphNode, tensors: Mapping[str, Array], opset: int, constants: Sequence[bool]) -> Node:
    """`constants` says which inputs are. Nodes that are alike are one object, so that work on them can be cached."""
    given = tuple(name and dtypes.NAME_OF[tensors[name].dtype] for name in wiring.inputs)
    asked = tuple(name is not None for name in wiring.outputs)
    # The text tells 0.0 from -0.0.
    settings = tuple(wiring.attributes.items()), repr(wiring.attributes)
    return _typed_node(wiring.spec, opset, given, tuple(constants), asked, *settings)


@lru_cache(4096)
def _typed_node(
    spec: Spec,
    opset: int,
    given: tuple[str | None, ...],
    constants: tuple[bool, ...],
    asked: tuple[bool, ...],
    settings: tuple[tuple[str, Any], ...],
    spelling: str,
) -> Node:
    if spec.onnx_op and spec.in_force(opset) is None:
        raise NotAtOpset(f"{spec.op} does not exist at opset {opset}")
    attributes, admitted = dict(settings), variant(spec, opset if spec.onnx_op else None)
    types = {a.variable: attributes[n] for n, a in spec.attributes.items() if a.variable and n in attributes}
    ports = spec.input_ports(len(given))
    require(len(ports) == len(given) >= len(spec.inputs), f"{spec.op} has other inputs")
    require(len(spec.output_ports(len(asked))) == len(asked), f"{spec.op} has fewer outputs")
    for (name, port), dtype, is_constant in zip(ports, given, constants, strict=True):
        if dtype is None:
            require(port.optional, f"{spec.op} needs its input {name}")
            continue
        wanted = types.setdefault(port.type, dtype) if port.type in spec.dtypes else port.type
        require(dtype == wanted, f"{name} of {spec.op} is {dtype}, where it has to be {wanted}")
        if name in admitted.as_attribute and not is_constant:
            raise NotAtOpset(f"{name} of {spec.op} is an attribute at opset {opset}")
    for variable, allowed in spec.dtypes.items():
        if variable not in types:
            # The kernel rejects a wrong guess at the dtype of an output that no input settles.
            options = admitted.dtypes[variable] or allowed
            types[variable] = next(x for x in (*reversed(types.values()), "float32", "uint8", *options) if x in options)
        require(types[variable] in allowed, f"{spec.op} does not take {types[variable]}")
    # A single op's first input is always fed. So a fault in folding constants is the graph's.
    weights = [position for position, is_constant in enumerate(constants) if position and is_constant]
    node = make_node(spec, admitted.opset, types, attributes, len(given), asked, weights)
    if not fits_opset(Case(node, [np.zeros(()) if dtype else None for dtype in given], "")):
        raise NotAtOpset(f"{spec.op} lacks these dtypes, inputs or attributes at opset {opset}")
    return node


def node_case(wiring: GraphNode, node: Node, tensors: Mapping[str, Array]) -> Case:
    """The node by itself, on these values."""
    return Case(node, tuple(tensors[name] if name else None for name in wiring.inputs), wiring.spec.op)


def run_node(wiring: GraphNode, node: Node, tensors: dict[str, Array]) -> None:
    """Adds the node's outputs to `tensors`."""
    with np.errstate(all="ignore"):
        outs = compute_in_graph(node, [dtypes.widen(tensors[name]) if name else None for name in wiring.inputs])
    require(len(outs) >= len(wiring.outputs), "the op gives fewer outputs")
    for name, dtype, out in zip(wiring.outputs, node.outputs, outs, strict=False):
        if name and dtype:
            tensors[name] = dtypes.round_to(value_of(out.value), dtype)
            require(tensors[name].size <= MOST_ELEMENTS and tensors[name].ndim <= _MOST_AXES, _TOO_LARGE)


def evaluated(graph: Graph, ran: Collection[GraphNode] = (), values: Mapping[str, Array] | None = None) -> TypedGraph:
    """Raises Invalid. The nodes `ran` have given `values` already, and do not run again on the same inputs."""
    tensors = {name: x.value for name, x in graph.inputs.items()}
    nodes = []
    for wiring in graph.nodes:
        node = typed_node(wiring, tensors, graph.opset, [*map(graph.is_constant, wiring.inputs)])
        if values and wiring in ran and all(tensors[name] is values[name] for name in wiring.inputs if name):
            tensors.update({name: values[name] for name in wiring.outputs if name})
        else:
            run_node(wiring, node, tensors)
        nodes.append(node)
    require(graph.outputs and graph.inputs.keys().isdisjoint(graph.outputs), "each output comes from a node")
    return TypedGraph(graph, tuple(nodes), tensors)


def graph_case(spec: Spec, typed: TypedGraph, name: str) -> Case:
    """The graph on its own inputs, as a case of the pattern `spec`."""
    graph = typed.graph
    delivery: tuple[Delivery, ...] = tuple("weight" if x.is_constant else "fed" for x in graph.inputs.values())
    outputs = tuple(dtypes.NAME_OF[typed.example[each].dtype] for each in graph.outputs)
    node = Node(spec, graph.opset, {spec.main_variable: graph.dtype}, {}, delivery, outputs, typed)
    return Case(node, tuple(x.value for x in graph.inputs.values()), name)


def graph_of(case: Case) -> Graph:
    """A graph case's graph, with that case's values."""
    assert case.node.graph
    graph = case.node.graph.graph
    pairs = zip(graph.inputs.items(), case.inputs, strict=True)
    return replace(graph, inputs={name: replace(old, value=np.asarray(x)) for (name, old), x in pairs})
