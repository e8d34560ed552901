"""One op's confirmed failures on one backend, turned into findings."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from opconform import dtypes
from opconform.backends.session import BackendLost, Session
from opconform.cases.case import REAL_INPUTS
from opconform.findings import serialise
from opconform.findings.diagnosis.diagnose import Diagnosis, diagnose
from opconform.findings.diagnosis.impact import graph_impact, impact
from opconform.findings.diagnosis.naming import identifier, identifiers
from opconform.findings.diagnosis.route_blame import route_facts
from opconform.findings.evidence import Evidence, no_answer_failure, standalone_evidence
from opconform.findings.experiments.measure import properties_of, unmeasured
from opconform.findings.experiments.runner import ExperimentContext
from opconform.findings.explanations.explain import explanation
from opconform.findings.failures import FailingTrial, Group, message_key, same_failure, shrink_priority
from opconform.findings.graphs.diagnose import GraphDiagnosis, graph_identifiers
from opconform.findings.graphs.saved import onnx_ops
from opconform.findings.isolation.confirm import Confirmed, sequence_finding
from opconform.findings.isolation.sequences import shortest_sequence
from opconform.findings.isolation.unwritten_memory import passed_by_luck
from opconform.findings.messages import commonest_messages
from opconform.findings.reproducers.script import write_reproducer
from opconform.judge.blame import Failure
from opconform.judge.expect import Expectation
from opconform.judge.verdict import FAILING
from opconform.results.example_records import Answer
from opconform.results.records import Condition, Finding, GraphFacts
from opconform.results.signature import holds
from opconform.spec.buffer_rules import INDEPENDENT_CALLS
from opconform.trials.trial import Trial, is_same_answer, try_alone

_MOST_NODES = 1000
_FEW_BACKENDS = 3
_IN_A_PACK = Condition(kind="other-cases", name="pack", says="only in a model with other cases")
_AFTER_CALLS = Condition(kind="other-cases", name="sequence", says="only after earlier calls")


def build_findings(
    context: ExperimentContext, others: Sequence[Session], confirmed: Confirmed
) -> tuple[list[Finding], list[Trial]]:
    """The findings, and the trials beyond the op's own cases that they count."""
    diagnoses = diagnose(context, [member for group in confirmed.groups for member in group.members])
    uncovered = _uncovered_failures(context, diagnoses)
    diagnoses += diagnose(context, uncovered)
    further = list(dict.fromkeys(member.trial for member in uncovered))
    found = _findings(context, others, _one_for_each_rule(diagnoses))
    found += [_group_finding(context, others, group, evidence) for group, evidence in confirmed.shown]
    deaths = [trial for trial in context.stray_deaths if trial.verdict == "crash"]
    if deaths and not any(each.verdict == "crash" for each in found):
        crashes = _stray_death_findings(context, others, deaths[0])
        return [*found, *crashes], [*further, *deaths[: len(crashes)]]
    return found, further


def _uncovered_failures(context: ExperimentContext, diagnoses: Sequence[Diagnosis]) -> list[FailingTrial]:
    """Experiments that fail as a `differs` does, but without its rule. The rule had only hidden a bug, then."""

    def kind(failure: Failure) -> tuple[str, str]:
        return failure.symptom, message_key(failure)

    hidden = {kind(each.example.failure) for each in diagnoses if each.verdict == "differs"}
    hidden -= {kind(each.example.failure) for each in diagnoses if each.verdict in FAILING}
    of_kind: dict[tuple[str, str], list[FailingTrial]] = {}
    for trial in filter(None, context.trials.values()):
        for failure in trial.failures:
            if failure.verdict in ("wrong", "error") and kind(failure) in hidden:
                of_kind.setdefault(kind(failure), []).append(FailingTrial(trial, failure))
    return [min(members, key=shrink_priority) for members in of_kind.values()]


