"""Reads results.json, and replaces output files without ever leaving half of one."""

import json
import lzma
import os
import shutil
from pathlib import Path

import pydantic

from opconform.errors import OpconformError
from opconform.results.causes import has_causes, with_causes
from opconform.results.migrate import migrated
from opconform.results.records import FORMAT, Results

RESULTS = "results.json"


def replace_file(path: Path, content: str | bytes) -> None:
    """A file that is already there keeps its mode."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            partial.write_bytes(content)
        else:
            partial.write_text(content, encoding="utf-8", errors="backslashreplace")
        if path.is_file():
            shutil.copymode(path, partial)
        partial.replace(path)
    except OSError as error:
        raise OpconformError(f"{path}: cannot be written: {error.strerror}. Choose another place.") from None
    finally:
        if partial.exists():
            partial.unlink()


def _not_strict(word: str) -> None:
    raise ValueError(word)


def load_results(path: str | os.PathLike[str]) -> Results:
    """A saved run, from its results.json or the folder that holds it. A file named `.xz` is decompressed."""
    file = Path(path) / RESULTS if Path(path).is_dir() else Path(path)
    try:
        content = file.read_bytes()
        data = json.loads(lzma.decompress(content) if file.suffix == ".xz" else content, parse_constant=_not_strict)
    except OSError as error:
        raise OpconformError(f"{file}: cannot be read: {error.strerror}. `opconform audit` writes it.") from None
    except json.JSONDecodeError as error:
        raise OpconformError(f"{file}:{error.lineno}: not JSON ({error.msg}). Name a run's {RESULTS}.") from None
    except (ValueError, RecursionError, lzma.LZMAError):
        raise OpconformError(f"{file}: not a results file. Name a run's {RESULTS}.") from None
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise OpconformError(f"{file}: format {version} is newer than this opconform reads. Upgrade opconform.")
    try:
        results = Results.model_validate(migrated(data))
    except pydantic.ValidationError as invalid:
        first = invalid.errors()[0]
        place = ".".join(map(str, first["loc"])) or "top level"
        raise OpconformError(f"{file}: not a results file ({place}: {first['msg']}). Name a run's {RESULTS}.") from None
    # Format 1 has no causes, and a script may have taken findings out.
    return results if has_causes(results) else with_causes(results)
