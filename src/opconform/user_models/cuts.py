"""Parts of a model, each fed the right activations."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import onnx
import onnx.helper
import onnx.shape_inference

from opconform.cases.case import Case, StatedAnswer
from opconform.cases.model_part import ModelPart
from opconform.spec.catalogue import Catalogue
from opconform.user_models.files import read_model, subgraphs
from opconform.user_models.flatten import reads
from opconform.user_models.part_models import FIRST_IR_WITH_DEFAULTS, part_case, part_model, port
from opconform.user_models.trace import Trace
from opconform.user_models.values import is_constant_node

WINDOW = 32
"""The nodes of a window. Each overlaps the next by half, so any 16 in a row are together in one."""


@dataclass(frozen=True)
class Cut:
    nodes: tuple[int, ...]
    """Positions in the top graph, rising."""
    outputs: tuple[str, ...]
    is_symbolic: bool = False
    """Its inputs have the lengths that ONNX infers in the whole model, and not those of this run."""
    is_whole: bool = False
    """It is the user's model as it was saved."""
    is_unchecked: bool = False
    """Nothing is known of its outputs, so it can only show a refusal or a death."""


class Cuts:
    def __init__(self, catalogue: Catalogue, trace: Trace, path: Path) -> None:
        self.catalogue, self.trace, self._path = catalogue, trace, path
        graph = trace.model.graph
        self.nodes = list(graph.node)
        self._reads = [reads(node) for node in self.nodes]
        self._maker = {name: position for position, node in enumerate(self.nodes) for name in node.output if name}
        self._readers: dict[str, list[int]] = {}
        for position, names in enumerate(self._reads):
            for name in names:
                self._readers.setdefault(name, []).append(position)
        self.model_outputs = [info.name for info in graph.output]
        self._declared = {info.name: info for info in (*graph.value_info, *graph.output)}
        has_defaults = trace.model.ir_version >= FIRST_IR_WITH_DEFAULTS
        self._inputs = {info.name: info for info in graph.input if has_defaults or info.name in trace.feeds}

    @cached_property
    def whole(self) -> Cut:
        """With the outputs whose values are known."""
        outputs = tuple(dict.fromkeys(filter(self.trace.is_known, self.model_outputs)))
        return Cut(tuple(sorted(self.ancestors(outputs or self.model_outputs))), outputs, is_whole=True)

    def ancestors(self, names: Sequence[str], within: Collection[int] | None = None) -> list[int]:
        """The nodes that compute these tensors, depth first, which keeps those of one pattern close together."""
        found: dict[int, None] = {}
        seen: set[int] = set()
        pending: list[tuple[Iterator[str], int | None]] = [(iter(names), None)]
        while pending:
            rest, owner = pending[-1]
            name = next(rest, None)
            position = None if name is None else self._maker.get(name)
            if name is None:
                pending.pop()
                found |= {} if owner is None else {owner: None}
            elif position is not None and position not in seen and (within is None or position in within):
                seen.add(position)
                if not is_constant_node(self.nodes[position]):
                    # The deepest operand goes first, so that short branches end up next to the node that takes them.
                    pending.append((iter(sorted(self._reads[position], key=self._depth.__getitem__)[::-1]), position))
        return list(found)

    @cached_property
    def _depth(self) -> dict[str, int]:
        depth = dict.fromkeys(self._readers, 0)
        for node, names in zip(self.nodes, self._reads, strict=True):
            depth |= dict.fromkeys(node.output, 1 + max((depth[name] for name in names), default=0))
        return depth

    def names(self, positions: Sequence[int]) -> list[str]:
        return [self.nodes[position].name for position in positions]

    def is_covered(self, position: int) -> bool:
        """Whether the kernels have computed the node, with every node inside it."""
        node = self.nodes[position]
        is_known = all(map(self.trace.is_known, (*self._reads[position], *filter(None, node.output))))
        return is_known and not any(self.trace.visits[name].note for name in self._with_inner(node))

    def _with_inner(self, node: onnx.NodeProto) -> Iterator[str]:
        yield node.name
        yield from (name for _, graph in subgraphs(node) for inner in graph.node for name in self._with_inner(inner))

    @cached_property
    def _weights(self) -> dict[str, int]:
        """The weights that a node dequantises, each with that node."""
        visits = ((position, self.trace.visits[node.name]) for position, node in enumerate(self.nodes))
        return {
            self.nodes[position].output[0]: position
            for position, visit in visits
            if visit.op and visit.is_constant and self.catalogue[visit.op].propagation == "dequantize"
        }

    def _with_weights(self, positions: Collection[int]) -> set[int]:
        """Given a quantised weight as floats, an optimiser may quantise it anew, which it does not in the model."""
        names = (name for position in positions for name in self._reads[position])
        return {*positions, *(self._weights[name] for name in names if name in self._weights)}

    def exposed(self, positions: Collection[int]) -> Cut:
        """With every output that the rest of the model takes, so an optimiser meets these nodes as it does there."""
        inside = self._with_weights(positions)
        made = (name for position in sorted(inside) for name in self.nodes[position].output if name in self.trace)
        made = (name for name in made if name not in self._weights)
        taken = [n for n in made if n in self.model_outputs or not inside.issuperset(self._readers.get(n, ()))]
        return Cut(tuple(sorted(inside)), tuple(taken))

    def narrowed(self, cut: Cut, positions: Collection[int]) -> Cut:
        """Some of a cut's nodes. An intermediate does not become an output, which would keep it from being fused."""
        inside = self._with_weights(positions)
        made = (name for position in sorted(inside) for name in self.nodes[position].output if name in self.trace)

        def is_output(name: str) -> bool:
            readers = set(self._readers.get(name, ()))
            return name in cut.outputs or (inside.isdisjoint(readers) and not readers.isdisjoint(cut.nodes))

        return replace(cut, nodes=tuple(sorted(inside)), outputs=tuple(filter(is_output, made)), is_whole=False)

    def only(self, cut: Cut, outputs: Sequence[str]) -> Cut:
        """What these outputs need of a cut."""
        needed = sorted(self.ancestors(outputs, set(cut.nodes)))
        return replace(cut, nodes=tuple(needed), outputs=tuple(outputs), is_whole=False)

    def reached_in(self, position: int) -> list[str]:
        """The names of a node, and of those inside it that these inputs reach."""
        visits = [self.trace.visits[name] for name in self._with_inner(self.nodes[position])]
        return [visit.name for visit in visits if visit.is_real]

    @property
    def has_every_input(self) -> bool:
        return all(info.name in self.trace for info in self.trace.model.graph.input)

    def windows(self) -> Iterator[Cut]:
        order = [position for position in self.ancestors(self.model_outputs) if self.is_covered(position)]
        for start in range(0, max(len(order) - WINDOW // 2, min(len(order), 1)), WINDOW // 2):
            yield self.exposed(order[start : start + WINDOW])

    def taken_by(self, cut: Cut) -> list[str]:
        """The tensors that come from outside it."""
        inside = set(cut.nodes)
        names = (name for position in cut.nodes for name in self._reads[position])
        return list(dict.fromkeys(name for name in names if self._maker.get(name) not in inside))

    def case(self, cut: Cut) -> Case | None:
        """With the kernels' answer, and nothing allowed yet. None if it takes or gives something unknown."""
        taken = list(self.trace.feeds) if cut.is_whole else self.taken_by(cut)
        has_outputs = cut.outputs or cut.is_whole or cut.is_unchecked
        if not has_outputs or not all(name in self.trace for name in (*taken, *cut.outputs)):
            return None
        part = self._saved_model(cut) if cut.is_whole else self._part(cut, taken)
        visits = [self.trace.visits[name] for i in cut.nodes for name in self._with_inner(self.nodes[i])]
        part = replace(part, ops=tuple(dict.fromkeys(visit.op for visit in visits if visit.op)))
        answer = StatedAnswer(tuple(self.trace[name].array for name in cut.outputs))
        name = "the whole model" if cut.is_whole else "a part of the model"
        case = part_case(self.catalogue, part, {each: self.trace[each] for each in part.feeds}, name, answer)
        return replace(case, origins=tuple(self.names(cut.nodes)))

    def _saved_model(self, cut: Cut) -> ModelPart:
        """An output whose value is not known is left out, unless all are."""
        proto = read_model(self._path)
        if cut.outputs and list(cut.outputs) != self.model_outputs:
            del proto.graph.output[:]
            proto.graph.output.extend(self._declared[name] for name in cut.outputs)
        return ModelPart(proto, self.trace.feeds)

    def _part(self, cut: Cut, taken: Sequence[str]) -> ModelPart:
        makers = [self.nodes[self._maker[name]] for name in taken if name in self._maker]
        constants = {node.output[0]: node for node in makers if is_constant_node(node)}
        inputs = {name: self.trace[name] for name in taken if name not in constants}
        declared = dict(self._inputs)
        if cut.is_symbolic:
            declared |= {n: self._inferred[n] for n, x in inputs.items() if n in self._inferred and not x.constant}
        outputs = [self._output_port(name) for name in cut.outputs]
        if cut.is_unchecked:
            made = filter(None, self.nodes[cut.nodes[-1]].output)
            outputs = [self._declared.get(name) or onnx.helper.make_empty_tensor_value_info(name) for name in made]
        nodes = [*constants.values(), *(self.nodes[position] for position in cut.nodes)]
        part = part_model(self.trace.model, nodes, inputs, outputs, declared)
        given = {info.name for info in outputs}
        inner = (name for position in cut.nodes for name in self.nodes[position].output if name not in given)
        part.proto.graph.value_info.extend(self._declared[name] for name in inner if name in self._declared)
        return part

    def _output_port(self, name: str) -> onnx.ValueInfoProto:
        declared: onnx.ValueInfoProto | None = self._declared.get(name)
        if declared and declared.type.tensor_type.HasField("shape"):
            return declared
        return port(name, self.trace[name].array, has_lengths=False)

    @cached_property
    def _inferred(self) -> dict[str, onnx.ValueInfoProto]:
        everything = Cut(tuple(i for i, node in enumerate(self.nodes) if not is_constant_node(node)), ())
        part = self._part(everything, [name for name in self.taken_by(everything) if name in self.trace])
        try:
            infos = onnx.shape_inference.infer_shapes(part.proto).graph.value_info
        except (onnx.shape_inference.InferenceError, ValueError):
            return {}
        return {
            info.name: onnx.ValueInfoProto.FromString(info.SerializeToString())
            for info in infos
            if info.type.tensor_type.HasField("shape")
        }

    @cached_property
    def has_symbolic_inputs(self) -> bool:
        return bool(self.trace.dims)
