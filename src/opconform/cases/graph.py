"""A graph of ops, with values for its inputs. Edits give new graphs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from opconform.dtypes import Array
from opconform.spec.spec import Spec

if TYPE_CHECKING:
    from opconform.cases.case import Node
    from opconform.cases.values import ValueClass

Declared = Literal["inputs", "all", "symbolic", "unknown"]
"""The lengths that a model states: its inputs'; every tensor's; its inputs', naming the free ones; or none."""


@dataclass(frozen=True, eq=False)
class GraphInput:
    value: Array
    is_constant: bool = False
    classes: tuple[ValueClass, ...] = ()
    """What its values are drawn from. Empty if they were written out, as an axis or an exponent is."""


@dataclass(frozen=True, eq=False)
class GraphNode:
    spec: Spec
    inputs: tuple[str | None, ...]
    outputs: tuple[str | None, ...]
    """Both name tensors, with None for an optional one that is left out."""
    attributes: Mapping[str, Any] = field(default_factory=dict)

    def with_input(self, position: int, name: str | None) -> GraphNode:
        return replace(self, inputs=(*self.inputs[:position], name, *self.inputs[position + 1 :]))

    def with_attribute(self, name: str, value: Any) -> GraphNode:
        """None leaves it out."""
        merged = {**self.attributes, name: value}
        return replace(self, attributes={key: merged[key] for key in merged if merged[key] is not None})


@dataclass(frozen=True, eq=False)
class Graph:
    inputs: Mapping[str, GraphInput]
    """With the constants."""
    nodes: tuple[GraphNode, ...]
    """Each comes after those that it reads from."""
    outputs: tuple[str, ...]
    opset: int
    dtype: str
    """The dtype that its cases are counted under."""
    declared: Declared = "inputs"
    constant_nodes: bool = False
    """An ONNX model has its constants as Constant nodes, and not as initializers."""
    parent: Graph | None = None
    mutation: str = ""
    """What made it from its parent."""

    def with_node(self, old: GraphNode, new: GraphNode) -> Graph:
        return replace(self, nodes=tuple(new if node is old else node for node in self.nodes))

    def with_input(self, name: str, **changes: Any) -> Graph:
        return replace(self, inputs={**self.inputs, name: replace(self.inputs[name], **changes)})

    def rewired(self, old: str, new: str) -> Graph:
        """With every node that reads `old` reading `new`."""
        nodes = (replace(n, inputs=tuple(new if name == old else name for name in n.inputs)) for n in self.nodes)
        return replace(self, nodes=tuple(nodes))

    def is_constant(self, name: str | None) -> bool:
        return name is not None and name in self.inputs and self.inputs[name].is_constant

    def pruned(self) -> Graph:
        """With only what the outputs need, in an order that can be run."""
        producers = {name: node for node in self.nodes for name in node.outputs if name}
        ordered: dict[GraphNode, None] = {}
        read: set[str | None] = set()

        def visit(names: Iterable[str | None]) -> None:
            for name in names:
                if name not in read:
                    read.add(name)
                    if name in producers:
                        visit(producers[name].inputs)
                        ordered[producers[name]] = None

        visit(self.outputs)
        return replace(self, inputs={name: x for name, x in self.inputs.items() if name in read}, nodes=tuple(ordered))


@dataclass(frozen=True, eq=False)
class TypedGraph:
    """A graph as a backend compiles it."""

    graph: Graph
    nodes: tuple[Node, ...]
    """Each of the graph's nodes as a single op's case would have it."""
    example: Mapping[str, Array]
    """Every tensor's value for the graph's own inputs, which gives its dtype and shape."""
    disabled: tuple[str, ...] = ()
    """The optimiser's passes that the backend is to switch off, as an experiment."""
    position: float = 0.0
    """How far down its pattern's graphs it comes, from 0 to 1. A backend that compiles slowly takes the first ones."""

    @property
    def steps(self) -> Iterable[tuple[GraphNode, Node]]:
        return zip(self.graph.nodes, self.nodes, strict=True)

    @cached_property
    def shape_like(self) -> list[str]:
        """The tensors that some node reads as a shape, an axis or the like."""
        pairs = (pair for wiring, node in self.steps for pair in zip(wiring.inputs, node.delivery, strict=True))
        return list(dict.fromkeys(name for name, how in pairs if name and how == "static"))
