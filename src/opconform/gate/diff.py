"""What is new, fixed and changed between two runs, or between two backends of one run."""

import dataclasses

from opconform.errors import OpconformError, suggest
from opconform.gate.baseline import Baseline, RunCounts, Seen, entry_of, in_order
from opconform.gate.compare import Decision, decide, ordered
from opconform.gate.coverage import BackendOp, Coverage, coverage, is_decisive
from opconform.gate.unjudged import accepting_unjudged
from opconform.judge.verdict import FINDING_VERDICTS
from opconform.results.judged_share import run_share
from opconform.results.records import Change, Finding, Results


def diff_runs(first: Results, second: Results) -> Decision:
    """Compares what both runs tried. Two lone backends are compared whatever their names."""
    first_names = [backend.name for backend in first.backends]
    second_names = [backend.name for backend in second.backends]
    if set(first_names) & set(second_names):
        return _diff(first, second)
    if len(first_names) == len(second_names) == 1:
        return diff_backends(first, first_names[0], second, second_names[0])
    raise OpconformError(
        f"diff: the runs share no backend ({', '.join(first_names)} against {', '.join(second_names)})."
        " Give a backend the same label in both, with -b NAME,as=LABEL."
    )


def diff_backends(first: Results, one: str, second: Results, other: str) -> Decision:
    for results, name in ((first, one), (second, other)):
        if name not in (known := [backend.name for backend in results.backends]):
            raise OpconformError(f"diff: the run has no backend {name!r}. {suggest(name, known)}")
    renamed = [
        finding.model_copy(update={"backend": other, "opsets": []})
        for finding in first.findings
        if finding.backend == one
    ]
    # Two backends word their refusals differently, so only what a finding is about can pair it.
    findings = [_without_message(finding) for finding in renamed]
    others = [_without_message(finding) for finding in second.findings if finding.backend == other]
    counterpart_ids = {_pairing_key(finding): finding.id for finding in others}
    findings = [
        finding.model_copy(update={"id": counterpart_ids.pop(_pairing_key(finding), finding.id)})
        for finding in findings
    ]
    # They also run different shares of the cases, so their counts and opsets say nothing of spread.
    counts = [c.model_copy(update={"backend": other, "fingerprint": ""}) for c in first.counts if c.backend == one]
    selection = first.selection.model_copy(update={"fingerprint": ""})
    found = _diff(
        first.model_copy(update={"findings": findings, "counts": counts, "selection": selection}),
        second.model_copy(update={"findings": others}),
        (f"unsupported, unlike on {one}", f"runs, unlike on {one}"),
    )

    def reworded(change: Change) -> Change:
        if change.kind == "fixed":
            return change.model_copy(update={"backend": one, "words": f"{change.words}; not seen on {other}"})
        return change

    return dataclasses.replace(found, changes=tuple(map(reworded, found.changes)))


def _pairing_key(finding: Finding) -> tuple[str, ...]:
    return finding.op, finding.rule, finding.verdict, finding.symptom


def _without_message(finding: Finding) -> Finding:
    signature = finding.signature and finding.signature.model_copy(update={"message": ""})
    return finding.model_copy(update={"signature": signature})


def _diff(first: Results, second: Results, support_words: tuple[str, str] | None = None) -> Decision:
    """`support_words` is for two backends: what to say of a dtype that only the first runs, and only the second."""
    shared = _tried(first) & _tried(second)
    if not shared:
        raise OpconformError("diff: the two have no op and dtype in common. Audit the same ops in both.")
    obstacle = "" if is_decisive(first) and is_decisive(second) else "a run is incomplete"
    first, second = _restricted_to(first, shared), _restricted_to(second, shared)
    baseline = _as_baseline(first)
    decided = decide(second, baseline, FINDING_VERDICTS, trusts_absence=True).changes
    changes = [c.model_copy(update={"fails": False}) for c in decided if not (support_words and c.kind == "lost")]
    before, after = coverage(first, baseline), coverage(second, baseline)
    for backend, op in after.counts:
        then, now = set(_supported(before, (backend, op))), set(_supported(after, (backend, op)))
        if gained := ", ".join(in_order(now - then)):
            words = f"{gained} {support_words[1] if support_words else 'was unsupported, and now runs'}"
            changes.append(Change(kind="gained", backend=backend, op=op, id=None, verdict="pass", words=words))
        if support_words and (lost := ", ".join(in_order(then - now))):
            words = f"{lost} {support_words[0]}"
            changes.append(Change(kind="lost", backend=backend, op=op, id=None, verdict="unsupported", words=words))
    return Decision(ordered(changes), obstacle, run_share(second))


def _tried(results: Results) -> set[tuple[str, str, str]]:
    return {(count.backend, count.op, count.dtype) for count in results.counts}


def _supported(covered: Coverage, pair: BackendOp) -> dict[str, RunCounts]:
    """The counts of the dtypes in which some case ran."""
    return {dtype: counts for dtype, counts in covered.ran(pair).items() if counts.ran}


def _as_baseline(results: Results) -> Baseline:
    findings = {
        finding.id: entry_of(finding).model_copy(
            update={"seen": Seen(cases=finding.cases, depth=results.depth, seed=results.seed)}
        )
        for finding in results.findings
    }
    selection, unjudged = results.selection, accepting_unjudged(results, {})
    baseline = Baseline(source=selection.source, opset=selection.opset, findings=findings, unjudged=unjudged)
    covered = coverage(results, baseline)
    for backend, op in covered.counts:
        baseline.runs.setdefault(backend, {})[op] = _supported(covered, (backend, op))
    return baseline


def _restricted_to(results: Results, shared: set[tuple[str, str, str]]) -> Results:
    def kept(pair: BackendOp, names: list[str]) -> list[str]:
        return [name for name in names if (*pair, name) in shared]

    findings = [
        finding.model_copy(update={"dtypes": names})
        for finding in results.findings
        if (names := kept((finding.backend, finding.op), finding.dtypes))
    ]
    counts = [count for count in results.counts if (count.backend, count.op, count.dtype) in shared]
    return results.model_copy(update={"findings": findings, "counts": counts, "replays": [], "recounts": []})
