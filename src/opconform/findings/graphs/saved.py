"""A graph as results store it, and back."""

from opconform.cases.graph import Graph, GraphInput, GraphNode
from opconform.results.example_records import SavedCase, SavedGraph, SavedNode
from opconform.results.examples import array_of
from opconform.spec.spec import Spec


def onnx_ops(graph: Graph) -> list[str]:
    return [node.spec.onnx_op or node.spec.op for node in graph.nodes]


def saved_graph(graph: Graph) -> SavedGraph:
    nodes = [
        SavedNode(
            op=node.spec.op,
            onnx_op=node.spec.onnx_op,
            inputs=list(node.inputs),
            outputs=list(node.outputs),
            attributes=dict(node.attributes),
        )
        for node in graph.nodes
    ]
    return SavedGraph(
        nodes=nodes, outputs=list(graph.outputs), declared=graph.declared, constant_nodes=graph.constant_nodes
    )


def restored_graph(spec: Spec, saved: SavedCase) -> Graph:
    """Raises ValueError or LookupError if it does not fit today's specs."""
    if not (spec.pattern and saved.graph and saved.opset):
        raise ValueError("one of the example and the spec is a graph, and the other a single op")
    nodes = []
    for node in saved.graph.nodes:
        op = spec.pattern.op(node.op)
        attributes = {name: op.attribute_value(name, value) for name, value in node.attributes.items()}
        nodes.append(GraphNode(op, tuple(node.inputs), tuple(node.outputs), attributes))
    inputs = {x.name: GraphInput(array_of(x), x.delivery == "weight") for x in saved.inputs if x}
    graph = saved.graph
    dtype = saved.types[spec.main_variable]
    return Graph(inputs, tuple(nodes), tuple(graph.outputs), saved.opset, dtype, graph.declared, graph.constant_nodes)