def build_graph_findings(
    context: ExperimentContext, others: Sequence[Session], confirmed: Confirmed, diagnoses: Sequence[GraphDiagnosis]
) -> list[Finding]:
    found = [_group_finding(context, others, group, evidence) for group, evidence in confirmed.shown]
    for name, each in graph_identifiers(context.session.choice.label, diagnoses).items():
        diagnosis = Diagnosis(each.example, each.measured, each.rule, each.members, shown=each.measured.failing)
        evidence = _run_again(context, each.example)
        finding = _finding(context, others, name, diagnosis, evidence)
        said = [condition.says for condition in each.measured.signature.conditions if condition.says]
        facts = {"graph": each.facts, "conditions": said} if finding.signature == diagnosis.signature else {}
        found.append(finding.model_copy(update=facts if not evidence.flaky else {}))
    return found


def _findings(context: ExperimentContext, others: Sequence[Session], diagnoses: Sequence[Diagnosis]) -> list[Finding]:
    if not diagnoses:
        return []
    evidence = {each: _run_again(context, each.example) for each in diagnoses}
    for each, shown in evidence.items():
        if shown.earlier and not shown.flaky and INDEPENDENT_CALLS in context.session.hello.checks:
            each.rule = INDEPENDENT_CALLS
    names = identifiers(context.session.choice.label, diagnoses[0].example.case.node.spec.op, diagnoses)
    return [_finding(context, others, names[each], each, evidence[each]) for each in diagnoses]


def _one_for_each_rule(diagnoses: Sequence[Diagnosis]) -> list[Diagnosis]:
    """A backend that departs from an unpromised rule has one finding for it, whether by a value or by a refusal."""
    kept: dict[object, Diagnosis] = {}
    for each in diagnoses:
        is_usual = each.verdict not in FAILING and each.signature.symptom in ("value", "refused")
        first = kept.setdefault((each.verdict, each.rule) if is_usual else each, each)
        if first is not each:
            first.members += each.members
    return list(kept.values())


def _group_finding(context: ExperimentContext, others: Sequence[Session], group: Group, evidence: Evidence) -> Finding:
    """For a failure that the search for its pack or its earlier calls has already cut down."""
    member = FailingTrial(evidence.trial, evidence.failure)
    diagnosis = Diagnosis(member, unmeasured(member), group.rule, list(group.members))
    label, op = context.session.choice.label, evidence.trial.case.node.spec.op
    name = identifier(label, op, group.rule, group.verdict, group.symptom, group.part)
    return _finding(context, others, name, diagnosis, evidence)


def _stray_death_findings(context: ExperimentContext, others: Sequence[Session], trial: Trial) -> list[Finding]:
    """A case that was tried for another finding is valid input too, so its death is a finding."""
    context.session.restart()
    again = try_alone(context.session, trial.expectation)
    if again.verdict == "crash":
        # The limit on stray deaths would stop these experiments before they start.
        afresh = replace(context, stray_deaths=[])
        return _findings(afresh, others, diagnose(afresh, [no_answer_failure(again.expectation, again.reply)]))
    shown = sequence_finding(context.session, [no_answer_failure(trial.expectation, trial.reply)], set())
    return [_group_finding(context, others, *shown)] if shown else []


def _run_again(context: ExperimentContext, member: FailingTrial) -> Evidence:
    """The example as it fails by itself, or else after the fewest earlier calls, or else as flaky."""
    session, (trial, failure) = context.session, member
    if failure.verdict == "timeout":
        return standalone_evidence(member)
    # An earlier case may have damaged the worker's memory, or have printed what reads as its last words.
    # A user's own code may keep state of any kind. A shipped framework takes too long to start for each finding.
    if trial.reply.ends_worker or (session.choice.is_users_own and failure.verdict in FAILING):
        session.restart()
    recurs = partial(same_failure, failure)
    again = try_alone(session, trial.expectation)
    if found := recurs(again):
        return (
            standalone_evidence(FailingTrial(again, found))
            if is_same_answer(trial, again, session.terms)
            else standalone_evidence(member, flaky=True)
        )
    if failure.verdict == "imprecise" and again.verdict in ("pass", "imprecise"):
        # A sum that is added up in another order each time is inside the hard bound either way.
        return standalone_evidence(member)
    if again.verdict == "crash":
        context.stray_deaths.append(again)
    sequence = shortest_sequence(session, trial, recurs) if failure.verdict in FAILING else None
    if sequence and failure.verdict == "wrong" and passed_by_luck(session, trial.expectation):
        # The earlier calls only left something in memory, and in another process they may not.
        return replace(sequence, flaky=True)
    return sequence or standalone_evidence(member, flaky=True)


