"""What `opconform check` does with a finished run."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from rich.console import Console

from opconform.backends.choice import parse_choice
from opconform.engine.plan import Plan
from opconform.errors import OpconformError, suggest
from opconform.gate.baseline import FORMAT, Baseline, read_baseline
from opconform.gate.compare import Decision, backend_mismatch, decide
from opconform.gate.update import updated, why_not_updated
from opconform.gate.write import commented_entries, write_baseline
from opconform.judge.verdict import FINDING_VERDICTS, Verdict
from opconform.report.terminal import print_changes, print_line
from opconform.results.judged_share import judged_backends
from opconform.results.merge import backend_run, restricted
from opconform.results.records import Results
from opconform.results.store import load_results
from opconform.text import counted, listed


def saved_run(path: Path, backends: Sequence[str]) -> tuple[Results, Results]:
    """The whole run, and its part that is about these backends. With none named, that is all of it."""
    whole = load_results(path)
    labels = {text.lower(): backend.name for backend in whole.backends for text in (backend.choice, backend.name)}
    for text in (text for text in backends if text.lower() not in (*labels, "all")):
        raise OpconformError(f"-b {text}: {path} has no such backend. {suggest(text, set(labels.values()))}")
    judged = judged_backends(whole)
    if whole.selection.shard:
        # A shard may happen to hold only ops that a backend lacks.
        judged = set(labels.values())
    if not judged:
        raise OpconformError(f"{path}: no case was judged, so there is nothing to gate. Audit ops that a backend runs.")
    if not backends or "all" in map(str.lower, backends):
        _one_depth(path, whole, labels.values())
        return whole, whole
    named = {labels[text.lower()] for text in backends}
    for label in sorted(named - judged):
        raise OpconformError(f"-b {label}: it judged no case in {path}, so there is nothing to gate.")
    part = restricted(whole, lambda backend, op: backend in named)
    return whole, part.model_copy(update={"depth": _one_depth(path, whole, named)})


def _one_depth(path: Path, results: Results, labels: Collection[str]) -> str:
    """A baseline records the depth of its counts."""
    depths = sorted({backend_run(results, backend).depth for backend in results.backends if backend.name in labels})
    if len(depths) > 1:
        raise OpconformError(f"{path}: its backends ran at {' and '.join(depths)}. Name those of one depth with -b.")
    return depths[0]


@dataclass(frozen=True)
class GateOptions:
    path: Path | None
    known: Baseline | None
    update: bool
    fail_on: Sequence[Verdict] | None
    fail_on_fixed: bool

    @classmethod
    def opened(cls, path: Path | None, update: bool, fail_on: Sequence[Verdict] | None, fail_on_fixed: bool) -> Self:
        """Made before the run, so that a bad file fails at once."""
        if path is None and update:
            raise OpconformError("--update-baseline: there is no file to write. Name one with --baseline FILE.")
        known = None
        if path is not None:
            known = Baseline() if update and not path.exists() else read_baseline(path)
        return cls(path, known, update, fail_on, fail_on_fixed)

    def require_backends(self, plan: Plan) -> None:
        """Only a user who names backends may leave out some of the baseline's. An update may add one."""
        if self.known is None or self.update:
            return
        labels = [parse_choice(text).label for text in plan.backends]
        if reason := backend_mismatch(self.known, labels):
            raise OpconformError(f"{self.path}: {reason}. Name its backend with -b, or add `,as=LABEL` to yours.")
        if not plan.named and (absent := [name for name in self.known.backends if name not in labels]):
            raise OpconformError(
                f"{self.path}: it is also about {', '.join(absent)}, which this run lacks."
                " Name the backends to gate with -b."
            )

    def decision(self, results: Results, shortfall: str | None = None) -> Decision:
        """How the run will stand once the gate is enforced, for the reports. It writes nothing."""
        known = self.known
        if known and self.update and not shortfall and not why_not_updated(known, results):
            known, _ = updated(known, results)
        decision = decide(results, known, self.fail_on, self.fail_on_fixed and not self.update)
        return replace(decision, obstacle=shortfall.rstrip(".")) if shortfall and decision.complete else decision

    def enforce(self, results: Results) -> int:
        """Prints the decision, updates the baseline if asked to, and returns the exit status."""
        for note in results.notes:
            if note.kind == "fault":
                raise OpconformError(
                    f"the gate cannot decide, since cases of {note.op} were not judged: {note.message}"
                )
            if note.kind == "lost":
                raise OpconformError(
                    f"the gate cannot decide without {note.backend}. {note.message}\nMend it, or name the rest with -b."
                )
        console = Console()
        if self.path and self.update:
            self._accept(results, self.path, console)
            return 0
        decision = self.decision(results)
        print_changes(decision, console)
        if decision.complete:
            self._print_advice(results, decision, console)
        print_line(decision.summary, console, "bold green" if decision.passed else "bold red")
        if not decision.complete:
            return 2
        return 0 if decision.passed else 1

    def _print_advice(self, results: Results, decision: Decision, console: Console) -> None:
        known, ran = self.known or Baseline(), {count.backend for count in results.counts}
        for backend in results.backends:
            if backend.name in ran and (then := known.versions.get(backend.name, backend.version)) != backend.version:
                print_line(f"The baseline has {backend.name} {then}, and this run {backend.version}.", console)
        if absent := [name for name in known.backends if name not in ran]:
            print_line(f"Not in this run, and so not gated: {', '.join(absent)}.", console)
        tried = {(count.backend, count.op) for count in results.counts}
        untried = sorted({op for name in ran for op in known.runs.get(name, {}) if (name, op) not in tried})
        if untried and not results.selection.shard:
            print_line(f"Ops that are not in this run, and so not gated: {listed(untried, 5)}.", console)
        if self.path and known.is_empty:
            print_line(f"{self.path} is empty, so nothing is known of what used to run.", console)
        flags = "--update-baseline" if self.path else "--baseline FILE --update-baseline"
        if decision.failures:
            print_line(f"To accept this run as it is, add {flags}.", console)
        elif known.format < FORMAT or any(change.kind not in ("known", "unseen") for change in decision.changes):
            print_line(f"To bring {self.path} up to date, add {flags}.", console)

    def _accept(self, results: Results, path: Path, console: Console) -> None:
        # The file may have been edited while the audit ran.
        old = read_baseline(path) if path.exists() else Baseline()
        decision = decide(results, old, FINDING_VERDICTS)
        new, renamed = updated(old, results, commented_entries(path))
        dropped = write_baseline(path, old, new, renamed)
        print_changes(decision, console)
        for note in dropped:
            print_line(f"removed with its entry: {note}", console)
        changes = f" ({decision.tally})" if decision.changes else ""
        accepted = counted(len(new.findings), "finding")
        print_line(f"{path} now accepts {accepted}{changes}. Judged {decision.share}.", console, "bold")
