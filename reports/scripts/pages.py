"""The published files that are made from the stored results."""

import re
from collections import Counter
from pathlib import Path

from opconform.errors import OpconformError
from opconform.judge.verdict import FAILING
from opconform.report import detail, wording
from opconform.report.html import html
from opconform.report.markdown import fence, markdown, plain_text
from opconform.results.judged_share import backend_shares, run_share
from opconform.results.merge import backend_run, merged
from opconform.results.records import Cause, Finding, Results
from reports.scripts import audits, stored

_UNPACK = "./run merge reports/results/* --out reports/latest"
_PREFACE = "In a clone, {} writes results.json, repro/ and issues/, which this report names."
_PAGE_BYTES = 5_000_000
_GENERATED = re.compile(r"(?s)(?<=<!-- made by remake -->\n).*?(?=<!-- end -->)")
_BUG_LINES = ("blame", "graph", "input", "with", "expected", "actual")


def whole_audit() -> Results:
    return merged({label: results for label in audits.LABELS if (results := stored.load(label))})


def reports(results: Results) -> dict[Path, str]:
    return {
        stored.ROOT / "reports/report.html": html(results, preface=_PREFACE.format(f"“{_UNPACK}”"), budget=_PAGE_BYTES),
        stored.ROOT / "reports/report.md": markdown(results, preface=_PREFACE.format(f"`{_UNPACK}`")),
    }


def docs(results: Results) -> dict[Path, str]:
    """Each page with its generated part renewed."""
    parts = {"README.md": _headline(results), "reports/README.md": _table(results), "docs/bugs.md": _bugs(results)}
    return {stored.ROOT / name: _renewed(stored.ROOT / name, part) for name, part in parts.items()}


def _renewed(page: Path, part: str) -> str:
    return _GENERATED.sub(lambda _: f"\n{part}\n\n", page.read_text(encoding="utf-8"))


def _failing(results: Results) -> list[Cause]:
    return [cause for cause in results.causes if cause.verdict in FAILING]


def _headline(results: Results) -> str:
    causes, judged = _failing(results), run_share(results).judged
    partial = sum(backend_run(results, backend).ops < len(results.ops) for backend in results.backends)
    unfinished = f" Of its backends, {partial} have run only a sample of the ops." if partial else ""
    ordinary = sum(cause.impact == "ordinary" for cause in causes)
    return (
        f"[The published audit](reports) of {len(results.backends)} backends judges {judged:,} cases."
        f" It finds {len(causes):,} causes of failures, and {ordinary:,} of them show on ordinary input."
        f"{unfinished} [These](docs/bugs.md) are the most telling."
    )


def _table(results: Results) -> str:
    shares, graph_findings = backend_shares(results), {finding.id for finding in results.findings if finding.graph}
    lines = [
        "| backend | depth | ops | cases | judged | ordinary causes | edge causes | in graphs only |",
        "|---|---|--:|--:|--:|--:|--:|--:|",
    ]
    on_processor: dict[str, list[str]] = {}
    for backend in results.backends:
        run, share = backend_run(results, backend), shares[backend.name]
        causes = [cause for cause in _failing(results) if cause.backend == backend.name]
        impacts = Counter(cause.impact for cause in causes)
        in_graphs = sum(graph_findings.issuperset(cause.findings) for cause in causes)
        ops = "all" if run.ops == len(results.ops) else f"{run.ops} of {len(results.ops)}"
        cells = [f"{backend.name} {backend.version}", run.depth, ops, f"{share.total:,}", share.percent]
        lines.append(f"| {' | '.join(map(str, [*cells, impacts['ordinary'], impacts['edge'], in_graphs]))} |")
        on_processor.setdefault(run.processor, []).append(backend.name)
    lines.append("")
    for processor, names in on_processor.items():
        who = "Every backend" if len(on_processor) == 1 else ", ".join(names)
        lines.append(f"- {who} ran on: {processor}.")
    lines.append(f"- The audits took {results.seconds / 60:,.0f} minutes in all.")
    return "\n".join(lines)


def _bugs(results: Results) -> str:
    names = (stored.ROOT / "reports/best.txt").read_text(encoding="utf-8").split()
    findings, causes = {each.id: each for each in results.findings}, {each.id: each for each in _failing(results)}
    for name in names:
        if name not in findings or findings[name].cause not in causes:
            raise OpconformError(f"reports/best.txt: the results have no failing finding {name}. Choose another.")
    sections = []
    for impact, heading in (("ordinary", "On ordinary input"), ("edge", "On unusual input")):
        chosen = [findings[name] for name in names if findings[name].impact == impact]
        if chosen:
            sections += [f"## {heading}", *(_bug(each, causes[each.cause], results) for each in chosen)]
    return "\n\n".join(sections)


def _bug(finding: Finding, cause: Cause, results: Results) -> str:
    (version,) = (backend.version for backend in results.backends if backend.name == finding.backend)
    rule = detail.rule_of(finding, results)
    words = [f"{cause.title}."]
    if len(cause.findings) > 1:
        words.append(f"It has {wording.extent(wording.members(results)[cause.id])}.")
    if rule and not finding.graph:
        words.append(f"The rule: {rule.says}")
    block = detail.block([line for line in detail.lines(finding, results) if line[0] in _BUG_LINES])
    title = plain_text(f"{finding.op} on {finding.backend} {version}")
    return (
        f"### [{title}](../reports/report.html#finding={finding.id})\n\n{plain_text(' '.join(words), 1000)}\n\n"
        f"{fence(block, 3)}text\n{block}\n{fence(block, 3)}"
    )
