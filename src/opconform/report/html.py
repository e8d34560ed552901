"""report.html: one file that works offline. The page's script draws it from the data packed here."""

import base64
import gzip
import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from opconform import dtypes
from opconform.gate.compare import Decision
from opconform.judge.verdict import FAILING, NOT_JUDGED, WORST_FIRST
from opconform.report import detail, graphs, issue, models, tensors, wording
from opconform.results.example_records import Tensor
from opconform.results.judged_share import backend_shares, cases_without_verdict
from opconform.results.records import NOT_FINITE_ULPS, Finding, Results
from opconform.text import printable

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = (
    *("elements.js", "filters.js", "graph.js", "finding.js", "sweep.js", "growth.js"),
    *("scorecard.js", "lists.js", "sections.js", "map.js", "main.js"),
)

BUDGET = 3_000_000
# The most elements of a tensor and characters of a reproducer to embed. The first pair that fits the budget is used.
_LIMITS = ((256, 200_000), (64, 12_000), (32, 6_000), (16, 4_000))


def html(results: Results, decision: Decision | None = None, preface: str = "", budget: int = BUDGET) -> str:
    """`preface` is a paragraph to put under the headline. `budget` is the size to aim for, in bytes."""
    for elements, characters in _LIMITS:
        text = json.dumps(_data(results, decision, elements, characters), separators=(",", ":"))
        packed = base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()
        if len(packed) <= budget:
            break
    style, further = _read("page.css"), [text for text, _ in wording.headlines(results)[1:]]
    script = "\n".join(map(_read, _SCRIPTS))
    return Template(_read("page.html")).substitute(
        headline=escape(printable(wording.headline(results))),
        subhead=escape(printable(". ".join([*further, wording.subhead(results)]))),
        preface=escape(preface),
        incomplete="" if results.complete else wording.INCOMPLETE,
        footer=escape(printable(f"opconform {results.opconform} on {results.processor}")),
        policy=f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}",
        style=style,
        script=script,
        data=packed,
    )


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _data(results: Results, decision: Decision | None, elements: int, characters: int) -> dict[str, Any]:
    counts: dict[tuple[str, str], list[Any]] = defaultdict(list)
    rank = {name: number for number, name in enumerate(dtypes.NAMES)}
    for count in sorted(wording.counts(results), key=lambda count: rank.get(count.dtype, len(rank))):
        counts[count.backend, count.op].append([count.dtype, *(count.verdicts.get(v, 0) for v in WORST_FIRST)])
    ranked = list(enumerate(results.findings))
    # Neighbours that share a backend and an op share most of their text, which is what gzip's window can use.
    ranked.sort(key=lambda pair: (pair[1].backend, pair[1].op))
    changes = decision.changes if decision else ()
    members, issues = wording.members(results), issue.issues(results)

    def texts(finding: Finding) -> list[str]:
        """Its reproducer and, with a cause's first finding, the bug report, which repeats much of that."""
        is_first = members[finding.cause][0] is finding
        report = issues.get(issue.file_name(finding.cause), "") if is_first else ""
        return [text if len(text) <= characters else "" for text in (finding.script, report)]

    shares, without_verdict = backend_shares(results), cases_without_verdict(results)
    runs = wording.uneven_runs(results)
    return {
        "verdicts": [
            {"name": v, "meaning": wording.MEANINGS[v], "fails": v in FAILING, "judged": v not in NOT_JUDGED}
            | {"letter": wording.LETTERS[v]}
            for v in WORST_FIRST
        ],
        "partial": {"name": wording.PARTIAL, "meaning": wording.PARTIAL_MEANING},
        "unit": wording.unit(results),
        "dtypes": sorted({count.dtype for count in results.counts}, key=lambda name: (rank.get(name, 0), name)),
        "backends": [
            b.model_dump()
            | {"liberties": wording.liberties(b), "judged": shares[b.name].percent, "run": runs.get(b.name)}
            for b in results.backends
        ],
        "ops": [op.model_dump() for op in results.ops],
        "counts": [
            [backend, op, rows, without_verdict.get((op, backend), 0)] for (backend, op), rows in counts.items()
        ],
        "findings": [_finding(finding, number, elements, results) for number, finding in ranked],
        "texts": [texts(finding) for _, finding in ranked],
        "causes": [
            cause.model_dump() | {"extent": wording.extent(members[cause.id], 4), "file": issue.file_name(cause.id)}
            for cause in results.causes
        ],
        "impacts": wording.IMPACTS,
        "cut_short": wording.CUT_SHORT,
        "notes": [[name, _notes_on(name, results)] for name in (None, *_names_with_notes(results))],
        "not_finite": {"ulps": NOT_FINITE_ULPS, "words": wording.NOT_FINITE},
        "declined": [
            [note.backend, note.op, note.cases, printable(note.message, 240)]
            for note in results.notes
            if note.kind == "unsupported"
        ],
        "model": results.model and results.model.model_dump() | {"lines": models.model_lines(results.model)},
        "sweeps": [
            sweep.model_dump(mode="json") | {"line": wording.sweep_line(sweep), "lines": wording.sweep_intervals(sweep)}
            for sweep in results.sweeps
        ],
        "gate": decision and {"summary": decision.summary, "passed": decision.passed},
        "changes": [[c.kind, c.id, f"{c.op} on {c.backend}", c.words] for c in changes],
    }


