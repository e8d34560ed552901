"""The sentences that every report shares."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from opconform.judge.verdict import FAILING, LIBERTIES, NOT_JUDGED, WORST_FIRST, Verdict
from opconform.report import models
from opconform.results.judged_share import Share, run_share
from opconform.results.merge import backend_run
from opconform.results.records import NOT_FINITE_ULPS, Backend, Cause, Count, Finding, Impact, Note, Results, Sweep
from opconform.text import counted, listed, printable

MEANINGS: dict[Verdict, str] = {
    "crash": "the backend's process died",
    "timeout": "the backend hung",
    "wrong": "breaks a rule that the backend's standard promises",
    "error": "refused valid input without stating a limit",
    "differs": "departs from a rule that its standard does not promise",
    "imprecise": "inside the hard error bound, outside the tight budget",
    "undecided": "inside a bound that a plainly wrong answer would be too, or it fails for a fault that is not its own",
    "unsupported": "the backend itself says that it lacks the feature",
    "pass": "right values, shape and dtype, or a due refusal",
}
LETTERS: dict[Verdict, str] = dict(zip(WORST_FIRST, "CTWEdi?-.", strict=True))
IMPACTS: dict[Impact, str] = {
    "ordinary": "seen with the values, shapes and dtypes of everyday models",
    "edge": "seen only with unusual values, shapes or dtypes",
}
CUT_SHORT = "Its experiments were cut short, so it may need more conditions than are listed."
NOT_FINITE = "off by a NaN or an infinity"
PARTIAL = "partial"
PARTIAL_MEANING = "passes where it was judged, which is under half of it"
INCOMPLETE = "Incomplete run: some cases were not run, so a finding that is absent may still exist."

_SYMPTOMS = {
    "value": "values differ",
    "shape": "the output's shape differs",
    "dtype": "the output's dtype differs",
    "outputs": "the number of outputs differs",
    "accepted": "accepts input that it should refuse",
    "refused": "refuses valid input",
    "died": "dies",
    "hung": "hangs",
    "memory": "misuses memory",
}
_NOTE_KINDS = {
    "fault": "our fault (opconform or an adapter), not the backend's",
    "lost": "backend lost",
    "skipped": "skipped",
    "unsteady": "unsteady",
    "unsupported": "unsupported",
    "single-op": "undecided graphs",
    "source": "undecided on a route",
}
_MANY_NOTES = ("unsupported", "single-op", "source")
_STAGES = {"convert": "as it is converted", "compile": "as it is compiled", "run": "as it runs"}
_MOST_UNSUPPORTED = 5


def worst(verdicts: Mapping[Verdict, int]) -> Verdict:
    """The verdict that stands for many cases: the worst of those that were judged, if any was."""
    present = [verdict for verdict in WORST_FIRST if verdicts.get(verdict)]
    judged = [verdict for verdict in present if verdict not in NOT_JUDGED]
    if judged:
        return judged[0]
    return present[0] if present else "unsupported"


def is_partial(verdicts: Mapping[Verdict, int], share: Share) -> bool:
    """Whether a cell has only passes to show, and too few of them to read as a pass."""
    return worst(verdicts) == "pass" and share.is_minority


def tally(verdicts: Mapping[Verdict, int]) -> str:
    return ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in WORST_FIRST if verdicts.get(verdict))


def unit(results: Results) -> str:
    """What the tables count."""
    return "input" if results.selection.source == "sweep" else "case"


def counts(results: Results) -> list[Count]:
    """A sweep saves only its few sample cases as counts, so its inputs stand in for them here."""
    if unit(results) == "case":
        return results.counts
    swept: dict[tuple[str, str, str], Counter[Verdict]] = defaultdict(Counter)
    for sweep in results.sweeps:
        swept[sweep.backend, sweep.op, sweep.dtype].update(sweep.verdicts)
    rows = []
    for count in results.counts:
        # A dtype that is declined was given no inputs, and a verdict that only a sample got must still show.
        sampled = {verdict: 0 if verdict == "unsupported" else n for verdict, n in count.verdicts.items()}
        rows.append(count.model_copy(update={"verdicts": sampled | swept[count.backend, count.op, count.dtype]}))
    return rows


def judged_ops(results: Results) -> list[str]:
    """The ops of which some case was judged. Any other has not passed."""
    judged = {op for (op, _), verdicts in cells(results).items() if worst(verdicts) not in NOT_JUDGED}
    return [op.op for op in results.ops if op.op in judged]


def cells(results: Results) -> dict[tuple[str, str], Counter[Verdict]]:
    """Cases by verdict, for each op and backend."""
    table: dict[tuple[str, str], Counter[Verdict]] = defaultdict(Counter)
    for count in counts(results):
        table[count.op, count.backend].update(count.verdicts)
    return dict(table)


def totals(results: Results) -> dict[str, Counter[Verdict]]:
    """Cases by verdict, for each backend."""
    table: dict[str, Counter[Verdict]] = {backend.name: Counter() for backend in results.backends}
    for count in counts(results):
        table.setdefault(count.backend, Counter()).update(count.verdicts)
    return table


def headlines(results: Results) -> list[tuple[str, bool]]:
    """Each with whether it tells of a failure. For a model, the first says whether its outputs are right."""
    has_failures = any(finding.verdict in FAILING for finding in results.findings)
    return [*(models.answers(results.model) if results.model else ()), (_on_findings(results), has_failures)]


def headline(results: Results) -> str:
    return headlines(results)[0][0]


def _on_findings(results: Results) -> str:
    failing = [finding for finding in results.findings if finding.verdict in FAILING]
    judged = len(judged_ops(results))
    if failing:
        ops = len({finding.op for finding in failing})
        where = f"{ops} of {judged} ops" if judged > 1 else failing[0].op
        causes = sum(cause.verdict in FAILING for cause in results.causes)
        return f"{counted(causes, 'cause')} of {counted(len(failing), 'failing finding')} in {where}"
    return f"No failing findings in {counted(judged, 'op')}" if judged else "No case was judged"


def subhead(results: Results) -> str:
    size = f"Judged {run_share(results)}"
    if unit(results) == "input":
        size += f", with {counted(sum(total.total() for total in totals(results).values()), 'input')}"
    found = tally(Counter(cause.verdict for cause in results.causes))
    failing = [cause for cause in results.causes if cause.verdict in FAILING]
    if any(cause.impact for cause in failing):
        found += f"; {sum(cause.impact == 'ordinary' for cause in failing):,} failing on ordinary input"
    selection = results.selection
    depths = dict.fromkeys(backend_run(results, backend).depth for backend in results.backends) or [results.depth]
    settings: list[str] = [f"depth {' or '.join(depths)}", f"seed {results.seed}"]
    if selection.source in ("sweep", "vectors"):
        settings = [selection.source]
    if selection.dtypes:
        settings.append(f"only {listed(selection.dtypes)}")
    if selection.opset:
        settings.append(f"opset {selection.opset}")
    if selection.replaced:
        settings.append(f"your own spec in the place of the shipped {listed(selection.replaced)}")
    if selection.shard:
        settings.append("shard {}/{}".format(*selection.shard))
    ran = f"{size} on {counted(len(results.backends), 'backend')} in {results.seconds:,.1f} s"
    return f"{f'Causes: {found}. ' if found else ''}{ran} ({', '.join(settings)})."


def uneven_runs(results: Results) -> dict[str, str]:
    """Each backend's depth and ops, if they are not the same for all. Their counts cannot be compared then."""
    words = {}
    for backend in results.backends:
        run = backend_run(results, backend)
        some = f", {run.ops:,} of {counted(len(results.ops), 'op')}" if run.ops < len(results.ops) else ""
        words[backend.name] = run.depth + some
    is_even = set(words.values()) <= {results.depth}
    return {} if is_even else words


