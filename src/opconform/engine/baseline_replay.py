"""Tries again what a baseline says of one op on one backend: its entries' examples, and the cases that ran."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from opconform.backends.requests import as_packs
from opconform.backends.session import Session
from opconform.cases.case import Case
from opconform.engine.backend_pool import BackendPool
from opconform.engine.case_sources import fingerprints, spec_cases, valid_expectations
from opconform.engine.plan import BaselineRecord, Plan
from opconform.engine.replay import runs_for
from opconform.errors import OpconformError
from opconform.findings import serialise
from opconform.findings.evidence import no_answer_failure, standalone_evidence
from opconform.findings.experiments.measure import measure, unmeasured
from opconform.findings.experiments.runner import ExperimentContext, Experiments, can_vary
from opconform.findings.experiments.setting_changes import with_type
from opconform.findings.failures import FailingTrial, message_key
from opconform.findings.graphs.diagnose import diagnose_graphs
from opconform.findings.graphs.experiments import GraphExperiments
from opconform.findings.graphs.measure import measure_graph
from opconform.findings.isolation.confirm import confirm
from opconform.findings.isolation.unwritten_memory import passed_by_luck
from opconform.findings.messages import tidy_message
from opconform.findings.refusals import with_hidden_errors
from opconform.gate.baseline import Entry, RunCounts
from opconform.gate.counts import needs_recount
from opconform.judge.blame import Failure
from opconform.judge.expect import expect
from opconform.judge.oracle import Oracle
from opconform.judge.verdict import WORST_FIRST, Verdict
from opconform.numerics.kernel_output import Invalid
from opconform.results.example_records import Example
from opconform.results.examples import main_dtype
from opconform.results.records import Count, Recount, Replay, UnitResult
from opconform.spec.spec import Spec
from opconform.trials.packing import run_cases
from opconform.trials.runs import try_sequence
from opconform.trials.trial import Trial

_RUNS_IN_OTHER_DTYPES = 60


def rechecked(
    pool: BackendPool, spec: Spec, context: ExperimentContext, recorded: BaselineRecord, counts: Sequence[Count]
) -> UnitResult:
    plan, session = pool.plan, context.session
    deaths = list(session.deaths)
    # The dtypes that the baseline's run could try, so that a budget goes as far as it did then.
    dtypes = {*recorded.ran, *(dtype for entry in recorded.entries for dtype in entry.dtypes)}
    own_context = replace(context, dtypes=frozenset(dtype for dtype in dtypes if dtype in (plan.dtypes or dtypes)))
    replays = [
        _replay(pool, spec, replace(own_context, stray_deaths=[]), entry, entry.example)
        for entry in recorded.entries
        if entry.example and _is_selected(plan, spec, entry.example)
    ]
    recounts = list(_recounts(plan, spec, session, recorded, counts))
    # These deaths are the baseline's known ones, or are reported as changes.
    session.deaths = deaths
    return UnitResult(unit="", replays=replays, recounts=recounts)


def _is_selected(plan: Plan, spec: Spec, example: Example) -> bool:
    if plan.dtypes and main_dtype(example) not in plan.dtypes:
        return False
    if plan.opset is None or example.opset is None:
        return True
    return spec.in_force(plan.opset) == spec.in_force(example.opset)


def _replay(pool: BackendPool, spec: Spec, context: ExperimentContext, entry: Entry, example: Example) -> Replay:
    plan, session = pool.plan, context.session
    outcome = partial(Replay, backend=entry.backend, op=entry.op, key=entry.key)
    try:
        case = serialise.example_case(spec, example, entry.rule, is_vector=bool(plan.vectors))
        # A case from a user's files is judged as one.
        case = replace(case, origins=("the baseline",)) if plan.model or plan.vectors else case
        expectation, runs = expect(case), serialise.runs_of(pool.catalogue, example, case)
        as_packs(runs)
    except (Invalid, OpconformError, ValueError, LookupError, TypeError) as error:
        return outcome(verdict=None, message=f"it does not fit today's spec: {tidy_message(str(error))}")
    if not session.has_op(spec) or not session.can_run(case):
        return outcome(verdict="unsupported")
    needs_other_cases = bool(example.pack or example.earlier)
    # As when it was found: what a worker ran before may hide a death, or cause one.
    is_fresh = needs_other_cases or entry.verdict == "crash"
    if is_fresh:
        session.restart()
    runs = runs_for(session, runs, case)
    trial, _ = try_sequence(session, expectation, runs)
    # A user's own code may keep state of any kind, so only a fresh worker shows that it has changed.
    if not is_fresh and session.choice.is_users_own and not _own_failure(entry, trial):
        session.restart()
        trial, _ = try_sequence(session, expectation, runs)
    # Whatever the case's rules, it runs by itself, so nothing excuses a failure to answer.
    if needs_other_cases and trial.reply.kind in ("refused", "invalid-output", "crash"):
        trial, _ = no_answer_failure(expectation, trial.reply)
    if trial.verdict in (None, "undecided"):
        return outcome(verdict=None, message=tidy_message(trial.reply.message) or "its answer is undecided")
    if trial.verdict == "unsupported":
        return outcome(verdict="unsupported", message=tidy_message(trial.reply.message))
    failed = FailingTrial(trial, _own_failure(entry, trial) or _worst(trial)) if trial.failures else None
    retyped = None if failed or needs_other_cases or not can_vary(case) else _in_another_dtype(context, entry, trial)
    if (failed := failed or retyped) is None:
        if entry.verdict == "wrong" and not entry.flaky and passed_by_luck(session, expectation):
            return outcome(verdict=None, message="its answer depends on memory that was never written")
        return outcome(verdict="pass")
    if needs_other_cases or entry.flaky:
        conditions = entry.signature.conditions if entry.signature else []
        measured = unmeasured(failed, [each for each in conditions if each.kind == "other-cases"])
    elif case.node.graph:
        measured, _ = measure_graph(GraphExperiments(session, context.dtypes), failed)
    else:
        measured = measure(context, failed)
    return outcome(
        verdict=failed.failure.verdict,
        signature=measured.signature,
        rules=sorted(failed.failure.in_play),
        retyped=retyped and serialise.saved_example(standalone_evidence(retyped), {}),
    )


def _own_failure(entry: Entry, trial: Trial) -> Failure | None:
    """Of an example's failures, the one that the entry is about. A backend may have reworded its message."""
    signature = entry.signature

    def distance(failure: Failure) -> tuple[bool, bool, bool, bool, int]:
        is_same = entry.example is not None and failure.in_play == set(entry.example.rules)
        if signature is None:
            return False, False, False, entry.rule not in failure.rules, len(failure.rules)
        other_words = message_key(failure) != signature.message
        lacks_rules = not failure.in_play.issuperset(signature.rules)
        return failure.symptom != signature.symptom, other_words, not is_same, lacks_rules, len(failure.rules)

    return min((each for each in trial.failures if each.verdict == entry.verdict), key=distance, default=None)