def _names_with_notes(results: Results) -> list[str]:
    """A backend that was lost has a note, and is not among those that ran."""
    named = [*(backend.name for backend in results.backends), *(note.backend for note in results.notes)]
    return list(dict.fromkeys(filter(None, named)))


def _notes_on(backend: str | None, results: Results) -> list[str]:
    own = {
        "notes": [note for note in results.notes if note.backend == backend],
        "counts": [count for count in results.counts if count.backend == backend],
        "backends": [each for each in results.backends if each.name == backend],
    }
    return wording.notes(results.model_copy(update=own))


def _finding(finding: Finding, rank: int, most: int, results: Results) -> dict[str, Any]:
    example = finding.example

    def outputs(given: Sequence[Tensor] | None) -> list[dict[str, Any]]:
        return [_tensor(t, example.elements if n == example.output else [], most) for n, t in enumerate(given or [])]

    def operand(tensor: Tensor) -> dict[str, Any]:
        return _tensor(tensor, tensors.focus_of_input(tensor, example), most)

    fields = {"id", "backend", "op", "rule", "verdict", "dtypes", "cases", "nodes", "flaky", "reproducer"}
    return finding.model_dump(include=fields | {"cause", "impact", "conditions"}) | {
        "cut_short": wording.is_cut_short(finding),
        "rank": rank,
        "shows": models.where_it_shows(finding, results.model),
        "blame": wording.route_line(finding),
        "scope": wording.scope(finding),
        "messages": [message[:600] for message in finding.messages if message != example.message][:2],
        "message": example.message[:2000],
        "settings": detail.settings(finding),
        "graph": graphs.drawing(finding),
        "inputs": [operand(tensor) for tensor in example.inputs if tensor],
        "expected": outputs(example.expected),
        "actual": outputs(example.actual),
        "output": example.output,
        "differing": example.differing,
        "context": [text for _, text in detail.context(example)],
        "marked": example.elements[: 4 * most],
        "others": [
            [backend, answer.verdict, outputs(answer.outputs)[example.output :][:1], printable(answer.message, 120)]
            for backend, answer in example.others.items()
        ],
    }


def _tensor(tensor: Tensor, around: Sequence[int], most: int) -> dict[str, Any]:
    """`at` lists the positions kept, if some were cut."""
    data, whole = tensors.stored(tensor), tensors.is_whole(tensor, most)
    shown = list(data) if whole else tensors.excerpt(data, around)
    values = [tensors.spelt(data[position]) for position in shown]
    return {"title": tensors.title(tensor), "shape": tensor.shape, "values": values} | ({} if whole else {"at": shown})
