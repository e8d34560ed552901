"""What has become of each of a baseline's entries, and which of a run's findings are new."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from opconform.gate.baseline import Baseline, Entry, entry_of, in_order
from opconform.gate.coverage import RARE, BackendOp, Coverage
from opconform.gate.matching import Candidate, explains_failure_of, matches
from opconform.gate.replayed import as_replayed
from opconform.gate.widening import narrowed, widened
from opconform.judge.verdict import FAILING, FINDING_VERDICTS, WORST_FIRST, Verdict
from opconform.results.examples import main_dtype
from opconform.results.records import ChangeKind, Replay, Results
from opconform.spec.catalogue import WHOLE_MODEL

_NO_EXAMPLE = "it has no example to replay"


@dataclass(frozen=True)
class Status:
    kind: ChangeKind
    current: Entry | None
    """The entry as an update would keep it. None if it is gone, or if `findings` take its place."""
    remark: str = ""
    findings: Mapping[str, Entry] = field(default_factory=dict)
    """The run's findings that the entry accounts for, by id."""


@dataclass(frozen=True)
class Assessment:
    statuses: dict[str, Status]
    """By entry id. An entry that the run did not select has none."""
    new: dict[str, Entry]


def assess(results: Results, baseline: Baseline, covered: Coverage, trusts_absence: bool = False) -> Assessment:
    """With `trusts_absence`, an entry that was not replayed is gone if the run would most likely have met it."""
    entries: dict[BackendOp, dict[str, Entry]] = defaultdict(dict)
    found: dict[BackendOp, dict[str, Entry]] = defaultdict(dict)
    for name, entry in baseline.findings.items():
        entries[entry.backend, entry.op][name] = entry
    for finding in results.findings:
        found[finding.backend, finding.op][finding.id] = entry_of(finding)
    replays = {replay.key: replay for replay in results.replays}
    assessment = Assessment({}, {})
    for pair in dict.fromkeys([*found, *covered.counts]):
        op = _OpAssessor(baseline, covered, pair, entries[pair], found[pair], replays, trusts_absence)
        assessment.statuses.update(op.statuses())
        assessment.new.update({name: finding for name, finding in found[pair].items() if name not in op.matched})
    return assessment


def _is_worse(verdict: Verdict, than: Verdict) -> bool:
    """No failing verdict is an improvement on another: a silent wrong answer may be worse than the crash it was."""
    return verdict != than and (verdict in FAILING or WORST_FIRST.index(verdict) < WORST_FIRST.index(than))


def _fails_as_before(old: Entry, current: Entry) -> bool:
    if old.verdict != current.verdict:
        return False
    if old.verdict not in FAILING or not old.signature or not current.signature:
        return True
    return old.signature.symptom == current.signature.symptom


def _widened(old: Entry, current: Entry | None) -> list[str]:
    if not old.signature or not current or not current.signature:
        return []
    return widened(old.signature, current.signature, old.rule)


def _known_dtypes(entries: Iterable[Entry], verdict: Verdict) -> set[str]:
    """The dtypes in which an entry already records this verdict, or a worse one."""
    known: set[str] = set()
    for entry in entries:
        if not _is_worse(verdict, entry.verdict):
            known.update(entry.dtypes)
            if entry.signature:
                known.update(entry.signature.dtypes)
    return known


