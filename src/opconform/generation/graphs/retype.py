"""A graph in another dtype."""

from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.cases.graph import Graph
from opconform.generation.graphs.roles import input_kinds


def in_dtype(graph: Graph, dtype: str) -> Graph:
    """With every input and cast of the main dtype in another one."""
    old = dtypes.NUMPY[graph.dtype]
    kinds = input_kinds(graph)
    inputs = {
        name: replace(x, value=dtypes.round_to(x.value.astype(np.float64), dtype))
        if x.value.dtype == old and kinds[name] != "position"
        else x
        for name, x in graph.inputs.items()
    }
    nodes = tuple(
        replace(
            node, attributes={key: dtype if value == graph.dtype else value for key, value in node.attributes.items()}
        )
        for node in graph.nodes
    )
    return replace(graph, inputs=inputs, nodes=nodes, dtype=dtype)
