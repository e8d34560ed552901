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
from opconform.judge.expect import kernel_expectation
from opconform.results.records import Blame, RouteFacts
from opconform.spec.catalogue import Catalogue
from opconform.spec.common_rules import SIGNED_ZERO
from opconform.trials.trial import judge_reply
from opconform.user_models.flatten import flattened
from opconform.user_models.interpreter import Interpreter, Step
from opconform.user_models.lifting import Lifter
from opconform.user_models.values import UNKNOWN, Value, is_constant_node

_SECONDS_A_LOOP = 10
# Most decompositions have a 0 somewhere.
_IN_PLAY_BY_CHANCE = {SIGNED_ZERO.name}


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
    kernels = _Kernels(model)
    blame = _blame(session, evidence, kernels.answer(model, other))
    if blame == "runtime" and kernels.unpromised and evidence.trial.reply.kind == "outputs":
        return RouteFacts(stage=stage, blame="converter", onnx_ops=ops, relies_on=sorted(kernels.unpromised))
    return RouteFacts(stage=stage, blame=blame, onnx_ops=ops)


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


def _unknown(node: onnx.NodeProto, _: object) -> list[Value]:
    return [UNKNOWN for name in node.output if name]


class _Kernels(Interpreter):
    def __init__(self, model: onnx.ModelProto) -> None:
        super().__init__(Lifter(_shipped_specs(), model), _unknown, _SECONDS_A_LOOP)
        self._has_invalid_input = False
        self.unpromised: set[str] = set()
        """The rules that a node meets, and that ONNX does not promise. A runtime may break those."""

    def after(self, step: Step) -> None:
        self._has_invalid_input |= step.is_obstacle
        if step.case:
            node, rules = step.case.node, kernel_expectation(step.case).rules - _IN_PLAY_BY_CHANCE
            self.unpromised |= {
                f"{step.node.op_type}'s {r}" for r in rules if not node.spec.promises("onnx", r, node.opset)
            }

    def answer(self, model: onnx.ModelProto, converted: ConvertedModel) -> Reply | None:
        """A refusal if the model is invalid, and None if no kernel has one of its ops."""
        invalid = Reply("refused", stage="convert")
        try:
            onnx.checker.check_model(model, full_check=True)
            graph = flattened(model, _shipped_specs(), Path("the converted model")).graph
        except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, OpconformError):
            return invalid
        known = {each.name: Value(onnx.numpy_helper.to_array(each), constant=True) for each in graph.initializer}
        known |= {name: Value(array) for name, array in converted.inputs.items()}
        outputs = self.run(graph.node, known, [port.name for port in graph.output])
        if self._has_invalid_input:
            return invalid
        return Reply("outputs", [y.array for y in outputs]) if all(y.is_tensor for y in outputs) else None
