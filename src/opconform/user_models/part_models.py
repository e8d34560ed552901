"""Builds an ONNX model, and a case, of some of a model's nodes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import onnx
import onnx.helper
import onnx.numpy_helper

from opconform import dtypes
from opconform.cases.case import Case, StatedAnswer, model_node
from opconform.cases.model_part import ModelPart
from opconform.dtypes import Array
from opconform.onnx_graph.types import CODE_OF
from opconform.spec.catalogue import Catalogue
from opconform.user_models.files import opsets_of
from opconform.user_models.values import Value

# Before this version every initializer had to be an input too, and so being one meant nothing.
FIRST_IR_WITH_DEFAULTS = 4


def port(name: str, like: Array, has_lengths: bool = True) -> onnx.ValueInfoProto:
    shape = like.shape if has_lengths else [None] * like.ndim
    return onnx.helper.make_tensor_value_info(name, CODE_OF[dtypes.NAME_OF[like.dtype]], shape)


def part_model(
    whole: onnx.ModelProto,
    nodes: Sequence[onnx.NodeProto],
    inputs: Mapping[str, Value],
    outputs: Sequence[onnx.ValueInfoProto],
    declared: Mapping[str, onnx.ValueInfoProto] | None = None,
) -> ModelPart:
    """`inputs` has what the nodes take from outside. A constant that is `declared` is an input's default."""
    declared = declared or {}
    proto = onnx.ModelProto(ir_version=max(whole.ir_version, FIRST_IR_WITH_DEFAULTS), opset_import=whole.opset_import)
    graph = proto.graph
    graph.name = "part"
    graph.node.extend(nodes)
    graph.output.extend(outputs)
    feeds = tuple(name for name, value in inputs.items() if not value.constant)
    graph.input.extend(declared.get(name) or port(name, inputs[name].array) for name in feeds)
    for name, value in inputs.items():
        if value.constant:
            graph.initializer.append(onnx.numpy_helper.from_array(value.array, name))
            graph.input.extend([declared[name]] if name in declared else [])
    proto.functions.extend(whole.functions)
    return ModelPart(proto, feeds)


def part_case(
    catalogue: Catalogue, part: ModelPart, inputs: Mapping[str, Value], name: str, stated: StatedAnswer | None = None
) -> Case:
    fed = tuple(inputs[each].array for each in part.feeds)
    answers = [x for x in (stated.outputs if stated else None) or () if x is not None]
    outputs = tuple(dtypes.NAME_OF[x.dtype] for x in answers)
    kinds = [*(dtypes.NAME_OF[x.dtype] for x in fed), *outputs]
    dtype = next((each for each in kinds if dtypes.is_float(each)), kinds[0] if kinds else "float32")
    sized = replace(part, tensor_bytes=sum(x.nbytes for x in (*fed, *answers)))
    spec, opset = catalogue.whole_model, opsets_of(part.proto).get("")
    return Case(model_node(spec, opset, dtype, sized, outputs), fed, name, stated)
