"""Does a spec say what ONNX's schema says?"""

from collections.abc import Iterator
from typing import Any

import onnx.defs
import onnx.helper

from opconform import dtypes
from opconform.spec.spec import Spec, typed_value
from opconform.spec.variant import onnx_schema, schema_dtypes, variant

FIRST_OPSET = 11
# The types narrower than a byte, and the 8-bit floats, are covered where values are converted.
_NARROW_FAMILIES = ("conversion", "quantization")


def _signature(spec: Spec, opset: int) -> object:
    each = variant(spec, opset)
    return dict(each.dtypes), each.names, each.outputs, each.as_attribute


def problems(spec: Spec) -> Iterator[str]:
    listed = [opset for opset in spec.opsets if opset]
    if not listed or onnx_schema(spec, listed[0]) is None:
        return
    if listed != sorted(set(listed)):
        yield f"opsets {listed} must rise."
    if spec.shipped and not spec.bindings["onnx"].last_opset:
        yield from _versions(spec, listed)
    for opset in listed:
        yield from (f"opset {opset}: {problem}" for problem in _against_schema(spec, opset))
    for name, allowed in spec.dtypes.items():
        if extra := set(allowed).difference(*(variant(spec, opset).dtypes[name] for opset in listed)):
            yield f"no listed opset allows {', '.join(sorted(extra))} for {name}."


def _versions(spec: Spec, listed: list[int]) -> Iterator[str]:
    for opset in range(FIRST_OPSET, onnx.defs.onnx_opset_version() + 1):
        if not onnx.defs.has(str(spec.onnx_op), opset):
            continue
        in_force = max((each for each in listed if each <= opset), default=None)
        if in_force is None or _signature(spec, in_force) != _signature(spec, opset):
            yield f"{spec.onnx_op} has a new signature at opset {opset}. Add it to the binding's opsets."
            return
    newest = onnx.defs.onnx_opset_version()
    if newest not in listed:
        yield from (f"opset {newest}: {problem}" for problem in _against_schema(spec, newest))


def _against_schema(spec: Spec, opset: int) -> Iterator[str]:
    schema, each = onnx_schema(spec, opset), variant(spec, opset)
    covered = set(dtypes.NAMES if spec.family in _NARROW_FAMILIES else dtypes.CORE)
    inputs = {name: port for name, port in spec.inputs.items() if name not in each.as_attribute}
    for what, ports, parameters in (
        ("input", inputs, schema.inputs),
        ("output", spec.outputs, schema.outputs),
    ):
        if len(ports) < len(parameters):
            yield f"the {what} {parameters[len(ports)].name} is missing."
        for (name, port), parameter in zip(ports.items(), parameters, strict=False):
            ours, theirs = set(spec.dtypes.get(port.type, [port.type])), schema_dtypes(parameter) & covered
            if spec.shipped and theirs - ours:
                yield f"the {what} {name} lacks {', '.join(sorted(theirs - ours))}."
            if port.variadic != (parameter.option == onnx.defs.OpSchema.FormalParameterOption.Variadic):
                yield f"the {what} {name} disagrees on being variadic."
    for name, attribute in schema.attributes.items():
        if name in spec.attributes:
            yield from _default(spec, name, attribute, opset)
        elif name not in each.as_attribute and name not in spec.bindings["onnx"].fixed:
            yield f"the attribute {name} is missing."


def _default(spec: Spec, name: str, attribute: Any, opset: int) -> Iterator[str]:
    kind = spec.attributes[name].type
    if attribute.default_value.name and kind not in ("dtype", "strings"):
        value = onnx.helper.get_attribute_value(attribute.default_value)
        theirs = typed_value(kind, value.decode() if isinstance(value, bytes) else value)
        if theirs != (ours := spec.defaults(opset)[name]):
            yield f"the default of {name} is {theirs!r} in ONNX, and {ours!r} here."
