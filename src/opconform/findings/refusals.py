"""Finds the `error`s among refusals that an unpromised rule only seems to excuse, as when the input holds a NaN."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from opconform.backends.session import Session
from opconform.findings.experiments.runner import can_vary
from opconform.findings.experiments.value_changes import filled, numeric_inputs
from opconform.findings.failures import size
from opconform.findings.messages import normalised_message
from opconform.judge.blame import judge_refusal, verdict_of
from opconform.judge.expect import Expectation, KernelFault, kernel_expectation
from opconform.judge.verdict import Terms
from opconform.numerics.kernel_output import Invalid
from opconform.trials.trial import Trial, try_alone

_MOST_CANDIDATES = 4


def with_hidden_errors(session: Session, trials: Sequence[Trial]) -> list[Trial]:
    """One refusal of each wording is tried again with plain values. If that is an `error`, it is one more trial."""
    by_words: dict[str, list[Trial]] = {}
    for trial in filter(_is_excused, _promoted(trials)):
        by_words.setdefault(normalised_message(trial.reply.message), []).append(trial)
    plain = filter(None, (_plain_and_promised(alike, session.terms) for alike in by_words.values()))
    again = [try_alone(session, expectation) for expectation in plain]
    return _promoted([*trials, *(trial for trial in again if trial.verdict == "error")])


def _is_excused(trial: Trial) -> bool:
    return trial.verdict == "differs" and trial.reply.kind == "refused"


def _promoted(trials: Sequence[Trial]) -> list[Trial]:
    """A case that is refused in the same words as an `error` is that error."""
    errors = {normalised_message(trial.reply.message) for trial in trials if trial.verdict == "error"}

    def as_error(trial: Trial) -> Trial:
        (failure,) = trial.failures
        error = replace(failure, verdict="error", rules=trial.expectation.rules)
        return replace(trial, verdict="error", failures=[error], by_likeness=True)

    return [as_error(t) if _is_excused(t) and normalised_message(t.reply.message) in errors else t for t in trials]


def _plain_and_promised(trials: Iterable[Trial], terms: Terms) -> Expectation | None:
    """One of the cases with plain values, if it may then not be refused. A graph has such a case already."""
    cases = [t.case for t in trials if not (t.case.node.graph or t.case.origins) and can_vary(t.case)]
    for case in sorted(cases, key=size)[:_MOST_CANDIDATES]:
        try:
            expectation = kernel_expectation(filled(case, list(numeric_inputs(case)), with_ones=False))
        except (Invalid, KernelFault):
            continue
        if verdict_of(judge_refusal(expectation, "", terms)) == "error":
            return expectation
    return None
