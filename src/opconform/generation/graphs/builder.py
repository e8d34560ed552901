"""Adds inputs and nodes to a graph, and keeps the value of each tensor at hand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases.graph import Graph, GraphInput, GraphNode, TypedGraph
from opconform.dtypes import Array
from opconform.generation.graphs.evaluate import evaluated, run_node, typed_node
from opconform.numerics.kernel_output import require
from opconform.spec.spec import Spec

Operand = Any
"""A tensor's name; None; or a number, list or array, which becomes a constant."""


def in_dtype(literal: Any, dtype: str) -> Array:
    """Raises Invalid if an integer dtype cannot hold the numbers."""
    array = np.asarray(literal)
    if not dtypes.is_float(dtype) and array.size:
        low, high = dtypes.integer_range(dtype)
        fits = all(low <= number <= high and number % 1 == 0 for number in array.ravel().tolist())
        require(fits, f"{dtype} cannot hold {literal}")
    return dtypes.round_to(array, dtype)


class GraphBuilder:
    def __init__(self, graph: Graph, tensors: Mapping[str, Array], op: Callable[[str], Spec]) -> None:
        self.graph, self.tensors, self.op = graph, dict(tensors), op
        self.ran = set(graph.nodes)

    def finished(self, graph: Graph) -> TypedGraph:
        """For a graph that was made from the builder's own. Raises Invalid."""
        return evaluated(graph, self.ran, self.tensors)

    @classmethod
    def empty(cls, opset: int, dtype: str, op: Callable[[str], Spec]) -> "GraphBuilder":
        return cls(Graph({}, (), (), opset, dtype), {}, op)

    @classmethod
    def editing(cls, typed: TypedGraph, op: Callable[[str], Spec]) -> "GraphBuilder":
        return cls(typed.graph, typed.example, op)

    def dtype(self, name: str) -> str:
        return dtypes.NAME_OF[self.tensors[name].dtype]

    def fresh_name(self, stem: str) -> str:
        names = (f"{stem}{number or ''}" for number in range(len(self.tensors) + 1))
        return next(name for name in names if name not in self.tensors)

    def add_input(self, stem: str, given: GraphInput) -> str:
        name = self.fresh_name(stem)
        self.tensors[name] = given.value
        self.graph = replace(self.graph, inputs={**self.graph.inputs, name: given})
        return name

    def constant(self, literal: Any, dtype: str, stem: str = "c") -> str:
        return self.add_input(stem, GraphInput(in_dtype(literal, dtype), is_constant=True))

    def apply(self, op: str, *operands: Operand, **attributes: Any) -> str:
        """Adds a node, and gives its first output."""
        return self.add_node(self.op(op), operands, attributes)[0]

    def add_node(
        self, spec: Spec, operands: Sequence[Operand], attributes: Mapping[str, Any], outputs: Sequence[str] = ()
    ) -> list[str]:
        """Gives the outputs: one for each stem in `outputs`, and at least the required ones. Raises Invalid."""
        operands = [*operands, *[None] * (len(spec.inputs) - len(operands))]
        inputs = self._named(spec, operands)
        typed = {name: spec.attribute_value(name, value) for name, value in attributes.items() if value is not None}
        names = []
        required = max(1, sum(not port.optional for port in spec.outputs.values()))
        for stem in (*outputs, *["t"] * (required - len(outputs))):
            names.append(self.fresh_name(stem))
            self.tensors[names[-1]] = np.zeros(())
        self.append(GraphNode(spec, inputs, tuple(names), typed))
        return names

    def append(self, wiring: GraphNode) -> None:
        constants = [*map(self.graph.is_constant, wiring.inputs)]
        run_node(wiring, typed_node(wiring, self.tensors, self.graph.opset, constants), self.tensors)
        self.ran.add(wiring)
        self.graph = replace(self.graph, nodes=(*self.graph.nodes, wiring))

    def _named(self, spec: Spec, operands: Sequence[Operand]) -> tuple[str | None, ...]:
        ports = spec.input_ports(len(operands))
        require(len(ports) == len(operands), f"{spec.op} takes {len(spec.inputs)} inputs")
        types = {port.type: self.dtype(x) for (_, port), x in zip(ports, operands, strict=True) if isinstance(x, str)}
        names: list[str | None] = []
        for (port_name, port), x in zip(ports, operands, strict=True):
            if x is None or isinstance(x, str):
                names.append(x)
                continue
            allowed = spec.dtypes.get(port.type, [port.type])
            guesses = (self.graph.dtype, "int64", "float32", *allowed)
            if port.type != spec.main_variable:
                guesses = (*([] if spec.elementwise else ["int64"]), types.get(spec.main_variable, ""), *guesses)
            dtype = types.setdefault(port.type, next(each for each in guesses if each in allowed))
            is_operand = len(port_name) == 1 or port.variadic
            names.append(self.constant(x, dtype, "c" if is_operand else port_name))
        return tuple(names)
