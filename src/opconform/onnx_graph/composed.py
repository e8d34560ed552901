"""ONNX bindings for ops that ONNX lacks. `BINDINGS` has them by op.

A binding gets the names of its inputs and outputs. It reads static inputs from the case.
"""

from collections.abc import Sequence

import numpy as np
import onnx.numpy_helper

from opconform import dtypes
from opconform.cases.case import Case
from opconform.onnx_graph.builder import ModelBuilder
from opconform.onnx_graph.types import CODE_OF


def _filled(graph: ModelBuilder, shape: Sequence[int], value: int, dtype: str) -> str:
    array = np.full(shape, value, dtypes.NUMPY[dtype])
    if array.size:
        return graph.constant(array)
    # Some backends misread an empty constant, which the op being tested does not have.
    one = onnx.numpy_helper.from_array(np.full(1, value, array.dtype))
    return graph.apply("ConstantOfShape", graph.constant(np.array(shape, np.int64)), value=one)


def dense_bincount(graph: ModelBuilder, case: Case, inputs: Sequence[str], outputs: Sequence[str]) -> None:
    """A scatter-add into one spare bin more than `size`, which takes the ignored values and is then cut off."""
    x, _, weights = inputs
    values, size, dtype = np.asarray(case.inputs[0]), np.asarray(case.inputs[1]), case.node.dtype
    limit, zero = graph.constant(size), graph.constant(np.zeros_like(size))
    counted = graph.apply("And", graph.apply("GreaterOrEqual", x, zero), graph.apply("Less", x, limit))
    bins = _filled(graph, (*values.shape[:-1], int(size) + 1), 0, dtype)
    updates = weights or _filled(graph, values.shape, 1, dtype)
    places = graph.apply("Where", counted, x, limit)
    sums = graph.apply("ScatterElements", bins, places, updates, axis=values.ndim - 1, reduction="add")
    if case.node.attributes.get("binary_output"):
        occurs = graph.apply("Greater", sums, graph.constant(np.zeros((), dtypes.NUMPY[dtype])))
        sums = graph.apply("Cast", occurs, to=CODE_OF[dtype])
    ends = (graph.constant(np.array([n], np.int64)) for n in (0, int(size), values.ndim - 1))
    graph.apply("Slice", sums, *ends, output=outputs[0])


BINDINGS = {"bincount": dense_bincount, "dense_bincount": dense_bincount}
