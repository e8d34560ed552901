from pathlib import Path

import click

from opconform.cli import options

_ABOUT_THE_RUN = ("cause", "impact", "fails", "needs")


@click.command()
@click.argument("identifier", metavar="ID")
@click.option(
    "--results",
    "source",
    type=options.UserPath(),
    metavar="RUN",
    default=options.LATEST,
    show_default=True,
    help="The saved run.",
)
@click.option("-b", "--backend", "backends", multiple=True, metavar="B", help="Repeatable. Default: the finding's own.")
@options.specs
@options.timeout
@options.verbose
def replay(identifier: str, source: Path, backends: tuple[str, ...], specs: tuple[Path, ...], timeout: float) -> None:
    """Run a saved finding's example again, on any backend.

    ID may be a glob. The exit status is 1 if a backend still fails it, or gives the finding's own verdict.

    \b
    Example:
      opconform replay tfjs-wasm.prelu.slope-broadcast.wrong -b tfjs-wasm -b onnxruntime
    """
    from opconform.engine.replay import findings_named
    from opconform.engine.replay import replay as run_again
    from opconform.judge.verdict import FAILING
    from opconform.report import detail
    from opconform.results.store import load_results
    from opconform.text import printable

    results = load_results(source)
    lives = False
    for finding in findings_named(results, [identifier]):
        for again in run_again(results, finding, backends, specs, timeout):
            lives |= again.verdict in (*FAILING, finding.verdict)
            click.echo(
                printable(f"{again.verdict.upper()} {finding.op} on {again.backend} {again.version}  [{finding.id}]")
            )
            if again.example:
                rows = detail.lines(finding.model_copy(update={"example": again.example, "messages": []}), results)
                click.echo(detail.block([row for row in rows if row[0] not in _ABOUT_THE_RUN]))
    raise SystemExit(int(lives))
