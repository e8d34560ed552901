"""`opconform diff`: two saved runs, or two backends of one run."""

from pathlib import Path

import click

from opconform.cli.options import LATEST, UserPath
from opconform.errors import OpconformError


@click.command()
@click.argument("a")
@click.argument("b")
@click.option(
    "--results",
    type=UserPath(),
    metavar="RUN",
    help=f"The saved run that has the backends A and B.  [default: {LATEST}]",
)
def diff(a: str, b: str, results: Path | None) -> None:
    """Show what is new, fixed and changed from A to B.

    A and B are two saved runs (a results.json or its folder), or two backends of one run.
    Only the ops and dtypes that both tried are compared. Exits 0 whatever differs.

    \b
    Examples:
      opconform diff reports/before reports/latest
      opconform diff onnxruntime tvm --results reports/latest
    """
    from rich.console import Console

    from opconform.gate.diff import diff_backends, diff_runs
    from opconform.report.terminal import print_changes, print_line
    from opconform.results.store import RESULTS, load_results

    # A checkout may well have a folder named after a backend, so only a saved run counts as one.
    saved = [name for name in (a, b) if Path(name).is_file() or (Path(name) / RESULTS).is_file()]
    if saved and results is None:
        decision = diff_runs(load_results(a), load_results(b))
    elif results is None and not LATEST.exists():
        raise OpconformError(
            f"diff: {a} and {b} are not saved runs. If they are backends, name their run with --results."
        )
    else:
        run = load_results(results or LATEST)
        decision = diff_backends(run, a, run, b)
    console = Console()
    if not decision.complete:
        print_line("A run is incomplete, so some differences may be missing or only apparent.", console, "bold yellow")
    print_changes(decision, console)
    same = all(change.kind == "known" for change in decision.changes)
    parts = ["no difference" if same else "", decision.tally.replace("known", "in both")]
    print_line(f"From {a} to {b}: {', '.join(filter(None, parts))}.", console, "bold")
