"""Finds the shortest sequence of earlier calls that brings a failure back in a fresh worker."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from opconform.backends.history import MOST_BYTES, ProgramRun
from opconform.backends.requests import as_packs
from opconform.backends.session import Session
from opconform.findings.evidence import Evidence, Recurs
from opconform.findings.isolation.delta_debugging import minimal_subset
from opconform.trials.runs import judge_case_of_run, try_sequence
from opconform.trials.trial import Trial

# Each attempt starts a worker, which takes a framework seconds, and then runs its cases. Both are counted.
_STARTS = 24
_CASES = 16_000
_REPEATS = 8
_CONFIRMATIONS = 3
_SUFFIXES = (1, 16)
_MOST_BYTES_TO_SAVE = 2**24
# A sequence that only sometimes brings the failure back is worth less room in the results.
_MOST_FLAKY_BYTES_TO_SAVE = 2**20


def shortest_sequence(session: Session, trial: Trial, recurs: Recurs) -> Evidence | None:
    """For a trial that failed, and then did not when its case ran by itself. None if nothing brings it back."""
    origin = trial.reply.history_entry
    if origin is None or not (history := origin.earlier()):
        return None
    search = _Search(session, trial, recurs)
    search.find(history, origin.run)
    if search.best is None or _input_bytes(search.best) > _MOST_BYTES_TO_SAVE:
        return None
    # A failure that comes at random would otherwise seem to need whatever was being tried when it came.
    steady = len(search.best.runs) > 1 and all(search.attempt(search.best.runs) for _ in range(_CONFIRMATIONS))
    if not steady and _input_bytes(search.best) > _MOST_FLAKY_BYTES_TO_SAVE:
        return None
    return replace(search.best, flaky=not steady)


def _input_bytes(evidence: Evidence) -> int:
    return sum({run.cases: run.input_bytes for run in evidence.runs}.values())


def _compiled_apart(runs: Sequence[ProgramRun]) -> list[ProgramRun]:
    return [ProgramRun(run.cases, number) for number, run in enumerate(runs)]


class _Search:
    def __init__(self, session: Session, trial: Trial, recurs: Recurs) -> None:
        self.session, self.expectation, self.recurs = session, trial.expectation, recurs
        self.starts, self.cases = _STARTS, _CASES
        self.best: Evidence | None = None

    def find(self, history: list[ProgramRun], last: ProgramRun) -> None:
        self._repeat(last, _REPEATS)
        lengths = [*(length for length in _SUFFIXES if length < len(history)), len(history)]
        shorter = [length for length in lengths if self.best is None or length < len(self.best.earlier)]
        if any(self._shows([*history[-length:], last]) for length in shorter):
            assert self.best
            earlier = self.best.earlier
            # If only the number of calls matters, no call can be removed, and one repeated says it best.
            if len(earlier) < _REPEATS or not self._repeat(last, len(earlier) + 1):
                minimal_subset(earlier, lambda fewer: self._shows([*fewer, last]))
        if self.best:
            self._simplify(list(self.best.runs))

    def _simplify(self, runs: list[ProgramRun]) -> None:
        """Tries without shared programs, and then with fewer cases in each program."""
        apart = _compiled_apart(runs)
        if len({run.program for run in runs}) < len(runs) and self._shows(apart):
            runs = apart
        *earlier, last = {run.program: run for run in runs}.values()
        own = last.cases.index(self.expectation.case)
        neighbours = [position for position in range(len(last.cases)) if position != own]
        if neighbours and not self._shows_with(runs, last.program, [own]):
            minimal_subset(neighbours, lambda kept: self._shows_with(runs, last.program, sorted([own, *kept])))
        for run in earlier:
            assert self.best
            minimal_subset(range(len(run.cases)), partial(self._shows_with, self.best.runs, run.program))

    def _shows_with(self, runs: Sequence[ProgramRun], program: int, positions: Sequence[int]) -> bool:
        """With only the cases at these positions left in one of the programs."""
        return self._shows(
            [
                ProgramRun(tuple(run.cases[i] for i in positions), program) if run.program == program else run
                for run in runs
            ]
        )

    def _spend(self, runs: Sequence[ProgramRun]) -> bool:
        cases = sum(len(run.cases) for run in runs)
        if self.starts <= 0 or cases > self.cases:
            return False
        self.starts -= 1
        self.cases -= cases
        return True

    def _repeat(self, last: ProgramRun, times: int) -> bool:
        """One worker tries every number of repeats up to `times`, since the first to fail is the fewest."""
        runs = _compiled_apart([last] * min(times, MOST_BYTES // max(last.input_bytes, 1)))
        if not runs or not self._spend(runs):
            return False
        self.session.restart()
        for count, reply in enumerate(list(self.session.run(as_packs(runs))), 1):
            trial = judge_case_of_run(last, self.expectation, reply, self.session)
            if failure := self.recurs(trial):
                self.best = Evidence(trial, failure, tuple(runs[:count]))
                return True
        return False

    def _shows(self, runs: Sequence[ProgramRun]) -> bool:
        evidence = self.attempt(runs) if self._spend(runs) else None
        self.best = evidence or self.best
        return evidence is not None

    def attempt(self, runs: Sequence[ProgramRun]) -> Evidence | None:
        self.session.restart()
        trial, reached = try_sequence(self.session, self.expectation, runs)
        failure = self.recurs(trial) if reached else None
        return Evidence(trial, failure, tuple(runs)) if failure else None
