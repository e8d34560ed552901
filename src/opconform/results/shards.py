"""Joins the shards of one run."""

from collections.abc import Mapping

from opconform import dtypes
from opconform.errors import OpconformError
from opconform.results.causes import with_causes
from opconform.results.combine import combined
from opconform.results.records import Backend, Count, Results, Sweep, UnitResult

PARTS = ("backends", "ops", "counts", "findings", "notes", "sweeps", "replays", "recounts")


def how_it_differs(before: Backend, after: Backend) -> str:
    """Empty if the two are one build of a backend."""
    if before.version != after.version:
        return f"{after.name} changed from version {before.version} to {after.version}"
    return f"the files of {after.name} changed" if before.digest != after.digest else ""


def merge_shards(shards: Mapping[str, Results]) -> Results:
    """`shards` has each run by the name to use for it in an error."""
    (first_name, first), *_ = shards.items()
    name_of_shard: dict[int, str] = {}
    backends: dict[str, Backend] = {}
    for name, shard in shards.items():
        if shard.selection.shard is None:
            raise OpconformError(f"{name}: not a shard. Only runs made with --shard I/N can be merged.")
        if not shard.complete:
            raise OpconformError(f"{name}: this shard is incomplete. Finish it with --resume.")
        index, count = shard.selection.shard
        assert first.selection.shard
        if (shard.selection.fingerprint, count) != (first.selection.fingerprint, first.selection.shard[1]):
            raise OpconformError(f"{name}: not from the same run as {first_name}. All need the same options and N.")
        if name_of_shard.setdefault(index, name) != name:
            raise OpconformError(f"{name}: shard {index}/{count} is also in {name_of_shard[index]}. Name each once.")
        rows: list[Count | Sweep] = [*shard.counts, *shard.sweeps]
        named = {row.backend for row in rows} | {finding.backend for finding in shard.findings}
        unknown = (named - {b.name for b in shard.backends}) | ({row.dtype for row in rows} - set(dtypes.NAMES))
        if unknown:
            raise OpconformError(f"{name}: {min(unknown)!r} is none of its backends or dtypes. Run this shard again.")
        for backend in shard.backends:
            known = backends.setdefault(backend.name, backend)
            if known.version != backend.version:
                raise OpconformError(
                    f"{name}: it ran {backend.name} {backend.version}, and another shard ran {known.version}."
                )
            if known.digest != backend.digest:
                raise OpconformError(f"{name}: it ran other files of {backend.name} than another shard. Run it again.")
    if missing := [str(index) for index in range(1, count + 1) if index not in name_of_shard]:
        raise OpconformError(f"shard {', '.join(missing[:20])} of {count} is missing. Name all {count}.")
    ordered = [shards[name_of_shard[index]] for index in sorted(name_of_shard)]
    timed_ops = sorted({op for shard in ordered for op in shard.op_seconds})
    units = [UnitResult(unit="", **{part: getattr(shard, part) for part in PARTS}) for shard in ordered]
    labels = [backend.name for shard in ordered for backend in shard.backends]
    whole = combined(units, list(dict.fromkeys(labels)))
    joined = ordered[0].model_copy(
        update={
            **{part: getattr(whole, part) for part in PARTS},
            "gate": None,
            "seconds": round(sum(shard.seconds for shard in ordered), 1),
            "op_seconds": {op: round(sum(s.op_seconds.get(op, 0) for s in ordered), 3) for op in timed_ops},
            "processor": "; ".join(dict.fromkeys(shard.processor for shard in ordered)),
            "selection": ordered[0].selection.model_copy(update={"shard": None}),
        }
    )
    return with_causes(joined)
