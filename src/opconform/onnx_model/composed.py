"""ONNX bindings for ops that ONNX lacks. Each is the function of the op's name.

A binding gets the names of its inputs and outputs. It reads static inputs from the case.
"""

from collections.abc import Sequence

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.onnx_model.graph import Graph
from opconform.onnx_model.types import CODE_OF


def dense_bincount(graph: Graph, case: Case, inputs: Sequence[str], outputs: Sequence[str]) -> None:
    """A scatter-add into one spare bin more than `size`, which takes the ignored values and is then cut off."""
    x, _, weights = inputs
    values, size, dtype = np.asarray(case.inputs[0]), np.asarray(case.inputs[1]), case.node.dtype
    limit, zero = graph.constant(size), graph.constant(np.zeros_like(size))
    counted = graph.apply("And", graph.apply("GreaterOrEqual", x, zero), graph.apply("Less", x, limit))
    bins = graph.constant(np.zeros((*values.shape[:-1], int(size) + 1), dtypes.NUMPY[dtype]))
    updates = weights or graph.constant(np.ones(values.shape, dtypes.NUMPY[dtype]))
    places = graph.apply("Where", counted, x, limit)
    sums = graph.apply("ScatterElements", bins, places, updates, axis=values.ndim - 1, reduction="add")
    if case.node.attributes.get("binary_output"):
        occurs = graph.apply("Greater", sums, graph.constant(np.zeros((), dtypes.NUMPY[dtype])))
        sums = graph.apply("Cast", occurs, to=CODE_OF[dtype])
    ends = (graph.constant(np.array([n], np.int64)) for n in (0, int(size), values.ndim - 1))
    graph.apply("Slice", sums, *ends, output=outputs[0])


bincount = dense_bincount
