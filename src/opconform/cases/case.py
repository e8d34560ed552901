"""A case: one op or one graph, applied to concrete tensors."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from opconform.cases.graph import TypedGraph
from opconform.cases.model_part import ModelPart
from opconform.dtypes import Array
from opconform.spec.spec import Spec
from opconform.spec.variant import value_exists, variant

REAL_INPUTS = "the node's real inputs"
"""The name of a case that has the activations which a model's node really gets."""

Delivery = Literal["fed", "weight", "static"]
"""Fed at run time, a constant weight, or a shape-like constant."""


@dataclass(frozen=True, eq=False)
class Node:
    """What a backend compiles. Cases that share a Node object differ only in the values of fed inputs."""

    spec: Spec
    opset: int | None
    types: Mapping[str, str]
    attributes: Mapping[str, Any]
    """The attributes that the case sets. The others are left to their defaults."""
    delivery: tuple[Delivery, ...]
    outputs: tuple[str | None, ...]
    """The dtype of each output, or None for one that is not asked for."""
    graph: TypedGraph | None = None
    """For a pattern. The case's inputs are then those of the graph, constants included."""
    model: ModelPart | None = None
    """For a user's model, or a part of it. The case's inputs are then its feeds."""

    @property
    def dtype(self) -> str:
        return self.types[self.spec.main_variable]

    @property
    def input_names(self) -> list[str]:
        if self.model:
            return list(self.model.feeds)
        if self.graph:
            return list(self.graph.graph.inputs)
        return [name for name, _ in self.spec.input_ports(len(self.delivery))]

    @property
    def output_names(self) -> list[str]:
        """Of the outputs that are asked for."""
        if self.model:
            return self.model.outputs
        if self.graph:
            return list(self.graph.graph.outputs)
        ports = self.spec.output_ports(len(self.outputs))
        return [name for (name, _), dtype in zip(ports, self.outputs, strict=True) if dtype]

    def all_attributes(self) -> dict[str, Any]:
        return self.spec.defaults(self.opset) | dict(self.attributes)


@dataclass(frozen=True)
class StatedAnswer:
    """An answer that does not come from the kernel: a written case's, or a stored vector's."""

    outputs: tuple[Array | None, ...] | None
    """None when a refusal is expected."""
    rules: tuple[str, ...] = ()
    rounded: bool = False
    """The outputs were computed in the case's dtype, so they have rounding error themselves."""
    allowed: tuple[Array, ...] | None = None
    """For a model: how far rounding can take each element of each output. Where it is infinite, any value is right."""
    is_drift: bool = False
    """For a model of which no part is wrong: no finite answer is then worse than `imprecise`."""


@dataclass(frozen=True, eq=False)
class Case:
    node: Node
    inputs: Sequence[Array | None]
    """A generated case's inputs are filled when they are first read."""
    name: str
    stated: StatedAnswer | None = None
    origins: tuple[str, ...] = ()
    """The nodes of a user's model, or the vector's folder, that the case stands for."""

    def named_inputs(self) -> dict[str, Array]:
        return {name: x for name, x in zip(self.node.input_names, self.inputs, strict=True) if x is not None}

    def require_elementwise(self, outputs: Iterable[Array | None]) -> None:
        """Raises ValueError if the spec says elementwise, and the inputs do not line up with these outputs."""
        if not self.node.spec.elementwise:
            return
        pairs = zip(self.inputs, self.node.delivery, strict=True)
        shapes = [x.shape for x, how in pairs if x is not None and how != "static"]
        for y in outputs:
            if y is not None and y.shape != np.broadcast_shapes(*shapes):
                raise ValueError(f"the op is elementwise, so inputs of shapes {shapes} cannot give {y.shape}.")


def make_node(
    spec: Spec,
    opset: int | None,
    types: Mapping[str, str],
    attributes: Mapping[str, Any],
    inputs: int,
    outputs: Sequence[bool],
    weights: Sequence[int] = (),
) -> Node:
    """A node with `inputs` inputs, of which those at the positions `weights` are constant."""
    # An input that this opset takes as an attribute cannot be fed either.
    as_attribute = variant(spec, opset).as_attribute
    delivery: tuple[Delivery, ...] = tuple(
        "static" if port.static or name in as_attribute else "weight" if index in weights else "fed"
        for index, (name, port) in enumerate(spec.input_ports(inputs))
    )
    ports = spec.output_ports(len(outputs))
    results = tuple(types.get(p.type, p.type) if used else None for (_, p), used in zip(ports, outputs, strict=True))
    return Node(spec, opset, types, attributes, delivery, results)


def model_node(spec: Spec, opset: int | None, dtype: str, part: ModelPart, outputs: Sequence[str | None]) -> Node:
    delivery: tuple[Delivery, ...] = tuple("fed" for _ in part.feeds)
    return Node(spec, opset, {spec.main_variable: dtype}, {}, delivery, tuple(outputs), model=part)


def fits_opset(case: Case) -> bool:
    """Whether the case's dtypes, inputs, attributes and outputs all exist at its opset."""
    node, spec = case.node, case.node.spec
    admitted = variant(spec, node.opset)
    given = [name for name, x in zip(spec.inputs, case.inputs, strict=False) if x is not None]
    return (
        all(dtype in admitted.dtypes[name] for name, dtype in node.types.items())
        and admitted.names.issuperset([*given, *node.attributes])
        and all(value_exists(spec, name, value, node.opset) for name, value in node.attributes.items())
        and not any(node.outputs[admitted.outputs : len(spec.outputs)])
    )
