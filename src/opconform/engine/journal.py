"""A record of finished units, from which a run that was killed can go on."""

import json
from pathlib import Path

import pydantic

from opconform.errors import OpconformError
from opconform.results.record import Record
from opconform.results.records import UnitResult
from opconform.results.store import replace_file

_NAME = ".opconform-journal"


class _Entry(Record):
    result: UnitResult
    seconds: float


class Journal:
    """One line names the run, and each further line holds a unit's result. It is removed once the run is complete."""

    def __init__(self, folder: Path, run: str, resume: bool, units: int | None) -> None:
        self._path = folder / _NAME
        self._ran: set[str] = set()
        entries = self._read(run) if resume else []
        if len(entries) == units:
            # Only a unit that is run shows whether the backends are still the same.
            entries = entries[:-1]
        self.finished = [entry.result for entry in entries]
        self.seconds = max((entry.seconds for entry in entries), default=0.0)
        """How long the run had taken when it was stopped."""
        replace_file(self._path, "".join([json.dumps(run), "\n", *map(_line, entries)]))

    def _read(self, run: str) -> list[_Entry]:
        try:
            first, *lines = self._path.read_bytes().splitlines() or [b""]
        except FileNotFoundError:
            raise OpconformError(f"--resume: {self._path.parent} has no unfinished run. Leave --resume out.") from None
        if first != json.dumps(run).encode():
            raise OpconformError(
                "--resume: the unfinished run had other options or files. Give the same, or start anew."
            )
        entries = []
        for line in lines:
            try:
                entries.append(_Entry.model_validate_json(line))
            except pydantic.ValidationError:
                # The run was killed while it wrote this line.
                break
        return entries

    def add(self, result: UnitResult, seconds: float) -> None:
        # A unit that lacks a backend which was disabled halfway has to be run again.
        self._ran |= {backend.name for backend in result.backends}
        if not any(note.kind == "lost" and note.backend in self._ran for note in result.notes):
            with self._path.open("a", encoding="utf-8") as file:
                file.write(_line(_Entry(result=result, seconds=seconds)))

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)


def _line(entry: _Entry) -> str:
    return json.dumps(entry.model_dump(mode="json")) + "\n"