def members(results: Results) -> dict[str, list[Finding]]:
    """The findings of each cause, by its id."""
    found: dict[str, list[Finding]] = defaultdict(list)
    for finding in results.findings:
        found[finding.cause].append(finding)
    return found


def extent(findings: Sequence[Finding], most_ops: int = 0) -> str:
    """How many findings and ops a cause has, with up to `most_ops` of its ops by name. Empty if it has one finding."""
    ops = sorted({finding.op for finding in findings})
    where = listed(ops, most_ops) if most_ops else counted(len(ops), "op")
    return f"{counted(len(findings), 'finding')} in {where}" if len(findings) > 1 else ""


def cause_line(cause: Cause, findings: Sequence[Finding], most_ops: int = 0) -> str:
    """The title of an explanation names no op, so that of a lone finding is added."""
    where = extent(findings, most_ops) or (f"in {findings[0].op}" if findings[0].explanation else "")
    return f"{cause.title} ({where})" if where else cause.title


def one_per_cause_first(results: Results) -> list[Finding]:
    """The first finding of each cause, and then the others. Failing ones still come before the rest."""
    place = {cause.findings[0]: number for number, cause in enumerate(results.causes)}
    return sorted(results.findings, key=lambda f: (f.verdict not in FAILING, place.get(f.id, len(place))))


def is_cut_short(finding: Finding) -> bool:
    return finding.signature is not None and not finding.signature.complete


