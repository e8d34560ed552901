"""`onnx:` backends that make one bad rewrite, and then run the model with no other."""

from types import SimpleNamespace

import numpy as np
import onnx
import onnx.numpy_helper
from onnx.reference import ReferenceEvaluator


class Editor:
    def __init__(self, model):
        self.graph = model.graph
        self.constants = {x.name: onnx.numpy_helper.to_array(x) for x in model.graph.initializer}
        self.producers = {name: node for node in model.graph.node for name in node.output}

    def pairs(self, first, second):
        """Each node of the second op type whose first input comes from one of the first."""
        nodes = [node for node in self.graph.node if node.op_type == second]
        return [(p, node) for node in nodes if (p := self.producers.get(node.input[0])) and p.op_type == first]

    def constant(self, node, position):
        return self.constants.get(node.input[position]) if position < len(node.input) else None

    def set_constant(self, node, position, value):
        node.input[position] = name = f"{node.name}_new{position}"
        self.graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(value), name))

    @staticmethod
    def remove(node):
        node.op_type = "Identity"
        del node.input[1:], node.attribute[:]


def drop_small_addend(editor):
    for node in editor.graph.node:
        if node.op_type == "Add" and (c := editor.constant(node, 1)) is not None and c.ndim == 0 and abs(c) <= 1e-8:
            editor.remove(node)


def drop_factor_near_one(editor):
    for node in editor.graph.node:
        if node.op_type == "Mul" and (c := editor.constant(node, 1)) is not None and c.ndim == 0 and np.isclose(c, 1):
            editor.remove(node)


def drop_one_of_any_rank(editor):
    for node in editor.graph.node:
        if node.op_type == "Mul" and (c := editor.constant(node, 1)) is not None and c.size == 1 and c.item() == 1:
            editor.remove(node)


def skip_the_middle_cast(editor):
    for first, second in editor.pairs("Cast", "Cast"):
        second.input[0] = first.input[0]


def intersect_clips(editor):
    for first, second in editor.pairs("Clip", "Clip"):
        ends = [editor.constant(node, position) for node in (first, second) for position in (1, 2)]
        if all(end is not None for end in ends):
            second.input[0] = first.input[0]
            editor.set_constant(second, 1, np.maximum(ends[0], ends[2]))
            editor.set_constant(second, 2, np.minimum(ends[1], ends[3]))


def square_any_power(editor):
    for _, power in editor.pairs("Sub", "Pow"):
        if (exponent := editor.constant(power, 1)) is not None:
            editor.set_constant(power, 1, np.full_like(exponent, 2))


def drop_relu_before_quantize(editor):
    for relu, quantize in editor.pairs("Relu", "QuantizeLinear"):
        quantize.input[0] = relu.input[0]


def lose_the_second_zero_point(editor):
    """The oracle leaves room for two quantizations to be merged, and that must not hide a bad merge."""
    for _, quantize in editor.pairs("DequantizeLinear", "QuantizeLinear"):
        if (zero := editor.constant(quantize, 2)) is not None:
            editor.set_constant(quantize, 2, zero + np.array(8, zero.dtype))


def drop_relu_before_argmax(editor):
    for relu, argmax in editor.pairs("Relu", "ArgMax"):
        argmax.input[0] = relu.input[0]


def cancel_a_tensor_less_itself(editor):
    """Right for finite values."""
    inputs = {x.name: x.type.tensor_type.elem_type for x in editor.graph.input}
    for node in editor.graph.node:
        if node.op_type == "Sub" and node.input[0] == node.input[1] and node.input[0] in inputs:
            zero = np.zeros((), onnx.helper.tensor_dtype_to_np_dtype(inputs[node.input[0]]))
            node.op_type = "Where"
            node.input.append("")
            editor.set_constant(node, 0, False)
            editor.set_constant(node, 2, zero)


def backend(rewrite):
    def prepare(model):
        # A single op's output is named so. It is left alone, so that each node passes by itself.
        if not model.graph.output[0].name.endswith("_out"):
            rewrite(Editor(model))
        evaluator = ReferenceEvaluator(model)

        def run(inputs):
            with np.errstate(all="ignore"):
                return evaluator.run(None, {port.name: x for port, x in zip(model.graph.input, inputs, strict=True)})

        return SimpleNamespace(run=run)

    return SimpleNamespace(prepare=prepare)


def __getattr__(name):
    """`with_REWRITE` is the backend that makes that rewrite."""
    if name.startswith("with_"):
        return backend(globals()[name.removeprefix("with_")])
    raise AttributeError(name)
