"""Which of a baseline's entries account for each finding of one op on one backend."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from opconform.gate.baseline import Entry
from opconform.judge.verdict import FAILING
from opconform.results.examples import main_dtype, saved_properties
from opconform.results.signature import explains, has_named_setting

_SYMPTOMS_IN_IDS = frozenset(["shape", "dtype", "outputs", "accepted"])


@dataclass(frozen=True)
class Candidate:
    name: str
    recorded: Entry
    current: Entry | None
    """As its replay shows it, or as recorded if there was none. None if its example no longer fails."""

    @property
    def is_fixed_or_changed(self) -> bool:
        return self.current is None or self.current.verdict != self.recorded.verdict


MatchTest = Callable[[Candidate, str, Entry], bool]
"""Whether an entry accounts for the finding that has this id."""


def matches(found: Mapping[str, Entry], entries: Collection[Candidate], is_format_1: bool) -> dict[str, str]:
    """For each finding that is not new, the entry that accounts for it best. The strongest evidence goes first."""
    matched = _by_example(found, entries)

    def match(test: MatchTest, candidates: Collection[Candidate]) -> None:
        by_verdict = defaultdict(list)
        for entry in candidates:
            for verdict in {entry.recorded.verdict, (entry.current or entry.recorded).verdict}:
                by_verdict[verdict].append(entry)
        for name, finding in found.items():
            if name in matched:
                continue
            if alike := [entry for entry in by_verdict[finding.verdict] if test(entry, name, finding)]:
                matched[name] = min(alike, key=lambda entry: _distance(entry, name, finding)).name

    def unmatched(candidates: Collection[Candidate]) -> list[Candidate]:
        taken = set(matched.values())
        return [entry for entry in candidates if entry.name not in taken]

    # In format 2, an entry that has no example is a user's own, and accepts no other finding than it names.
    renamable = [entry for entry in entries if is_format_1 or entry.recorded.example]
    match(_is_same_bug, entries)
    match(_has_same_id, unmatched(entries))
    match(_shares_a_rule, renamable)
    match(_may_be_renamed, unmatched(renamable))
    for name, finding in found.items():
        if name in matched or finding.verdict in FAILING:
            continue
        if worse := [entry for entry in entries if _is_milder_form(finding, entry.recorded)]:
            matched[name] = min(worse, key=lambda entry: _distance(entry, name, finding)).name
    return matched


def _distance(entry: Candidate, name: str, finding: Entry) -> tuple[bool, bool, bool, int]:
    """A sort key that prefers an entry that still fails, then the same id, the same rule, and the most dtypes."""
    shared = set(entry.recorded.dtypes) & set(finding.dtypes)
    return entry.is_fixed_or_changed, entry.name != name, entry.recorded.rule != finding.rule, -len(shared)


def _by_example(found: Mapping[str, Entry], entries: Collection[Candidate]) -> dict[str, str]:
    """The findings that have the very example of an entry. Without a signature, they must also have its id."""
    keys = {entry.name: entry.current.key for entry in entries if entry.current and entry.current.example}
    names = {key: name for name, key in keys.items()}
    matched = {}
    for name, finding in found.items():
        if keys.get(name) == finding.key:
            matched[name] = name
        elif finding.signature and finding.key in names:
            matched[name] = names[finding.key]
    return matched


def _is_same_bug(entry: Candidate, name: str, finding: Entry) -> bool:
    """Whether the signatures of the entry and the finding describe one bug."""
    if entry.is_fixed_or_changed and _is_remnant_of_partial_fix(entry.recorded, finding):
        return True
    forms = [entry.current] if entry.is_fixed_or_changed else [entry.current, entry.recorded]
    return any(form and _fails_alike(form, finding) and _has_same_conditions(form, finding) for form in forms)


def _has_same_conditions(old: Entry, finding: Entry) -> bool:
    if _is_unsteady(old):
        # No experiment says what it needs, so its signature would explain any failure of the op.
        is_steady_by_chance = old.flaky and old.rule == finding.rule and _share_a_dtype(old, finding)
        return _is_unsteady(finding) or is_steady_by_chance
    # A run makes one finding of all that departs from a rule, and one of all that is imprecise.
    if finding.verdict not in FAILING and old.rule == finding.rule:
        return True
    return _explains_example(old, finding) or (_is_specific(finding) and _explains_example(finding, old))


def _is_remnant_of_partial_fix(old: Entry, finding: Entry) -> bool:
    """Whether a bug was fixed for its example and not for all that it needed, as when a threshold has risen."""
    if not _fails_alike(old, finding):
        return False
    if _is_unsteady(old):
        return _is_unsteady(finding)
    return _is_specific(old) and _requirements(old) <= _requirements(finding) and _explains_example(old, finding)


def _has_same_id(entry: Candidate, name: str, finding: Entry) -> bool:
    """The id alone is not enough: where the run does not meet a bug, another with other requirements can get its id."""
    old = entry.current
    if old is None or entry.name != name or old.verdict != finding.verdict:
        return False
    if not old.signature or not finding.signature:
        return True
    if _is_unsteady(old):
        return False
    if _is_other_example_of_rule(entry.recorded, finding):
        return True
    fewer, more = sorted([_requirements(old), _requirements(finding)], key=len)
    if not fewer:
        # The empty set is a subset of any other, which is no evidence.
        return not more
    return fewer <= more


def _is_other_example_of_rule(old: Entry, finding: Entry) -> bool:
    """A run makes one finding of the ways to break a rule, and any of them may be its example at another seed."""
    if not old.signature or not old.example or not finding.signature or not finding.example:
        return False
    signatures, dtype = (old.signature, finding.signature), main_dtype(finding.example)
    if all(map(has_named_setting, signatures)) or dtype not in old.dtypes:
        return False
    if all(old.rule in each.rules for each in signatures):
        return dtype not in old.signature.dtypes
    # Where a formula is unstable, each input that shows it seems to need values and lengths of its own.
    need_values = all(any(condition.kind == "values" for condition in each.conditions) for each in signatures)
    return need_values and bool(old.example.rules) and set(old.example.rules) == set(finding.example.rules)


def _shares_a_rule(entry: Candidate, name: str, finding: Entry) -> bool:
    """For format 1, whose ids name any one of the rules that the failing cases happened to meet."""
    if not _is_alike_in_format_1(entry, name, finding):
        return False
    return (
        entry.recorded.rule == finding.rule
        or is_under_rule(finding, entry.recorded)
        or is_under_rule(entry.recorded, finding)
    )


def _may_be_renamed(entry: Candidate, name: str, finding: Entry) -> bool:
    """Shrinking may have shown that a bug needs none of the rules that format 1 gave it."""
    return bool(entry.recorded.signature or finding.signature) and _is_alike_in_format_1(entry, name, finding)


def _is_alike_in_format_1(entry: Candidate, name: str, finding: Entry) -> bool:
    old = entry.current
    return old is not None and not (old.signature and finding.signature) and looks_alike(entry.name, old, name, finding)


def looks_alike(old_id: str, old: Entry, new_id: str, finding: Entry) -> bool:
    """Whether they agree in all that format 1 records but the rule."""
    return (
        old.verdict == finding.verdict and _symptoms_in(old_id) == _symptoms_in(new_id) and _share_a_dtype(old, finding)
    )


def _symptoms_in(name: str) -> frozenset[str]:
    """Format 1 has the symptom only in the id, after BACKEND.OP.RULE.VERDICT."""
    return _SYMPTOMS_IN_IDS.intersection(name.split(".")[4:5])


def _is_milder_form(finding: Entry, old: Entry) -> bool:
    """A run that meets a failing bug counts the `differs` and `imprecise` that it explains as part of it."""
    return old.verdict in FAILING and explains_failure_of(old, finding.model_copy(update={"verdict": old.verdict}))


def is_under_rule(entry: Entry, other: Entry) -> bool:
    """Whether the other's rule is in play in the entry's example."""
    return entry.example is not None and other.rule in entry.example.rules


def explains_failure_of(entry: Entry, other: Entry) -> bool:
    """Whether the entry's bug was shown to make cases like the other's example fail in just that way."""
    if not entry.signature or not other.example or main_dtype(other.example) not in entry.signature.dtypes:
        return False
    return _fails_alike(entry, other) and not entry.flaky and _is_specific(entry) and _explains_example(entry, other)


def _fails_alike(a: Entry, b: Entry) -> bool:
    if a.verdict != b.verdict or not a.signature or not b.signature:
        return False
    if a.verdict not in FAILING and {a.signature.symptom, b.signature.symptom} <= {"value", "refused"}:
        return True
    return (a.signature.symptom, a.signature.message) == (b.signature.symptom, b.signature.message)


def _explains_example(entry: Entry, other: Entry) -> bool:
    if not entry.signature or not other.example:
        return False
    return explains(entry.signature, saved_properties(other.example, other.signature))


def _share_a_dtype(a: Entry, b: Entry) -> bool:
    return not set(a.dtypes).isdisjoint(b.dtypes)


def _is_unsteady(entry: Entry) -> bool:
    """Whether the failure is flaky, or needs a pack or earlier calls. No experiment is run on such a failure."""
    return entry.flaky or bool(entry.example and (entry.example.pack or entry.example.earlier))


def _requirements(entry: Entry) -> set[str]:
    """The names of the rules and conditions that the failure was shown to need."""
    if entry.signature is None:
        return set()
    return {*entry.signature.rules, *(condition.name for condition in entry.signature.conditions if condition.name)}


def _is_specific(entry: Entry) -> bool:
    """A wrong value with no rule and no condition explains any other, whatever its cause."""
    return bool(_requirements(entry)) or bool(entry.signature and entry.signature.symptom != "value")
