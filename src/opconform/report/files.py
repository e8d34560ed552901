"""Writes a run's folder: results.json, the reports, the reproducers and the issue texts."""

import contextlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from opconform.errors import OpconformError
from opconform.gate.compare import Decision, saved_decision, with_decision
from opconform.report import issue
from opconform.report.html import html
from opconform.report.junit import junit
from opconform.report.markdown import markdown
from opconform.report.out_folder import replace_files
from opconform.results.records import Results
from opconform.results.store import RESULTS, load_results

_FILE_NAME = r"[^/\\:\x00-\x1f]+"
_SCRIPTS = "repro"
_INCOMPLETE = "incomplete"


@dataclass(frozen=True)
class Written:
    folder: Path
    kept: list[Path]
    """The new names of the user's files that were in the way."""


def write_outputs(results: Results, folder: Path, decision: Decision | None = None) -> Written:
    """With the gate's decision, the reports agree with it. An incomplete run does not replace a complete one."""
    results = with_decision(results, decision) if decision else results
    decision = saved_decision(results)
    texts = {_inside(_SCRIPTS, f.reproducer): f.script for f in results.findings if f.reproducer and f.script}
    texts |= {_inside(issue.FOLDER, name): text for name, text in issue.issues(results).items()}
    texts |= {
        "report.md": markdown(results, decision),
        "report.html": html(results, decision),
        "junit.xml": junit(results, decision),
        # It lands last, so whoever finds it finds the rest.
        RESULTS: json.dumps(results.model_dump(mode="json"), allow_nan=False) + "\n",
    }
    if not results.complete and _has_complete_run(folder):
        return Written(folder / _INCOMPLETE, replace_files(folder / _INCOMPLETE, texts))
    kept = replace_files(folder, texts)
    _remove_incomplete_run(folder / _INCOMPLETE)
    return Written(folder, kept)


def _inside(subfolder: str, name: str) -> str:
    # Results may come from anyone, and must not choose where a file lands.
    if not re.fullmatch(f"{subfolder}/{_FILE_NAME}", name) or name.endswith("."):
        raise OpconformError(f"{RESULTS}: {name!r} is not a file in {subfolder}/. Run the audit again.")
    return name


def _has_complete_run(folder: Path) -> bool:
    try:
        return load_results(folder / RESULTS).complete
    except OpconformError:
        return False


def _remove_incomplete_run(folder: Path) -> None:
    with contextlib.suppress(OpconformError):
        if load_results(folder / RESULTS).complete:
            return
        replace_files(folder, {})
        for emptied in (folder / _SCRIPTS, folder / issue.FOLDER, folder):
            with contextlib.suppress(OSError):
                emptied.rmdir()
