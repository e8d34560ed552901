"""Joins the shards of one run, or whole runs of different backends or ops."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from opconform import dtypes
from opconform.errors import OpconformError
from opconform.results.causes import with_causes
from opconform.results.combine import combined
from opconform.results.depths import depth_rank
from opconform.results.fingerprints import fingerprint
from opconform.results.records import Backend, BackendRun, Count, Results, Sweep, UnitResult

PARTS = ("backends", "ops", "counts", "findings", "notes", "sweeps", "replays", "recounts")


def how_it_differs(before: Backend, after: Backend) -> str:
    """Empty if the two are one build of a backend."""
    if before.version != after.version:
        return f"{after.name} changed from version {before.version} to {after.version}"
    return f"the files of {after.name} changed" if before.digest != after.digest else ""


def backend_run(results: Results, backend: Backend) -> BackendRun:
    return backend.run or BackendRun(depth=results.depth, processor=results.processor, ops=len(results.ops))


def restricted(results: Results, keeps: Callable[[str, str | None], bool]) -> Results:
    """With only the rows for which `keeps(backend, op)` holds, and the notes that are about no one backend."""
    parts = {
        part: [row for row in getattr(results, part) if row.backend is None or keeps(row.backend, row.op)]
        for part in ("counts", "findings", "notes", "sweeps", "replays", "recounts")
    }
    return with_causes(results.model_copy(update=parts))


def merged(runs: Mapping[str, Results]) -> Results:
    """`runs` has each run by the name to use for it in an error."""
    builds: dict[str, Backend] = {}
    for name, run in runs.items():
        kind = "shard" if run.selection.shard else "run"
        if not run.complete:
            raise OpconformError(f"{name}: this {kind} is incomplete. Finish it with --resume.")
        rows: list[Count | Sweep] = [*run.counts, *run.sweeps]
        named = {row.backend for row in rows} | {finding.backend for finding in run.findings}
        unknown = (named - {b.name for b in run.backends}) | ({row.dtype for row in rows} - set(dtypes.NAMES))
        if unknown:
            raise OpconformError(f"{name}: {min(unknown)!r} is none of its backends or dtypes. Run this {kind} again.")
        for backend in run.backends:
            known = builds.setdefault(backend.name, backend)
            if known.version != backend.version:
                raise OpconformError(
                    f"{name}: it ran {backend.name} {backend.version}, and another {kind} ran {known.version}."
                )
            if known.digest != backend.digest:
                raise OpconformError(f"{name}: it ran other files of {backend.name} than another {kind}. Run it again.")
    return _merged_shards(runs) if any(run.selection.shard for run in runs.values()) else _merged_runs(runs)


def _merged_shards(shards: Mapping[str, Results]) -> Results:
    name_of_shard: dict[int, str] = {}
    first_of_run: dict[tuple[str, int], str] = {}
    for name, shard in shards.items():
        if shard.selection.shard is None:
            raise OpconformError(f"{name}: not a shard, and the others are. Merge the shards by themselves first.")
        index, count = shard.selection.shard
        first_of_run.setdefault((shard.selection.fingerprint, count), name)
        if len(first_of_run) > 1:
            first = next(iter(first_of_run.values()))
            raise OpconformError(f"{name}: not from the same run as {first}. All need the same options and N.")
        if name_of_shard.setdefault(index, name) != name:
            raise OpconformError(f"{name}: shard {index}/{count} is also in {name_of_shard[index]}. Name each once.")
    if missing := [str(index) for index in range(1, count + 1) if index not in name_of_shard]:
        raise OpconformError(f"shard {', '.join(missing[:20])} of {count} is missing. Name all {count}.")
    ordered = [shards[name_of_shard[index]] for index in sorted(name_of_shard)]
    return _joined(ordered, selection=ordered[0].selection.model_copy(update={"shard": None}))


def _merged_runs(runs: Mapping[str, Results]) -> Results:
    (first_name, first), *_ = runs.items()
    name_of_cell: dict[tuple[str, str], str] = {}
    backends: dict[str, Backend] = {}
    for name, run in runs.items():
        if run.selection.source not in ("specs", "sweep"):
            raise OpconformError(f"{name}: a run of --model or --vectors cannot be merged. Leave it out.")
        if _shared_options(run) != _shared_options(first):
            raise OpconformError(
                f"{name}: it has other options than {first_name}. Only backends, ops and depth may differ."
            )
        for cell in sorted({(count.backend, count.op) for count in run.counts}):
            if name_of_cell.setdefault(cell, name) != name:
                raise OpconformError(f"{name}: {cell[1]} on {cell[0]} is also in {name_of_cell[cell]}. Name one.")
        for backend in run.backends:
            own, known = backend_run(run, backend), backends.get(backend.name)
            if known and known.run:
                if known.run.depth != own.depth:
                    raise OpconformError(
                        f"{name}: it ran {backend.name} at {own.depth}, and another run at {known.run.depth}."
                    )
                processor = _processors([known.run.processor, own.processor])
                own = BackendRun(depth=own.depth, processor=processor, ops=known.run.ops + own.ops)
            backends[backend.name] = backend.model_copy(update={"run": own})
    cases = fingerprint(repr(sorted(run.selection.fingerprint for run in runs.values())))
    return _joined(
        list(runs.values()),
        backends=list(backends.values()),
        depth=min((run.depth for run in runs.values()), key=depth_rank),
        selection=first.selection.model_copy(update={"fingerprint": cases}),
    )


def _shared_options(run: Results) -> tuple[object, ...]:
    return run.seed, run.selection.model_dump(exclude={"fingerprint"})


def _processors(lists: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(name for names in lists for name in names.split("; ")))


def _joined(runs: Sequence[Results], **fields: Any) -> Results:
    units = [UnitResult(unit="", **{part: getattr(run, part) for part in PARTS}) for run in runs]
    whole = combined(units, list(dict.fromkeys(backend.name for run in runs for backend in run.backends)))
    timed_ops = sorted({op for run in runs for op in run.op_seconds})
    joined = {
        **{part: getattr(whole, part) for part in PARTS},
        "gate": None,
        "seconds": round(sum(run.seconds for run in runs), 1),
        "op_seconds": {op: round(sum(run.op_seconds.get(op, 0) for run in runs), 3) for op in timed_ops},
        "processor": _processors(run.processor for run in runs),
    }
    return with_causes(runs[0].model_copy(update=joined | fields))
