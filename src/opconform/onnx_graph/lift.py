"""Turns an ONNX node and its input tensors into a case."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import onnx
import onnx.defs
import onnx.helper
import onnx.numpy_helper

from opconform import dtypes
from opconform.cases.case import Case, StatedAnswer, make_node
from opconform.dtypes import Array
from opconform.onnx_graph.types import DTYPE_OF
from opconform.spec.catalogue import Catalogue
from opconform.spec.spec import Spec
from opconform.spec.variant import onnx_schema, variant


class NotCovered(Exception):
    """No spec covers the node as it is used."""


def _plain(attribute: onnx.AttributeProto) -> Any:
    value = onnx.helper.get_attribute_value(attribute)
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    if isinstance(value, list):
        return [item.decode() if isinstance(item, bytes) else item for item in value]
    return value.decode() if isinstance(value, bytes) else value


def spec_for(catalogue: Catalogue, node: onnx.NodeProto, opset: int) -> Spec:
    given = {attribute.name: attribute for attribute in node.attribute}
    bound = catalogue.for_onnx(node.op_type, "" if node.domain == "ai.onnx" else node.domain)
    # A spec also stands for the opsets before its first, unless another is in force there.
    for spec in sorted(bound, key=lambda spec: spec.in_force(opset) is None):
        if opset > (spec.bindings["onnx"].last_opset or opset):
            continue
        if all(name in given and _plain(given[name]) == value for name, value in spec.bindings["onnx"].fixed.items()):
            return spec
    raise NotCovered(f"no spec is bound to {node.domain + '.' if node.domain else ''}{node.op_type}")


def lift(
    spec: Spec,
    node: onnx.NodeProto,
    opset: int,
    tensors: Mapping[str, Array],
    output_dtypes: Sequence[str | None],
    name: str,
    constants: Collection[str] = (),
    stored: Sequence[Array | None] | None = None,
) -> Case:
    """`tensors` has the node's inputs by name. `output_dtypes` and `stored` go with the node's outputs."""
    given = {a.name: _plain(a) for a in node.attribute if a.name not in spec.bindings["onnx"].fixed}
    if not spec.bindings["onnx"].is_custom and not onnx.defs.has(node.op_type, opset):
        if not spec.bindings["onnx"].backported:
            raise NotCovered(f"ONNX has no {node.op_type} at opset {opset}, so it is some runtime's own")
        opset = spec.bindings["onnx"].opsets[0]
    as_attribute, schema = variant(spec, opset).as_attribute, onnx_schema(spec, opset)
    # For a type variable that no tensor of the node settles.
    admitted = {variable: allowed or spec.dtypes[variable] for variable, allowed in variant(spec, opset).dtypes.items()}
    types = {variable: "float32" if "float32" in allowed else allowed[0] for variable, allowed in admitted.items()}
    positional = list(node.input)
    while positional and not positional[-1]:
        positional.pop()
    count = max(len(spec.inputs), len(positional))
    inputs: list[Array | None] = []
    weights = []
    for index, (port_name, port) in enumerate(spec.input_ports(count)):
        if port_name in as_attribute:
            value = given.pop(port_name, None)
            dtype = types.get(port.type, port.type)
            inputs.append(value if value is None or hasattr(value, "dtype") else dtypes.round_to(value, dtype))
            continue
        source = positional.pop(0) if positional else ""
        x = tensors[source] if source else None
        unused = port.optional and x is not None and x.size == 0 and schema is not None and index < schema.min_input
        inputs.append(None if unused else x)
        weights += [index] if source in constants else []
    if positional:
        raise NotCovered(f"{spec.op} takes {len(spec.inputs)} inputs, and the node has {len(node.input)}")

    ports = [port for _, port in (*spec.input_ports(count), *spec.output_ports(len(output_dtypes)))]
    found = [None if x is None else dtypes.NAME_OF.get(x.dtype, str(x.dtype)) for x in inputs] + list(output_dtypes)
    attributes = {}
    for key, value in given.items():
        if key not in spec.attributes:
            raise NotCovered(f"{spec.op} has no attribute {key} (opset {opset})")
        if spec.attributes[key].type == "dtype":
            if value == onnx.TensorProto.UNDEFINED:
                continue
            if value not in DTYPE_OF:
                raise NotCovered(f"{spec.op} does not cover {onnx.TensorProto.DataType.Name(value).lower()}")
            value = DTYPE_OF[value]
        try:
            attributes[key] = spec.attribute_value(key, value)
        except ValueError as error:
            raise NotCovered(f"its attribute {key} does not fit {spec.op}: {str(error).rstrip('.')}") from None
        if variable := spec.attributes[key].variable:
            types[variable] = value
    for port, actual in reversed(list(zip(ports, found, strict=False))):
        if actual is not None and actual not in spec.dtypes.get(port.type, [port.type]):
            raise NotCovered(f"{spec.op} does not cover {actual}")
        if actual is not None and port.type in types:
            types[port.type] = actual
    asked = [bool(output) for output in node.output]
    if any(asked[len(kept := spec.output_ports(len(asked))) :]):
        raise NotCovered(f"{spec.op} has {len(kept)} outputs, and the node has {len(asked)}")
    made = make_node(spec, opset, types, attributes, count, asked[: len(kept)], weights)
    return Case(made, tuple(inputs), name, None if stored is None else StatedAnswer(tuple(stored), rounded=True))
