"""The text of a bug report for each cause, to paste into the backend's issue tracker."""

import re
from collections.abc import Iterator, Sequence

from opconform.judge.verdict import FAILING
from opconform.report import detail
from opconform.report.markdown import LIMIT, fence, plain_text
from opconform.results.merge import backend_run
from opconform.results.records import Cause, Finding, Results
from opconform.text import counted

FOLDER = "issues"
_MOST_OTHERS = 40
_ADDRESS = re.compile(r"https://[\w.-]+/[\w./#%-]*", re.ASCII)
# The title and the list of other ops say these better, and our names for things mean nothing to a maintainer.
_LEFT_OUT = ("cause", "rule")


def file_name(cause: str) -> str:
    return f"{FOLDER}/{cause}.md"


def issues(results: Results) -> dict[str, str]:
    """The text for each cause that has a failing finding, by its path from the results' folder."""
    findings = {finding.id: finding for finding in results.findings}
    texts = {}
    for cause in results.causes:
        members = [findings[name] for name in cause.findings if name in findings]
        if shown := next((finding for finding in members if finding.verdict in FAILING), None):
            texts[file_name(cause.id)] = _issue(cause, shown, [f for f in members if f is not shown], results)
    return texts


def _issue(cause: Cause, finding: Finding, others: Sequence[Finding], results: Results) -> str:
    rows = [(label, text) for label, text in detail.lines(finding, results) if label not in _LEFT_OUT]
    marks = " Differing elements are marked `*so*`." if finding.example.elements else ""
    start = [
        f"# {plain_text(cause.title)}",
        "## What happens",
        f"The example below is of {plain_text(finding.op)}.{marks}",
        _code(detail.block(rows), "text"),
        *_standard(finding, results),
    ]
    end = [*_others(others), "## Versions", "\n".join(f"- {plain_text(line)}" for line in _versions(finding, results))]
    room = LIMIT - len("\n\n".join(start + end).encode()) - 1000
    return "\n\n".join([*start, *_reproducer(finding, room), *end]) + "\n"


def _code(text: str, language: str) -> str:
    return f"{fence(text, 3)}{language}\n{text.rstrip()}\n{fence(text, 3)}"


def _standard(finding: Finding, results: Results) -> list[str]:
    rule = detail.rule_of(finding, results)
    standard = next((backend.standard for backend in results.backends if backend.name == finding.backend), "")
    page = next((op.pages.get(standard, "") for op in results.ops if op.op == finding.op), "")
    parts = [plain_text(text, 2000) for text in (rule.says, rule.basis) if text] if rule else []
    if detail.is_composed(finding.op, finding.backend, results):
        parts.append("The standard has no such op, so the example composes it from others.")
    if _ADDRESS.fullmatch(page):
        parts.append(f"The standard's page: <{page}>")
    return ["## What should happen", *parts] if parts else []


def _reproducer(finding: Finding, room: int) -> list[str]:
    if not finding.reproducer or not finding.script:
        return []
    is_javascript = finding.reproducer.endswith(".mjs")
    code = _code(finding.script, "js" if is_javascript else "python")
    if len(code.encode()) > room:
        return ["## To reproduce", f"The script is too long to paste. Attach {plain_text(finding.reproducer)}."]
    command = "`node repro.mjs`" if is_javascript else "`python repro.py`"
    return ["## To reproduce", f"Save this, and run {command}.", code]


def _others(others: Sequence[Finding]) -> list[str]:
    lines = []
    for finding in others[:_MOST_OTHERS]:
        summary = f"{finding.op}: {finding.verdict} in {', '.join(finding.dtypes)}"
        lines.append(f"- {plain_text('; '.join([summary, *finding.conditions]))}")
    if len(others) > _MOST_OTHERS:
        lines.append(f"- and {counted(len(others) - _MOST_OTHERS, 'more finding')}")
    return ["## Also affected", "\n".join(lines)] if lines else []


def _versions(finding: Finding, results: Results) -> Iterator[str]:
    for backend in results.backends:
        if backend.name == finding.backend:
            settings = ", ".join(f"{name}={value}" for name, value in backend.options.items())
            yield f"{backend.name} {backend.version}{f', with {settings}' if settings else ''}"
            yield f"Processor: {backend_run(results, backend).processor}"
    yield f"Found by opconform {results.opconform}, as {finding.id}"
