"""Says of every node of a model which backends it was judged on, and why not on the others."""

from collections.abc import Collection, Mapping, Sequence

from opconform.results.model_records import ModelNode, NodeOutcome
from opconform.spec.catalogue import WHOLE_MODEL
from opconform.user_models.trace import Trace, Visit


def _why_unjudged(visit: Visit, outcomes: Sequence[NodeOutcome]) -> str:
    """Empty if the node was judged."""
    if visit.note:
        return visit.note
    if any(each.way == "in the model" for each in outcomes):
        return ""
    declined = [each for each in outcomes if each.way == "real inputs" and each.is_declined]
    if not declined and any(not each.reason for each in outcomes):
        return ""
    if reasons := [each.reason for each in (*declined, *outcomes)]:
        return reasons[0]
    if visit.op is None:
        return "only a run of the whole model judges it, and there was none."
    return "no case of it was run."


def accounted(
    trace: Trace,
    selected: Collection[str],
    backends: Sequence[str],
    outcomes: Sequence[NodeOutcome],
    changes: Mapping[str, str],
) -> list[ModelNode]:
    """`selected` has the nodes that the run was to test, and `changes` how some were scaled down."""
    by_node: dict[tuple[str, str], list[NodeOutcome]] = {}
    for outcome in outcomes:
        by_node.setdefault((outcome.node, outcome.backend), []).append(outcome)
    nodes = []
    for name, visit in trace.visits.items():
        if not visit.computes or name not in selected:
            note = "not among the chosen ops and dtypes." if visit.computes else "a constant, with nothing to compute."
            nodes.append(ModelNode(name=name, onnx_op=visit.onnx_op, op=None, note=note, computes=visit.computes))
            continue
        reasons = {backend: _why_unjudged(visit, by_node.get((name, backend), ())) for backend in backends}
        unjudged = {backend: reason for backend, reason in reasons.items() if reason}
        is_tested = len(unjudged) < len(backends)
        notes = [changes.get(name, "")] if is_tested else [next(iter(unjudged.values()), visit.note)]
        if is_tested and visit.op and not visit.is_real:
            notes.append("not run on its real inputs, which are too large, unknown, or in a branch not taken.")
        op = (visit.op or WHOLE_MODEL) if is_tested else None
        note = " ".join(filter(None, notes))
        nodes.append(ModelNode(name=name, onnx_op=visit.onnx_op, op=op, note=note, unjudged=unjudged))
    return nodes
