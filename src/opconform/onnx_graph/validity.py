"""A second opinion on a case, from ONNX's own type and shape inference."""

from collections.abc import Sequence

import onnx
import onnx.checker
import onnx.shape_inference

from opconform.cases.case import Case
from opconform.judge.expect import Expectation
from opconform.onnx_graph.lower import has_onnx_form, lower


def objection(expectation: Expectation) -> str | None:
    """Why ONNX takes the case's model as invalid, if it does."""
    case = expectation.case
    if case.node.model:
        return None
    if case.node.graph:
        return _graph_objection(case) if has_onnx_form(case.node.graph) else None
    if not case.node.spec.onnx_op or case.node.spec.bindings["onnx"].is_custom:
        return None
    try:
        onnx.shape_inference.infer_shapes(lower([case]), check_type=True, strict_mode=True)
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
        return " ".join(str(error).split())
    return None


def _graph_objection(case: Case) -> str | None:
    try:
        onnx.checker.check_model(lower([case]), full_check=True)
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
        return " ".join(str(error).split())
    return None


def packing_objection(cases: Sequence[Case]) -> str | None:
    """Why ONNX takes the cases' one model as invalid, if it has nothing against any of them alone."""
    complaint = _complaint(cases)
    return None if any(_complaint([case]) for case in cases) else complaint


def _complaint(cases: Sequence[Case]) -> str | None:
    model = lower(cases)
    try:
        onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True)
        # The checker wants a shape on each output, and does not look at what it is.
        for output in model.graph.output:
            output.type.tensor_type.shape.SetInParent()
        onnx.checker.check_model(model)
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
        return " ".join(str(error).split())
    return None