def _other_answers(expectation: Expectation, others: Sequence[Session], verdict: str) -> dict[str, Answer]:
    answers = {}
    for session in others:
        # Backends that take packs compile each case, which is slow, so they see only the failing examples.
        # Converters are slower still, and see none.
        compiles = session.hello.converter or (session.hello.pack > 1 and verdict not in FAILING)
        slow = compiles and len(others) > _FEW_BACKENDS
        if session.can_run(expectation.case) and not slow:
            with suppress(BackendLost):
                trial = try_alone(session, expectation)
                if trial.verdict == "crash" and trial.reply.history_entry and trial.reply.history_entry.number:
                    # The answer is to this example, and not to what the worker ran before.
                    trial = try_alone(session, expectation)
                answers[session.choice.label] = serialise.saved_answer(trial)
    return answers


def _other_case_conditions(evidence: Evidence) -> list[Condition]:
    if evidence.flaky:
        # It may have come with a pack or a sequence by chance.
        return []
    in_a_pack = [_IN_A_PACK] if len(evidence.pack) > 1 else []
    return [*in_a_pack, _AFTER_CALLS] if evidence.earlier else in_a_pack


def _claims(diagnosis: Diagnosis) -> list[str]:
    """The conditions that hold for every one of the finding's failures, and not only for its example."""
    cases = {id(member.trial): member for member in diagnosis.members}.values()
    properties = [properties_of(member) for member in (*cases, *(each.example for each in diagnosis.variants))]
    return [each.says for each in diagnosis.signature.conditions if all(holds(each, own) for own in properties)]


def _finding(
    context: ExperimentContext, others: Sequence[Session], name: str, diagnosis: Diagnosis, evidence: Evidence
) -> Finding:
    session, trial, failure = context.session, evidence.trial, evidence.failure
    signature, other_cases = diagnosis.signature, _other_case_conditions(evidence)
    if other_cases:
        signature = unmeasured(FailingTrial(trial, failure), other_cases).signature
    # Experiments on an answer that comes and goes prove nothing.
    is_proved = not other_cases and not evidence.flaky
    graph = trial.case.node.graph
    cases = list(dict.fromkeys(each.case for each, _ in diagnosis.members))
    failing = {each.case.node.dtype for each, _ in (*diagnosis.members, *diagnosis.shown)}
    # What a worker printed before it died may belong to the cases before.
    spoken = [(trial, failure)] if failure.verdict == "crash" else diagnosis.members
    path, script = write_reproducer(session, name, diagnosis.rule, evidence)
    return Finding(
        id=name,
        backend=session.choice.label,
        op=trial.case.node.spec.op,
        rule=diagnosis.rule,
        verdict=failure.verdict,
        symptom=failure.symptom,
        dtypes=[dtype for dtype in dtypes.NAMES if dtype in failing],
        passing_dtypes=[dtype for dtype in signature.passing_dtypes if dtype not in failing and is_proved],
        opsets=sorted({case.node.opset for case in cases if case.node.opset and session.hello.takes == "onnx"}),
        cases=len(cases),
        conditions=_claims(diagnosis) if is_proved and not graph else [each.says for each in other_cases],
        graph=GraphFacts(ops=onnx_ops(graph.graph)) if graph else None,
        route=route_facts(session, evidence),
        signature=signature,
        impact=graph_impact(diagnosis.members) if graph else impact(context, diagnosis),
        explanation=explanation(context, FailingTrial(trial, failure), diagnosis)
        if is_proved and not graph and not failure.check
        else None,
        messages=[message for message, _ in commonest_messages((failure.message for _, failure in spoken), 3)],
        nodes=list(dict.fromkeys(node for case in cases for node in case.origins))[:_MOST_NODES],
        on_model_inputs=any(case.name == REAL_INPUTS for case in cases) if context.has_model else None,
        flaky=evidence.flaky,
        example=serialise.saved_example(evidence, _other_answers(trial.expectation, others, failure.verdict)),
        reproducer=path,
        script=script,
    )
