"""Finds the smallest pack that shows a failure which none of its cases shows by itself."""

from collections.abc import Sequence
from dataclasses import replace

from opconform.backends.history import ProgramRun
from opconform.backends.session import Session
from opconform.findings.evidence import Evidence, Recurs
from opconform.findings.failures import size
from opconform.findings.isolation.delta_debugging import minimal_subset
from opconform.judge.expect import Expectation
from opconform.onnx_graph.validity import packing_objection
from opconform.trials.runs import try_sequence
from opconform.trials.trial import Trial, is_same_answer, try_alone

_COMPILATIONS = 48
# An answer read from stray memory is right by luck some of the time, so one pass alone proves little.
_PASSES_ALONE = 6


class InvalidPack(Exception):
    """A bug of ours, and no finding."""


def is_sound(trial: Trial) -> bool:
    """Whether the case gave an answer, and one that gives no cause to blame it for harm to its neighbours."""
    return trial.reply.kind == "outputs" and all(failure.verdict == "imprecise" for failure in trial.failures)


def smallest_pack(
    session: Session, pack: Sequence[Expectation], target: Expectation | None, recurs: Recurs
) -> Evidence | None:
    """`target` has the wrong answer, or is None if the pack failed as a whole. None if the pack is not the cause."""
    best: Evidence | None = None
    budget = _COMPILATIONS

    def attempt(chosen: Sequence[Expectation]) -> Evidence | None:
        run = ProgramRun(tuple(each.case for each in pack if each is target or each in chosen))
        trial, _ = try_sequence(session, target or min(chosen, key=lambda each: size(each.case)), [run])
        failure = recurs(trial)
        return Evidence(trial, failure, (run,)) if failure else None

    def shows(chosen: Sequence[Expectation]) -> bool:
        nonlocal best, budget
        budget -= 1
        evidence = attempt(chosen) if budget >= 0 else None
        best = evidence or best
        return evidence is not None

    # The largest come first, since those are removed first.
    others = sorted((each for each in pack if each is not target), key=lambda each: -size(each.case))
    least = 1 if target else 2
    if len(others) < least or not shows(others):
        return None
    kept = others[-least:]
    # Often any two cases will do.
    if len(others) > least and not shows(kept):
        kept = minimal_subset(others, shows, least)
    assert best
    by_itself = [*kept, *[best.trial.expectation] * _PASSES_ALONE]
    if not attempt(kept) or not all(is_sound(try_alone(session, each)) for each in by_itself):
        return None
    if session.hello.takes == "onnx" and (objection := packing_objection(best.pack)):
        raise InvalidPack(f"opconform packed valid cases into an invalid model: {objection}")
    session.restart()
    fresh = attempt(kept)
    return replace(fresh, flaky=not is_same_answer(best.trial, fresh.trial, session.terms)) if fresh else None
