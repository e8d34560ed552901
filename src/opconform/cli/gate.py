"""What `opconform check` does with a finished run."""

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console

from opconform.errors import OpconformError
from opconform.gate.baseline import Baseline, read_baseline
from opconform.gate.compare import Decision, decide
from opconform.gate.reach import is_decisive
from opconform.gate.update import updated
from opconform.gate.write import write_baseline
from opconform.judge.verdict import Verdict
from opconform.report.terminal import print_changes, print_line
from opconform.report.wording import counted
from opconform.results.model import Results


def check_baseline_readable(path: Path | None, update: bool) -> Baseline:
    """Called before the run too, so that a bad file fails at once."""
    if path is None and update:
        raise OpconformError("--update-baseline: there is no file to write. Name one with --baseline FILE.")
    return Baseline.empty() if path is None or (update and not path.exists()) else read_baseline(path)


def gate_decision(
    results: Results, baseline: Path | None, update: bool, fail_on: Sequence[Verdict], fail_on_fixed: bool
) -> Decision:
    """What `run_gate` will decide, for the reports. It writes nothing."""
    known = check_baseline_readable(baseline, update)
    if update and is_decisive(results) and (known.is_empty or known.source == results.selection.source):
        known, _ = updated(known, results, fail_on)
    return decide(results, known, fail_on, fail_on_fixed)


def run_gate(
    results: Results,
    console: Console,
    baseline: Path | None,
    update: bool,
    fail_on: Sequence[Verdict],
    fail_on_fixed: bool,
) -> int:
    """Prints the decision, updates the baseline if asked to, and returns the exit status."""
    known = check_baseline_readable(baseline, update)
    decision = decide(results, known, fail_on, fail_on_fixed)
    console.print()
    if baseline is not None and update:
        new, renamed = updated(known, results, fail_on)
        dropped = write_baseline(baseline, known, new, renamed)
        print_changes(decision, console)
        for note in dropped:
            print_line(f"removed with its entry: {note}", console)
        changes = f" ({decision.tally})" if decision.changes else ""
        print_line(f"{baseline} now accepts {counted(len(new.findings), 'finding')}{changes}.", console, "bold")
        return 0
    print_changes(decision, console)
    print_line(decision.summary, console, "bold green" if decision.passed else "bold red")
    if not decision.complete:
        return 2
    flags = "--update-baseline" if baseline else "--baseline FILE --update-baseline"
    if decision.failures:
        print_line(f"To accept this run as it is, add {flags}.", console)
    elif any(change.kind != "known" for change in decision.changes):
        print_line(f"To bring {baseline} up to date, add {flags}.", console)
    return 0 if decision.passed else 1
