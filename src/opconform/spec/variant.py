"""What an op admits at one ONNX opset, read from ONNX's own schema."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import onnx.defs

from opconform import dtypes
from opconform.errors import OpconformError
from opconform.spec.spec import Spec


@dataclass(frozen=True)
class Variant:
    opset: int | None
    dtypes: Mapping[str, tuple[str, ...]]
    """The values of each type variable."""
    names: frozenset[str]
    """The inputs and attributes that exist."""
    outputs: int
    """How many of the spec's outputs exist."""
    as_attribute: frozenset[str] = frozenset()
    """Inputs that this opset takes as attributes, such as ReduceSum's axes before 13."""


def onnx_schema(spec: Spec, opset: int | None) -> Any:
    """ONNX's schema in force at the opset, or None for an op that is composed or in a custom domain."""
    if opset is None or not spec.onnx_op or spec.bindings["onnx"].is_custom:
        return None
    try:
        return onnx.defs.get_schema(spec.onnx_op, opset)
    except onnx.defs.SchemaError:
        hint = "Correct the binding, or give it the `domain` of a custom op."
        raise OpconformError(f"{spec.path}: ONNX has no {spec.onnx_op} at opset {opset}. {hint}") from None


def schema_dtypes(parameter: Any) -> set[str]:
    """The dtypes that we know, of those that a schema's input or output allows."""
    found = set()
    for text in parameter.types:
        try:
            found.add(dtypes.canonical(text.removeprefix("tensor(").removesuffix(")")))
        except ValueError:
            continue
    return found


@cache
def variant(spec: Spec, opset: int | None) -> Variant:
    allowed = {name: tuple(values) for name, values in spec.dtypes.items()}
    schema = onnx_schema(spec, opset)
    if schema is None:
        return Variant(opset, allowed, frozenset([*spec.inputs, *spec.attributes]), len(spec.outputs))
    attributes = schema.attributes
    as_attribute = frozenset(name for name in spec.inputs if name in attributes)
    positional = [name for name in spec.inputs if name not in as_attribute][: len(schema.inputs)]
    ports = [spec.inputs[name] for name in positional]
    for port, parameter in (
        *zip(ports, schema.inputs, strict=False),
        *zip(spec.outputs.values(), schema.outputs, strict=False),
    ):
        if port.type in allowed:
            known = schema_dtypes(parameter)
            allowed[port.type] = tuple(name for name in allowed[port.type] if name in known)
    names = frozenset([*positional, *as_attribute, *(name for name in spec.attributes if name in attributes)])
    return Variant(opset, allowed, names, min(len(schema.outputs), len(spec.outputs)), as_attribute)


def value_exists(spec: Spec, name: str, value: Any, opset: int | None) -> bool:
    """Whether an attribute's value had been introduced by the opset."""
    return opset is None or opset >= spec.attributes[name].since.get(str(value), 0)
