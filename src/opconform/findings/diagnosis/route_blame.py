"""Lays a failure on a route at its converter or at its runtime, by running the converted program elsewhere."""

from functools import cache
from pathlib import Path

import onnx
import onnx.checker
import onnx.numpy_helper
import onnx.shape_inference

from opconform.backends.session import ConvertedModel, Reply, Session
from opconform.errors import OpconformError
from opconform.findings.evidence import Evidence
from opconform.results.records import Blame, RouteFacts
from opconform.spec.catalogue import Catalogue
from opconform.trials.trial import judge_reply
from opconform.user_models.flatten import flattened
from opconform.user_models.interpreter import Interpreter, Step
from opconform.user_models.lifting import Lifter
from opconform.user_models.values import UNKNOWN, Value, is_constant_node

_SECONDS_A_LOOP = 10


def route_facts(session: Session, evidence: Evidence) -> RouteFacts | None:
    if not session.hello.converter:
        return None
    reply = evidence.trial.reply
    stage = "run" if reply.kind == "outputs" else reply.stage
    if stage == "convert":
        return RouteFacts(stage=stage, blame="converter")
    if evidence.flaky or evidence.earlier or len(evidence.pack) > 1:
        return RouteFacts(stage=stage)
    other = session.without_runtime(evidence.trial.case)
    if not isinstance(other, ConvertedModel):
        return RouteFacts(stage=stage, blame=_blame(session, evidence, other))
    model = onnx.load_from_string(other.model)
    ops = list(dict.fromkeys(node.op_type for node in model.graph.node if not is_constant_node(node)))
    return RouteFacts(stage=stage, blame=_blame(session, evidence, _on_kernels(model, other)), onnx_ops=ops)


def _blame(session: Session, evidence: Evidence, reply: Reply | None) -> Blame | None:
    """`reply` is the converted program's own. Another runtime's refusal counts only if it is in the same words."""
    if reply is None or reply.kind not in ("outputs", "refused"):
        return None
    if reply.kind == "refused":
        return "converter" if reply.stage == "convert" or reply.message == evidence.trial.reply.message else None
    verdict = judge_reply(evidence.trial.expectation, reply, session.terms).verdict
    if verdict in ("undecided", None):
        return None
    is_right = verdict == "pass" or (verdict == "imprecise" and evidence.failure.verdict != "imprecise")
    return "runtime" if is_right else "converter"


@cache
def _shipped_specs() -> Catalogue:
    return Catalogue()


class _Checked(Interpreter):
    has_invalid_input = False

    def after(self, step: Step) -> None:
        self.has_invalid_input |= step.is_obstacle


def _on_kernels(model: onnx.ModelProto, converted: ConvertedModel) -> Reply | None:
    """The built-in kernels' answer, or a refusal if the model is invalid. None if they lack one of its ops."""
    invalid = Reply("refused", stage="convert")
    try:
        onnx.checker.check_model(model, full_check=True)
        model = flattened(model, _shipped_specs(), Path("the converted model"))
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, OpconformError):
        return invalid
    known = {each.name: Value(onnx.numpy_helper.to_array(each), constant=True) for each in model.graph.initializer}
    known |= {name: Value(array) for name, array in converted.inputs.items()}
    kernels = _Checked(
        Lifter(_shipped_specs(), model), lambda node, _: [UNKNOWN for name in node.output if name], _SECONDS_A_LOOP
    )
    outputs = kernels.run(model.graph.node, known, [port.name for port in model.graph.output])
    if kernels.has_invalid_input:
        return invalid
    return Reply("outputs", [y.array for y in outputs]) if all(y.is_tensor for y in outputs) else None
