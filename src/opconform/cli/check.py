from pathlib import Path
from typing import Any

import click

from opconform.cli import options
from opconform.cli.config import Configured
from opconform.judge.verdict import FAILING, Verdict, finding_verdict


def _verdicts(ctx: click.Context, parameter: click.Parameter, text: str | None) -> list[Verdict] | None:
    if text is None:
        return None
    try:
        return [finding_verdict(word) for word in text.replace(",", " ").split() or [""]]
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command(cls=Configured)
@options.auditing
@click.option("--baseline", type=options.UserPath(dir_okay=False), help="The findings that are known.")
@click.option("--update-baseline", is_flag=True, help="Accept this run's findings into the baseline.")
@click.option(
    "--fail-on",
    metavar="VERDICT,...",
    callback=_verdicts,
    help=f"The verdicts that fail. Default: all against a baseline, and else {','.join(FAILING)}.",
)
@click.option("--fail-on-fixed", is_flag=True, help="Also fail on baseline entries that are now fixed.")
@click.option(
    "--results",
    "saved",
    type=options.UserPath(),
    metavar="RUN",
    help="Gate this saved run, or its backends named with -b, and run nothing.",
)
@click.pass_context
def check(
    ctx: click.Context,
    /,
    baseline: Path | None,
    update_baseline: bool,
    fail_on: list[Verdict] | None,
    fail_on_fixed: bool,
    saved: Path | None,
    **settings: Any,
) -> None:
    """Run an audit as a gate for CI.

    The exit status is 1 on any change for the worse from the baseline, or with none on a failing verdict.
    It is 2 if the gate cannot decide.

    \b
    Examples:
      opconform check -b onnxruntime --depth quick --baseline known.yaml --update-baseline
      opconform check -b onnxruntime --depth quick --baseline known.yaml
      opconform check --results reports/latest -b tvm --baseline tvm.yaml
    """
    from opconform.cli.execution import execute
    from opconform.cli.gate import GateOptions, saved_run
    from opconform.cli.publishing import write

    gate = GateOptions.opened(baseline, update_baseline, fail_on, fail_on_fixed)
    if saved:
        options.refuse_typed(ctx, settings.keys() - {"backends", "out"}, "--results gates a saved run as it is.")
        whole, results = saved_run(saved, settings["backends"] if options.is_typed(ctx, "backends") else ())
        if options.is_typed(ctx, "out"):
            write(whole, settings["out"], gate.decision(results))
    else:
        results = execute(**settings, baseline=gate.known, approve=gate.require_backends, decide=gate.decision)
        click.echo()
    raise SystemExit(gate.enforce(results))
