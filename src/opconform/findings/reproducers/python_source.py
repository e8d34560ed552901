"""Arrays and ONNX models as Python source."""

import re
from typing import Any

import numpy as np
import onnx
import onnx.helper
import onnx.numpy_helper
import onnx.parser
import onnx.printer

from opconform import dtypes, literals
from opconform.dtypes import Array
from opconform.results.compression import LARGE, compressed

_LONGEST_WRITTEN = 64
_MOST_NODES = 500
_PLAIN_ATTRIBUTES = {
    getattr(onnx.AttributeProto, kind) for kind in ("INT", "INTS", "FLOAT", "FLOATS", "STRING", "STRINGS", "TENSOR")
}
_SPECIAL = {"nan": "np.nan", "inf": "np.inf", "-inf": "-np.inf"}


def bytes_source(data: bytes) -> str:
    return f"zlib.decompress(base64.b64decode({compressed(data)!r}))"


def number_source(value: float | str) -> str:
    return _SPECIAL.get(str(value), str(value))


def array_source(array: Array) -> str:
    name = dtypes.NAME_OF[array.dtype]
    dtype = repr(name) if hasattr(np, name) else f"ml_dtypes.{name}"
    if array.size > LARGE:
        return f"np.frombuffer({bytes_source(array.tobytes())}, {dtype}).reshape({list(array.shape)}).copy()"
    items = [number_source(item) for item in literals.to_scalars(array)]
    if array.ndim == 0:
        return f"np.array({items[0]}, {dtype})"
    return f"np.array([{', '.join(items)}], {dtype})" + (f".reshape{array.shape}" if array.ndim > 1 else "")


def _attribute(attribute: onnx.AttributeProto) -> str:
    value: Any = onnx.helper.get_attribute_value(attribute)
    if isinstance(value, onnx.TensorProto):
        return f"numpy_helper.from_array({array_source(onnx.numpy_helper.to_array(value))})"
    if isinstance(value, list):
        return repr([item.decode() if isinstance(item, bytes) else item for item in value])
    if isinstance(value, float):
        return _SPECIAL.get(str(value), str(np.float32(value)))
    return repr(value.decode() if isinstance(value, bytes) else value)


def _node(node: onnx.NodeProto) -> str:
    values = {attribute.name: _attribute(attribute) for attribute in node.attribute}
    # make_node cannot tell the type of an empty list, and ONNX reads one as if it were left out.
    keywords = [f"{n}={v}" if n.isidentifier() else f"**{{{n!r}: {v}}}" for n, v in values.items() if v != "[]"]
    if node.domain:
        keywords.append(f"domain={node.domain!r}")
    return (
        f"helper.make_node({', '.join([repr(node.op_type), str(list(node.input)), str(list(node.output)), *keywords])})"
    )


def _port(info: onnx.ValueInfoProto) -> str:
    tensor = info.type.tensor_type
    lengths = [dim.dim_value if dim.HasField("dim_value") else dim.dim_param or None for dim in tensor.shape.dim]
    shape = lengths if tensor.HasField("shape") else None
    kind = onnx.TensorProto.DataType.Name(tensor.elem_type)
    return f"helper.make_tensor_value_info({info.name!r}, TensorProto.{kind}, {shape})"


def _can_be_built(model: onnx.ModelProto) -> bool:
    """Whether it is short, and has no more than nodes with plain attributes, and dense tensors of numbers."""
    graph = model.graph
    kinds = {attribute.type for node in graph.node for attribute in node.attribute}
    has_plain_ports = all(info.type.tensor_type.elem_type for info in (*graph.input, *graph.output, *graph.value_info))
    has_extras = model.functions or graph.sparse_initializer or not kinds <= _PLAIN_ATTRIBUTES
    return has_plain_ports and not has_extras and len(graph.node) <= _MOST_NODES


def model_source(model: onnx.ModelProto) -> str:
    """Statements that leave the serialised model in `model`: ONNX's text form, where that holds it exactly."""
    if not _can_be_built(model):
        return f"model = {bytes_source(model.SerializeToString())}"
    built = _built(model)
    if any(np.prod(tensor.dims) > _LONGEST_WRITTEN for tensor in model.graph.initializer):
        return built
    try:
        text = onnx.printer.to_text(model)
        head, _, graph = text.partition(">")
        text = f"<{' '.join(head.lstrip('<').split())}>\n" + re.sub(r"\s+<(?=.*>\s*\{)", " <", graph.strip(), count=1)
        text = text.replace("\n{", " {").replace("=  {", "= {")
        text = re.sub(r"(?m)^( +)\[\w+\] ", r"\1", text).removesuffix("}").rstrip() + " }"
        is_exact = _built(onnx.parser.parse_model(text)) == built
    except (onnx.parser.ParseError, RuntimeError, ValueError, IndexError, TypeError):
        return built
    if not is_exact or "'''" in text or "\\" in text or not text.replace("\n", "").isprintable():
        return built
    return f"import onnx.parser\nmodel = onnx.parser.parse_model('''{text}''').SerializeToString()"


def _built(model: onnx.ModelProto) -> str:
    graph = model.graph
    constants = [
        f"numpy_helper.from_array({array_source(onnx.numpy_helper.to_array(tensor))}, {tensor.name!r})"
        for tensor in graph.initializer
    ]

    def listed(items: list[str]) -> str:
        return "[" + ",\n     ".join(items) + "]"

    opsets = [f"helper.make_opsetid({each.domain!r}, {each.version})" for each in model.opset_import]
    ports = [listed([*map(_port, each)]) for each in (graph.input, graph.output)]
    parts = [f"{listed([*map(_node, graph.node)])}, 'case'", *ports]
    if constants:
        parts.append(listed(constants))
    if graph.value_info:
        parts.append(f"value_info={listed([*map(_port, graph.value_info)])}")
    arguments = ",\n    ".join(parts)
    modules = "TensorProto, helper, numpy_helper" if "numpy_helper." in arguments else "TensorProto, helper"
    return (
        f"from onnx import {modules}\ngraph = helper.make_graph(\n    {arguments})\n"
        f"model = helper.make_model(graph, ir_version={model.ir_version}, opset_imports=[{', '.join(opsets)}])"
        ".SerializeToString()"
    )
