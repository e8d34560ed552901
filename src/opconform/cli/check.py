from pathlib import Path
from typing import Any

import click

from opconform.cli import options
from opconform.cli.config import Configured
from opconform.errors import OpconformError, suggest
from opconform.judge.verdict import FAILING, WORST_FIRST, Verdict


def _verdicts(ctx: click.Context, parameter: click.Parameter, text: str) -> list[Verdict]:
    known = {verdict: verdict for verdict in WORST_FIRST if verdict not in ("pass", "unsupported")}
    words = text.lower().replace(",", " ").split()
    for word in (word for word in words or [""] if word not in known):
        raise click.BadParameter(f"{word!r} is not a verdict that findings have. {suggest(word, known)}")
    return [verdict for verdict in known if verdict in words]


@click.command(cls=Configured)
@options.auditing
@click.option("--baseline", type=click.Path(dir_okay=False, path_type=Path), help="The findings that are known.")
@click.option("--update-baseline", is_flag=True, help="Accept this run's findings into the baseline.")
@click.option(
    "--fail-on",
    metavar="VERDICT,...",
    default=",".join(FAILING),
    show_default=True,
    callback=_verdicts,
    help="The verdicts that fail.",
)
@click.option("--fail-on-fixed", is_flag=True, help="Also fail on baseline entries that are now fixed.")
def check(
    baseline: Path | None, update_baseline: bool, fail_on: list[Verdict], fail_on_fixed: bool, **settings: Any
) -> None:
    """Run an audit as a gate: exit 1 on a failing verdict that the baseline lacks.

    \b
    Examples:
      opconform check -b onnxruntime --depth quick --baseline known.yaml --update-baseline
      opconform check -b onnxruntime --depth quick --baseline known.yaml
    """
    from opconform.cli.gate import check_baseline_readable, gate_decision, run_gate
    from opconform.cli.running import execute, publish, require_done
    from opconform.engine.planning import shortfall

    check_baseline_readable(baseline, update_baseline)
    plan, results = execute(**settings)
    gate = (baseline, update_baseline, fail_on, fail_on_fixed)
    console = publish(results, settings["out"], None if shortfall(plan, results) else gate_decision(results, *gate))
    require_done(plan, results)
    if faults := [note for note in results.notes if note.kind == "fault"]:
        raise OpconformError(
            f"the gate cannot decide, since cases of {faults[0].op} were not judged: {faults[0].message}"
        )
    raise SystemExit(run_gate(results, console, *gate))
