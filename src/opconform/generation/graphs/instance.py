"""Builds one graph from a pattern, as it is written: with one option of each choice, and a length for each axis."""

import ast
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases.graph import TypedGraph
from opconform.errors import OpconformError, suggest
from opconform.generation.graphs.builder import GraphBuilder
from opconform.generation.graphs.drawing import Choices
from opconform.generation.graphs.evaluate import MOST_ELEMENTS
from opconform.numerics.kernel_output import Invalid, require
from opconform.spec.pattern import ARITHMETIC, MOST_NODES, NAMED_NUMBERS, Pattern, Tensor
from opconform.text import counted

_MOST_DEPTH = 40


@dataclass(frozen=True)
class Settings:
    dtype: str
    opset: int
    options: Mapping[str, int]
    """Which option each choice takes."""
    lengths: Sequence[int]
    """For the named axes, in the order in which they first appear."""


def instance(pattern: Pattern, settings: Settings, choices: Choices) -> TypedGraph:
    """Its outputs are the tensors that no node reads. Raises Invalid."""
    reader = _Reader(pattern, settings, choices)
    for name, tensor in pattern.tensors.items():
        with _mistakes_at(tensor.where):
            reader.add_tensor(name, tensor)
    for statement in pattern.statements:
        with _mistakes_at(statement.where):
            reader.assign(statement.targets, statement.call)
    graph = reader.builder.graph
    read = {name for node in graph.nodes for name in node.inputs}
    named = dict.fromkeys(reader.tensors.values())
    outputs = tuple(name for name in named if name not in read and name not in graph.inputs)
    return reader.builder.finished(replace(graph, outputs=outputs).pruned())


@contextmanager
def _mistakes_at(where: str) -> Iterator[None]:
    try:
        yield
    except Invalid as invalid:
        raise type(invalid)(f"{where}: {invalid}") from None
    except (ValueError, TypeError, ArithmeticError, OpconformError) as error:
        raise OpconformError(f"{where}: {error}") from None


class _Reader:
    """Gives each expression its meaning: a tensor's name in the graph, a number, or a list of numbers."""

    def __init__(self, pattern: Pattern, settings: Settings, choices: Choices) -> None:
        self.pattern, self.settings, self.choices = pattern, settings, choices
        self.builder = GraphBuilder.empty(settings.opset, settings.dtype, pattern.op)
        self.tensors: dict[str, str] = {}
        self.axes: dict[str, int] = {}
        self.depth = 0

    def add_tensor(self, name: str, tensor: Tensor) -> None:
        written = self._chosen(tensor.shape)
        for part in ast.walk(written):
            if isinstance(part, ast.Name) and part.id not in (*self.pattern.choices, *self.axes):
                self.axes[part.id] = self.settings.lengths[len(self.axes) % len(self.settings.lengths)]
        shape = self._value(written)
        if not isinstance(shape, list) or not all(type(length) is int and length >= 0 for length in shape):
            raise ValueError("a shape is a list of whole numbers and names of axes, such as [n, 3].")
        if math.prod(max(length, 1) for length in shape) > MOST_ELEMENTS:
            raise ValueError(f"a pattern's tensor has at most {MOST_ELEMENTS:,} elements.")
        drawn = self.choices.tensor(
            dtypes.canonical(self._word(tensor.dtype)), shape, tensor.is_constant, tensor.values
        )
        self.tensors[name] = self.builder.add_input(name, drawn)

    def assign(self, targets: Sequence[str], call: ast.expr) -> None:
        for name in targets:
            if name in (*self.tensors, *self.axes, *self.pattern.choices) or targets.count(name) > 1:
                raise ValueError(f"{name} already means something. Give the tensor another name.")
        call = self._chosen(call)
        results = self._call(call, targets) if isinstance(call, ast.Call) else [self._value(call)]
        if len(results) != len(targets) or not all(isinstance(each, str) for each in results):
            raise ValueError("the right side has to give a tensor for each name on the left, as in `y = relu(x)`.")
        self.tensors.update(zip(targets, results, strict=True))

    def _chosen(self, written: ast.expr) -> ast.expr:
        if isinstance(written, ast.Name) and written.id in self.pattern.choices:
            return self.pattern.choices[written.id][self.settings.options[written.id]]
        return written

    def _word(self, written: ast.expr) -> str:
        """An op, a dtype or a string."""
        match self._chosen(written):
            case ast.Name("T"):
                return self.settings.dtype
            case ast.Name(word) | ast.Constant(str() as word):
                return word
        raise ValueError(f"expected a word, found {ast.unparse(written)}.")

    def _value(self, written: ast.expr) -> Any:
        self.depth += 1
        if self.depth > _MOST_DEPTH or len(self.builder.graph.nodes) > MOST_NODES:
            raise ValueError("the node is nested too deeply. Check that no choice names itself.")
        value = self._plain_value(self._chosen(written))
        self.depth -= 1
        return value

    def _plain_value(self, written: ast.expr) -> Any:
        match written:
            case ast.Constant(int() | float() | None as value):
                return value
            case ast.Name(name):
                known = {**NAMED_NUMBERS, **self.axes, **self.tensors}
                if name not in known:
                    raise ValueError(f"unknown name {name!r}. {suggest(name, known)}")
                return known[name]
            case ast.List(items):
                return [self._number(item, may_be_list=True) for item in items]
            case ast.UnaryOp(ast.USub(), operand):
                return -self._number(operand)
            case ast.BinOp(left, sign, right) if type(sign) in ARITHMETIC:
                return ARITHMETIC[type(sign)](self._number(left), self._number(right))
            case ast.Call():
                return self._call(written, ())[0]
        raise ValueError(f"{ast.unparse(written)} is not a tensor, a number, a list or a call.")

    def _number(self, written: ast.expr, may_be_list: bool = False) -> Any:
        value = self._value(written)
        if not isinstance(value, int | float) and not (may_be_list and isinstance(value, list)):
            raise ValueError(f"{ast.unparse(written)} is not a number. For tensors, use ops such as add and concat.")
        return value

    def _call(self, call: ast.Call, targets: Sequence[str]) -> list[str]:
        word = self._word(call.func)
        if word in dtypes.NUMPY and len(call.args) == 1:
            literal = np.array(self._number(call.args[0], may_be_list=True))
            return [self.builder.constant(literal, word, targets[0] if targets else "c")]
        spec = self.pattern.op(word)
        if spec.pattern:
            raise ValueError(f"{word} is a pattern. A node is a single op.")
        operands, attributes = [self._value(each) for each in call.args], {}
        if len(spec.input_ports(len(operands))) < len(operands):
            raise ValueError(f"{word} takes {counted(len(spec.inputs), 'input')}. Give attributes by name.")
        operands += [None] * (len(spec.inputs) - len(operands))
        for keyword in call.keywords:
            name = str(keyword.arg)
            if name in spec.inputs:
                operands[list(spec.inputs).index(name)] = self._value(keyword.value)
            elif name in spec.attributes and spec.attributes[name].type in ("string", "dtype"):
                attributes[name] = self._word(keyword.value)
            else:
                attributes[name] = spec.attribute_value(name, self._value(keyword.value))
        for name, attribute in spec.attributes.items():
            require(name in attributes or not attribute.required, f"{word} needs the attribute {name}")
        return self.builder.add_node(spec, operands, attributes, targets)[: max(len(targets), 1)]
