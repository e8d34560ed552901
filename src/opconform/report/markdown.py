"""report.md: in the order of the HTML page, and short enough for a pull request comment."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from opconform.gate.compare import Decision
from opconform.judge.verdict import FAILING, WORST_FIRST
from opconform.report import detail, models, wording
from opconform.results.judged_share import Share, backend_shares, cell_shares
from opconform.results.records import Backend, Finding, Results
from opconform.text import counted, printable

LIMIT = 65_536
"""GitHub's limit on a comment. Sizes are counted in UTF-8 bytes, which is never less than it counts."""

# The room that each list may take, so that most is left for the findings.
_LIST, _CAUSES, _MATRIX, _BRIEF, _CLOSING = 4_000, 16_000, 12_000, 8_000, 500
# The rest are folded.
_FIRST_CAUSES, _FIRST_FINDINGS = 10, 3
_WORD = re.compile(r"[^\W_]+|(?<=[^\W_])_(?=[^\W_])|[ ,.;:()=/%'\"?+-]")
_LINKS_ITSELF = re.compile(r"://|www\.|[@#]|GH-\d|:\w+:", re.IGNORECASE)


def markdown(results: Results, decision: Decision | None = None, preface: str = "") -> str:
    """`preface` is a paragraph of markdown to put under the headline."""
    head = [f"## opconform: {plain_text(wording.headline(results))}"]
    head += [f"**{plain_text(text)}**" for text, _ in wording.headlines(results)[1:]]
    if not results.complete:
        head.append(f"> [!WARNING]\n> {wording.INCOMPLETE}")
    if decision:
        changes = (str(change) for change in decision.changes if change.kind != "known")
        head += [f"**{plain_text(decision.summary)}**", _bullets(changes)]
    sweeps = ["; ".join([wording.sweep_line(sweep), *wording.sweep_intervals(sweep, 3)]) for sweep in results.sweeps]
    head += [
        plain_text(wording.subhead(results)),
        preface,
        _section("Model", models.model_lines(results.model) if results.model else []),
        _section("Sweeps", sweeps),
        _scorecard(results),
        _causes(results),
        _matrix(results),
    ]
    liberties = _bullets(f"{b.name} is allowed: {wording.liberties(b)}" for b in results.backends if b.liberties)
    tail = [_folded("Counts", _counts(results), liberties), _folded("Notes", _bullets(wording.notes(results)))]
    room = LIMIT - _size("\n\n".join(head + tail)) - _CLOSING
    return "\n\n".join(filter(None, [*head, *_findings(results, decision, room), *tail])) + "\n"


def _size(text: str) -> int:
    return len(text.encode())


def _fitting(parts: Iterable[str], room: int) -> list[str]:
    taken = []
    for part in parts:
        room -= _size(part) + len("\n\n")
        if room < 0:
            break
        taken.append(part)
    return taken


def plain_text(text: str, most: int = 500) -> str:
    """Words that GitHub will show as they are: no markup, link, mention or emoji."""
    words = []
    for word in printable(text, most).split(" "):
        if _LINKS_ITSELF.search(word):
            # Only a code span stops these. In a table, GitHub reads a bare | even there.
            ticks = fence(word, 1)
            words.append(f"{ticks} {word} {ticks}".replace("|", "\u2223"))
        else:
            plain = {i for match in _WORD.finditer(word) for i in range(*match.span())}
            words.append("".join(c if i in plain or not c.isascii() else f"\\{c}" for i, c in enumerate(word)))
    return re.sub(r"^(\d*)([-+.)])(?=[ -]|$)", r"\1\\\2", " ".join(words).strip())


def fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _bullets(lines: Iterable[str]) -> str:
    lines = list(lines)
    shown = _fitting((f"- {plain_text(line)}" for line in lines), _LIST)
    if len(shown) < len(lines):
        shown.append(f"- and {len(lines) - len(shown):,} more, left out for length")
    return "\n".join(shown)


def _section(heading: str, lines: Sequence[str]) -> str:
    return f"### {heading}\n\n{_bullets(lines)}" if lines else ""


def _folded(summary: str, *parts: str) -> str:
    """A comment should not fill a pull request's page."""
    body = "\n\n".join(filter(None, parts))
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>" if body else ""


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]], room: int, noun: str) -> str:
    lines = (f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))
    shown = _fitting(lines, room)
    # The first two lines are the headings and the rule under them.
    rows_shown = max(len(shown) - 2, 0)
    if not rows_shown:
        shown = []
    if rows_shown < len(rows):
        shown.append(f"\nLeft out for length: {counted(len(rows) - rows_shown, noun)}.")
    return "\n".join(shown)


