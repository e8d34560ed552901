"""The published results: one compressed file for each backend."""

import json
import lzma
import os
import sys
import tempfile
from collections.abc import Collection
from pathlib import Path

from opconform.results.merge import backend_run, merged, restricted
from opconform.results.records import Results
from opconform.results.store import load_results, replace_file

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "reports/results"


def _path(label: str) -> Path:
    return FOLDER / f"{label}.json.xz"


def load(label: str) -> Results | None:
    return load_results(_path(label)) if _path(label).exists() else None


def stored_ops(label: str) -> set[str]:
    results = load(label)
    return {op.op for op in results.ops} if results else set()


def add(run: Results, label: str) -> None:
    """Adds what a run has of one backend. An op that was finished is whole, even if the run was stopped."""
    backends = [backend for backend in run.backends if backend.name == label]
    own = restricted(run, lambda backend, op: backend == label).model_copy(
        update={
            "complete": True,
            "backends": backends,
            # The backends of a run share its time.
            "seconds": run.seconds / len(run.backends),
            "op_seconds": {op: round(seconds / len(run.backends), 3) for op, seconds in run.op_seconds.items()},
        }
    )
    earlier = load(label)
    _save(label, merged({"the stored results": earlier, "this run": own}) if earlier else own)


def drop(label: str, ops: Collection[str]) -> None:
    results = load(label)
    if results is None:
        return
    kept = [op for op in results.ops if op.op not in ops]
    if not kept:
        _path(label).unlink()
        return
    (backend,) = results.backends
    run = backend_run(results, backend).model_copy(update={"ops": len(kept)})
    op_seconds = {op: seconds for op, seconds in results.op_seconds.items() if op not in ops}
    rest = {
        "backends": [backend.model_copy(update={"run": run})],
        "ops": kept,
        "notes": [note for note in results.notes if note.op not in ops],
        "seconds": results.seconds * sum(op_seconds.values()) / sum(results.op_seconds.values()),
        "op_seconds": op_seconds,
    }
    _save(label, restricted(results.model_copy(update=rest), lambda backend, op: op not in ops))


def _save(label: str, results: Results) -> None:
    text = json.dumps(results.model_dump(mode="json"), allow_nan=False, separators=(",", ":"))
    replace_file(_path(label), lzma.compress(_without_local_paths(text).encode()))


def _without_local_paths(text: str) -> str:
    """Backends name their own files in their errors."""
    folders = {sys.prefix: ".venv", sys.base_prefix: "PYTHON", str(ROOT): ".", tempfile.gettempdir(): "TMPDIR"}
    for folder, name in (folders | {str(Path.home()): "~"}).items():
        text = text.replace(folder + os.sep, name + os.sep)
    return text
