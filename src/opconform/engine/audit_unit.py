"""Audits one op on every backend. Its cases and their expected values are worked out once."""

import logging
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from opconform import dtypes
from opconform.backends.session import Reply, Session
from opconform.cases.case import REAL_INPUTS, Case
from opconform.engine.backend_pool import BackendPool
from opconform.engine.baseline_replay import rechecked
from opconform.engine.case_sources import fingerprints, valid_expectations, with_repeated_rows
from opconform.engine.plan import Unit
from opconform.errors import Fault, OpconformError
from opconform.findings.build import build_findings, build_graph_findings
from opconform.findings.experiments.runner import ExperimentContext
from opconform.findings.graphs.diagnose import GraphDiagnoses, GraphDiagnosis, diagnose_graphs
from opconform.findings.isolation.confirm import Confirmed, confirm
from opconform.findings.messages import commonest_messages, tidy_message
from opconform.findings.refusals import with_hidden_errors
from opconform.judge.oracle import Oracle
from opconform.judge.verdict import DEADLY, FAILING, WORST_FIRST, Verdict
from opconform.results.combine import merged_counts
from opconform.results.records import Count, Finding, Note, Op, RuleText, UnitResult
from opconform.spec.buffer_rules import EXPANDED_INPUT
from opconform.spec.pages import pages
from opconform.spec.spec import Spec
from opconform.trials.packing import run_cases
from opconform.trials.trial import Trial
from opconform.user_models.outcomes import node_outcomes

_log = logging.getLogger(__name__)
_LACKS_THE_OP = Reply("unsupported", message="it lacks the op")
_SOURCE_FAILS = "The source framework's own answer is as bad, with no converter."


@dataclass(frozen=True)
class _Tried:
    """What came of an op's cases on one backend."""

    session: Session
    confirmed: Confirmed
    result: UnitResult
    """All but the findings."""
    graphs: Sequence[GraphDiagnosis] = ()


def audit_unit(pool: BackendPool, unit: Unit, cases: Sequence[Case]) -> UnitResult:
    spec = pool.catalogue[unit.op]
    oracle = Oracle()
    parts: list[UnitResult] = []
    tried: list[_Tried] = []
    sessions = pool.sessions()
    for session in sessions:
        own = [case for case in cases if session.can_run(case)]
        own += with_repeated_rows(own) if EXPANDED_INPUT in session.hello.checks else []
        if not session.has_op(spec):
            verdicts: list[tuple[str, Verdict]] = [(case.node.dtype, "unsupported") for case in own]
            lacking = node_outcomes(session, (), [(case, _LACKS_THE_OP) for case in own]) if pool.plan.model else []
            parts.append(
                UnitResult(unit="", counts=tally(session.choice.label, spec.op, verdicts), node_outcomes=lacking)
            )
            continue
        with contained(pool, spec, session, len(own), parts):
            tried.append(_on_backend(pool, spec, session, own, oracle))
    contexts = {each.session: _experiment_context(pool, each) for each in tried}
    for each in tried:
        session = each.session
        others = [other.session for other in tried if other is not each and other.session in pool.sessions()]
        with contained(pool, spec, session, len(each.confirmed.trials), parts):
            further: list[Trial] = []
            if spec.pattern:
                own_findings = build_graph_findings(contexts[session], others, each.confirmed, each.graphs)
            else:
                own_findings, further = build_findings(contexts[session], others, each.confirmed)
            for finding in own_findings:
                _log.info("found %s", finding.id)
            further_verdicts = [(trial.case.node.dtype, trial.verdict) for trial in further if trial.verdict]
            counts = tally(session.choice.label, spec.op, further_verdicts)
            parts += [each.result, UnitResult(unit="", findings=own_findings, counts=counts)]
    drawn = fingerprints(pool.plan, cases)
    # A dtype may have been counted twice, and its cases are to be in the fingerprint once.
    counts = [
        count.model_copy(update={"fingerprint": drawn.get(count.dtype, "")})
        for count in merged_counts(count for part in parts for count in part.counts)
    ]
    for session in pool.sessions():
        if recorded := unit.recorded.get(session.choice.label):
            with contained(pool, spec, session, len(recorded.entries) or 1, parts):
                context = contexts.get(session) or ExperimentContext(session, frozenset(), opsets=False)
                parts.append(rechecked(pool, spec, context, recorded, counts))
    faults = [note.model_copy(update={"in_reference": True}) for note in _fault_notes(None, spec, oracle.faults)]
    parts.append(UnitResult(unit="", notes=faults))
    found = [finding for part in parts for finding in part.findings]
    parts += [UnitResult(unit="", notes=_unreported_deaths(spec, session, found)) for session in sessions]
    return UnitResult(
        unit=unit.name,
        backends=[pool.described(session) for session in sessions],
        ops=[op_record(spec, {finding.rule for finding in found})],
        counts=counts,
        replays=[replay for part in parts for replay in part.replays],
        recounts=[recount for part in parts for recount in part.recounts],
        findings=found,
        notes=[note for part in parts for note in part.notes] + pool.lost,
        diverging=[pair for part in parts for pair in part.diverging],
        node_outcomes=[each for part in parts for each in part.node_outcomes],
    )


