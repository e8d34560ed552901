"""What `audit`, `check` and `sweep` share: running a plan with progress, and saving what came of it."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from rich.console import Console

from opconform.cli.publishing import publish
from opconform.engine.make_plan import make_plan, why_not_done
from opconform.engine.plan import Plan
from opconform.engine.run import RunOptions, run
from opconform.errors import OpconformError
from opconform.gate.baseline import Baseline
from opconform.gate.compare import Decision
from opconform.results.records import Results, UnitResult

_SECONDS_BETWEEN_LINES = 30


@contextmanager
def _progress() -> Iterator[Callable[[int, int | None, UnitResult], None]]:
    """A bar on a terminal, and now and then a line elsewhere. Both go to standard error."""
    console = Console(stderr=True, markup=False, highlight=False)
    findings: set[str] = set()
    last = time.monotonic()

    def words(done: int, total: int | None, result: UnitResult) -> str:
        findings.update(finding.id for finding in result.findings)
        return f"{done}{f' of {total}' if total else ''} done, {len(findings)} findings"

    def line(done: int, total: int | None, result: UnitResult) -> None:
        nonlocal last
        text = words(done, total, result)
        if time.monotonic() - last > _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            console.print(text)

    # A bar would be drawn over the lines of --verbose.
    if not console.is_terminal or logging.getLogger("opconform").isEnabledFor(logging.INFO):
        yield line
        return
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    with Progress(BarColumn(), "{task.description}", TimeElapsedColumn(), console=console, transient=True) as bar:
        task = bar.add_task("starting", total=None)
        yield lambda done, total, result: bar.update(
            task, completed=done, total=total, description=words(done, total, result)
        )


def execute(
    out: Path,
    jobs: int | None,
    shard: tuple[int, int] | None,
    resume: bool,
    scheduler: str | None,
    seconds: float | None = None,
    baseline: Baseline | None = None,
    approve: Callable[[Plan], None] = lambda plan: None,
    decide: Callable[[Results, str | None], Decision | None] = lambda results, shortfall: None,
    **settings: Any,
) -> Results:
    """Runs, saves and prints. A run that does not count as done then raises."""
    plan = make_plan(**settings)
    if seconds and plan.depth != "deep":
        raise OpconformError("--for goes with --depth deep. Add that, or leave --for out.")
    approve(plan)
    with ExitStack() as showing:

        def save(results: Results) -> None:
            showing.close()
            publish(results, out, decide(results, why_not_done(plan, results)))

        progress = showing.enter_context(_progress())
        results = run(plan, RunOptions(jobs, shard, seconds, scheduler, out, resume, progress, save), baseline)
    if reason := why_not_done(plan, results):
        raise OpconformError(reason)
    return results