def liberties(backend: Backend) -> str:
    return "; ".join(f"{name} ({LIBERTIES[name]})" if name in LIBERTIES else name for name in backend.liberties)


def scope(finding: Finding) -> str:
    """What the failing cases share, and what passes."""
    seen = "seen in" if finding.cases >= len(finding.dtypes) else "experiments show it in"
    parts = [f"{_SYMPTOMS[finding.symptom]} in {counted(finding.cases, 'case')}; {seen} {', '.join(finding.dtypes)}"]
    if finding.opsets:
        parts.append(f"opset {listed(finding.opsets)}")
    if finding.passing_dtypes:
        parts.append(f"passes in {listed(finding.passing_dtypes, 12)}")
    return "; ".join(parts)


def notes(results: Results) -> list[str]:
    """Every note that puts the run in doubt, then the largest few reasons for declining."""
    ordered = sorted(results.notes, key=lambda note: -note.cases)
    lines: list[str] = []
    for kind, words in _NOTE_KINDS.items():
        own = [note for note in ordered if note.kind == kind]
        shown = own[:_MOST_UNSUPPORTED] if kind in _MANY_NOTES else own
        lines += map(note_line, shown)
        if more := len(own) - len(shown):
            lines.append(f"{words}: {counted(more, 'further reason')} in results.json")
    taken = [
        f"ops taken from {printable(b.name)}: {listed(b.ops, 40) or 'none'}"
        for b in results.backends
        if b.ops is not None
    ]
    return [*lines, *taken, *_other_kernels(results)]


def _other_kernels(results: Results) -> list[str]:
    ops: dict[str, dict[tuple[str, str], int]] = defaultdict(Counter)
    for count in results.counts:
        if count.kernel_dtype:
            ops[count.backend][count.dtype, count.kernel_dtype] += 1
    return [
        f"another dtype's kernel: {printable(backend)} runs "
        + ", ".join(f"{dtype} as {other} in {counted(number, 'op')}" for (dtype, other), number in sorted(own.items()))
        for backend, own in ops.items()
    ]


def route_line(finding: Finding) -> str:
    """Who is to blame on a converter's route, and what showed it."""
    route = finding.route
    if route is None:
        return ""
    other = "on the built-in kernels" if route.onnx_ops else "without the runtime"
    if route.stage == "convert":
        return "the converter: it fails as it is converted"
    blame = {
        "converter": f"the converter: its output fails {other} too",
        "runtime": f"the runtime: the converter's output passes {other}",
        None: "no experiment could tell the converter from the runtime",
    }[route.blame]
    if route.relies_on:
        blame = f"the converter: its output needs {listed(route.relies_on)}, which ONNX does not promise"
    when = f"; it fails {_STAGES[route.stage]}" if route.stage and finding.example.actual is None else ""
    return blame + when + (f"; the ONNX model has {listed(route.onnx_ops, 12)}" if route.onnx_ops else "")


def note_line(note: Note) -> str:
    where = " on ".join(name for name in (note.op, note.backend) if name)
    about = ", ".join(part for part in (where, counted(note.cases, "case") if note.cases else "") if part)
    message = printable(note.message, 200 if note.kind in _MANY_NOTES else 2000)
    if note.traceback:
        message += " Its traceback is in results.json."
    kind = "your reference failed, so these cases were not judged" if note.in_reference else _NOTE_KINDS[note.kind]
    return ": ".join(part for part in (kind, about, message) if part)


def sweep_line(sweep: Sweep) -> str:
    inputs = counted(sweep.inputs, f"{sweep.dtype} input")
    if sweep.output_dtype != sweep.dtype:
        inputs += f" to {sweep.output_dtype}"
    line = f"{sweep.op} on {sweep.backend}, {inputs}: {tally(sweep.verdicts)}"
    if sweep.worst_ulps >= NOT_FINITE_ULPS:
        return f"{line}; worst {NOT_FINITE} at {listed(sweep.worst_at)}"
    ulps = f"{sweep.worst_ulps:,.0f}" if 1e3 <= sweep.worst_ulps < 1e12 else f"{sweep.worst_ulps:.4g}"
    return f"{line}; worst {ulps} ULPs at {listed(sweep.worst_at)}" if sweep.worst_at else line


def sweep_intervals(sweep: Sweep, most: int = 6) -> list[str]:
    off = [interval for interval in sweep.intervals if interval.verdict != "pass"]
    off.sort(key=lambda interval: (WORST_FIRST.index(interval.verdict), -interval.inputs))
    lines = [f"{i.verdict} from {i.low} to {i.high} ({counted(i.inputs, 'input')})" for i in off[:most]]
    if len(off) > most:
        lines.append(f"and {counted(len(off) - most, 'more interval')}")
    return lines
