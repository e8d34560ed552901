"""Brings a baseline up to date with a run, and leaves alone what the run did not cover."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from opconform.errors import OpconformError
from opconform.gate.assessment import Assessment, Status, assess
from opconform.gate.baseline import FORMAT, Baseline, Entry, RunCounts, in_order
from opconform.gate.counts import updated_counts, worsenings
from opconform.gate.coverage import BackendOp, Coverage, coverage, is_decisive
from opconform.gate.matching import is_under_rule, looks_alike
from opconform.gate.unjudged import accepting_unjudged
from opconform.results.records import Results


def why_not_updated(baseline: Baseline, results: Results) -> str:
    """Empty if the run can be accepted into the baseline."""
    if not is_decisive(results):
        return "the run is incomplete, so the baseline is unchanged. Run it again."
    if results.selection.source != baseline.source and not baseline.is_empty:
        return (
            f"the baseline holds cases from {baseline.source}, and this run's are from {results.selection.source}."
            " Give each its first --baseline file."
        )
    return ""


def updated(baseline: Baseline, results: Results, commented: Collection[str] = ()) -> tuple[Baseline, dict[str, str]]:
    """The new baseline, and each old entry's id in it. `commented` has the ids of the entries with comments."""
    if reason := why_not_updated(baseline, results):
        raise OpconformError(f"--update-baseline: {reason}")
    covered = coverage(results, baseline)
    assessment = assess(results, baseline, covered)
    entries, renamed = _entries(baseline, assessment, commented)
    labels = {backend for backend, _ in covered.counts}
    new = Baseline(
        format=FORMAT,
        source=results.selection.source,
        opset=covered.opset if covered.has_baselines_opset else None,
        versions=baseline.versions | {b.name: b.version for b in results.backends if b.name in labels},
        findings=entries,
        runs=_runs(baseline, results, covered, assessment),
        unjudged=accepting_unjudged(results, baseline.unjudged),
    )
    return _accepting_all(new, results), renamed


def _runs(
    baseline: Baseline, results: Results, covered: Coverage, assessment: Assessment
) -> dict[str, dict[str, dict[str, RunCounts]]]:
    worse = worsenings(results, baseline, covered)
    changed = {pair for pair, worsening in worse.items() if worsening.failed}
    changed |= {entry.pair for entry in assessment.new.values()}
    changed |= {
        baseline.findings[name].pair
        for name, status in assessment.statuses.items()
        if status.kind not in ("known", "unseen") and status.current is not baseline.findings[name]
    }
    runs = {backend: dict(ops) for backend, ops in baseline.runs.items()}
    for pair in covered.counts:
        backend, op = pair
        old = runs.setdefault(backend, {}).pop(op, {})
        lost = worse[pair].lost if pair in worse else {}
        if counts := updated_counts(old, pair, covered, lost, has_changed=pair in changed):
            runs[backend][op] = counts
    return {backend: ops for backend, ops in runs.items() if ops}


def _entries(
    baseline: Baseline, assessment: Assessment, commented: Collection[str]
) -> tuple[dict[str, Entry], dict[str, str]]:
    """The next baseline's entries, and each old entry's id among them."""
    statuses = {name: assessment.statuses.get(name, Status("unseen", old)) for name, old in baseline.findings.items()}
    # First the findings that become entries: the new ones, and those that replace the entry that they matched.
    entries = dict(assessment.new)
    for status in statuses.values():
        if status.current is None:
            entries |= status.findings
    by_op: dict[BackendOp, dict[str, Entry]] = defaultdict(dict)
    for name, entry in entries.items():
        by_op[entry.pair][name] = entry

    # Then each old entry stays, hands the user's notes to its successors, or is dropped.
    renamed: dict[str, str] = {}
    staying: dict[str, Entry] = {}
    for name, old in baseline.findings.items():
        status = statuses[name]
        if status.current:
            staying[name] = status.current
        elif successors := _successors(name, old, status, by_op[old.pair]):
            renamed[name] = successors[0]
            entries |= {successor: _with_user_notes(entries[successor], old) for successor in successors}
        elif status.kind == "unseen" and (old.reason or old.link or name in commented):
            staying[name] = old

    # An entry that stays needs another id if a finding has taken its id, or if the verdict in that id is out of date.
    taken = {*entries, *staying}
    for name, entry in staying.items():
        was = baseline.findings[name].verdict
        renamed[name] = name
        if name in entries or entry.verdict != was:
            renamed[name] = _free_id([*statuses[name].findings, name.replace(f".{was}", f".{entry.verdict}")], taken)
            taken.add(renamed[name])
        entries[renamed[name]] = entry
    return entries, renamed


def _successors(name: str, old: Entry, status: Status, found: Mapping[str, Entry]) -> list[str]:
    """The findings that get the reason and link of an entry that is removed. The first also gets its comments."""
    if status.findings or status.kind != "unseen":
        return sorted(status.findings, key=lambda other: other != name)
    # Several entries of format 1 may turn out to be one bug.
    alike = [other for other, now in found.items() if looks_alike(name, old, other, now)]
    alike.sort(key=lambda other: (found[other].rule != old.rule, not is_under_rule(found[other], old)))
    return alike[:1]


def _with_user_notes(entry: Entry, old: Entry) -> Entry:
    def joined(first: str, second: str) -> str:
        return "\n".join(dict.fromkeys(filter(None, [first, second])))

    notes = {"reason": joined(entry.reason, old.reason), "link": joined(entry.link, old.link)}
    return entry.model_copy(update={**notes, "flaky": entry.flaky or old.flaky})


def _free_id(wanted: Sequence[str], taken: Collection[str]) -> str:
    name = next((name for name in wanted if name not in taken), wanted[-1])
    while name in taken:
        name += ".earlier"
    return name


def _accepting_all(baseline: Baseline, results: Results) -> Baseline:
    """With each entry's dtypes and opsets brought in line with the findings that it now accounts for."""
    assessment = assess(results, baseline, coverage(results, baseline))
    entries = dict(baseline.findings)
    for name, status in assessment.statuses.items():
        old = entries[name]
        alike = [old, *(now for now in status.findings.values() if now.verdict == old.verdict)]
        dtypes = in_order(dtype for entry in alike for dtype in entry.dtypes)
        opsets = [] if old.signature else sorted({opset for entry in alike for opset in entry.opsets})
        entries[name] = old.model_copy(update={"dtypes": dtypes, "opsets": opsets})
    # A finding may have relied on an entry as it was before it narrowed.
    for name, now in assessment.new.items():
        entries[_free_id([name], entries)] = now
    return replace(baseline, findings=entries)
