"""Runs a model on the built-in kernels, and records each node and each tensor."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import onnx

from opconform import dtypes
from opconform.backends.session import Session
from opconform.cases.case import Case
from opconform.spec.catalogue import Catalogue
from opconform.user_models import control_flow, feeds
from opconform.user_models.files import array_of, read_model, subgraphs
from opconform.user_models.flatten import flattened
from opconform.user_models.interpreter import Interpreter, Step, Substitute
from opconform.user_models.lifting import Lifter
from opconform.user_models.substitutes import Substitutes
from opconform.user_models.trace import Trace, Visit
from opconform.user_models.values import Value, is_constant_node

_TELLING_CONSTANT = 16


def traced(
    catalogue: Catalogue,
    path: Path,
    inputs: Path | None,
    dims: Mapping[str, int],
    folder: Path,
    sessions: Callable[[], Sequence[Session]],
    seconds: float,
) -> Trace:
    """`sessions` is called only if some node has no kernel. A loop gets `seconds`."""
    model = flattened(read_model(path), catalogue, path)
    given, lengths = feeds.from_file(model.graph, inputs) if inputs else feeds.made_up(model, dims, path)
    trace = Trace(folder, model, lengths, tuple(given))
    for tensor in model.graph.initializer:
        # An initializer that is also an input is only that input's default.
        if tensor.name not in given:
            trace.add(tensor.name, Value(array_of(tensor, path), constant=True))
    for name, array in given.items():
        trace.add(name, Value(array))
    del model.graph.initializer[:], given
    # Only a copy lets go of the initializers' memory.
    trace.model = model = onnx.ModelProto.FromString(model.SerializeToString())
    tracer = _Tracer(trace, Lifter(catalogue, model), Substitutes(catalogue, model, sessions), seconds)
    tracer.run(model.graph.node, trace, ())
    trace.visits = {node.name: trace.visits[node.name] for node in _in_graph_order(model.graph)}
    trace.save()
    return trace


def _in_graph_order(graph: onnx.GraphProto) -> Iterator[onnx.NodeProto]:
    for node in graph.node:
        yield node
        for _, inner in subgraphs(node):
            yield from _in_graph_order(inner)


def _likeness(case: Case) -> Hashable:
    node = case.node
    tensors = [
        x if x is None else (x.dtype.name, x.shape, how, how != "fed" and x.size <= _TELLING_CONSTANT and x.tobytes())
        for x, how in zip(case.inputs, node.delivery, strict=True)
    ]
    return node.spec.op, tuple(sorted(node.attributes.items())), node.outputs, *tensors


class _Tracer(Interpreter):
    def __init__(self, trace: Trace, lifter: Lifter, substitute: Substitute, seconds: float) -> None:
        super().__init__(lifter, substitute, seconds)
        self._trace = trace
        self._top = {node.name for node in trace.model.graph.node}
        self._is_reached = True

    def after(self, step: Step) -> None:
        node, trace = step.node, self._trace
        if step.is_obstacle and self._is_reached and not trace.obstacle:
            trace.obstacle = f"at the node {node.name}, {step.note.removesuffix('.')}"
        if node.name in trace.visits:
            return
        trace.visits[node.name] = self._visit(step)
        if node.name in self._top:
            for name, value in zip(filter(None, node.output), step.outputs, strict=True):
                trace.add(name, value)
        for _, graph in subgraphs(node):
            if any(inner.name not in trace.visits for inner in graph.node):
                self._walk_unreached(step, graph)

    def _walk_unreached(self, step: Step, graph: onnx.GraphProto) -> None:
        """So that the nodes of a branch that is not taken are tested too. A loop inside it gets no known count."""
        outer = {name: value if value.constant else replace(value, real=False) for name, value in step.inputs.items()}
        given = control_flow.first_inputs(step.node, [outer[name] if name else None for name in step.node.input])
        was_reached, self._is_reached = self._is_reached, False
        self.run_graph(graph, given, outer)
        self._is_reached = was_reached

    def _visit(self, step: Step) -> Visit:
        node, case = step.node, step.case
        is_real = self._is_reached and all(value.real for value in step.inputs.values())
        if case is None:
            return Visit(node.name, node.op_type, not is_constant_node(node), is_real, step.note)
        keys = {name: name if node.name in self._top else f"{node.name}\0{name}" for name in step.inputs}
        for name, key in keys.items():
            if key not in self._trace:
                self._trace.add(key, step.inputs[name])
        made = zip(filter(None, node.output), step.outputs, strict=True)
        not_floats = [name for name, value in made if not dtypes.is_float(dtypes.NAME_OF[value.array.dtype])]
        return Visit(
            node.name,
            node.op_type,
            computes=True,
            op=case.node.spec.op,
            dtype=case.node.dtype,
            node=node,
            inputs=keys,
            output_shapes=tuple(value.array.shape for value in step.outputs),
            likeness=_likeness(case),
            shape_like=(*self.lifter.static_inputs(node), *not_floats),
            is_real=is_real,
            is_constant=all(value.constant for value in step.inputs.values()),
        )