class _OpAssessor:
    """Sets the entries of one op on one backend against the run's findings for it."""

    def __init__(
        self,
        baseline: Baseline,
        covered: Coverage,
        pair: BackendOp,
        entries: Mapping[str, Entry],
        found: Mapping[str, Entry],
        replays: Mapping[str, Replay],
        trusts_absence: bool,
    ) -> None:
        self.covered, self.pair, self.entries, self.found = covered, pair, entries, found
        self.trusts_absence = trusts_absence
        self.recorded, self.run = baseline.ran(*pair), covered.ran(pair)
        self.replays = {name: replays[entry.key] for name, entry in entries.items() if entry.key in replays}
        self.current = {name: as_replayed(entry, self.replays.get(name), covered) for name, entry in entries.items()}
        candidates = [Candidate(name, entry, self.current[name]) for name, entry in entries.items()]
        self.matched = matches(found, candidates, baseline.is_format_1(*pair))
        self.matched |= self._matches_with_another_verdict()
        self.known_opsets = {opset for entry in entries.values() for opset in entry.opsets}
        self.known_dtypes = {verdict: _known_dtypes(entries.values(), verdict) for verdict in FINDING_VERDICTS}

    def statuses(self) -> Iterator[tuple[str, Status]]:
        matching: dict[str, dict[str, Entry]] = defaultdict(dict)
        for finding_id, name in self.matched.items():
            matching[name][finding_id] = self.found[finding_id]
        for name, entry in self.entries.items():
            if name in self.replays or matching[name] or any(map(self.covered.selects, entry.dtypes)):
                yield name, replace(self._status(name, [*matching[name].values()]), findings=matching[name])

    def _has_vanished(self, entry: Entry) -> bool:
        """Whether an entry counts as gone, given that no finding matches it and no replay has a verdict for it."""
        # Format 1 was recorded on other cases than today's, which may show its bug only in other dtypes.
        is_trusted = self.trusts_absence or (entry.example is None and not self.covered.dtypes)
        return is_trusted and self.covered.would_show(entry)

    def _matches_with_another_verdict(self) -> dict[str, str]:
        """The findings that have replaced an entry of their rule which cannot be replayed."""
        taken = set(self.matched.values())
        absent: dict[str, dict[str, Entry]] = defaultdict(dict)
        for name, old in self.entries.items():
            if name not in taken and self._has_vanished(old):
                absent[old.rule][name] = old
        replaced = {}
        for name, finding in self.found.items():
            if name in self.matched:
                continue
            for entry_id, old in absent[finding.rule].items():
                if old.verdict != finding.verdict and set(old.dtypes) & set(finding.dtypes):
                    replaced[name] = entry_id
                    del absent[finding.rule][entry_id]
                    break
        return replaced

    def _status(self, name: str, matching: Sequence[Entry]) -> Status:
        """`matching` has the findings that the entry accounts for. The replay decides where there is one."""
        old, replay, current = self.entries[name], self.replays.get(name), self.current[name]
        if replay and replay.verdict == "unsupported":
            return Status("lost", None, "its example is now unsupported")
        if old.flaky and (replay or matching):
            return Status("known", old)
        if replay is None or replay.verdict is None:
            return self._status_without_replay(old, matching, replay)
        if current is None and matching:
            return Status("narrowed", None, "its example passes, and cases like it fail")
        if current is None:
            return Status("fixed", None)
        if replay.signature is None:
            return Status("narrowed", old, "its example passes, and --dtype left out some of its dtypes")
        if _fails_as_before(old, current):
            return self._status_if_still_failing(name, current, matching)
        if other := self._explaining_entry(name, current):
            return Status("narrowed", None, f"its example now fails only as {other} does")
        if old.verdict == current.verdict and old.signature:
            return Status("changed", current, f"was {old.verdict}, in its {old.signature.symptom}")
        kind: ChangeKind = "changed" if _is_worse(current.verdict, old.verdict) else "narrowed"
        return Status(kind, current, f"was {old.verdict}")

    def _status_if_still_failing(self, name: str, current: Entry, matching: Sequence[Entry]) -> Status:
        old = self.entries[name]
        wider, narrower = [], []
        if self.replays[name].retyped and old.example:
            narrower = [f"no longer {main_dtype(old.example)}"]
        elif old.signature and current.signature:
            wider, narrower = _widened(old, current), narrowed(old.signature, current.signature)
        other = self._explaining_entry(name, current) if wider else None
        if other and not _widened(self.entries[other], self.current[other]):
            # What was measured is the other bug, which the example has too.
            wider, narrower = [], []
        already_listed = current.dtypes if wider else ()
        if spread := [*wider, *self._spread_in_run(old, matching, already_listed)]:
            return Status("spread", current, "; ".join(spread))
        if narrower:
            return Status("narrowed", current, "; ".join(narrower))
        return Status("known", old if old.signature else current)

    def _explaining_entry(self, name: str, current: Entry) -> str | None:
        """Another entry that still fails, and that explains why this one's example does."""
        for other, entry in self.entries.items():
            still_fails = other in self.replays and self.current[other] is not None
            if other != name and still_fails and explains_failure_of(entry, current):
                return other
        return None

    def _status_without_replay(self, old: Entry, matching: Sequence[Entry], replay: Replay | None) -> Status:
        if any(finding.verdict == old.verdict for finding in matching):
            # The findings have examples that can be replayed, which makes them better entries.
            is_replaced = (replay or not old.example) and all(map(self.covered.selects, old.dtypes))
            spread = self._spread_in_run(old, matching)
            return Status("spread" if spread else "known", None if is_replaced else old, "; ".join(spread))
        if not self._has_vanished(old):
            if replay:
                return Status("unseen", old, f"its example cannot be replayed: {replay.message}")
            return Status("unseen", old, "its example was not replayed" if old.example else _NO_EXAMPLE)
        if matching:
            kind: ChangeKind = "changed" if _is_worse(matching[0].verdict, old.verdict) else "narrowed"
            return Status(kind, None, f"was {old.verdict}")
        is_proved = self.trusts_absence or old.op == WHOLE_MODEL
        return Status("fixed", None) if is_proved else Status("unseen", None, _NO_EXAMPLE)

    def _spread_in_run(self, old: Entry, matching: Sequence[Entry], already_listed: Sequence[str] = ()) -> list[str]:
        """The further dtypes and opsets that the run's generated cases show, where chance cannot account for them."""
        matching = [finding for finding in matching if finding.verdict == old.verdict and not finding.flaky]
        dtypes = (
            {dtype for finding in matching for dtype in finding.dtypes}
            - self.known_dtypes[old.verdict]
            - set(already_listed)
        )
        opsets = {opset for finding in matching for opset in finding.opsets} - self.known_opsets
        found = []
        if more := [dtype for dtype in in_order(dtypes) if self._did_not_fail_before(old, dtype)]:
            found.append(f"now also {', '.join(more)}")
        if opsets and old.opsets and self._can_compare_opsets(old):
            found.append(f"now also opset {', '.join(map(str, sorted(opsets)))}")
        return found

    def _has_same_cases(self, dtype: str) -> bool:
        return dtype in self.recorded and dtype in self.run and self.recorded[dtype].has_same_cases(self.run[dtype])

    def _did_not_fail_before(self, old: Entry, dtype: str) -> bool:
        """Whether a failure in this dtype is a change in the backend, and not a case that the baseline never drew."""
        if not self.covered.has_verdict(self.pair, dtype, old.verdict):
            return False
        if not old.signature or dtype in old.signature.passing_dtypes:
            return True
        if dtype in self.recorded:
            return self._has_same_cases(dtype)
        # It was declined in the baseline, if the baseline's run drew the same cases.
        return any(map(self._has_same_cases, self.recorded))

    def _can_compare_opsets(self, old: Entry) -> bool:
        """The opsets at which a rare bug shows depend on the seed, so it takes the same cases or a common bug."""
        if all(map(self._has_same_cases, old.dtypes)):
            return True
        is_common = old.seen.cases >= RARE if old.seen else not old.example
        return is_common and self.covered.has_baselines_opset
