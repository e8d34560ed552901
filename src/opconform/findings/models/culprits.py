"""Decides what a smallest failing part shows: a fault of its own, of one node by itself, or nothing wrong."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import onnx
import onnx.checker
import onnx.defs
import onnx.shape_inference

from opconform import dtypes
from opconform.findings.failures import FailingTrial
from opconform.findings.graphs.experiments import GraphExperiments
from opconform.findings.models.experiments import PartExperiments, errors, excess, restated
from opconform.findings.models.search import worst_failure
from opconform.judge.expect import Expectation, kernel_expectation
from opconform.judge.verdict import FAILING, FINDING_VERDICTS, Verdict
from opconform.spec.common_rules import COMMON_RULES, INFINITY, INTERMEDIATE_OVERFLOW, NAN, OVERFLOW
from opconform.trials.trial import Trial, try_alone
from opconform.user_models.audit_cases import real_case, runs_alone
from opconform.user_models.cuts import WINDOW, Cut
from opconform.user_models.files import graphs_in
from opconform.user_models.spread import RUNS

_CONFIRMING_RUNS = 3 * RUNS
# A part is at fault if its error is this many times that of what is left of it without an end node.
_JUMP = 4
_UNPROMISED, _REQUANTIZED = "unpromised-by-onnx", "requantization"


@dataclass(frozen=True)
class Culprit:
    cut: Cut
    kind: Literal["graph", "node", "adds up", "nothing"]
    """`node`: it fails by itself too, so its op has the finding. `nothing`: it is no fault of the backend."""
    verdict: Verdict
    example: FailingTrial | None = None
    """For a graph."""
    reason: str = ""
    """For nothing."""


def culprit_of(experiments: PartExperiments, cut: Cut, found: FailingTrial) -> Culprit:
    session, failure = experiments.session, found.failure
    if session.hello.rewriter and GraphExperiments(session, frozenset()).is_runtimes_fault(found.trial):
        return Culprit(cut, "nothing", "undecided", reason="the runtime fails, and not the rewriter")
    if failure.verdict != "wrong" and (complaint := _objection(found.trial)):
        return Culprit(cut, "nothing", "undecided", reason=f"ONNX's checker takes the model as invalid: {complaint}")
    alone = _alone(experiments, cut)
    if alone and alone.verdict in (FINDING_VERDICTS if failure.verdict == "wrong" else FAILING):
        return Culprit(cut, "adds up" if alone.verdict == "imprecise" else "node", alone.verdict)
    if failure.verdict != "wrong":
        return Culprit(cut, "graph", failure.verdict, found)
    if not all(map(experiments.cuts.is_covered, cut.nodes)):
        return Culprit(cut, "nothing", "undecided", reason="it is off only together with a node that has no spec")
    if failure.symptom == "value":
        runs = _CONFIRMING_RUNS if len(cut.nodes) <= WINDOW else RUNS
        again = worst_failure(experiments.judged(cut, found.case, found.trial.reply, runs))
        # A maths function's own bound knows its conditioning, and the noisy runs do not.
        is_excused = alone is not None and alone.case.node.spec.accuracy == "function"
        if again is None or is_excused or _adds_up(experiments, cut, again.trial):
            return Culprit(cut, "adds up", "imprecise")
        found = again
    if rule := _excuse(experiments, cut, found):
        trial = restated(session, found.case, found.trial.reply, rules=(rule,))
        found = FailingTrial(trial, next(each for each in trial.failures if each.verdict == "differs"))
    return Culprit(cut, "graph", found.failure.verdict, found)


def _objection(trial: Trial) -> str:
    """Why ONNX takes the model as invalid, if it does. It cannot tell where a runtime has added ops to its domain."""
    assert trial.case.node.model
    proto = trial.case.node.model.proto
    nodes = [node for graph in graphs_in(proto.graph) for node in graph.node]
    ports = (*proto.graph.input, *proto.graph.output)
    if any(not node.domain and not onnx.defs.has(node.op_type, trial.case.node.opset or 1) for node in nodes):
        return ""
    try:
        onnx.shape_inference.infer_shapes(proto, check_type=True, strict_mode=True)
        # The checker wants a rank for each input and output, which runtimes do not.
        if all(each.type.tensor_type.HasField("shape") for each in ports):
            onnx.checker.check_model(proto)
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError) as error:
        return " ".join(str(error).split())
    return ""


def _alone(experiments: PartExperiments, cut: Cut) -> Trial | None:
    """A cut of one node as its op's audit has it, if that has it."""
    trace = experiments.cuts.trace
    visit = trace.visits[experiments.cuts.names(cut.nodes)[0]] if len(cut.nodes) == 1 else None
    if visit is None or not visit.op or not runs_alone(trace, visit):
        return None
    case = real_case(trace, experiments.kernels.lifter, visit)
    return try_alone(experiments.session, kernel_expectation(case)) if experiments.session.can_run(case) else None


