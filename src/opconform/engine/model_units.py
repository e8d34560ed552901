"""The units of a run with --model: the whole model on each backend, and batches of its nodes one at a time."""

from collections.abc import Sequence
from contextlib import closing
from functools import cached_property
from pathlib import Path

from opconform.backends.choice import parse_choice
from opconform.backends.session import Session
from opconform.engine.audit_unit import audit_unit, contained, op_record, tally
from opconform.engine.backend_pool import BackendPool
from opconform.engine.plan import Plan, Unit
from opconform.errors import OpconformError
from opconform.findings.models.experiments import PartExperiments
from opconform.findings.models.whole_run import Examined, examine
from opconform.judge.verdict import NARROW_ACCUMULATOR, WORST_FIRST
from opconform.results.model_records import ModelAudit, ModelRun, NodeOutcome
from opconform.results.records import Note, UnitResult
from opconform.spec.catalogue import WHOLE_MODEL
from opconform.spec.spec import BUILTIN
from opconform.user_models import audit_cases
from opconform.user_models.account import accounted
from opconform.user_models.audit_cases import NodeTest
from opconform.user_models.cuts import Cuts
from opconform.user_models.interpreter import Interpreter
from opconform.user_models.lifting import Lifter
from opconform.user_models.rounding import Precision
from opconform.user_models.substitutes import Substitutes
from opconform.user_models.trace import Trace, Visit, open_trace
from opconform.user_models.tracing import traced

# A loop that ended in time once must not run out of it in a later run.
_TIMEOUTS_A_NOISY_LOOP = 4


def trace_model(plan: Plan, folder: Path) -> Trace:
    assert plan.model
    # No backend is started unless some node has no kernel.
    with closing(BackendPool(plan)) as pool:
        return traced(pool.catalogue, plan.model, plan.inputs, plan.dims, folder, pool.sessions, plan.timeout)


def _labels(plan: Plan) -> list[str]:
    """The built-in kernels are the judge here, and not on trial."""
    return [choice.label for choice in map(parse_choice, plan.backends) if choice.name != BUILTIN]


def _is_selected(plan: Plan, visit: Visit) -> bool:
    if visit.op is None:
        return plan.whole_model and not plan.dtypes
    return visit.op in plan.ops and visit.dtype in (plan.dtypes or [visit.dtype])


def _batches(plan: Plan, trace: Trace) -> dict[str, list[list[NodeTest]]]:
    return audit_cases.batches(
        trace, [visit for visit in trace.visits.values() if _is_selected(plan, visit)], plan.depth
    )


def model_units(plan: Plan, trace: Trace) -> list[Unit]:
    """The longest come first."""
    units = [Unit(op=WHOLE_MODEL, target=label) for label in _labels(plan) if plan.whole_model]
    units += [Unit(op=op, part=part) for op, own in _batches(plan, trace).items() for part in range(len(own))]
    if not units:
        reasons = [f"{visit.name}: {visit.note}" for visit in trace.visits.values() if visit.note]
        raise OpconformError(f"{plan.model}: nothing there can be tested. {' '.join(reasons[:3])}".strip())
    return units


def model_audit(plan: Plan, trace: Trace, finished: Sequence[UnitResult]) -> ModelAudit:
    assert plan.model
    present = {backend.name for result in finished for backend in result.backends}
    labels = [label for label in _labels(plan) if label in present]
    order = {name: position for position, name in enumerate(trace.visits)}
    failing = sorted((pair for result in finished for pair in result.diverging), key=lambda pair: -order[pair[1]])
    selected = {name for name, visit in trace.visits.items() if plan.whole_model or _is_selected(plan, visit)}
    outcomes = [each for result in finished for each in result.node_outcomes]
    changes = {name: note for result in finished for name, note in result.node_changes.items()}
    runs = [run for result in finished for run in result.model_runs]
    return ModelAudit(
        path=plan.model.name,
        dims=trace.dims,
        inputs=plan.inputs.name if plan.inputs else None,
        nodes=accounted(trace, selected, labels, outcomes, changes),
        first_divergence=dict(sorted(dict(failing).items())),
        runs=sorted(runs, key=lambda run: labels.index(run.backend)),
    )


class ModelUnits:
    """Runs them in one job process, from the trace on disk."""

    def __init__(self, pool: BackendPool) -> None:
        assert pool.plan.trace
        self._pool, self._plan, self._trace = pool, pool.plan, open_trace(pool.plan.trace)
        self._lifter = Lifter(pool.catalogue, self._trace.model)

    @cached_property
    def _batches(self) -> dict[str, list[list[NodeTest]]]:
        return _batches(self._plan, self._trace)

    def run(self, unit: Unit) -> UnitResult:
        if unit.op == WHOLE_MODEL:
            return self._whole_model(unit)
        batch, plan = self._batches[unit.op][unit.part], self._plan
        cases, changes = audit_cases.cases_of(self._trace, self._lifter, batch, plan.depth, plan.seed)
        return audit_unit(self._pool, unit, cases).model_copy(update={"node_changes": changes})

    def _whole_model(self, unit: Unit) -> UnitResult:
        pool, spec = self._pool, self._pool.catalogue.whole_model
        sessions = pool.sessions()
        parts: list[UnitResult] = []
        for session in (each for each in sessions if each.choice.label == unit.target):
            with contained(pool, spec, session, 1, parts):
                parts.append(self._on_backend(session))
            session.deaths = []
        result = parts[0] if parts else UnitResult(unit="")
        return result.model_copy(
            update={
                "unit": unit.name,
                "backends": [pool.described(session) for session in sessions],
                "ops": [op_record(spec, {finding.rule for finding in result.findings})],
                "notes": [*result.notes, *pool.lost],
            }
        )

    def _on_backend(self, session: Session) -> UnitResult:
        assert self._plan.model
        label, catalogue, trace = session.choice.label, self._pool.catalogue, self._trace
        cuts = Cuts(catalogue, trace, self._plan.model)
        if session.takes_models:
            substitutes = Substitutes(catalogue, trace.model, self._pool.sessions)
            precision = Precision(NARROW_ACCUMULATOR in session.terms.liberties)
            kernels = Interpreter(self._lifter, substitutes, _TIMEOUTS_A_NOISY_LOOP * self._plan.timeout)
            experiments = PartExperiments(session, cuts, kernels, precision)
            examined = examine(experiments, is_thorough=self._plan.depth == "deep")
        else:
            reason = "it takes no whole ONNX models, so the nodes were tested one at a time"
            examined = Examined(ModelRun(backend=label, verdict="unsupported", reason=reason))
        run = examined.run
        verdict = min([run.verdict, *(finding.verdict for finding in examined.findings)], key=WORST_FIRST.index)
        names = [name for position in sorted(examined.judged) for name in cuts.reached_in(position)]
        fault = Note(kind="fault", backend=label, op=WHOLE_MODEL, cases=1, message=examined.fault[:300])
        return UnitResult(
            unit="",
            counts=[] if examined.fault else tally(label, WHOLE_MODEL, [(examined.dtype, verdict)]),
            # A part's finding is counted with the whole model, and so under its dtype.
            findings=[finding.model_copy(update={"dtypes": [examined.dtype]}) for finding in examined.findings],
            notes=[fault] if examined.fault else [],
            model_runs=[run],
            node_outcomes=[NodeOutcome(backend=label, node=name, way="in the model") for name in names],
        )
