"""A part of a model as results store it, and back."""

import re
from collections.abc import Mapping
from typing import Any

import onnx
import onnx.helper
from google.protobuf.message import DecodeError

from opconform.cases.case import Case, StatedAnswer, model_node
from opconform.cases.model_part import ModelPart
from opconform.results.compression import decompressed
from opconform.results.example_records import Example, SavedGraph, SavedNode
from opconform.results.examples import array_of, main_dtype
from opconform.spec.spec import Spec
from opconform.user_models.cuts import WINDOW, Cut, Cuts

_SHORT_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,23}")


def short_names(cuts: Cuts, cut: Cut) -> dict[str, str]:
    """A name for each tensor that fits a line of text: the model's own, if that does."""
    taken = cuts.taken_by(cut)
    names = [*taken, *(name for position in cut.nodes for name in cuts.nodes[position].output if name)]
    short = {name: name for name in names if _SHORT_NAME.fullmatch(name)}
    for name in (name for name in names if name not in short):
        stem = "t" if name not in taken else "c" if name in cuts.trace and cuts.trace.stored[name].constant else "x"
        short[name] = next(f"{stem}{n}" for n in range(1, len(names) + 2) if f"{stem}{n}" not in short.values())
    return short


def _shown(attribute: onnx.AttributeProto) -> Any:
    value = onnx.helper.get_attribute_value(attribute)
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, bytes | int | float) for item in items):
        return "..."
    plain = [item.decode(errors="replace") if isinstance(item, bytes) else item for item in items]
    return plain if isinstance(value, list) else plain[0]


def saved_part(cuts: Cuts, cut: Cut, names: Mapping[str, str]) -> SavedGraph | None:
    """For reports to show. None if it has too many nodes for that."""
    if not 0 < len(cut.nodes) <= WINDOW:
        return None
    nodes = [
        SavedNode(
            op=cuts.trace.visits[node.name].op or node.op_type,
            onnx_op=node.op_type,
            inputs=[names.get(name) for name in node.input],
            outputs=[names.get(name) for name in node.output],
            attributes={each.name: _shown(each) for each in node.attribute},
        )
        for node in (cuts.nodes[position] for position in cut.nodes)
    ]
    return SavedGraph(nodes=nodes, outputs=[names[name] for name in cut.outputs if name in names])


def restored_case(spec: Spec, saved: Example) -> Case:
    """Raises ValueError if the results do not hold the model."""
    if not saved.model or not saved.model.onnx or saved.expected is None:
        raise ValueError("its part of the model is too large for results to hold. Run the audit with --model again")
    try:
        proto = onnx.ModelProto.FromString(decompressed(saved.model.onnx, saved.model.size))
    except DecodeError:
        raise ValueError("its model is damaged") from None
    fed = tuple(array_of(x) for x in saved.inputs if x and x.delivery == "fed")
    part = ModelPart(proto, tuple(saved.model.feeds), tuple(saved.model.ops), tuple(saved.model.disabled))
    node = model_node(spec, saved.opset, main_dtype(saved), part, saved.output_dtypes)
    allowed = tuple(map(array_of, saved.model.allowed)) or None
    answer = StatedAnswer(
        tuple(map(array_of, saved.expected)), tuple(saved.rules), allowed=allowed, is_drift=saved.model.is_drift
    )
    return Case(node, fed, saved.case, answer)
