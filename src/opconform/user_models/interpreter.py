"""Runs a model's nodes on the built-in kernels, and holds a tensor only until its last use."""

import time
from collections import ChainMap
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import onnx
import onnx.numpy_helper

from opconform.cases.case import Case
from opconform.dtypes import Array
from opconform.judge.expect import KernelFault, kernel_expectation
from opconform.numerics.kernel_output import Invalid, Output
from opconform.onnx_graph.lift import NotCovered
from opconform.user_models import control_flow
from opconform.user_models.flatten import reads
from opconform.user_models.lifting import Lifter
from opconform.user_models.values import LARGE, UNKNOWN, Value, constant_value, is_constant_node

Substitute = Callable[[onnx.NodeProto, Mapping[str, Value]], list[Value]]
"""Gives the outputs of a node that no kernel covers. Those that it cannot tell are unknown."""

_OF_SHAPE_ALONE = ("Shape", "Size")
_LARGEST_WEIGHT = 2**28


@dataclass(frozen=True)
class Step:
    """What came of one node."""

    node: onnx.NodeProto
    inputs: Mapping[str, Value]
    outputs: Sequence[Value]
    """Those that have a name."""
    case: Case | None = None
    """None unless a kernel covers it."""
    note: str = ""
    """Why nothing covers it, if nothing does."""
    is_obstacle: bool = False
    """A backend cannot be asked to get past it: its inputs are invalid, or it does not end."""


def is_settled(out: Output, value: Array) -> bool:
    """Whether the nodes after it can count on an output: no order is left open, and no integer."""
    return out.arrange is None and (value.dtype.kind == "f" or not np.any(out.unspecified))


class Interpreter:
    def __init__(self, lifter: Lifter, substitute: Substitute, seconds: float) -> None:
        """A loop gets `seconds`, with the loops inside it."""
        self.lifter, self._substitute, self.seconds = lifter, substitute, seconds
        self._deadline: float | None = None

    def run(self, nodes: Sequence[onnx.NodeProto], known: Mapping[str, Value], wanted: Collection[str]) -> list[Value]:
        """The tensors `wanted`. `known` has all that the nodes take and do not compute."""
        taken = [reads(node) for node in nodes]
        last_use = {name: position for position, names in enumerate(taken) for name in names}
        live: dict[str, Value] = {}
        for position, (node, names) in enumerate(zip(nodes, taken, strict=True)):
            inputs = {name: live[name] if name in live else known.get(name, UNKNOWN) for name in names}
            step = self._step(node, inputs)
            self.after(step)
            made = [name for name in node.output if name]
            live.update(zip(made, step.outputs, strict=True))
            for name in (*names, *made):
                if last_use.get(name, position) == position and name not in wanted:
                    live.pop(name, None)
        return [live[name] if name in live else known.get(name, UNKNOWN) for name in wanted]

    def after(self, step: Step) -> None:
        """Called for each node, and for those inside a subgraph before the node that holds it."""

    def compute(self, case: Case, name: str) -> list[tuple[Array, bool]]:
        """For the node of that name: each output, and whether it is settled. Raises Invalid or KernelFault."""
        expectation = kernel_expectation(case)
        if expectation.refusal:
            raise Invalid(f"they break the rule {expectation.refusal}")
        return [(each.rounded, is_settled(each.out, each.value)) for each in expectation.outputs]

    def substitute(self, node: onnx.NodeProto, inputs: Mapping[str, Value]) -> list[Value]:
        return self._substitute(node, inputs)

    def run_graph(self, graph: onnx.GraphProto, given: Sequence[Value], outer: Mapping[str, Value]) -> list[Value]:
        own = {each.name: Value(onnx.numpy_helper.to_array(each), constant=True) for each in graph.initializer}
        own |= {info.name: replace(value, constant=False) for info, value in zip(graph.input, given, strict=False)}
        wanted = [info.name for info in graph.output]
        return [replace(value, constant=False) for value in self.run(graph.node, ChainMap(own, dict(outer)), wanted)]

    def _step(self, node: onnx.NodeProto, inputs: Mapping[str, Value]) -> Step:
        if is_constant_node(node):
            return Step(node, inputs, [Value(constant_value(node), constant=True)])
        if control_flow.is_control_flow(node):
            return self._control_step(node, inputs)
        try:
            case = self.lifter.case(node, inputs)
        except NotCovered as reason:
            return Step(node, inputs, self.substitute(node, inputs), note=f"{reason}.")
        is_of_shape = node.op_type in _OF_SHAPE_ALONE
        is_constant = is_of_shape or all(value.constant for value in inputs.values())
        is_real = is_of_shape or all(value.real for value in inputs.values())
        if not is_of_shape and (shaped := self.too_large(node, inputs)):
            return Step(node, inputs, [replace(value, constant=is_constant) for value in shaped], case)
        try:
            outputs = self.compute(case, node.name)
        except (Invalid, KernelFault) as invalid:
            is_due = is_real and isinstance(invalid, Invalid)
            note = f"its inputs are not valid for {case.node.spec.op}: {invalid}."
            # The kernel may only lack a form of the op that others have.
            others = self.substitute(node, inputs)
            return Step(node, inputs, others, note=note, is_obstacle=is_due and not all(x.real for x in others))
        return Step(node, inputs, [Value(x, is_constant, is_real and settled) for x, settled in outputs], case)

    def too_large(self, node: onnx.NodeProto, inputs: Mapping[str, Value]) -> list[Value] | None:
        """Stand-ins for the outputs, if the node is too large to compute and their shapes are known."""
        shaped = self.lifter.shaped_outputs(node, inputs)
        if not all(value.is_tensor for value in shaped):
            return None
        sizes = [
            (x.array.size, _LARGEST_WEIGHT if x.constant and x.real else LARGE) for x in (*inputs.values(), *shaped)
        ]
        return shaped if any(size > most for size, most in sizes) else None

    def _control_step(self, node: onnx.NodeProto, inputs: Mapping[str, Value]) -> Step:
        count, outer_deadline = sum(map(bool, node.output)), self._deadline
        self._deadline = deadline = outer_deadline or time.monotonic() + self.seconds
        given = [inputs[name] if name else None for name in node.input]
        try:
            outputs = control_flow.results(node, given, lambda graph, own: self.run_graph(graph, own, inputs), deadline)
            if len(outputs) < len(node.output):
                raise NotCovered("its subgraph has fewer outputs than it has")
            return Step(node, inputs, [value for name, value in zip(node.output, outputs, strict=False) if name])
        except NotCovered as reason:
            is_endless = isinstance(reason, control_flow.Endless)
            return Step(node, inputs, [UNKNOWN] * count, note=f"{reason}.", is_obstacle=is_endless)
        finally:
            self._deadline = outer_deadline
