"""The report that a run prints. Piped, it is plain text with no wrapping."""

import math
import shlex
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from opconform.gate.compare import KINDS, Decision
from opconform.judge.verdict import FAILING, WORST_FIRST, Verdict
from opconform.report import detail, models, wording
from opconform.report.screen import Part, Screen
from opconform.results.judged_share import backend_shares, cell_shares
from opconform.results.records import Finding, Results
from opconform.text import counted, printable

STYLES: dict[Verdict, str] = dict.fromkeys(FAILING, "bold red") | {
    "differs": "yellow",
    "imprecise": "cyan",
    "undecided": "dim",
    "unsupported": "dim",
    "pass": "green",
}
_CHANGE_STYLES = dict.fromkeys(KINDS, "bold red") | dict.fromkeys(("fixed", "narrowed", "gained"), "green")
_CHANGE_STYLES["unseen"] = "yellow"
_PARTIAL_LETTER, _PARTIAL_STYLE = "~", "magenta"
_SMALL_RUN = 30
"""Up to this many ops, the table has them all."""
_PIPED_ROWS, _FEWEST_ROWS = 40, 24
# For the line that says what is left out, the one that says where the files are, and the prompt.
_CLOSING_ROWS = 5
_NOTE_ROWS, _CAUSE_ROWS = 6, 12

Cell = tuple[str, str]
"""Text and its style."""


def print_results(
    results: Results,
    console: Console,
    folder: Path | None = None,
    decision: Decision | None = None,
    whole: bool = False,
) -> None:
    """A screenful, unless it is to be `whole`. `folder` is where the run was written, or its results.json."""
    width = console.width if console.is_terminal else None
    rows = max(console.height, _FEWEST_ROWS) if console.is_terminal else _PIPED_ROWS
    blocking = {change.id for change in decision.failures} if decision else set()
    ordered = results.findings if whole else wording.one_per_cause_first(results)
    ordered = sorted(ordered, key=lambda finding: finding.id not in blocking)
    headline = _block(_headline(results))
    causes = Part(_causes(results, None if whole else width), _line("Causes", "bold"))
    # No more findings can fit than there are rows, so the rest are not rendered.
    candidates = ordered if whole else ordered[:rows]
    findings = Part([_finding(finding, results, folder) for finding in candidates], spaced=True)
    backends = _block(_backends(results))
    liberties = _block(_liberties(results))
    matrix = _block(_matrix(results, width))
    notes = _section("Notes", wording.notes(results))
    model = _section("Model", models.model_lines(results.model) if results.model else [])
    sweeps = _section("Sweeps", _sweep_lines(results))

    screen = Screen(math.inf if whole else rows - _CLOSING_ROWS, width)
    for part in (headline, backends):
        screen.show_first(part)
    # The notes that put the run in doubt come before those on what was declined.
    if doubts := sum(note.kind != "unsupported" for note in results.notes):
        screen.show_first(notes)
        screen.show(notes, min(_NOTE_ROWS, sum(map(screen.height, notes.items[1:doubts]))))
    for part in (sweeps, model):
        screen.show_first(part)
        screen.show(part, screen.rows / 2)
    screen.show_first(causes)
    if len(results.ops) == 1 or blocking:
        screen.show_first(findings)
    screen.show(causes, _CAUSE_ROWS)
    if not findings.shown and findings.items:
        screen.show(findings, screen.height(findings.items[0]) + 1)
    for part in (causes, findings, sweeps, model, matrix, liberties, notes):
        screen.show(part)

    parts = (headline, causes, findings, backends, liberties, matrix, notes, model, sweeps)
    texts = [part.text() for part in parts if part.shown]
    hidden = len(ordered) - findings.shown
    left_out = {
        counted(causes.left_out, "cause"): causes.left_out,
        f"the details of {counted(hidden, 'finding')}": hidden,
        "the table of ops": matrix.left_out,
        "notes": notes.left_out + liberties.left_out,
        "more on the model": model.left_out,
        "more on the sweeps": sweeps.left_out,
    }
    if missing := [words for words, number in left_out.items() if number]:
        command = shlex.join(["opconform", "report", *([str(folder)] if folder else []), "--all"])
        texts.append(_line(f"Not shown: {', '.join(missing)}. See report.html, or run: {command}", "dim"))
    console.print(Text("\n\n").join(texts), soft_wrap=True)


def print_changes(decision: Decision, console: Console) -> None:
    """Everything but the findings that are as they were."""
    rows = [
        Text.assemble((f"{c.kind:<9}", _CHANGE_STYLES[c.kind]), _line(str(c).partition(" ")[2]))
        for c in decision.changes
        if c.kind != "known"
    ]
    if rows:
        console.print(Text("\n").join(rows), soft_wrap=True)


def print_line(text: str, console: Console, style: str = "") -> None:
    console.print(_line(text, style), soft_wrap=True)


