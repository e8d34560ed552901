"""Saves a run's files and tells the user of them. It needs no engine, so commands on saved runs start quickly."""

from pathlib import Path

from rich.console import Console

from opconform.gate.compare import Decision
from opconform.judge.verdict import FAILING
from opconform.report import issue
from opconform.report.files import write_outputs
from opconform.report.terminal import print_line, print_results
from opconform.results.records import Results


def write(results: Results, out: Path, decision: Decision | None = None) -> Path:
    """Writes the run's files, says what became of others, and returns the folder that they are in."""
    written = write_outputs(results, out, decision)
    console = Console(stderr=True)
    for path in written.kept:
        print_line(f"A file that you made or edited was in the way. It is now {path}", console)
    if written.folder != out:
        print_line(f"This run is incomplete, so {out} keeps the results of the last complete one.", console)
    return written.folder


def publish(results: Results, out: Path, decision: Decision | None = None) -> None:
    console, folder = Console(), write(results, out, decision)
    print_results(results, console, folder, decision)
    where = f"Results and reports are in {folder}"
    if any(cause.verdict in FAILING for cause in results.causes):
        where += f", and a bug report to paste for each cause in {folder / issue.FOLDER}"
    console.print(where, markup=False, highlight=False, soft_wrap=True)