def _adds_up(experiments: PartExperiments, cut: Cut, trial: Trial) -> bool:
    if len(cut.nodes) < 2:
        return False
    rests = (experiments.cuts.narrowed(cut, nodes) for nodes in (cut.nodes[1:], cut.nodes[:-1]))
    return any(excess(trial) < _JUMP * excess(experiments.trial(rest)) < np.inf for rest in rests)


def _excuse(experiments: PartExperiments, cut: Cut, found: FailingTrial) -> str | None:
    """The unpromised rule that a wrong answer lies under, if there is one."""
    trace = experiments.cuts.trace
    visits = [trace.visits[name] for name in experiments.cuts.names(cut.nodes)] if len(cut.nodes) <= WINDOW else []
    nodes = [kernel_expectation(real_case(trace, experiments.kernels.lifter, visit)) for visit in visits if visit.op]
    is_value = found.failure.symptom == "value"
    for each in nodes:
        rules = (each.rules if is_value else each.case_rules) - (COMMON_RULES.keys() - {OVERFLOW.name})
        # The backend keeps these rules node by node. Only one that no standard promises may depend on the context.
        if any(not each.case.node.spec.rules[rule].promised_by for rule in rules):
            return _UNPROMISED
    if not is_value:
        return None
    with np.errstate(all="ignore"):
        return _beyond_the_reals(nodes, found) or (_REQUANTIZED if _is_within_a_step(nodes, found) else None)


def _beyond_the_reals(nodes: list[Expectation], found: FailingTrial) -> str | None:
    """A rewrite that holds for finite reals may change what comes of an overflow, a NaN or an infinity."""
    outputs = [output for each in nodes for output in each.outputs if dtypes.is_float(output.dtype)]
    if any(np.any(np.isfinite(y.value) & ~np.isfinite(dtypes.widen(y.rounded))) for y in outputs):
        return INTERMEDIATE_OVERFLOW.name
    trial, failure = found
    ends = trial.expectation.outputs[failure.output].rounded, trial.reply.outputs[failure.output]
    right, given = (x.astype(np.float64)[failure.elements] for x in ends)
    if dtypes.is_float(dtypes.NAME_OF[ends[0].dtype]) and np.any(np.isfinite(right) & np.isfinite(given)):
        return None
    operands = [x.astype(np.float64) for each in nodes for x in each.case.inputs if x is not None]
    if any(np.isnan(x).any() for x in (*operands, right)):
        return NAN.name
    return INFINITY.name if any(np.isinf(x).any() for x in operands) else None


def _is_within_a_step(nodes: list[Expectation], found: FailingTrial) -> bool:
    """Whether the part quantises, and is off by no more than the steps of its quantisers."""
    scales = [each.case.inputs[1] for each in nodes if each.case.node.spec.propagation == "quantize"]
    steps = [float(np.max(np.abs(scale.astype(np.float64)))) for scale in scales if scale is not None]
    if not steps or len(nodes) < 2:
        return False
    output = found.trial.expectation.outputs[found.failure.output]
    most = sum(steps) if dtypes.is_float(output.dtype) else sum(steps) / steps[-1]
    off, _ = errors(found.trial)[found.failure.output]
    return bool(off.max() <= most * 1.001)
