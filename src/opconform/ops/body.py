"""Works out an op's body, line by line, on the built-in kernels."""

import ast
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.errors import OpconformError, suggest
from opconform.numerics.approx import value_of
from opconform.numerics.kernel_output import Invalid, NodeInfo, Output
from opconform.spec import named_axes
from opconform.spec.pattern import ARITHMETIC, NAMED_NUMBERS, Body
from opconform.spec.spec import Spec

Compute = Callable[[Spec, list[Array | None], dict[str, Any], NodeInfo], list[Output]]

# Here the operands may be tensors too.
_ARITHMETIC = {**ARITHMETIC, ast.MatMult: operator.matmul}


def body_reference(spec: Spec, body: Body, compute: Compute) -> Callable[..., tuple[Array, ...]]:
    """Its float tensors keep the dtype of its inputs, as those of a NumPy function do."""

    def reference(*inputs: Array | None, **attributes: Any) -> tuple[Array, ...]:
        lengths = named_axes.matched(spec.inputs, [None if x is None else x.shape for x in inputs]) or {}
        real = next((x.dtype.name for x in inputs if x is not None and x.dtype.kind == "f"), "float64")
        names = {**NAMED_NUMBERS, **lengths, **attributes, **dict(zip(spec.inputs, inputs, strict=False))}
        reader = _Reader(body, compute, names, real)
        for statement in body.statements:
            try:
                results = reader.results(statement.call, len(statement.targets))
                names.update(zip(statement.targets, results, strict=True))
            except (Invalid, ValueError, TypeError, ArithmeticError, OpconformError) as error:
                raise ValueError(f"{statement.where}: {error}") from None
        if missing := [name for name in spec.outputs if name not in names]:
            raise ValueError(f"{body.statements[-1].where}: no line gives the output {missing[0]}. Add one.")
        return tuple(np.asarray(names[name]) for name in spec.outputs)

    return reference


class _Reader:
    def __init__(self, body: Body, compute: Compute, names: dict[str, Any], real: str) -> None:
        self._body, self._compute, self._names, self._real = body, compute, names, real

    def results(self, written: ast.expr, count: int) -> list[Any]:
        return self._call(written, count) if isinstance(written, ast.Call) else [self._value(written)]

    def _value(self, written: ast.expr) -> Any:
        match written:
            case ast.Constant(value):
                return value
            case ast.Name(name) if name in self._names:
                return self._names[name]
            case ast.Name(name):
                raise ValueError(f"unknown name {name!r}. {suggest(name, self._names)}")
            case ast.List(items):
                return list(map(self._value, items))
            case ast.UnaryOp(ast.USub(), operand):
                return -self._value(operand)
            case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
                return _ARITHMETIC[type(sign)](self._value(left), self._value(right))
            case ast.Call():
                return self._call(written, 1)[0]
        raise ValueError(f"{ast.unparse(written)} is not a tensor, a number, a list or a call.")

    def _call(self, call: ast.Call, count: int) -> list[Array]:
        spec = self._body.op(ast.unparse(call.func))
        operands: list[Any] = [*map(self._value, call.args), *[None] * (len(spec.inputs) - len(call.args))]
        ports = spec.input_ports(len(operands))
        if spec.pattern or len(ports) < len(operands):
            raise ValueError(f"{spec.op} is no single op that takes {len(operands)} inputs. Give attributes by name.")
        attributes = dict(spec.defaults(spec.opsets[-1]))
        for keyword in call.keywords:
            name = str(keyword.arg)
            if name in spec.inputs:
                operands[list(spec.inputs).index(name)] = self._value(keyword.value)
                continue
            is_word = isinstance(keyword.value, ast.Name) and keyword.value.id not in self._names
            value = ast.unparse(keyword.value) if is_word else self._value(keyword.value)
            attributes[name] = spec.attribute_value(name, self._real if value == "T" else value)
        if absent := [name for (name, port), x in zip(ports, operands, strict=True) if x is None and not port.optional]:
            raise ValueError(f"{spec.op} needs its input {absent[0]}.")
        tensors = [self._tensor(spec, port.type, x) for (_, port), x in zip(ports, operands, strict=True)]
        types = {name: self._real if self._real in own else own[0] for name, own in spec.dtypes.items()}
        types |= {
            p.type: x.dtype.name for (_, p), x in zip(ports, tensors, strict=True) if x is not None and p.type in types
        }
        types |= {
            each.variable: attributes[name]
            for name, each in spec.attributes.items()
            if each.variable and attributes[name]
        }
        outputs = tuple(types.get(port.type, port.type) for _, port in spec.output_ports(count))
        node = NodeInfo(types[spec.main_variable], types, spec.opsets[-1], outputs)
        results = self._compute(spec, tensors, attributes, node)
        kinds = (self._real if dtypes.is_float(dtype) else dtype for dtype in outputs)
        return [value_of(out.value).astype(dtype) for out, dtype in zip(results, kinds, strict=False)]

    def _tensor(self, spec: Spec, port_type: str, operand: Any) -> Array | None:
        """A number that is written out is a float, unless its input takes only integers."""
        if operand is None or isinstance(operand, np.ndarray):
            return operand
        takes_floats = any(map(dtypes.is_float, spec.dtypes.get(port_type, [port_type])))
        return np.asarray(operand, self._real if takes_floats else None)
