"""Chooses the rule that a finding is named after, from what its experiments and the spec's written cases showed."""

from collections.abc import Iterable, Sequence

import numpy as np

from opconform.findings.experiments.measure import Measurement
from opconform.findings.experiments.runner import ExperimentContext
from opconform.findings.failures import FailingTrial, narrowest_rule, same_failure
from opconform.judge.blame import Failure
from opconform.judge.verdict import FAILING
from opconform.spec.common_rules import COMMON_RULES, common_rules_among
from opconform.trials.trial import Trial

_MOST, _FEW = 1 / 2, 1 / 8


def broken_rule(measured: Measurement, context: ExperimentContext, same_bug: Iterable[FailingTrial] = ()) -> str:
    """The narrowest rule that the failure was shown to need, or else the base rule.

    `same_bug` has further failures that the rule has to cover.
    """
    trial, failure = measured.failing[0]
    if failure.check:
        return failure.check
    spec = trial.case.node.spec
    needed = set(measured.signature.rules).intersection(*(each.in_play for _, each in same_bug))
    if failure.verdict == "differs":
        return narrowest_rule(spec, needed or failure.rules)
    if not measured.signature.complete and len(measured.failing) == 1 and not measured.passing:
        # With no experiment to go by, the name says which rule the case meets.
        return narrowest_rule(spec, needed)

    # Some rules are met by the answer and not by the case, such as a float64 result that fits float32.
    in_the_answer = needed - trial.expectation.rules
    needed -= in_the_answer
    broken, kept = _in_written_cases(measured, context.written)
    by_experiment = {rule for rule in needed if any(rule not in each.expectation.rules for each in measured.passing)}
    if spec.base_rule in broken:
        # A backend that fails the plainest written case fails the others for the same reason.
        broken -= kept
    shown = by_experiment | (needed & broken)
    meets_a_rule = (each.rules - (kept & failure.rules) for _, each in measured.failing)
    if not shown and spec.base_rule not in broken and all(meets_a_rule):
        # One fault may break either of two rules, as a masked shift amount does if it is negative or too large.
        shown = set(failure.rules & broken)
    if not shown:
        # No experiment could leave the rule behind, as with one about indices. The op's other cases do.
        shown = {rule for rule in needed if _divides_the_cases(rule, context.judged)}
    if not shown and not measured.signature.complete and spec.base_rule not in broken:
        # The experiments ran out, and every case that failed has an edge in common, such as a NaN.
        shown = {rule.name for rule in common_rules_among(needed) if rule.is_edge}
    if shown and not _is_telling(measured.failing[0]):
        in_the_answer -= COMMON_RULES.keys()
    edges = {rule.name for rule in common_rules_among(shown) if rule.is_edge}
    if own := (shown - kept - COMMON_RULES.keys()) & _broken_in_any_dtype(failure, context.written):
        # The backend breaks this rule with plain values too. Large ones are only what shows it in this dtype.
        shown = own
    # A rule that the backend keeps in a written case is only the setting for one that it never keeps.
    return narrowest_rule(spec, in_the_answer or (shown - kept) or (shown & broken) or edges or shown)


def _divides_the_cases(rule: str, judged: Sequence[Trial]) -> bool:
    """Whether most of the cases that meet the rule fail, and few of the others."""
    meeting = [trial.verdict in FAILING for trial in judged if rule in trial.expectation.rules]
    others = [trial.verdict in FAILING for trial in judged if rule not in trial.expectation.rules]
    return sum(meeting) > _MOST * len(meeting) and sum(others) < _FEW * len(others)


def _in_written_cases(measured: Measurement, written: Sequence[Trial]) -> tuple[set[str], set[str]]:
    """The rules whose own written cases fail like the example, and those that a passing written case meets."""
    failure = measured.failing[0][1]
    relevant = [trial for trial in written if trial.case.node.dtype in measured.signature.dtypes]
    failing = [trial.case for trial in relevant if same_failure(failure, trial)]
    # A written case runs at several opsets, and counts as failing if it fails at one.
    failing_names = {case.name for case in failing}
    passing = [trial for trial in relevant if trial.verdict == "pass" and trial.case.name not in failing_names]
    broken = {rule for case in failing if case.stated for rule in case.stated.rules}
    return broken, {rule for trial in passing for rule in trial.expectation.rules}


def _broken_in_any_dtype(failure: Failure, written: Sequence[Trial]) -> set[str]:
    """The rules whose written cases fail alike, where no common rule could be the reason."""
    alike = [(trial.case.stated, same_failure(failure, trial)) for trial in written]
    return {
        rule for stated, its in alike if stated and its and its.rules.isdisjoint(COMMON_RULES) for rule in stated.rules
    }


def _is_telling(member: FailingTrial) -> bool:
    """An answer of 0 or infinity fits a narrower dtype, but so does an unstable formula."""
    trial, failure = member
    if failure.elements is None:
        return True
    actual = trial.reply.outputs[failure.output][failure.elements].astype(np.float64)
    return bool(np.any(np.isfinite(actual) & (actual != 0)))