def _dtypes_that_ran(confirmed: Confirmed) -> frozenset[str]:
    return frozenset(trial.case.node.dtype for trial in confirmed.trials if trial.verdict != "unsupported")


def _experiment_context(pool: BackendPool, tried: _Tried) -> ExperimentContext:
    """Experiments keep to the dtypes and the opset that the user chose, and leave out dtypes that the backend lacks."""
    trials = tried.confirmed.trials
    ran = _dtypes_that_ran(tried.confirmed)
    plan = pool.plan
    is_imported = bool(plan.model or plan.vectors)
    written = [] if is_imported else [trial for trial in trials if trial.case.stated]
    judged = [trial for trial in trials if trial.verdict not in ("unsupported", "undecided", None)]
    return ExperimentContext(
        tried.session, ran, plan.opset is None and not is_imported, written, judged, has_model=bool(plan.model)
    )


def _notes(backend: str | None, spec: Spec, kind: str, messages: Iterable[str]) -> list[Note]:
    return [
        Note.model_validate({"kind": kind, "backend": backend, "op": spec.op, "cases": count, "message": message[:300]})
        for message, count in commonest_messages(messages, 3)
    ]


def _fault_notes(backend: str | None, spec: Spec, faults: Iterable[Fault]) -> list[Note]:
    faults = list(faults)
    tracebacks = {tidy_message(fault.message): fault.traceback for fault in faults}
    notes = []
    for message, count in commonest_messages([fault.message for fault in faults], 3):
        trace = tracebacks[message]
        _log.info("%s on %s: a fault: %s", spec.op, backend or "every backend", trace or message)
        notes.append(
            Note(kind="fault", backend=backend, op=spec.op, cases=count, message=message[:300], traceback=trace)
        )
    return notes


def _unreported_deaths(spec: Spec, session: Session, found: Sequence[Finding]) -> list[Note]:
    """No death goes unsaid: a kill from outside, a slow pack, or one on another backend's example."""
    label = session.choice.label
    deaths, session.deaths = session.deaths, []
    if any(finding.backend == label and finding.verdict in DEADLY for finding in found):
        return []
    return _notes(label, spec, "unsteady", deaths)


def tally(backend: str, op: str, verdicts: Iterable[tuple[str, Verdict]]) -> list[Count]:
    found = Counter(verdicts)
    return [
        Count(backend=backend, op=op, dtype=dtype, verdicts=own)
        for dtype in dtypes.NAMES
        if (own := {verdict: found[dtype, verdict] for verdict in WORST_FIRST if (dtype, verdict) in found})
    ]


