"""Turns a graph into a near miss of itself. The mutations know no pattern, so each kind of trigger reaches them all."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases.graph import Graph, GraphNode, TypedGraph
from opconform.generation.graphs import near_values
from opconform.generation.graphs.builder import GraphBuilder
from opconform.generation.graphs.drawing import Choices, Option
from opconform.generation.graphs.growth import NO_OPS, Growth
from opconform.generation.graphs.roles import input_kinds
from opconform.numerics.kernel_output import require
from opconform.spec.pattern import Pattern
from opconform.spec.variant import variant

# Ops that an optimiser may treat alike, though a rewrite holds for only some of them.
_SIBLINGS = (
    ("add", "sub", "mul", "div"),
    ("max", "min", "sum", "mean"),
    ("relu", "leaky_relu", "sigmoid", "tanh", "abs", "neg", "elu", "hard_sigmoid"),
    ("exp", "log", "sqrt", "reciprocal", "erf"),
    ("floor", "ceil", "round", "sign"),
    ("equal", "less", "greater", "less_or_equal", "greater_or_equal"),
    ("logical_and", "logical_or", "logical_xor"),
    ("reduce_sum", "reduce_mean", "reduce_max", "reduce_min", "reduce_prod", "reduce_l1", "reduce_l2"),
    ("argmax", "argmin"),
    ("softmax", "log_softmax"),
    ("max_pool", "average_pool", "lp_pool"),
    ("conv", "conv_transpose"),
    ("depth_to_space", "space_to_depth"),
)
_CAST_TARGETS = ("bool", "int8", "uint8", "int32", "uint32", "int64", "float16", "float32", "float64")
_RESHAPES = ("scalar", "one", "higher rank", "much higher rank", "wider", "column", "other axis", "fewer axes", "full")


class Mutator:
    """Each method gives one mutation of the builder's graph, or raises Invalid. The result may still be invalid."""

    def __init__(self, pattern: Pattern, choices: Choices) -> None:
        self.choices, self.rng, self.growth = choices, choices.rng, Growth(pattern, choices)
        self._op = pattern.op
        self._topic: Hashable = None

    def mutated(self, typed: TypedGraph, mutation: str, topic: Hashable) -> TypedGraph:
        """Raises Invalid. `topic` tells apart graphs whose sites are each to be gone through."""
        self._topic = mutation, topic
        builder = GraphBuilder.editing(typed, self._op)
        graph = MUTATIONS[mutation][0](self, builder)
        return builder.finished(replace(graph.pruned(), parent=typed.graph, mutation=mutation))

    def _site(self, options: Sequence[Option]) -> Option:
        return self.choices.least_used(self._topic, options)

    def _attribute(self, builder: GraphBuilder, is_set: bool) -> Graph:
        graph = builder.graph
        sites = [
            (number, name, option)
            for number, node in enumerate(graph.nodes)
            for name in node.spec.attributes
            if (name in node.attributes) == is_set and name in self._names(graph, node)
            for option in range(len(_other_values(builder, node, name)))
        ]
        number, name, option = self._site(sites)
        node = graph.nodes[number]
        return graph.with_node(node, node.with_attribute(name, _other_values(builder, node, name)[option]))

    @staticmethod
    def _names(graph: Graph, node: GraphNode) -> frozenset[str]:
        return variant(node.spec, graph.opset if node.spec.onnx_op else None).names

    def attribute(self, builder: GraphBuilder) -> Graph:
        return self._attribute(builder, is_set=True)

    def further_attribute(self, builder: GraphBuilder) -> Graph:
        return self._attribute(builder, is_set=False)

    def constant_value(self, builder: GraphBuilder) -> Graph:
        graph, kinds = builder.graph, input_kinds(builder.graph)
        names = [name for name, x in graph.inputs.items() if x.is_constant and kinds[name] != "position"]
        # A value that the pattern writes out is what an optimiser has to check.
        names = [name for name in names if not graph.inputs[name].classes or self.rng.random() < 0.5] or names
        is_likely = self.rng.random() < 0.5
        readers = {name: node.spec.op for node in graph.nodes for name in node.inputs}
        sites = [(name, readers[name], change) for name in names for change in near_values.CHANGES[kinds[name]]]
        name, _, change = self._site(
            [site for site in sites if site[2] in near_values.LIKELIEST and is_likely] or sites
        )
        value = near_values.anywhere(graph.inputs[name].value, near_values.CHANGES[kinds[name]][change], self.choices)
        return graph.with_input(name, value=value)

    def position(self, builder: GraphBuilder) -> Graph:
        """Another axis, index or length, or the same one counted from the other end."""
        graph, kinds = builder.graph, input_kinds(builder.graph)
        names = [name for name, x in graph.inputs.items() if kinds[name] == "position" and not x.classes]
        ways = (*near_values.CHANGES["position"], "other end", "past the end", "longer", "shorter")
        name, way = self._site([(name, way) for name in names for way in ways])
        value = graph.inputs[name].value
        require(value.size, "there is no element")
        if way in ("longer", "shorter"):
            require(value.ndim == 1, "only a list has a length")
            value = np.append(value, self.rng.choice((0, 1, -1))).astype(value.dtype) if way == "longer" else value[1:]
        else:
            reader = next(node for node in graph.nodes if name in node.inputs)
            shape = builder.tensors[reader.inputs[0] or name].shape
            count = self.rng.choice((len(shape), len(shape), len(shape) + 1, *shape))
            ends: dict[str, near_values.Change] = {
                "other end": lambda x, dtype: np.where(x < 0, x + count, x - count),
                "past the end": lambda x, dtype: np.where(x < 0, -99, 99),
            }
            change = (near_values.CHANGES["position"] | ends)[way]
            value = near_values.changed(value, change, self.rng.randrange(value.size))
        return graph.with_input(name, value=value)

    def operand_shape(self, builder: GraphBuilder) -> Graph:
        """Rank 0 or 1, a one-element constant of higher rank, or a broadcast that widens the result."""
        graph, kinds = builder.graph, input_kinds(builder.graph)
        names = [
            name for name, x in graph.inputs.items() if x.value.size and (kinds[name] != "position" or not x.value.ndim)
        ]
        name, way = self._site([(name, way) for name in names for way in _RESHAPES])
        given = graph.inputs[name]
        reader = next(node for node in graph.nodes if name in node.inputs)
        result = builder.tensors[next(filter(None, reader.outputs))].shape
        shape = self._reshaped(given.value.shape, result, way)
        require(shape != given.value.shape and 0 not in shape, "nothing changes")
        if given.classes:
            return graph.with_input(name, value=self.choices.fill(given.classes[0], builder.dtype(name), shape))
        return graph.with_input(name, value=np.resize(given.value, shape))

    def _reshaped(self, own: tuple[int, ...], result: tuple[int, ...], way: str) -> tuple[int, ...]:
        padded = (1,) * (len(result) - len(own)) + own
        match way:
            case "scalar":
                return ()
            case "one":
                return (1,) * max(len(own), 1)
            case "higher rank":
                return (1, *padded)
            case "much higher rank":
                return (1, 1, *padded)
            case "wider":
                return (2, *padded)
            case "column":
                return (*own, 1)
            case "other axis":
                axis = self.rng.randrange(max(len(result), 1))
                return (*result[axis : axis + 1], *[1] * (len(result) - axis - 1))
            case "fewer axes":
                return own[1:] if self.rng.random() < 0.6 else own[:-1]
        return result

    def delivery(self, builder: GraphBuilder) -> Graph:
        """A constant fed at run time, or the reverse."""
        graph = builder.graph
        name = self._site([*graph.inputs, ""])
        if name:
            return graph.with_input(name, is_constant=not graph.inputs[name].is_constant)
        return replace(graph, inputs={name: replace(x, is_constant=True) for name, x in graph.inputs.items()})

    def removable_node(self, builder: GraphBuilder) -> Graph:
        graph = builder.graph
        number, position = self._site([(n, i) for n, node in enumerate(graph.nodes) for i in _given(node)])
        node = graph.nodes[number]
        name = str(node.inputs[position])
        # Identity is the one that every optimiser removes.
        way = "identity" if self.rng.random() < 0.35 else self.choices.least_used("no-op", list(NO_OPS))
        copy = NO_OPS[way](builder, name, list(builder.tensors[name].shape))
        return builder.graph.with_node(node, node.with_input(position, copy))

    def second_user(self, builder: GraphBuilder) -> Graph:
        """An intermediate that is an output too, or a tensor that a further node reads."""
        graph = builder.graph
        read = dict.fromkeys(name for node in graph.nodes for name in node.inputs if name)
        name, way = self._site([(name, way) for name in read for way in ("output", "node")])
        require(way == "node" or name not in (*graph.inputs, *graph.outputs), "it cannot be an output")
        extra = name if way == "output" else self.growth.after(builder, name)
        return replace(builder.graph, outputs=(*graph.outputs, extra))

    def swapped_operands(self, builder: GraphBuilder) -> Graph:
        node, i, j = self._operand_pair(builder)
        return builder.graph.with_node(node, node.with_input(i, node.inputs[j]).with_input(j, node.inputs[i]))

    def other_operand(self, builder: GraphBuilder) -> Graph:
        """One tensor in both places, or a new input where the pattern reads a tensor again."""
        graph = builder.graph
        if self.rng.random() < 0.4:
            node, i, j = self._operand_pair(builder)
            i, j = self.rng.sample((i, j), 2)
            return graph.with_node(node, node.with_input(i, node.inputs[j]))
        reads = [(n, i, node.inputs[i]) for n, node in enumerate(graph.nodes) for i in _given(node)]
        names = [name for *_, name in reads]
        number, position, name = self._site([read for read in reads if names.count(read[2]) > 1])
        like = builder.tensors[str(name)]
        require(input_kinds(graph).get(str(name), "float") in ("float", "integer", "bool"), "it is no data")
        other = builder.add_input("other", self.choices.tensor(dtypes.NAME_OF[like.dtype], like.shape, False))
        return builder.graph.with_node(graph.nodes[number], graph.nodes[number].with_input(position, other))

    def _operand_pair(self, builder: GraphBuilder) -> tuple[GraphNode, int, int]:
        sites = []
        for number, node in enumerate(builder.graph.nodes):
            ports = node.spec.input_ports(len(node.inputs))
            pairs = combinations(_given(node), 2)
            sites += [(number, i, j) for i, j in pairs if ports[i][1].type == ports[j][1].type]
        number, i, j = self._site(sites)
        node = builder.graph.nodes[number]
        require(node.inputs[i] != node.inputs[j], "nothing changes")
        return node, i, j

    def sibling_op(self, builder: GraphBuilder) -> Graph:
        graph = builder.graph
        sites = [
            (number, other)
            for number, node in enumerate(graph.nodes)
            for group in _SIBLINGS
            if node.spec.op in group
            for other in group
            if other != node.spec.op
        ]
        number, other = self._site(sites)
        node, spec = graph.nodes[number], self._op(other)
        kept = {name: value for name, value in node.attributes.items() if name in spec.attributes}
        return graph.with_node(node, replace(node, spec=spec, attributes=kept))

    def optional_part(self, builder: GraphBuilder) -> Graph:
        """An optional input given or left out, or a further output."""
        graph = builder.graph
        sites = [
            (number, position)
            for number, node in enumerate(graph.nodes)
            for position, (_, port) in enumerate(node.spec.input_ports(len(node.inputs)))
            if port.optional or port.variadic
        ]
        sites += [(n, -1) for n, node in enumerate(graph.nodes) if len(node.outputs) < len(node.spec.outputs)]
        number, position = self._site(sites)
        node = graph.nodes[number]
        if position < 0:
            extra = builder.fresh_name("extra")
            graph = graph.with_node(node, replace(node, outputs=(*node.outputs, extra)))
            return replace(graph, outputs=(*graph.outputs, extra))
        port_name, port = node.spec.input_ports(len(node.inputs))[position]
        if port.variadic:
            return graph.with_node(node, replace(node, inputs=(*node.inputs, node.inputs[position])))
        if node.inputs[position]:
            return graph.with_node(node, node.with_input(position, None))
        result = builder.tensors[str(node.outputs[0])]
        if port.static:
            previous = builder.tensors[node.inputs[position - 1] or str(node.inputs[0])]
            count = min(self.rng.choice((previous.size, previous.size // 2, 1)), result.ndim)
            name = builder.constant(self.rng.sample(range(-result.ndim, 0), count), "int64", port_name)
        else:
            shape = self.rng.choice(((), (), result.shape[1:2], result.shape[-1:]))
            name = builder.add_input(port_name, self.choices.tensor(builder.dtype(str(node.inputs[0])), shape, True))
        return builder.graph.with_node(node, node.with_input(position, name))

    def twin(self, builder: GraphBuilder) -> Graph:
        """A copy of a node, alike or nearly so, for the removal of common subexpressions."""
        graph = builder.graph
        number, way = self._site([(n, way) for n in range(len(graph.nodes)) for way in ("same", "settings", "zeros")])
        node = graph.nodes[number]
        copy = replace(node, outputs=(builder.fresh_name("twin"), *[None] * (len(node.outputs) - 1)))
        require(len(node.outputs) == 1, "a node with several outputs is not copied")
        kinds = input_kinds(graph)
        constants = [i for i, name in enumerate(node.inputs) if graph.is_constant(name)]
        if way == "settings" and (not constants or self.rng.random() < 0.4):
            names = [name for name in node.spec.attributes if name in self._names(graph, node)]
            options = [(name, value) for name in names for value in _other_values(builder, node, name)]
            require(options, "the op has no attribute")
            copy = copy.with_attribute(*self.rng.choice(options))
        elif way != "same":
            require(constants, "the node has no constant")
            position = self.rng.choice(constants)
            name = str(node.inputs[position])
            given, changes = graph.inputs[name], near_values.CHANGES[kinds[name]]
            if way == "zeros":
                # They are equal as numbers, and differ in their bits.
                require(kinds[name] == "float", "only floats have two zeros")
                builder.graph = graph.with_input(name, value=np.zeros_like(given.value))
                value = np.asarray(-np.zeros_like(given.value))
            else:
                value = near_values.anywhere(given.value, self.rng.choice(list(changes.values())), self.choices)
            copy = copy.with_input(position, builder.add_input(name, replace(given, value=value)))
        return replace(builder.graph, nodes=(*graph.nodes, copy), outputs=(*graph.outputs, str(copy.outputs[0])))

    def context(self, builder: GraphBuilder) -> Graph:
        """A further node before an input, or after an output."""
        graph = builder.graph
        if self.rng.random() < 0.5:
            self.growth.before(builder, self._site([name for name, x in graph.inputs.items() if x.classes]))
            return builder.graph
        result = self.growth.after(builder, graph.outputs[-1])
        return replace(builder.graph, outputs=(*graph.outputs[:-1], result))


def _given(node: GraphNode) -> Iterator[int]:
    return (position for position, name in enumerate(node.inputs) if name)


def _other_values(builder: GraphBuilder, node: GraphNode, name: str) -> list[Any]:
    """For an attribute, with None to leave it out. The kernel rejects those that do not fit."""
    attribute, own = node.spec.attributes[name], node.attributes.get(name)
    rank = builder.tensors[node.inputs[0]].ndim if node.inputs[0] else 0
    options: list[Any] = [*attribute.values, *([] if attribute.required or attribute.variable else [None])]
    if attribute.type == "dtype":
        options = list(_CAST_TARGETS) if attribute.required else []
    elif attribute.type == "int" and not attribute.values:
        options += range(-rank, rank + 1)
    elif attribute.type == "float":
        options += [0.0, 1.0, 0.5, -1.0] if name != "epsilon" else [0.25]
    elif attribute.type == "ints" and own:
        options += [tuple(sorted(own)), own[::-1], (*own[1:], own[0]), (own[1:2] + own[:1] + own[2:])]
        options += [(*own[:-1], own[-1] + 1), (own[0] + 1, *own[1:]), (*own[:-1], own[-1] - 1)]
    elif attribute.type == "ints" and rank:
        # One for each spatial axis, or one for each of their ends.
        spatial = max(rank - 2, 1)
        options += [(2,) * spatial, (*[1] * (spatial - 1), 2), (1,) * spatial, (1,) * 2 * spatial]
        options += [(*[0] * spatial, *[1] * spatial), tuple(range(rank))]
    return [option for option in dict.fromkeys(options) if option != own]


MUTATIONS: dict[str, tuple[Callable[[Mutator, GraphBuilder], Graph], int]] = {
    "constant-value": (Mutator.constant_value, 6),
    "operand-shape": (Mutator.operand_shape, 5),
    "attribute": (Mutator.attribute, 4),
    "position": (Mutator.position, 3),
    "further-attribute": (Mutator.further_attribute, 3),
    "delivery": (Mutator.delivery, 3),
    "removable-node": (Mutator.removable_node, 3),
    "second-user": (Mutator.second_user, 2),
    "swapped-operands": (Mutator.swapped_operands, 2),
    "sibling-op": (Mutator.sibling_op, 2),
    "optional-part": (Mutator.optional_part, 2),
    "context": (Mutator.context, 2),
    "twin": (Mutator.twin, 2),
    "other-operand": (Mutator.other_operand, 1),
}
"""Each with its share of a pattern's graphs."""
