"""`opconform report`: renders a saved run again."""

from pathlib import Path

import click

from opconform.cli.options import LATEST, UserPath


@click.command()
@click.argument("results", type=UserPath(), default=LATEST, metavar="[RUN]")
@click.option("--out", type=UserPath(file_okay=False), metavar="DIR", help="Also write the report files here.")
@click.option("--all", "whole", is_flag=True, help="Print every cause and finding, and not only a screenful.")
def report(results: Path, out: Path | None, whole: bool) -> None:
    """Print a saved run, and write its reports again.

    RUN is a results.json or its folder, by default reports/latest. No backend is needed.

    \b
    Examples:
      opconform report --all | less
      opconform report nightly/results.json --out site
    """
    from rich.console import Console

    from opconform.cli.publishing import write
    from opconform.gate.compare import saved_decision
    from opconform.report.terminal import print_changes, print_line, print_results
    from opconform.results.store import load_results

    run, console = load_results(results), Console()
    if out:
        out = write(run, out)
    decision = saved_decision(run)
    print_results(run, console, out or results, decision, whole)
    if decision:
        console.print()
        print_changes(decision, console)
        print_line(decision.summary, console, "bold green" if decision.passed else "bold red")
    if out:
        console.print()
        print_line(f"Report: {out / 'report.html'}", console)