def _causes(results: Results) -> str:
    members = wording.members(results)
    rows = [
        [
            cause.verdict,
            cause.impact or "",
            plain_text(cause.backend),
            plain_text(wording.cause_line(cause, members[cause.id], 4)),
        ]
        for cause in results.causes
    ]
    headings = ["verdict", "impact", "backend", "cause"]
    first, rest = rows[:_FIRST_CAUSES], rows[_FIRST_CAUSES:]
    parts = ["### Causes", _table(headings, first, _CAUSES, "cause")] if rows else []
    if rest:
        table = _table(headings, rest, _CAUSES - _size(parts[1]), "cause")
        parts.append(_folded(counted(len(rest), "more cause"), table))
    return "\n\n".join(parts)


def _scorecard(results: Results) -> str:
    totals, shares, runs = wording.totals(results), backend_shares(results), wording.uneven_runs(results)
    failing = Counter((cause.backend, cause.impact) for cause in results.causes if cause.verdict in FAILING)
    # Results of format 1 have no impacts.
    impacts = [*wording.IMPACTS, *{impact for _, impact in failing if impact is None}]

    def row(backend: Backend) -> list[str]:
        share, is_sweep = shares[backend.name], wording.unit(results) == "input"
        declined = Share(share.total - share.judged if is_sweep else totals[backend.name]["unsupported"], share.total)
        causes = [f"{failing[backend.name, impact]:,}" for impact in impacts]
        run = [plain_text(runs[backend.name])] if runs else []
        return [plain_text(f"{backend.name} {backend.version}"), *causes, share.percent, declined.percent, *run]

    headings = ["backend", *(f"{impact or 'unranked'} causes" for impact in impacts), "judged", "declined"]
    if runs:
        headings.append("run")
    return f"### Scorecard\n\n{_table(headings, list(map(row, results.backends)), _LIST, 'backend')}"


def _counts(results: Results) -> str:
    totals = wording.totals(results)
    seen = [verdict for verdict in WORST_FIRST if any(total[verdict] for total in totals.values())]
    rows = [[plain_text(b.name), *(f"{totals[b.name][v]:,}" for v in seen)] for b in results.backends]
    return _table([f"{wording.unit(results)}s on", *seen], rows, _LIST, "backend")


def _matrix(results: Results) -> str:
    cells, shares = wording.cells(results), cell_shares(results)
    names = [backend.name for backend in results.backends]

    def cell(op: str, name: str) -> str:
        if not (verdicts := cells.get((op, name))):
            return ""
        verdict = wording.worst(verdicts)
        words: str = "-" if verdict == "unsupported" else verdict
        words = f"**{words}** {verdicts[verdict]:,}" if verdict in FAILING else words
        if wording.is_partial(verdicts, shares[op, name]):
            words = f"{wording.PARTIAL} {shares[op, name].percent}"
        return f"{words} +" if detail.is_composed(op, name, results) else words

    failures = Counter(op for (op, _), verdicts in cells.items() if wording.worst(verdicts) in FAILING)
    ops = sorted((op.op for op in results.ops), key=lambda op: -failures[op])
    rows = [[plain_text(op), *(cell(op, name) for name in names)] for op in ops]
    table = _table(["op", *map(plain_text, names)], rows, _MATRIX, "op")
    key = f"The worst verdict and its {wording.unit(results)}s. `-` is unsupported, and `+` is composed from other ops."
    key += f" `{wording.PARTIAL} N%` passes, but only N% was judged."
    return _folded("Ops by backend", table, key) if cells else ""


def _findings(results: Results, decision: Decision | None, room: int) -> list[str]:
    changes = {change.id: change for change in decision.changes} if decision else {}
    blocking = {name for name, change in changes.items() if change.fails}
    ordered = sorted(wording.one_per_cause_first(results), key=lambda finding: finding.id not in blocking)

    def title(finding: Finding) -> str:
        standing = f" ({changes[finding.id].kind})" if finding.id in changes else ""
        return f"{finding.verdict}{standing}: {plain_text(detail.title(finding, results))}"

    def in_full(finding: Finding) -> str:
        rows = [("id", printable(finding.id)), *detail.lines(finding, results)]
        if finding.reproducer:
            rows.append(("reproduce", printable(finding.reproducer)))
        block = detail.block(rows)
        return f"#### {title(finding)}\n\n{fence(block, 3)}text\n{block}\n{fence(block, 3)}"

    full = _fitting(map(in_full, ordered), room)
    if len(full) < len(ordered):
        full = _fitting(full, room - _BRIEF)
    rest = ordered[len(full) :]
    brief = _fitting((f"- {title(finding)}" for finding in rest), room - sum(_size(part) + 2 for part in full))
    parts = ["### Findings\n\nDiffering elements are marked `*so*`." if ordered else "", *full[:_FIRST_FINDINGS]]
    further = len(full[_FIRST_FINDINGS:]) + len(brief)
    parts.append(_folded(counted(further, "more finding"), *full[_FIRST_FINDINGS:], "\n".join(brief)))
    if rest:
        unlisted = wording.tally(Counter(finding.verdict for finding in rest[len(brief) :]))
        left = f"the details of {counted(len(rest), 'finding')}"
        if unlisted:
            left += f"; not listed at all: {unlisted}"
        parts.append(f"Left out for length: {left}. report.html has every finding in full.")
    return parts
