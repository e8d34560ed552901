"""What can be read from a saved example without its spec."""

from dataclasses import replace
from functools import partial

import numpy as np

from opconform import dtypes, literals
from opconform.dtypes import Array
from opconform.results.compression import decompressed
from opconform.results.example_records import Example, Tensor
from opconform.results.record import Scalar
from opconform.results.records import Signature
from opconform.results.signature import CaseProperties, InputProperties


def array_of(tensor: Tensor) -> Array:
    if tensor.compressed is None:
        return literals.from_scalars(tensor.data, tensor.shape, tensor.dtype)
    dtype = np.dtype(dtypes.NUMPY[tensor.dtype])
    return np.frombuffer(decompressed(tensor.compressed, tensor.size * dtype.itemsize), dtype).reshape(tensor.shape)


def stored_at(tensor: Tensor, position: int) -> Scalar | None:
    """The element at a row-major position, unless it was left out of an excerpt."""
    return dict(zip(tensor.at or range(len(tensor.data)), tensor.data, strict=False)).get(position)


def failing_output(example: Example, outputs: list[Tensor] | None) -> Tensor | None:
    """Of the example's expected outputs, or of its actual ones, the one that differs."""
    return outputs[example.output] if outputs and 0 <= example.output < len(outputs) else None


def main_dtype(example: Example) -> str:
    """Types are saved in the spec's order, which has the main variable first."""
    return next(iter(example.types.values()), "")


def _values(tensor: Tensor) -> Array:
    with np.errstate(invalid="ignore"):
        return array_of(tensor).astype(np.float64)


def saved_properties(example: Example, signature: Signature | None = None) -> CaseProperties:
    """With what the example's own signature adds."""
    inputs = {
        x.name: InputProperties(tuple(x.shape), x.delivery or "fed", partial(_values, x)) for x in example.inputs if x
    }
    outputs = sum(dtype is not None for dtype in example.output_dtypes)
    rules = frozenset([*example.rules, *(signature.rules if signature else ())])
    properties = CaseProperties(
        main_dtype(example), example.types, example.opset, example.attributes, inputs, outputs, rules
    )
    if example.graph is None:
        return properties
    passes = frozenset(each.subject for each in signature.conditions if each.kind == "pass") if signature else None
    ops = tuple(node.op for node in example.graph.nodes)
    return replace(properties, graph_ops=ops, declared=example.graph.declared, passes=passes)