@contextmanager
def contained(pool: BackendPool, spec: Spec, session: Session, cases: int, parts: list[UnitResult]) -> Iterator[None]:
    """A bug of ours costs one op on one backend, and not the run. It is added to `parts` as a note."""
    try:
        with pool.losing(session):
            yield
    except OpconformError:
        raise
    except Exception as error:
        # A worker may be halfway through a request, so each starts afresh.
        pool.close()
        place = traceback.extract_tb(error.__traceback__)[-1]
        message = f"{type(error).__name__}: {error} ({Path(place.filename).name}:{place.lineno})"
        faults = [Fault.of(error, message)] * cases
        parts.append(UnitResult(unit="", notes=_fault_notes(session.choice.label, spec, faults)))


def _on_backend(pool: BackendPool, spec: Spec, session: Session, cases: list[Case], oracle: Oracle) -> _Tried:
    label = session.choice.label
    expectations = partial(valid_expectations, oracle, spec, session)
    outcome = run_cases(session, cases, expectations, pool.plan.packed)
    confirmed = confirm(spec, session, replace(outcome, trials=with_hidden_errors(session, outcome.trials)))
    graphs = diagnose_graphs(session, confirmed, _dtypes_that_ran(confirmed)) if spec.pattern else GraphDiagnoses()
    trials = [replace(t, verdict="undecided") if t.case in graphs.set_aside else t for t in confirmed.trials]
    _log.info("%s on %s: %d cases ran, %d were not sent", spec.op, label, len(trials), len(cases) - len(trials))
    notes = partial(_notes, label, spec)
    declined = [*outcome.declined, *((t.case, t.reply) for t in trials if t.verdict == "unsupported")]
    verdicts: list[tuple[str, Verdict]] = [(case.node.dtype, "unsupported") for case, _ in outcome.declined]
    verdicts += [(trial.case.node.dtype, trial.verdict) for trial in trials if trial.verdict]
    result = UnitResult(
        unit="",
        counts=[_with_kernel_dtype(session, count, trials) for count in tally(label, spec.op, verdicts)],
        diverging=[(label, t.case.origins[0]) for t in trials if t.case.name == REAL_INPUTS and t.verdict in FAILING],
        node_outcomes=node_outcomes(session, trials, outcome.declined) if pool.plan.model else [],
        notes=[
            *_fault_notes(
                label, spec, (Fault(t.reply.message, t.reply.traceback) for t in trials if t.verdict is None)
            ),
            *_fault_notes(label, spec, confirmed.faults),
            *notes("unsupported", (reply.message for _, reply in declined)),
            *notes("single-op", graphs.set_aside.values()),
            *notes("source", (_SOURCE_FAILS for trial in trials if trial.source_fails)),
            *notes("skipped", ["Cases like these kept killing or hanging the worker."] * outcome.skipped),
        ],
    )
    return _Tried(session, confirmed, result, graphs.found)


def _with_kernel_dtype(session: Session, count: Count, trials: Sequence[Trial]) -> Count:
    """A pass in float16 says little of a backend's float16 kernel if it has none."""

    def shows_kernel(trial: Trial) -> bool:
        case = trial.case
        if trial.verdict != "pass" or case.node.dtype != count.dtype:
            return False
        has_dtype = any(x is not None and x.size and x.dtype == dtypes.NUMPY[count.dtype] for x in case.inputs[:1])
        return has_dtype and case.node.delivery[0] == "fed"

    example = next(filter(shows_kernel, trials), None) if session.hello.kernels else None
    if example is None or example.case.node.graph:
        return count
    return count.model_copy(update={"kernel_dtype": session.kernel_dtype(example.case)})


def op_record(spec: Spec, rules: set[str]) -> Op:
    return Op(
        op=spec.op,
        family=spec.family,
        onnx_op=spec.onnx_op,
        summary=spec.summary,
        composed=[standard for standard, binding in spec.bindings.items() if binding.composed],
        pages=pages(spec),
        rules={
            name: RuleText(says=rule.says, promised_by=rule.promised_by, basis=rule.basis)
            for name, rule in spec.rules.items()
            if name in rules
        },
    )