def _line(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _section(heading: str, lines: Sequence[str]) -> Part:
    return Part([_line(f"  {line}") for line in lines], _line(heading, "bold"))


def _block(lines: Sequence[Text]) -> Part:
    return Part([Text("\n").join(lines)] if lines else [])


def _table(rows: Sequence[Sequence[Cell]], gap: int = 2) -> list[Text]:
    texts = [[_line(*cell) for cell in row] for row in rows]
    widths = [max(text.cell_len for text in column) for column in zip(*texts, strict=True)]
    lines = []
    for row in texts:
        line = Text()
        for text, width in zip(row, widths, strict=True):
            line.append(text).append(" " * (width - text.cell_len + gap))
        line.rstrip()
        lines.append(line)
    return lines


def _headline(results: Results) -> list[Text]:
    lines = [] if results.complete else [_line(wording.INCOMPLETE, "bold yellow")]
    return [
        *lines,
        *(_line(text, "bold red" if fails else "bold") for text, fails in wording.headlines(results)),
        _line(wording.subhead(results)),
    ]


def _backends(results: Results) -> list[Text]:
    totals, shares = wording.totals(results), backend_shares(results)
    seen = [verdict for verdict in WORST_FIRST if any(total[verdict] for total in totals.values())]
    rows = [[(heading, "bold") for heading in (f"{wording.unit(results)}s on", "version", "judged", *seen)]]
    for backend in results.backends:
        total = totals[backend.name]
        numbers = [(f"{total[verdict]:,}", STYLES[verdict] if total[verdict] else "dim") for verdict in seen]
        rows.append([(backend.name, ""), (backend.version, ""), (shares[backend.name].percent, ""), *numbers])
    return _table(rows) if seen else []


def _liberties(results: Results) -> list[Text]:
    return [_line(f"{b.name} is allowed: {wording.liberties(b)}", "dim") for b in results.backends if b.liberties]


def _matrix(results: Results, width: int | None) -> list[Text]:
    cells, shares = wording.cells(results), cell_shares(results)
    judged = wording.judged_ops(results)
    ops = judged if len(results.ops) > _SMALL_RUN else [op.op for op in results.ops]
    left_out = {"with no judged case": len(results.ops) - len(ops)}
    if len(ops) > _SMALL_RUN:
        failing = {op for (op, _), cell in cells.items() if wording.worst(cell) in FAILING}
        ops = [op for op in ops if op in failing]
        left_out["with no failing verdict"] = len(judged) - len(ops)
    if not ops or not cells:
        return []
    names = [backend.name for backend in results.backends]
    composed = {(op, name) for op in ops for name in names if detail.is_composed(op, name, results)}
    partial = {cell for cell in cells if cell[0] in ops and wording.is_partial(cells[cell], shares[cell])}

    def cell(op: str, name: str, letter: bool) -> Cell:
        if not (verdicts := cells.get((op, name))):
            return "", ""
        verdict = wording.worst(verdicts)
        mark = "+" if (op, name) in composed else ""
        if (op, name) in partial:
            words = f"{wording.PARTIAL} {shares[op, name].percent}"
            return (_PARTIAL_LETTER + shares[op, name].percent if letter else words) + mark, _PARTIAL_STYLE
        words = "-" if verdict == "unsupported" else f"{verdict} {verdicts[verdict]:,}"
        return (wording.LETTERS[verdict] if letter else words) + mark, STYLES[verdict]

    def table(headings: Sequence[str], letters: bool) -> list[Text]:
        rows = [[(op, ""), *(cell(op, name, letters) for name in names)] for op in ops]
        return _table([[(heading, "bold") for heading in ("op", *headings)], *rows])

    lines = table(names, letters=False)
    key = [f"Each cell has the worst verdict and its {wording.unit(results)}s, or - for unsupported"]
    partial_sign = wording.PARTIAL
    if width is not None and max(line.cell_len for line in lines) > width:
        lines = table([str(number) for number in range(1, len(names) + 1)], letters=True)
        key = [", ".join(f"{number} {name}" for number, name in enumerate(names, 1))]
        key.append(", ".join(f"{letter} {verdict}" for verdict, letter in wording.LETTERS.items()))
        partial_sign = _PARTIAL_LETTER
    if partial:
        key.append(f"{partial_sign} N% passes, but only N% was judged")
    if composed:
        key.append("+ composed from other ops")
    if hidden := [f"{counted(number, 'op')} {why}" for why, number in left_out.items() if number]:
        key.append(f"not shown: {', '.join(hidden)}")
    return [*lines, _line("; ".join(key), "dim")]


def _causes(results: Results, width: int | None) -> list[Text]:
    """An id is left out where it would take the line past `width`."""
    members = wording.members(results)
    rows: list[list[Cell]] = []
    for cause in results.causes:
        impact = cause.impact or "", "bold" if cause.impact == "ordinary" else "dim"
        words = wording.cause_line(cause, members[cause.id])
        rows.append([("", ""), (cause.verdict, STYLES[cause.verdict]), impact, (cause.backend, ""), (words, "")])
    lines = _table(rows) if rows else []
    for line, cause in zip(lines, results.causes, strict=True):
        name = _line(f"  [{cause.id}]", "dim")
        if width is None or line.cell_len + name.cell_len <= width:
            line.append(name)
    return lines


def _finding(finding: Finding, results: Results, folder: Path | None) -> Text:
    rows = detail.lines(finding, results)
    if finding.reproducer:
        home = folder.parent if folder and folder.is_file() else folder or Path()
        rows.append(("reproduce", printable(str(home / finding.reproducer))))
    body = Text("\n".join(f"  {line}" for line in detail.block(rows).splitlines()))
    body.highlight_regex(r"(?m)^ {2}.{11}", "dim")
    body.highlight_regex(r"\*[-+.\w]+\*", "bold red")
    return Text("\n").join([_heading(finding, results), body])


def _heading(finding: Finding, results: Results) -> Text:
    verdict, title = (finding.verdict.upper(), STYLES[finding.verdict]), (detail.title(finding, results), "bold")
    return Text.assemble(verdict, " ", title, "  ", _line(f"[{finding.id}]", "dim"))


def _sweep_lines(results: Results) -> list[str]:
    lines = []
    for sweep in results.sweeps:
        lines += [wording.sweep_line(sweep), *(f"  {line}" for line in wording.sweep_intervals(sweep))]
    return lines
