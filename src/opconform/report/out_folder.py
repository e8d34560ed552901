"""Swaps one run's files for another's in a folder: all of them or none, and without losing a file of the user's."""

import contextlib
import fcntl
import hashlib
import itertools
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from opconform.errors import OpconformError
from opconform.results.store import RESULTS

# The checksum of each file that the last run wrote, by its name in the folder.
_CHECKSUMS = ".opconform-files"
_STAGING = ".opconform-staging"


def replace_files(folder: Path, texts: Mapping[str, str]) -> list[Path]:
    """Writes `texts` by name, and removes the last run's other files unless they were edited.

    A file in the way that is not as we wrote it is renamed. Returns those new names.
    """
    contents = {name: text.encode(errors="backslashreplace") for name, text in texts.items()}
    checksums = {name: _checksum(content) for name, content in contents.items()}
    listing = {_CHECKSUMS: json.dumps(checksums).encode()} if texts else {}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder), _staging(folder) as staging:
            ours = {name for name, checksum in _last_run(folder).items() if _checksum_of(folder / name) == checksum}
            ours |= {name for name in contents if _checksum_of(folder / name) == checksums[name]}
            ours |= {_CHECKSUMS} if (folder / _CHECKSUMS).is_file() else set()
            theirs = [folder / name for name in contents if name not in ours and os.path.lexists(folder / name)]
            kept = {path: _free_name(path) for path in theirs}
            # Every old file leaves before a new one comes, so that not even a kill can mix two runs.
            moves = [(folder / name, staging / f"old-{number}") for number, name in enumerate(sorted(ours))]
            moves += kept.items()
            for number, (name, content) in enumerate((listing | contents).items()):
                (staged := staging / f"new-{number}").write_bytes(content)
                if name in ours:
                    shutil.copymode(folder / name, staged)
                (folder / name).parent.mkdir(exist_ok=True)
                moves.append((staged, folder / name))
            _move_all(moves)
    except OSError as error:
        raise OpconformError(
            f"{folder}: cannot be written: {error.strerror or error}. Its files are as they were. Choose another place."
        ) from None
    return list(kept.values())


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        # NFS cannot lock a folder.
        with contextlib.suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


@contextlib.contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    staging = folder / _STAGING
    # A run that was killed may have left it.
    staging.mkdir(exist_ok=True)
    try:
        yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            shutil.move(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            shutil.move(target, source)
        raise


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _checksum_of(path: Path) -> str | None:
    try:
        return _checksum(path.read_bytes()) if path.is_file() else None
    except (OSError, ValueError):
        return None


def _last_run(folder: Path) -> dict[str, str]:
    """The checksums of the last run's files. Without their list, results.json vouches for itself and its scripts."""
    try:
        if (folder / _CHECKSUMS).exists():
            checksums = json.loads((folder / _CHECKSUMS).read_bytes())
        else:
            saved = (folder / RESULTS).read_bytes()
            findings = [finding for finding in json.loads(saved)["findings"] if finding["script"]]
            checksums = {finding["reproducer"]: _checksum(finding["script"].encode()) for finding in findings}
            checksums |= {RESULTS: _checksum(saved)} if "opconform" in json.loads(saved) else {}
        # The folder may come from anyone, and must not name a file outside it for removal.
        return {
            name: checksum
            for name, checksum in checksums.items()
            if checksum and not Path(name).is_absolute() and ".." not in Path(name).parts
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


def _free_name(path: Path) -> Path:
    words = itertools.chain(["kept"], (f"kept-{number}" for number in itertools.count(2)))
    names = (path.with_name(f"{path.stem}.{word}{path.suffix}") for word in words)
    return next(name for name in names if not os.path.lexists(name))
