"""junit.xml: a suite for each backend and a test for each op, so that a test keeps its name from run to run."""

from collections import Counter, defaultdict
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from opconform.gate.compare import Decision, decide, saved_decision
from opconform.judge.verdict import Verdict
from opconform.report import detail, wording
from opconform.results.judged_share import Share, backend_shares, cell_shares
from opconform.results.records import Change, Results
from opconform.text import printable

_TOTALS = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def junit(results: Results, decision: Decision | None = None) -> str:
    """A test fails where the gate does. With no decision, that is a gate with no baseline."""
    changes: dict[tuple[str, str], list[Change]] = defaultdict(list)
    decision = decision or saved_decision(results) or decide(results)
    place = {finding.id: number for number, finding in enumerate(results.findings)}
    for change in sorted(decision.changes, key=lambda change: place.get(change.id or "", len(place))):
        changes[change.op, change.backend].append(change)
    findings = {finding.id: finding for finding in results.findings}

    def explained(change: Change) -> str:
        finding = findings.get(change.id or "")
        if finding is None:
            return printable(str(change))
        rows = [*detail.lines(finding, results), ("reproduce", printable(finding.reproducer or "no script"))]
        return f"{printable(str(change))}\n{detail.block(rows)}"

    root = Element("testsuites", name="opconform", time=f"{results.seconds:.3f}")
    suites, shares = {}, cell_shares(results)
    for name, share in backend_shares(results).items():
        suites[name] = SubElement(root, "testsuite", name=printable(name))
        SubElement(SubElement(suites[name], "properties"), "property", name="judged", value=str(share))
    members = wording.members(results)
    for cause in results.causes:
        if cause.backend in suites:
            standing = ", ".join(filter(None, [cause.verdict, cause.impact]))
            words = f"{standing}: {wording.cause_line(cause, members[cause.id], 8)}"
            SubElement(
                suites[cause.backend][0], "property", name=printable(f"cause {cause.id}"), value=printable(words)
            )
    # A model's unjudged nodes fail the gate even where the whole model was not run.
    cells = {(c.op, c.backend): Counter[Verdict]() for c in decision.failures if c.kind == "unjudged"} | wording.cells(
        results
    )
    backends_of = Counter(op for op, _ in cells)
    for (op, backend), verdicts in sorted(cells.items()):
        share = shares.get((op, backend), Share())
        test = SubElement(suites[backend], "testcase", classname=printable(backend), name=printable(op))
        # The backends share an op's cases and their expected answers, so they share its time too.
        test.set("time", f"{results.op_seconds.get(op, 0) / backends_of[op]:.3f}")
        if failures := [change for change in changes[op, backend] if change.fails]:
            message = printable("; ".join(f"{change.kind}: {change.words}" for change in failures), 1000)
            failure = SubElement(test, "failure", type=failures[0].verdict, message=message)
            failure.text = "\n\n".join(map(explained, failures))
        elif not share.judged:
            SubElement(test, "skipped", message=wording.worst(verdicts))
        elif share.is_minority:
            # JUnit has no partial result, and any test that is not skipped or failed reads as a pass.
            SubElement(test, "skipped", message=f"partly judged: {share}")
        others = [printable(str(change)) for change in changes[op, backend] if not change.fails]
        SubElement(test, "system-out").text = "\n".join([wording.tally(verdicts), f"judged {share}", *others])
    if not decision.complete:
        suite = SubElement(root, "testsuite", name="opconform")
        test = SubElement(suite, "testcase", classname="opconform", name="the run is complete", time="0.000")
        message = decision.summary if results.complete else wording.INCOMPLETE
        SubElement(test, "error", message=printable(message)).text = "\n".join(map(printable, wording.notes(results)))
    for group in (root, *root):
        group.set("tests", str(len(group.findall(".//testcase"))))
        for total, tag in _TOTALS.items():
            group.set(total, str(len(group.findall(f".//{tag}"))))
    # Jenkins's schema has no such attribute on the root.
    del root.attrib["skipped"]
    for suite in root:
        suite.set("time", f"{sum(float(test.attrib['time']) for test in suite.iter('testcase')):.3f}")
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'
