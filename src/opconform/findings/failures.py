"""Sorts failures by what can be seen without an experiment: verdict, symptom, and message or crash site."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from opconform.cases.case import Case
from opconform.findings.messages import crash_site, normalised_message
from opconform.judge.blame import Failure
from opconform.judge.verdict import Symptom, Verdict
from opconform.spec.spec import Spec
from opconform.trials.trial import Trial

EASIEST_DTYPES = ("float32", "int32", "int64", "float64")
_SMALL, _LARGE = 16, 512


class FailingTrial(NamedTuple):
    """A trial with one of its failures. It may have several, such as at different elements."""

    trial: Trial
    failure: Failure

    @property
    def case(self) -> Case:
        return self.trial.case


@dataclass(frozen=True)
class Group:
    verdict: Verdict
    symptom: Symptom
    rule: str
    """The narrowest rule that its cases meet, which need not be why they fail."""
    members: Sequence[FailingTrial]
    part: str = ""
    """The end of the id of a finding whose cases pass by themselves."""


def size(case: Case) -> int:
    return max((x.size for x in case.inputs if x is not None), default=0)


def narrowest_rule(spec: Spec, rules: Iterable[str]) -> str:
    """Each file lists its rules from the general to the particular. Added and common rules follow them all."""
    given = set(rules)
    ordered = dict.fromkeys([*spec.general_first, *spec.rules])
    return next((rule for rule in reversed(ordered) if rule in given), spec.base_rule)


def message_key(failure: Failure) -> str:
    """What all failures with one cause would have in common in their message."""
    if failure.check:
        return failure.check
    if failure.symptom == "died":
        return crash_site(failure.message)
    return normalised_message(failure.message) if failure.symptom == "refused" else ""


def same_failure(original: Failure, trial: Trial) -> Failure | None:
    """The trial's failure, if it has the same verdict, symptom and words, and of several the plainest."""
    alike = [
        failure
        for failure in trial.failures
        if (failure.verdict, failure.symptom) == (original.verdict, original.symptom)
        and message_key(failure) == message_key(original)
        # A `differs` is a departure from one rule, so under another rule it is another finding.
        and (failure.verdict != "differs" or failure.rules <= original.rules)
    ]
    return min(alike, key=lambda failure: len(failure.rules), default=None)


def shrink_priority(member: FailingTrial) -> tuple[int, ...]:
    """The member that is least so makes the best start for shrinking."""
    trial, failure = member
    case, node = trial.case, trial.case.node
    # An elementwise op shrinks to its failing element at once, whatever its size.
    cost = 0 if node.spec.elementwise and failure.symptom == "value" else size(case)
    dtype = EASIEST_DTYPES.index(node.dtype) if node.dtype in EASIEST_DTYPES else len(EASIEST_DTYPES)
    return (
        trial.by_likeness,
        trial.expectation.has_empty_tensor,
        cost > _LARGE,
        cost > _SMALL * 4,
        len(failure.rules),
        dtype,
        size(case) < 2,
        size(case),
    )


def easiest_to_shrink(group: Group) -> FailingTrial:
    return min(group.members, key=shrink_priority)


def _is_fringe_of_worse(failure: Failure, trial: Trial) -> bool:
    """A fault that spoils some elements leaves others only a little off. In an elementwise op each stands alone."""
    if failure.verdict != "imprecise" or trial.case.node.spec.elementwise:
        return False
    return any(other.verdict != "imprecise" and other.output == failure.output for other in trial.failures)


def group_failures(spec: Spec, trials: Sequence[Trial]) -> list[Group]:
    kinds: dict[tuple[Verdict, Symptom, str, str], list[FailingTrial]] = {}
    for trial in trials:
        for failure in (each for each in trial.failures if not _is_fringe_of_worse(each, trial)):
            key = failure.verdict, failure.symptom, narrowest_rule(spec, failure.rules), message_key(failure)
            kinds.setdefault(key, []).append(FailingTrial(trial, failure))
    return [Group(verdict, symptom, rule, members) for (verdict, symptom, rule, _), members in kinds.items()]
