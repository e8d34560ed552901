"""Runs the examples of saved findings again."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from opconform.backends import registry
from opconform.backends.choice import parse_choice
from opconform.backends.history import ProgramRun
from opconform.backends.requests import as_packs
from opconform.backends.session import BackendLost, Session
from opconform.cases.case import Case
from opconform.engine.backend_pool import BackendPool
from opconform.engine.plan import Plan
from opconform.errors import OpconformError, suggest
from opconform.findings import serialise
from opconform.findings.evidence import Evidence, no_answer_failure
from opconform.judge.blame import Failure
from opconform.judge.expect import Expectation, KernelFault, expect
from opconform.judge.verdict import Verdict
from opconform.numerics.kernel_output import Invalid
from opconform.results.example_records import Example
from opconform.results.records import Finding, Results
from opconform.spec.catalogue import WHOLE_MODEL, Catalogue
from opconform.trials.runs import try_sequence


@dataclass(frozen=True)
class Replayed:
    backend: str
    version: str
    verdict: Verdict
    example: Example | None
    """None if the backend lacks the op."""


def findings_named(results: Results, patterns: Sequence[str]) -> list[Finding]:
    for pattern in patterns:
        if not any(fnmatchcase(finding.id, pattern) for finding in results.findings):
            hint = suggest(pattern, [finding.id for finding in results.findings])
            raise OpconformError(f"these results have no finding {pattern!r}. {hint}")
    return [f for f in results.findings if not patterns or any(fnmatchcase(f.id, pattern) for pattern in patterns)]


def saved_expectation(catalogue: Catalogue, finding: Finding) -> Expectation:
    if finding.op not in (*catalogue.names(), WHOLE_MODEL):
        raise OpconformError(f"{finding.id}: there is no spec for {finding.op}. Name its folder with --specs.")
    try:
        return expect(serialise.case_of(catalogue[finding.op], finding))
    except (Invalid, KernelFault, ValueError, LookupError, TypeError) as error:
        raise OpconformError(f"{finding.id}: the example does not fit today's spec: {error}") from None


def _saved_runs(catalogue: Catalogue, finding: Finding, expectation: Expectation) -> list[ProgramRun]:
    for op in sorted({call.op for call in finding.example.earlier}.difference(catalogue.names())):
        raise OpconformError(f"{finding.id}: there is no spec for the earlier call {op}. Name its folder with --specs.")
    try:
        runs = serialise.runs_of(catalogue, finding.example, expectation.case)
        as_packs(runs)
    except (ValueError, LookupError, TypeError) as error:
        raise OpconformError(f"{finding.id}: the example does not fit today's spec: {error}") from None
    return runs


def runs_for(session: Session, runs: Sequence[ProgramRun], case: Case) -> list[ProgramRun]:
    """What another backend can be given: the earlier calls whose ops it has, and packs only if it takes them."""
    if not session.command:
        return [ProgramRun((case,))]
    *earlier, last = runs
    earlier = [run for run in earlier if session.has_op(run.cases[0].node.spec) and session.can_run(run.cases[0])]
    if session.hello.pack > 1 or session.hello.takes == "onnx":
        return [*earlier, last]
    return [*(run for run in earlier if len(run.cases) == 1), last if len(last.cases) == 1 else ProgramRun((case,), -1)]


def _saved_backend(results: Results, finding: Finding) -> str:
    text = next((backend.choice for backend in results.backends if backend.name == finding.backend), finding.backend)
    choice = parse_choice(text)
    # Results may come from anyone, so a path or command in them is never run unasked.
    if choice.may_run_other_code:
        raise OpconformError(
            f"{finding.id} came from a program or with settings of the user's own. To run it, name it: -b {text!r}"
        )
    return text


def replay(
    results: Results, finding: Finding, backends: Sequence[str], specs: Sequence[Path], timeout: float
) -> Iterator[Replayed]:
    catalogue = Catalogue(specs)
    expectation = saved_expectation(catalogue, finding)
    saved = _saved_runs(catalogue, finding, expectation)
    choices, named = registry.choose(backends or [_saved_backend(results, finding)])
    plan = Plan(backends=tuple(choice.text for choice in choices), named=frozenset(named), timeout=timeout)
    with closing(BackendPool(plan)) as pool:
        pool.launch()
        for session in pool.sessions():
            label, version = session.choice.label, session.hello.version
            if not session.has_op(expectation.case.node.spec) or (
                session.command and not session.can_run(expectation.case)
            ):
                yield Replayed(label, version, "unsupported", None)
                continue
            runs = runs_for(session, saved, expectation.case)
            try:
                trial, _ = try_sequence(session, expectation, runs)
            except BackendLost as lost:
                raise OpconformError(f"-b {label}: the backend {lost}") from None
            if len(runs[-1].cases) > 1 and trial.reply.kind in ("refused", "invalid-output"):
                trial, _ = no_answer_failure(expectation, trial.reply)
            if trial.verdict is None:
                raise OpconformError(f"-b {label}: a fault of ours, not of the backend: {trial.reply.message}")
            worst = next(
                (f for f in trial.failures if f.verdict == trial.verdict), Failure("pass", "value", frozenset())
            )
            yield Replayed(
                label, version, trial.verdict, serialise.saved_example(Evidence(trial, worst, tuple(runs)), {})
            )
