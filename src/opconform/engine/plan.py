"""What a run is to do, in a form that can be sent to another process."""

import hashlib
import importlib.metadata
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, PositiveFloat, PositiveInt

from opconform.gate.baseline import Baseline, Entry, RunCounts
from opconform.results.records import Selection
from opconform.spec.catalogue import Catalogue, yaml_files

Depth = Literal["quick", "standard", "deep"]


class Plan(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    backends: tuple[str, ...]
    named: frozenset[str] = frozenset()
    """The labels of the backends that were asked for one by one, which have to work."""
    ops: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    opset: int | None = None
    depth: Depth = "standard"
    seed: int = 0
    timeout: PositiveFloat = 30
    specs: tuple[Path, ...] = ()
    vectors: Path | None = None
    model: Path | None = None
    dims: dict[str, int] = {}
    inputs: Path | None = None
    shapes: tuple[dict[str, PositiveInt], ...] = ()
    """Lengths of named axes, at which there are to be further cases."""
    whole_model: bool = False
    """The model is also run whole. It is not where the user has chosen only some single ops or dtypes."""
    trace: Path | None = None
    """The folder that holds the model's activations while the run lasts."""
    sweep: bool = False
    targets: tuple[str, ...] = ()
    """The dtypes that a swept conversion is to give."""
    packed: bool = True
    written: bool = True
    large: bool = True

    def fingerprint(self) -> str:
        """Covers all that decides the cases and their verdicts, and not where files happen to lie."""
        paths = {"specs", "vectors", "model", "inputs"}
        settings = self.model_dump_json(exclude={*paths, "trace", "named", "timeout", "packed", "large"})
        digest = hashlib.sha256(f"{importlib.metadata.version('opconform')} {settings}".encode())
        # Only the files that are read count, since --out may lie inside one of these folders.
        files = [each for top in self.specs for path in yaml_files(top) for each in (path, path.with_suffix(".py"))]
        files += sorted(p for p in self.vectors.rglob("*") if p.suffix in (".onnx", ".pb")) if self.vectors else []
        for path in (*files, self.model, self.inputs):
            if path and path.is_file():
                with path.open("rb") as file:
                    digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()[:16]

    def selection(self, shard: tuple[int, int] | None) -> Selection:
        return Selection(
            dtypes=list(self.dtypes),
            opset=self.opset,
            source="sweep" if self.sweep else "vectors" if self.vectors else "model" if self.model else "specs",
            specs=[str(folder) for folder in self.specs],
            replaced=Catalogue(self.specs).replaced if self.specs else [],
            shard=shard,
            fingerprint=self.fingerprint(),
        )


class BaselineRecord(BaseModel):
    """What a baseline says of one op on one backend, to be tried again."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    entries: tuple[Entry, ...]
    ran: dict[str, RunCounts]
    opset: int | None


def recorded_by_op(baseline: Baseline, labels: Sequence[str]) -> dict[str, dict[str, BaselineRecord]]:
    """For each op, by backend. What users write beside an entry changes no replay, and is left out."""
    entries: dict[tuple[str, str], list[Entry]] = {(b, op): [] for b, ops in baseline.runs.items() for op in ops}
    for entry in baseline.findings.values():
        if entry.example:
            bare = entry.model_copy(update={"reason": "", "link": ""})
            entries.setdefault((entry.backend, entry.op), []).append(bare)
    found: dict[str, dict[str, BaselineRecord]] = {}
    for (backend, op), own in entries.items():
        if backend in labels:
            recorded = BaselineRecord(entries=tuple(own), ran=baseline.ran(backend, op), opset=baseline.opset)
            found.setdefault(op, {})[backend] = recorded
    return found


class Unit(BaseModel):
    """One op on every backend. `part` is a round of a deep run, a batch of a model's nodes, or a stretch of a sweep
    in `dtype`. A whole model is run on the one backend `target`.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)

    op: str
    part: int = 0
    dtype: str = ""
    target: str = ""
    lengths: dict[str, int] = {}
    """For the one case of a --shape, in `dtype`. Its `part` is -1."""
    recorded: dict[str, BaselineRecord] = {}
    """By backend."""

    @property
    def name(self) -> str:
        return f"{self.op}/{self.dtype}/{self.target or self.lengths or ''}/{self.part}"
