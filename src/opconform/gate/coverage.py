"""What a run covered, and so whether the absence of a finding suggests that it is fixed."""

from collections import defaultdict
from dataclasses import dataclass

from opconform.gate.baseline import Baseline, Entry, RunCounts, Seen
from opconform.judge.verdict import Verdict
from opconform.results.depths import depth_rank
from opconform.results.fingerprints import fingerprint
from opconform.results.judged_share import judged_cases
from opconform.results.records import Count, Results

BackendOp = tuple[str, str]
"""A backend and an op."""

RARE = 20
"""Another seed may well draw no case of a kind that had fewer than this."""


def is_shallower(depth: str, than: str) -> bool:
    return depth_rank(depth) < depth_rank(than)


@dataclass(frozen=True)
class Coverage:
    counts: dict[BackendOp, dict[str, Count]]
    """By dtype."""
    fully_run: set[BackendOp]
    """The ops and backends for which the run left out no case of the selected dtypes."""
    dtypes: frozenset[str]
    """The dtypes that --dtype selected. Empty for all."""
    opset: int | None
    has_baselines_opset: bool
    depth: str
    seed: int

    def selects(self, dtype: str) -> bool:
        return not self.dtypes or dtype in self.dtypes

    def ran(self, pair: BackendOp) -> dict[str, RunCounts]:
        """As a baseline records it, but also for the dtypes of which no case ran."""
        counts = self.counts.get(pair, {})
        return {dtype: RunCounts.of(count, self.depth, self.seed) for dtype, count in counts.items()}

    def has_verdict(self, pair: BackendOp, dtype: str, verdict: Verdict) -> bool:
        count = self.counts.get(pair, {}).get(dtype)
        return bool(count and count.verdicts.get(verdict))

    def would_show(self, entry: Entry) -> bool:
        """Whether the run would most likely have met the entry's finding, were it still there."""
        pair = entry.backend, entry.op
        if pair not in self.fully_run or entry.flaky or (entry.seen and self._could_miss(entry.seen)):
            return False
        counts = [count for dtype in entry.dtypes if (count := self.counts[pair].get(dtype))]
        is_judged = bool(counts) and all(judged_cases(count.verdicts) for count in counts)
        return is_judged and all(map(self.selects, entry.dtypes))

    def _could_miss(self, seen: Seen) -> bool:
        if self.depth == seen.depth:
            return self.seed != seen.seed and seen.cases < RARE
        return is_shallower(self.depth, seen.depth)


def is_decisive(results: Results) -> bool:
    """Whether the run finished, every backend started, and no fault of ours kept a case from being judged."""
    return results.complete and not any(note.kind in ("fault", "lost") for note in results.notes)


def coverage(results: Results, baseline: Baseline) -> Coverage:
    selection = results.selection
    # Results of format 1 have a fingerprint only for the whole run.
    run_fingerprint = selection.fingerprint and fingerprint(f"{selection.fingerprint} {results.depth} {results.seed}")
    counts: dict[BackendOp, dict[str, Count]] = defaultdict(dict)
    for count in results.counts:
        marked = count if count.fingerprint else count.model_copy(update={"fingerprint": run_fingerprint})
        counts[count.backend, count.op][count.dtype] = marked
    has_baselines_opset = selection.opset == baseline.opset or baseline.is_empty
    # Only a deep run has several units for an op, which its shards then share.
    is_split = selection.shard is not None and selection.shard[1] > 1 and results.depth == "deep"
    has_other_source = selection.source != baseline.source and not baseline.is_empty
    has_fewer_opsets = selection.opset is not None and not has_baselines_opset
    fully_run: set[BackendOp] = set()
    if results.complete and not (is_split or has_other_source or has_fewer_opsets):
        gaps = {(note.backend, note.op) for note in results.notes if note.kind in ("skipped", "fault", "lost")}
        for backend, op in counts:
            # A note that names no op, or no backend, is about them all.
            if gaps.isdisjoint([(backend, op), (backend, None), (None, op)]):
                fully_run.add((backend, op))
    return Coverage(
        counts=dict(counts),
        fully_run=fully_run,
        dtypes=frozenset(selection.dtypes),
        opset=selection.opset,
        has_baselines_opset=has_baselines_opset,
        depth=results.depth,
        seed=results.seed,
    )
