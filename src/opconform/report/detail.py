"""One finding as labelled lines, for the terminal, markdown and JUnit."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence

from opconform.report import graphs, models, tensors
from opconform.report.wording import CUT_SHORT, IMPACTS, is_cut_short, route_line, scope
from opconform.results.example_records import EarlierCall, Example, SavedCase, Tensor
from opconform.results.examples import failing_output
from opconform.results.records import Finding, Results, RuleText
from opconform.text import counted, listed, printable

Line = tuple[str, str]
_MESSAGE = 600
_MOST_LISTED = 3


def rule_of(finding: Finding, results: Results) -> RuleText | None:
    return next((op.rules.get(finding.rule) for op in results.ops if op.op == finding.op), None)


def is_composed(op: str, backend: str, results: Results) -> bool:
    standards = next((record.composed for record in results.ops if record.op == op), [])
    return any(record.name == backend and record.standard in standards for record in results.backends)


def title(finding: Finding, results: Results) -> str:
    text = f"{finding.op} on {finding.backend}: {finding.rule}"
    if is_composed(finding.op, finding.backend, results):
        text += " (composed from other ops)"
    if finding.flaky:
        text += " (flaky)"
    return printable(text)


def settings(finding: Finding) -> list[str]:
    """The attributes that the example sets, and its opset if the backend takes ONNX models."""
    attributes = _attributes(finding.example)
    if finding.example.graph and finding.opsets:
        attributes += graphs.model_settings(finding.example.graph)
    return [*attributes, f"opset {finding.example.opset}"] if finding.opsets else attributes


def _attributes(case: SavedCase) -> list[str]:
    written = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in case.attributes.items())
    return [printable(text, _MESSAGE) for text in written]


def context(example: Example) -> list[Line]:
    """The earlier calls and the pack without which the example passes."""
    rows = []
    if example.earlier:
        calls = counted(sum(call.times for call in example.earlier), "earlier call")
        rows.append(("after", f"{calls} in the same process. It does not fail so as the first call."))
        for call in example.earlier[:_MOST_LISTED]:
            rows.append(("after", _call_summary(call)))
        if (more := len(example.earlier) - _MOST_LISTED) > 0:
            rows.append(("after", f"and {more:,} more, in results.json"))
        if example.same_program:
            rows.append(("after", "The example then runs on the same compiled model."))
    if example.pack:
        place = f"case {example.position + 1} of {len(example.pack) + 1}"
        rows.append(("beside", f"It is {place} in one model. It does not fail so in a model of its own."))
        rows += [("beside", _summary(other)) for other in example.pack[:_MOST_LISTED]]
        if (more := len(example.pack) - _MOST_LISTED) > 0:
            rows.append(("beside", f"and {more:,} more, in results.json"))
    return [(label, printable(text)) for label, text in rows]


def _call_summary(call: EarlierCall) -> str:
    parts = [f"{call.op}({_summary(call.cases[0])})"]
    if len(call.cases) > 1:
        parts.append(f"in a model of {len(call.cases)} cases")
    if call.times > 1:
        parts.append(f"{call.times:,} times")
    if call.same_program:
        parts.append("on the model of the call before")
    return "; ".join(parts)


def _summary(case: SavedCase) -> str:
    inputs = [f"{tensors.title(tensor)} = {tensors.values(tensor)}" for tensor in case.inputs if tensor]
    return printable(", ".join([*inputs, *_attributes(case)]), _MESSAGE // 2)


def lines(finding: Finding, results: Results) -> list[Line]:
    return [(label, printable(text)) for label, text in _lines(finding, results)]


def block(rows: Sequence[Line]) -> str:
    """The lines in two columns. A label is not repeated."""
    printed = []
    previous = ""
    for label, text in rows:
        shown = "" if label == previous else label
        printed.append(f"{shown:<11}{text}")
        previous = label
    return "\n".join(printed)


def _lines(finding: Finding, results: Results) -> Iterator[Line]:
    example = finding.example
    if rule := rule_of(finding, results):
        yield "rule", f"{rule.says} Promised by {listed(rule.promised_by) or 'no standard'}."
    cause = next((each for each in results.causes if each.id == finding.cause), None)
    # The title of any other cause only repeats the lines that follow.
    if cause and (finding.explanation or len(cause.findings) > 1):
        yield "cause", f"{cause.title}  [{cause.id}]"
    if finding.impact:
        yield "impact", f"{finding.impact}: {IMPACTS[finding.impact]}"
    yield "fails", scope(finding)
    if finding.route:
        yield "blame", route_line(finding)
    if finding.conditions:
        yield "needs", "; ".join(finding.conditions)
    if is_cut_short(finding):
        yield "needs", CUT_SHORT
    if finding.nodes:
        yield "folders" if results.selection.source == "vectors" else "nodes", listed(finding.nodes)
    if shows := models.where_it_shows(finding, results.model):
        yield "shows", shows
    if example.graph and not finding.explanation:
        yield "optimiser", graphs.optimiser_line(finding)
        yield from (("graph", graphs.node_line(node)) for node in example.graph.nodes)
    for tensor in filter(None, example.inputs):
        yield "input", f"{tensors.title(tensor)} = {tensors.values(tensor, tensors.focus_of_input(tensor, example))}"
    if given := settings(finding):
        yield "with", ", ".join(given)
    yield from context(example)
    yield from _outputs("expected", example.expected, example, "a refusal")
    yield from _outputs("actual", example.actual, example, printable(example.message, _MESSAGE) or "no answer")
    differing = failing_output(example, example.expected)
    if example.elements and differing and differing.size > tensors.WHOLE:
        first = tensors.index(example.elements[0], differing.shape)
        yield "differing", f"{example.differing:,} of {counted(differing.size, 'element')}, from {first}"
    for message in [message for message in finding.messages if message != example.message][:2]:
        yield "also says", printable(message, _MESSAGE // 2)
    others = defaultdict(list)
    for backend, answer in example.others.items():
        others[answer.verdict].append(backend)
    if others:
        yield "others", "; ".join(f"{verdict} on {', '.join(backends)}" for verdict, backends in others.items())


def _outputs(label: str, outputs: list[Tensor] | None, example: Example, instead: str) -> Iterator[Line]:
    if not outputs:
        yield label, instead
    for number, tensor in enumerate(outputs or []):
        marked = example.elements if number == example.output else []
        yield label, f"{tensors.title(tensor)} = {tensors.values(tensor, marked, set(marked))}"
