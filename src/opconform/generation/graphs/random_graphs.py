"""Grows a random graph around one case of an op, or around a pattern."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.cases.graph import GraphInput, TypedGraph
from opconform.generation.graphs.builder import GraphBuilder
from opconform.generation.graphs.drawing import Choices
from opconform.generation.graphs.growth import Growth
from opconform.generation.graphs.plain import LENGTHS, USUAL_OPSETS, next_dtype, plain_graph
from opconform.generation.recipes import RecipeStream
from opconform.numerics.kernel_output import Invalid, require
from opconform.spec.spec import Spec

_FEWEST_NODES, _MOST_NODES = 2, 12
_MOST_ELEMENTS = 400
_LARGEST_VALUE = 1000
_TRIES_A_NODE = 4


def _is_retired(spec: Spec) -> bool:
    """Whether ONNX has dropped the op, so that few others exist at its opset."""
    return "onnx" in spec.bindings and spec.bindings["onnx"].last_opset is not None


class RandomGraphs:
    def __init__(self, spec: Spec, choices: Choices, opset: int | None) -> None:
        assert spec.pattern
        self.spec, self.pattern, self.choices, self.opset = spec, spec.pattern, choices, opset
        self.rng, self.growth = choices.rng, Growth(spec.pattern, choices)
        around = self.pattern.ops_matching(self.pattern.around)
        self._anchors = [op for op in around if op != spec.op and not _is_retired(self.pattern.op(op))]
        self._streams: dict[str, list[RecipeStream]] = {}

    def draw(self) -> TypedGraph:
        """Raises Invalid if the draw does not fit together."""
        anchor = self.pattern.op(self.choices.least_used("anchor", self._anchors))
        builder = self._from_pattern(anchor) if anchor.pattern else self._from_op(anchor)
        wanted = len(builder.graph.nodes) + self.rng.choice((1, 1, 2, 2, 3, 3, 4, 5, 7, 11))
        for _ in range(_TRIES_A_NODE * wanted):
            if len(builder.graph.nodes) >= min(wanted, _MOST_NODES):
                break
            grown = GraphBuilder(builder.graph, builder.tensors, builder.op)
            with suppress(Invalid):
                self._grow(grown)
                builder = grown
        graph = builder.graph
        read = {name for node in graph.nodes for name in node.inputs}
        outputs = tuple(name for node in graph.nodes for name in node.outputs if name and name not in read)
        graph = replace(graph, outputs=outputs).pruned()
        require(_FEWEST_NODES <= len(graph.nodes) <= _MOST_NODES, "it has too few nodes, or too many")
        return builder.finished(graph)

    def _grow(self, builder: GraphBuilder) -> None:
        rng, graph = self.rng, builder.graph
        drawn = [name for name, x in graph.inputs.items() if x.classes and any(name in n.inputs for n in graph.nodes)]
        if drawn and rng.random() < 0.3:
            self.growth.before(builder, rng.choice(drawn))
            return
        computed = [name for node in graph.nodes for name in node.outputs if name]
        name = computed[-1] if rng.random() < 0.7 else rng.choice([*computed, *drawn])
        anchor = self.pattern.op(rng.choice(self._anchors)) if rng.random() < 0.25 else None
        if anchor and not anchor.pattern:
            result = self._add_case(builder, self._case(anchor, builder.dtype(name), builder.tensors[name].ndim), name)
        else:
            result = self.growth.after(builder, name, any_op=True)
        value = builder.tensors[result]
        require(0 < value.size <= _MOST_ELEMENTS and _is_moderate(value), "the result would tell little")

    def _from_pattern(self, anchor: Spec) -> GraphBuilder:
        assert anchor.pattern
        require(anchor.pattern.statements, "it is random itself")
        dtype = next_dtype(anchor, self.choices)
        require(dtype in self.spec.dtypes[self.spec.main_variable], "the dtype is not wanted")
        typed = plain_graph(anchor, self.choices, dtype, self.rng.choice(LENGTHS), self.opset)
        return GraphBuilder.editing(typed, self.pattern.op)

    def _from_op(self, anchor: Spec) -> GraphBuilder:
        wanted = next_dtype(self.spec, self.choices)
        takes = anchor.dtypes[anchor.main_variable]
        ours = [dtype for dtype in self.spec.dtypes[self.spec.main_variable] if dtype in takes]
        require(ours, "the op takes none of the dtypes")
        case = self._case(anchor, wanted if wanted in takes else ours[0], None)
        own = case.node.opset
        usual = [opset for opset in USUAL_OPSETS if own is None or anchor.in_force(opset) == own]
        opset = self.opset or (self.rng.choice(usual) if usual else max(own or 0, min(USUAL_OPSETS)))
        builder = GraphBuilder.empty(opset, case.node.dtype, self.pattern.op)
        self._add_case(builder, case, None)
        return builder

    def _case(self, spec: Spec, dtype: str, rank: int | None) -> Case:
        if spec.op not in self._streams:
            small = [index for index, recipe in enumerate(spec.generate) if recipe.size == "small"]
            self._streams[spec.op] = [RecipeStream(spec, i, self.rng.getrandbits(32), 0, False) for i in small]
        streams = [stream for stream in self._streams[spec.op] if dtype in stream.dtypes]
        require(streams, "the op does not take the dtype")
        (stream,) = self.rng.choices(streams, [each.recipe.weight for each in streams])
        (case,) = stream.layout(dtype, rank).cases(1)
        require(set(case.node.types.values()) <= set(dtypes.CORE) - {"bfloat16"}, "few backends have the dtypes")
        require(all(x is None or 0 < x.size <= _MOST_ELEMENTS for x in case.inputs), "it is empty, or large")
        return case

    def _add_case(self, builder: GraphBuilder, case: Case, first: str | None) -> str:
        """Adds the case's node, which reads `first` in place of its own first input. Gives its first output."""
        node = case.node
        operands: list[str | None] = []
        ports = node.spec.input_ports(len(case.inputs))
        for position, ((name, port), x, how) in enumerate(zip(ports, case.inputs, node.delivery, strict=True)):
            if x is None or (first and not position):
                operands.append(None if x is None else first)
                continue
            # The others keep the values that the op's own generator chose to be valid.
            is_data = how != "static" and port.type == node.spec.main_variable and (not position or not _is_moderate(x))
            require(is_data or how == "static" or _is_moderate(x), "its values are extreme")
            given = self.choices.tensor(node.dtype, x.shape, False) if is_data else GraphInput(x, how != "fed")
            operands.append(builder.add_input(name, given))
        asked = max(number for number, dtype in enumerate(node.outputs, 1) if dtype)
        return builder.add_node(node.spec, operands, node.attributes, ["t"] * asked)[0]


def _is_moderate(x: dtypes.Array) -> bool:
    with np.errstate(invalid="ignore"):
        size = np.abs(x.astype(np.float64))
    return bool(np.all((size == 0) | ((size >= 1 / _LARGEST_VALUE) & (size <= _LARGEST_VALUE))))
