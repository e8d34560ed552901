"""What every report says of a user's model."""

import math
from collections import defaultdict
from collections.abc import Sequence

from opconform.judge.verdict import FAILING, WORST_FIRST
from opconform.results.complaints import reason
from opconform.results.model_records import FaultyPart, GrowthPoint, ModelAudit, ModelRun, OutputError
from opconform.results.record import Scalar
from opconform.results.records import Finding
from opconform.text import counted, listed, printable

_BARS = "▁▂▃▄▅▆▇█"
_MOST_PARTS = 4
# An exact 0 is still allowed the least subnormal.
_NOTHING = 1e-37
_NO_ANSWER = {"error": "the backend refuses the model", "crash": "the backend crashes", "timeout": "the backend hangs"}
_OFF = {"wrong": "the outputs are wrong", "differs": "the outputs differ"}


def _amount(value: Scalar) -> str:
    return f"{float(value):.2g}"


def _off_by(output: OutputError) -> str:
    return "a NaN or an infinity" if math.isinf(float(output.error)) else _amount(output.error)


def _extent(output: OutputError) -> str:
    if math.isinf(float(output.error)):
        return f"{output.name} differs in a NaN or an infinity"
    allowed = _amount(output.allowed) if float(output.allowed) > _NOTHING else "nothing"
    return f"{output.name} is off by {_off_by(output)}, where rounding allows {allowed}"


def _part(part: FaultyPart) -> str:
    where = f"{listed(part.ops, 6)} ({listed(part.nodes, 3)})"
    if part.finding is None:
        return f"{where}, which fails by itself"
    return f"{where}, in the pass {part.passes[0]}" if part.passes else where


def _because_of_precision(run: ModelRun) -> str:
    """Empty unless a declared lower precision accounts for most of the error."""
    precision = run.precision
    if not precision or not run.outputs or not precision.is_cured:
        return ""
    then = next((each.error for each in precision.cured if each.name == run.outputs[0].name), 0)
    if run.verdict == "pass" and float(run.outputs[0].error) < 2 * float(then):
        return ""
    return f"because of {listed(precision.dtypes)}; {precision.cure} cures it, to {_amount(then)}"


def answer(run: ModelRun) -> str:
    """Whether the outputs are right, by how much they are off, and why."""
    worst = run.outputs[0] if run.outputs else None
    cause = f"; the cause is {_part(run.parts[0])}" if run.parts else ""
    if run.verdict in _NO_ANSWER:
        return f"{_NO_ANSWER[run.verdict]}{cause}"
    if run.verdict in ("unsupported", "undecided"):
        why = printable(reason(run.reason), 200).removesuffix(".")
        seen = f" ({worst.name} is off by {_off_by(worst)})" if worst else ""
        return f"the outputs were not judged{seen}: {why}"
    if worst and not run.parts and (because := _because_of_precision(run)):
        return f"{worst.name} is off by {_off_by(worst)} {because}"
    if run.verdict == "pass":
        faulty = f", but a part of it is not: {_part(run.parts[0])}" if run.parts else ""
        largest = max(run.outputs, key=lambda output: float(output.error), default=None)
        extent = _extent(largest) if largest and largest.error else "they are equal to the kernels' own"
        return f"the outputs are right{faulty}: {extent}"
    if run.adds_up and worst:
        return f"{_extent(worst)}; no part is wrong, and small errors add up"
    return f"{_OFF.get(run.verdict, 'the outputs are off')}: {_extent(worst) if worst else 'in shape or dtype'}{cause}"


def _worst_first(model: ModelAudit) -> list[ModelRun]:
    def rank(run: ModelRun) -> tuple[bool, int]:
        return run.verdict == "unsupported", WORST_FIRST.index(run.verdict)

    return sorted(model.runs, key=rank)


def answers(model: ModelAudit) -> list[tuple[str, bool]]:
    """A line for each backend, the worst first, with whether it tells of a failure."""
    return [(f"{model.path} on {run.backend}: {answer(run)}", run.verdict in FAILING) for run in _worst_first(model)]


def sparkline(points: Sequence[GrowthPoint]) -> str:
    """On a logarithmic scale."""
    logs = [math.log10(point.error) for point in points if point.error]
    if not logs:
        return ""
    low, span = min(logs), max(max(logs) - min(logs), 1)
    bars = (_BARS[round((math.log10(p.error) - low) / span * (len(_BARS) - 1))] if p.error else " " for p in points)
    ends = f"{_amount(points[0].error)} at {points[0].node} to {_amount(points[-1].error)} at {points[-1].node}"
    return f"{''.join(bars)}  from {ends}"


def _run_lines(run: ModelRun) -> list[str]:
    lines = [f"{part.verdict} on {run.backend}: {_part(part)}" for part in run.parts[:_MOST_PARTS]]
    if more := len(run.parts[_MOST_PARTS:]):
        lines.append(f"{counted(more, 'more part')} on {run.backend}: see results.json")
    if run.further_parts:
        lines.append(f"{run.further_parts:,} more stretches fail on {run.backend}, and were not cut down")
    if curve := sparkline(run.growth):
        lines.append(f"relative error along the graph on {run.backend}: {curve}")
    if run.settings and run.verdict != "unsupported":
        lines.append(f"settings on {run.backend}: {', '.join(f'{k}={v}' for k, v in run.settings.items())}")
    return lines


def model_lines(model: ModelAudit) -> list[str]:
    """Every node that computes is accounted for: judged, scaled down, or left out with a reason."""
    computing = [node for node in model.nodes if node.computes]
    backends = list(dict.fromkeys([*(r.backend for r in model.runs), *(b for n in computing for b in n.unjudged)]))
    shares = [f"{sum(bool(n.op) and b not in n.unjudged for n in computing):,} on {b}" for b in backends]
    tested = f"{sum(node.op is not None for node in computing):,} of {counted(len(computing), 'computing node')} judged"
    dims = ", ".join(f"{name}={length}" for name, length in model.dims.items())
    given = f"the inputs of {model.inputs}" if model.inputs else "made-up inputs"
    by_backend = f" ({', '.join(shares)})" if len(shares) > 1 else ""
    lines = [f"{model.path}: {tested}{by_backend}, on {given}{f', with {dims}' if dims else ''}"]
    lines += [line for run in _worst_first(model) for line in _run_lines(run)]
    lines += [f"first node to diverge on {backend}: {node}" for backend, node in model.first_divergence.items()]
    untested: dict[str, list[str]] = defaultdict(list)
    for node in computing:
        reasons = {"": node.note} if node.op is None else {f" on {b}": why for b, why in node.unjudged.items()}
        for where, why in reasons.items():
            untested[f"{where} ({', '.join(filter(None, [node.onnx_op, why.removesuffix('.')]))})"].append(node.name)
    lines += [f"not tested{why}: {listed(names, 4)}" for why, names in untested.items()]
    if changed := [f"{node.name} ({node.note})" for node in model.nodes if node.op is not None and node.note]:
        lines.append(f"{counted(len(changed), 'node')} tested with a change: {listed(changed, 3)}")
    return lines


def where_it_shows(finding: Finding, model: ModelAudit | None) -> str:
    """Empty without --model."""
    if model is None or finding.on_model_inputs is None:
        return ""
    given = f"your inputs, {model.inputs}" if model.inputs else "the made-up inputs"
    return f"It shows on {given}." if finding.on_model_inputs else f"It shows only on edge values, and not on {given}."
