"""A failing part of a model as a finding."""

from collections.abc import Sequence

from opconform.findings import serialise
from opconform.findings.diagnosis.naming import identifier
from opconform.findings.evidence import standalone_evidence
from opconform.findings.failures import FailingTrial, message_key, narrowest_rule, same_failure
from opconform.findings.graphs.experiments import GraphExperiments, is_right
from opconform.findings.graphs.measure import blamed_passes
from opconform.findings.messages import commonest_messages
from opconform.findings.models.experiments import PartExperiments
from opconform.findings.models.saved import saved_part, short_names
from opconform.findings.reproducers.script import write_reproducer
from opconform.results.example_records import Example
from opconform.results.records import Condition, Explanation, Finding, GraphFacts, Signature
from opconform.trials.trial import try_alone
from opconform.user_models.cuts import WINDOW, Cut

_OPS_IN_AN_ID = 4
_MOST_NODES = 1000


def part_finding(
    experiments: PartExperiments, cut: Cut, found: FailingTrial, explanation: Explanation | None = None
) -> Finding:
    """With an explanation, the finding is about the whole model, and no node or pass is to blame."""
    session, (trial, failure) = experiments.session, found
    case, spec = trial.case, trial.case.node.spec
    assert case.node.model
    assert case.stated
    ops = [experiments.cuts.nodes[position].op_type for position in cut.nodes]
    facts = GraphFacts(ops=ops if len(ops) <= WINDOW else sorted(set(ops)))
    is_steady, needs = True, []
    if explanation is None and failure.verdict != "timeout":
        is_steady = same_failure(failure, try_alone(session, trial.expectation)) is not None
        if is_steady:
            again = GraphExperiments(session, frozenset())
            is_cured, passes = blamed_passes(again, trial)
            lower = session.hello.lower_precisions.items()
            needs = [
                f"only in {name}; {cure} cures it" for name, cure in lower if is_right(again.without(trial, [name]))
            ]
            facts = GraphFacts(ops=facts.ops, passes=passes, cured_unoptimised=is_cured)
    rule = narrowest_rule(spec, case.stated.rules)
    ending = "" if explanation else "-".join(facts.passes[:1] or sorted(set(ops))[:_OPS_IN_AN_ID])
    name = identifier(session.choice.label, spec.op, rule, failure.verdict, failure.symptom, ending)
    evidence = standalone_evidence(found, flaky=not is_steady)
    path, script = write_reproducer(session, name, rule, evidence) if case.node.model.is_small else (None, "")
    conditions = [Condition(kind="pass", subject=each, name=each, says="") for each in facts.passes[:1]]
    return Finding(
        id=name,
        backend=session.choice.label,
        op=spec.op,
        rule=rule,
        verdict=failure.verdict,
        symptom=failure.symptom,
        dtypes=[case.node.dtype],
        opsets=[case.node.opset] if case.node.opset else [],
        cases=1,
        conditions=needs,
        signature=Signature(
            symptom=failure.symptom,
            message=message_key(failure),
            dtypes=[case.node.dtype],
            conditions=conditions,
            complete=explanation is not None or len(cut.nodes) <= WINDOW,
        ),
        impact="ordinary",
        explanation=explanation,
        graph=facts,
        messages=[message for message, _ in commonest_messages([failure.message], 1)],
        nodes=[] if explanation else list(case.origins[:_MOST_NODES]),
        on_model_inputs=True,
        flaky=not is_steady,
        example=_with_graph(experiments, cut, serialise.saved_example(evidence, {})),
        reproducer=path,
        script=script,
    )


def _with_graph(experiments: PartExperiments, cut: Cut, example: Example) -> Example:
    """With the part's nodes and constants for reports to show, if it has few."""
    cuts = experiments.cuts
    if len(cut.nodes) > WINDOW:
        return example
    names = short_names(cuts, cut)
    constants = [name for name in cuts.taken_by(cut) if name in cuts.trace and cuts.trace.stored[name].constant]
    weights = [serialise.saved_tensor(name, cuts.trace[name].array, (), False, "weight") for name in constants]

    def renamed(tensors: Sequence[object] | None) -> list[object] | None:
        if tensors is None:
            return None
        return [x.model_copy(update={"name": names.get(x.name, x.name)}) for x in tensors]  # type: ignore[attr-defined]

    shown = {"inputs": renamed([*example.inputs, *weights]), "graph": saved_part(cuts, cut, names)}
    return example.model_copy(
        update={**shown, "expected": renamed(example.expected), "actual": renamed(example.actual)}
    )
