"""A second opinion on a case, from ONNX's own type and shape inference."""

import onnx
import onnx.shape_inference

from opconform.judge.expect import Expectation
from opconform.onnx_model.lower import lower


def objection(expectation: Expectation) -> str | None:
    """Why ONNX takes the case's model as invalid, if it does."""
    case = expectation.case
    if not case.node.spec.onnx_op or case.node.spec.bindings["onnx"].domain:
        return None
    try:
        onnx.shape_inference.infer_shapes(lower([case]), check_type=True, strict_mode=True)
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
        return " ".join(str(error).split())
    return None
