"""Puts the results of units, or of shards, together. The order in which they finished makes no difference."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import reduce
from typing import TypeVar

from opconform import dtypes
from opconform.judge.verdict import WORST_FIRST
from opconform.results.fingerprints import combined_fingerprint
from opconform.results.records import Count, Finding, Note, Op, Sweep, UnitResult
from opconform.results.sweep_merge import joined_sweep

Item = TypeVar("Item")


def _merged_by_key(
    items: Iterable[Item], key: Callable[[Item], Hashable], merge: Callable[[Item, Item], Item]
) -> list[Item]:
    alike: dict[Hashable, list[Item]] = {}
    for item in items:
        alike.setdefault(key(item), []).append(item)
    return [reduce(merge, group) for group in alike.values()]


def _merge_counts(a: Count, b: Count) -> Count:
    total = Counter(a.verdicts) + Counter(b.verdicts)
    verdicts = {verdict: total[verdict] for verdict in WORST_FIRST if total[verdict]}
    fingerprint, kernel_dtype = combined_fingerprint([a.fingerprint, b.fingerprint]), a.kernel_dtype or b.kernel_dtype
    return a.model_copy(update={"verdicts": verdicts, "fingerprint": fingerprint, "kernel_dtype": kernel_dtype})


def merged_counts(counts: Iterable[Count]) -> list[Count]:
    return _merged_by_key(counts, lambda count: (count.backend, count.op, count.dtype), _merge_counts)


def _merge_ops(a: Op, b: Op) -> Op:
    return a.model_copy(update={"rules": dict(sorted((a.rules | b.rules).items()))})


def _merge_notes(a: Note, b: Note) -> Note:
    return a.model_copy(update={"cases": a.cases + b.cases, "message": min(a.message, b.message)})


def _merge_findings(a: Finding, b: Finding) -> Finding:
    # An explanation is about its finding's own example, so the two stay together.
    smaller = min(a, b, key=lambda f: (not f.explanation, sum(x.size for x in f.example.inputs if x), f.example.case))
    failing = {*a.dtypes, *b.dtypes}
    passing = {*a.passing_dtypes, *b.passing_dtypes} - failing
    return smaller.model_copy(
        update={
            "dtypes": [name for name in dtypes.NAMES if name in failing],
            "passing_dtypes": [name for name in dtypes.NAMES if name in passing],
            "opsets": sorted({*a.opsets, *b.opsets}),
            "cases": a.cases + b.cases,
            "conditions": sorted(set(a.conditions) & set(b.conditions)),
            "nodes": list(dict.fromkeys([*a.nodes, *b.nodes])),
            "impact": "ordinary" if "ordinary" in (a.impact, b.impact) else smaller.impact,
            "flaky": a.flaky or b.flaky,
            "on_model_inputs": a.on_model_inputs or b.on_model_inputs,
        }
    )


def combined(units: Sequence[UnitResult], labels: Sequence[str]) -> UnitResult:
    """`labels` gives the order of the backends."""
    place = {label: position for position, label in enumerate(labels)}
    backends = {backend.name: backend for unit in units for backend in unit.backends}
    counts = merged_counts(count for unit in units for count in unit.counts)
    findings = _merged_by_key((f for unit in units for f in unit.findings), lambda f: f.id, _merge_findings)
    notes = _merged_by_key(
        (note for unit in units for note in unit.notes),
        lambda n: (n.kind, n.backend, n.op, "" if n.kind == "lost" else n.message),
        _merge_notes,
    )
    sweep_parts: dict[tuple[int, str, str, str], list[Sweep]] = {}
    for sweep in (sweep for unit in units for sweep in unit.sweeps):
        sweep_parts.setdefault((place[sweep.backend], sweep.op, sweep.dtype, sweep.output_dtype), []).append(sweep)
    return UnitResult(
        unit="",
        sweeps=[joined_sweep(sweep_parts[key]) for key in sorted(sweep_parts)],
        replays=sorted((r for unit in units for r in unit.replays), key=lambda r: (r.backend, r.op, r.key)),
        recounts=sorted((r for unit in units for r in unit.recounts), key=lambda r: (r.backend, r.op, r.dtype)),
        backends=sorted(backends.values(), key=lambda backend: place[backend.name]),
        ops=sorted(
            _merged_by_key((op for unit in units for op in unit.ops), lambda op: op.op, _merge_ops),
            key=lambda op: (op.family, op.op),
        ),
        counts=sorted(counts, key=lambda c: (place[c.backend], c.op, dtypes.NAMES.index(c.dtype))),
        findings=sorted(findings, key=lambda f: (WORST_FIRST.index(f.verdict), place[f.backend], f.op, f.id)),
        notes=sorted(notes, key=lambda n: (n.kind, n.backend or "", n.op or "", -n.cases, n.message)),
    )
