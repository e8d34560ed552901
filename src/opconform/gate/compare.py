"""The gate's decision: a pure function of a run and a baseline."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import get_args

from opconform.gate.assessment import Status, assess
from opconform.gate.baseline import Baseline, Entry, in_order
from opconform.gate.counts import worsenings
from opconform.gate.coverage import BackendOp, coverage, is_decisive
from opconform.gate.unjudged import unjudged_changes
from opconform.judge.verdict import FAILING, FINDING_VERDICTS, WORST_FIRST, Verdict
from opconform.results.judged_share import Share, run_share
from opconform.results.records import Change, ChangeKind, Gate, Results

KINDS: tuple[ChangeKind, ...] = get_args(ChangeKind)


@dataclass(frozen=True)
class Decision:
    changes: tuple[Change, ...]
    """Those that fail come first."""
    obstacle: str
    """Why the gate cannot decide, if it cannot."""
    share: Share
    """How much of the run was judged."""
    shard: tuple[int, int] | None = None

    @property
    def complete(self) -> bool:
        return not self.obstacle

    @property
    def failures(self) -> tuple[Change, ...]:
        return tuple(change for change in self.changes if change.fails)

    @property
    def passed(self) -> bool:
        return self.complete and not self.failures

    @property
    def tally(self) -> str:
        kinds = Counter(change.kind for change in self.changes)
        return ", ".join(f"{kinds[kind]:,} {kind}" for kind in KINDS if kinds[kind])

    @property
    def summary(self) -> str:
        part = f" on shard {self.shard[0]} of {self.shard[1]} alone" if self.shard and self.shard[1] > 1 else ""
        if self.obstacle:
            return f"The gate cannot decide{part}: {self.obstacle}. Judged {self.share}."
        changes = f": {self.tally}" if self.changes else ""
        return f"The gate {'passes' if self.passed else 'fails'}{part}{changes}. Judged {self.share}."


def with_decision(results: Results, decision: Decision) -> Results:
    gate = Gate(
        passed=decision.passed, summary=decision.summary, obstacle=decision.obstacle, changes=list(decision.changes)
    )
    return results.model_copy(update={"gate": gate})


def saved_decision(results: Results) -> Decision | None:
    gate = results.gate
    if gate is None:
        return None
    return Decision(tuple(gate.changes), gate.obstacle, run_share(results), results.selection.shard)


def decide(
    results: Results,
    baseline: Baseline | None = None,
    fail_on: Collection[Verdict] | None = None,
    fail_on_fixed: bool = False,
    trusts_absence: bool = False,
) -> Decision:
    """Unless `fail_on` is given, every verdict fails that the baseline would have recorded."""
    known = baseline or Baseline()

    def is_gated(pair: BackendOp, verdict: Verdict) -> bool:
        if fail_on is not None:
            return verdict in fail_on
        return verdict in (FAILING if baseline is None or baseline.is_format_1(*pair) else FINDING_VERDICTS)

    covered = coverage(results, known)
    assessment = assess(results, known, covered, trusts_absence)
    changes = [
        _change("new", name, finding_entry, fails=True)
        for name, finding_entry in assessment.new.items()
        if is_gated(finding_entry.pair, finding_entry.verdict)
    ]
    for name, status in assessment.statuses.items():
        # An entry without an example is never `fixed`, only `unseen`, so --fail-on-fixed covers that too.
        is_stale = status.kind in ("fixed", "unseen") and status.current is None
        for id_, entry, remark in _change_rows(name, known.findings[name], status):
            is_worse = status.kind in ("changed", "spread") and is_gated(entry.pair, entry.verdict)
            fails = is_worse or status.kind == "lost" or (is_stale and fail_on_fixed)
            changes.append(_change(status.kind, id_, entry, remark, fails))

    # Where a new or worse failure is already listed, a higher count of failing cases would report it twice.
    listed = {finding_entry.pair for finding_entry in assessment.new.values() if finding_entry.verdict in FAILING}
    listed |= {(c.backend, c.op) for c in changes if c.kind in ("changed", "spread") and c.verdict in FAILING}
    by_cases = sorted(results.findings, key=lambda finding: finding.cases)
    commonest = {(f.backend, f.op): f.verdict for f in by_cases if f.verdict in FAILING}
    for pair, worsening in worsenings(results, known, covered).items():
        if worsening.lost:
            changes.append(_lost_change(pair, worsening.lost))
        if worsening.failed and pair not in listed:
            verdict = commonest.get(pair, "wrong")
            changes.append(_more_failures_change(pair, verdict, *worsening.failed, fails=is_gated(pair, verdict)))
    changes += unjudged_changes(results, known.unjudged)
    share = run_share(results)
    return Decision(ordered(changes), _obstacle(results, known, share), share, results.selection.shard)


def _change_rows(name: str, old: Entry, status: Status) -> Iterator[tuple[str, Entry, str]]:
    """The id, entry and remark of a change: one for each finding that the entry accounts for, or else one for it."""
    remarks = [old.reason, old.link] if status.kind == "known" else [status.remark]
    for id_, finding_entry in status.findings.items():
        shown = old if status.kind == "spread" and finding_entry.verdict == old.verdict else finding_entry
        yield id_, shown, "; ".join(filter(None, [*remarks, "" if id_ == name else f"the baseline's {name}"]))
    if not status.findings:
        entry = status.current if status.current and status.kind != "spread" else old
        yield name, entry, "; ".join(filter(None, remarks))


def backend_mismatch(baseline: Baseline, labels: Collection[str]) -> str:
    """Why a run of these backends cannot be set against the baseline, if it cannot."""
    if not baseline.backends or not set(baseline.backends).isdisjoint(labels):
        return ""
    return f"the baseline is about {', '.join(baseline.backends)}, and this run about {', '.join(labels)}"


def _obstacle(results: Results, baseline: Baseline, share: Share) -> str:
    for note in results.notes:
        if note.kind == "lost":
            return f"{note.backend} did not run to the end"
    # A shard may legitimately hold only ops that a backend lacks, or no op at all.
    if not share.judged and not results.selection.shard:
        return "no case was judged"
    if not is_decisive(results):
        return "the run is incomplete"
    labels = list(dict.fromkeys(count.backend for count in results.counts))
    return backend_mismatch(baseline, labels) if labels else ""


def ordered(changes: Collection[Change]) -> tuple[Change, ...]:
    return tuple(
        sorted(changes, key=lambda c: (not c.fails, KINDS.index(c.kind), WORST_FIRST.index(c.verdict), c.op, c.backend))
    )


def _change(kind: ChangeKind, name: str, entry: Entry, remark: str = "", fails: bool = False) -> Change:
    words = f"{entry.verdict}, {entry.rule}, {', '.join(entry.dtypes)}"
    if remark:
        words += f" ({remark})"
    return Change(
        kind=kind, backend=entry.backend, op=entry.op, id=name, verdict=entry.verdict, words=words, fails=fails
    )


def _lost_change(pair: BackendOp, cases: Mapping[str, int | None]) -> Change:
    parts = []
    for dtype in in_order(cases):
        parts.append(dtype if cases[dtype] is None else f"{cases[dtype]:,} of the {dtype} cases")
    words = f"{', '.join(parts)} used to run, and is now unsupported"
    return Change(kind="lost", backend=pair[0], op=pair[1], id=None, verdict="unsupported", words=words, fails=True)


def _more_failures_change(pair: BackendOp, verdict: Verdict, before: int, after: int, fails: bool) -> Change:
    words = f"{after:,} cases fail, where {before:,} of the same cases did"
    return Change(kind="spread", backend=pair[0], op=pair[1], id=None, verdict=verdict, words=words, fails=fails)