def _worst(trial: Trial) -> Failure:
    return min(trial.failures, key=lambda failure: (WORST_FIRST.index(failure.verdict), len(failure.rules)))


def _in_another_dtype(context: ExperimentContext, entry: Entry, passed: Trial) -> FailingTrial | None:
    """A bug that is mended only in its example's dtype is not fixed."""
    if entry.signature is None:
        return None
    case = passed.case
    experiments = Experiments(
        context,
        FailingTrial(passed, Failure(entry.verdict, entry.signature.symptom, frozenset())),
        _RUNS_IN_OTHER_DTYPES,
    )
    for dtype in entry.signature.dtypes:
        if dtype != case.node.dtype and dtype in context.dtypes:
            trial = experiments.first_valid(with_type(case, case.node.spec.main_variable, dtype))
            if trial and (failure := _own_failure(entry, trial)) and failure.symptom == entry.signature.symptom:
                return FailingTrial(trial, failure)
    return None


def _recounts(
    plan: Plan, spec: Spec, session: Session, recorded: BaselineRecord, counts: Sequence[Count]
) -> Iterator[Recount]:
    """Where this run drew other cases than the baseline's and they did worse, runs the baseline's."""
    if plan.model or plan.vectors or plan.opset not in (None, recorded.opset):
        return
    label = session.choice.label
    doubted: dict[tuple[str, int], list[str]] = {}
    for count in counts:
        then, now = recorded.ran.get(count.dtype), RunCounts.of(count, plan.depth, plan.seed)
        if count.backend != label or not then or not then.is_counted or then.has_same_cases(now):
            continue
        # A deep run's rounds are too many to draw again.
        if then.depth != "deep" and needs_recount(then, now):
            doubted.setdefault((then.depth, then.seed), []).append(count.dtype)
    for (depth, seed), dtypes in doubted.items():
        draw = plan.model_copy(update={"depth": depth, "seed": seed, "opset": recorded.opset})
        cases = [case for case in spec_cases(draw, spec) if case.node.dtype in dtypes]
        drawn = fingerprints(draw, cases)
        same = [dtype for dtype in dtypes if drawn.get(dtype) == recorded.ran[dtype].fingerprint]
        verdicts = _verdicts(plan, spec, session, [c for c in cases if c.node.dtype in same and session.can_run(c)])
        for dtype in same:
            now = RunCounts.of(Count(backend=label, op=spec.op, dtype=dtype, verdicts=verdicts[dtype]), depth, seed)
            yield Recount(
                backend=label,
                op=spec.op,
                dtype=dtype,
                fingerprint=drawn[dtype],
                ran=now.ran,
                declined=now.declined,
                failed=now.failed,
            )


def _verdicts(plan: Plan, spec: Spec, session: Session, cases: Sequence[Case]) -> dict[str, Counter[Verdict]]:
    """By dtype, as an audit counts them."""
    verdicts: dict[str, Counter[Verdict]] = defaultdict(Counter)
    declined = cases
    if session.has_op(spec):
        outcome = run_cases(session, cases, partial(valid_expectations, Oracle(), spec, session), plan.packed)
        declined = [case for case, _ in outcome.declined]
        confirmed = confirm(spec, session, replace(outcome, trials=with_hidden_errors(session, outcome.trials)))
        set_aside = (
            diagnose_graphs(session, confirmed, frozenset(case.node.dtype for case in cases)).set_aside
            if spec.pattern
            else {}
        )
        for trial in confirmed.trials:
            if trial.verdict:
                verdicts[trial.case.node.dtype]["undecided" if trial.case in set_aside else trial.verdict] += 1
    for case in declined:
        verdicts[case.node.dtype]["unsupported"] += 1
    return verdicts
