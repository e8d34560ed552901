"""A record of finished units, from which a run that was killed can go on."""

import fcntl
import hashlib
import json
from pathlib import Path

import pydantic

from opconform.errors import OpconformError
from opconform.results.record import Record
from opconform.results.records import UnitResult

_PREFIX = ".opconform-journal"


class _Entry(Record):
    result: UnitResult
    seconds: float


class Journal:
    """Each line holds a unit's result. Runs with other options have other files, so that they can share a folder."""

    def __init__(self, folder: Path, run: str, resume: bool, units: int | None) -> None:
        self._path = folder / f"{_PREFIX}-{hashlib.sha256(run.encode()).hexdigest()[:12]}"
        self._ran: set[str] = set()
        if resume and not self._path.exists():
            if any(folder.glob(f"{_PREFIX}*")):
                raise OpconformError(
                    "--resume: the unfinished run had other options or files. Give the same, or start anew."
                )
            raise OpconformError(f"--resume: {folder} has no unfinished run. Leave --resume out.")
        self._open()
        lines, entries = self._file.read().splitlines(keepends=True) if resume else [], []
        # Only a unit that is run shows whether the backends are still the same, so one is left to run.
        for line in lines if units is None else lines[: units - 1]:
            if not (entry := _parsed(line)):
                break
            entries.append(entry)
        self.finished = [entry.result for entry in entries]
        self.seconds = max((entry.seconds for entry in entries), default=0.0)
        """How long the run had taken when it was stopped."""
        # The rest is cut off only when a unit finishes, so that a run which is begun by mistake can be stopped in time.
        self._length = sum(map(len, lines[: len(entries)]))

    def _open(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._path.open("a+b", buffering=0)
        except OSError as error:
            raise self._unwritable(error) from None
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._file.close()
            raise OpconformError(
                f"the same run is already going on in {self._path.parent}. Wait for it, or choose another --out."
            ) from None
        except OSError:
            # Some network file systems have no locks.
            pass
        self._file.seek(0)

    def _unwritable(self, error: OSError) -> OpconformError:
        return OpconformError(
            f"{self._path.parent}: the run's journal cannot be written: {error.strerror}. Choose another --out."
        )

    def add(self, result: UnitResult, seconds: float) -> None:
        # A unit that lacks a backend which was disabled halfway has to be run again.
        self._ran |= {backend.name for backend in result.backends}
        if any(note.kind == "lost" and note.backend in self._ran for note in result.notes):
            return
        line = json.dumps(_Entry(result=result, seconds=seconds).model_dump(mode="json")).encode() + b"\n"
        try:
            self._file.truncate(self._length)
            rest = memoryview(line)
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError as error:
            raise self._unwritable(error) from None
        self._length += len(line)

    @property
    def is_empty(self) -> bool:
        return not self._file.seek(0, 2)

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)

    def close(self) -> None:
        self._file.close()


def _parsed(line: bytes) -> _Entry | None:
    """None if the run was killed while it wrote this line."""
    try:
        return _Entry.model_validate_json(line) if line.endswith(b"\n") else None
    except pydantic.ValidationError:
        return None
