"""Sorts findings into causes, and puts both in the order that every report uses.

A finding goes to the cause of its strongest link alone, so a chain of likenesses cannot join unrelated findings.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from opconform import dtypes
from opconform.judge.verdict import FAILING, WORST_FIRST, Verdict
from opconform.results.complaints import reason
from opconform.results.example_records import Tensor
from opconform.results.examples import failing_output, main_dtype, stored_at
from opconform.results.records import Blame, Cause, Condition, Finding, GraphFacts, Impact, Op, Results
from opconform.results.source_places import PLACE, crash_place
from opconform.results.titles import graph_title, last_words_title, refusal_title, shared_title, site_title
from opconform.spec.common_rules import COMMON_RULES
from opconform.text import dotted_id

# What a language or an array library says of any caller's mistake.
_GENERIC = re.compile(
    r"out of (bounds|range|memory)|divi\w+ by zero|broadcast|reshape|cannot convert|Aborted\(|allocat"
    r"|\b(Index|Key|Type|Attribute|Axis|Name|UnboundLocal|Overflow)Error\b",
    re.IGNORECASE,
)
_LLVM_ERROR = re.compile(r"^LLVM ERROR: (.*)", re.MULTILINE)
_KEY_ERROR = re.compile(r"KeyError: (\S+)")
# A message with fewer words than this, and no place in the source, could be written in several places.
_DISTINCTIVE_WORDS = 7
_FEWEST_WORDS = 4
# The names of a graph's tensors, and its shapes.
_DETAILS = re.compile(r"'[^']*'|\"[^\"]*\"|[\[({].*[\])}]")
# Messages leave out a dtype's name where it has a digit. These of torch's have none.
_DTYPE_WORDS = frozenset(("Bool", "Byte", "Char", "Short", "Int", "Long", "Half", "Float", "Double"))
# Most cases have values of each kind, and small examples have a rank or an extra input by chance.
_SPECIFIC_KINDS = ("attribute", "input", "outputs", "length")


@dataclass(frozen=True)
class _Link:
    """What the findings of one cause have in common."""

    kind: Literal["explanation", "site", "last-words", "refusal", "conditions", "pass", "nodes", "none"]
    backend: str
    words: tuple[str, ...]
    """For the cause's id."""
    details: Hashable = ()
    blame: Blame | None = field(default=None, repr=False)


def rank(verdict: Verdict, impact: Impact | None) -> tuple[bool, bool, int]:
    """Failing verdicts first, so that a rare crash is never below a common loss of precision."""
    return verdict not in FAILING, impact != "ordinary", WORST_FIRST.index(verdict)


def with_causes(results: Results) -> Results:
    """The same run with its causes worked out afresh."""
    ops = {op.op: op for op in results.ops}
    place = {backend.name: number for number, backend in enumerate(results.backends)}
    ordered = sorted(results.findings, key=lambda f: (rank(f.verdict, f.impact), place.get(f.backend, 0), f.op, f.id))
    groups: dict[_Link, list[Finding]] = {}
    for finding in ordered:
        op = ops.get(finding.op) or Op(op=finding.op, family=finding.op, onnx_op=None, summary="")
        groups.setdefault(_link(finding, op), []).append(finding)
    groups = dict(part for link, group in groups.items() for part in _by_blame(link, group))
    names = {link: _name(link, group) for link, group in groups.items()}
    uses = Counter(names.values())
    causes = [
        Cause(
            id=names[link] if uses[names[link]] == 1 else f"{names[link]}.{_digest(link)}",
            backend=link.backend,
            title=_title(link, group) + (f" (the {link.blame}'s fault)" if link.blame else ""),
            impact=group[0].impact,
            verdict=min((finding.verdict for finding in group), key=WORST_FIRST.index),
            blame=link.blame,
            findings=[finding.id for finding in group],
        )
        for link, group in groups.items()
    ]
    causes.sort(key=lambda cause: (rank(cause.verdict, cause.impact), -len(cause.findings)))
    cause_of = {name: cause.id for cause in causes for name in cause.findings}
    findings = [finding.model_copy(update={"cause": cause_of[finding.id]}) for finding in ordered]
    return results.model_copy(update={"findings": findings, "causes": causes})


def _by_blame(link: _Link, group: list[Finding]) -> list[tuple[_Link, list[Finding]]]:
    """A converter's fault is not its runtime's. A finding that could not be laid at either goes with the first."""
    blames = [finding.route.blame if finding.route else None for finding in group]
    first = next(filter(None, blames), None)
    parts: dict[Blame | None, list[Finding]] = {}
    for finding, blame in zip(group, blames, strict=True):
        parts.setdefault(blame or first, []).append(finding)
    return [(replace(link, blame=blame), part) for blame, part in parts.items()]


def has_causes(results: Results) -> bool:
    """Whether the findings and the causes name each other."""
    members = [(name, cause.id) for cause in results.causes for name in cause.findings]
    none_is_empty = all(cause.findings for cause in results.causes)
    return none_is_empty and sorted(members) == sorted((finding.id, finding.cause) for finding in results.findings)


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:8]


def _name(link: _Link, group: Sequence[Finding]) -> str:
    """A cause that is only known by its one finding has that finding's id."""
    if link.kind == "none" or (link.kind in ("conditions", "nodes") and len(group) == 1):
        return dotted_id(group[0].id.split("."))
    return dotted_id([link.backend, *link.words, link.blame])


def _title(link: _Link, group: Sequence[Finding]) -> str:
    if explanation := group[0].explanation:
        return explanation.title
    if group[0].graph:
        return graph_title(group)
    if link.kind == "site":
        return site_title(group, str(link.details))
    if link.kind == "last-words" and (said := _LLVM_ERROR.search(group[0].example.message)):
        return last_words_title(group, said[1])
    return refusal_title(group) if link.kind == "refusal" else shared_title(group)


def _link(finding: Finding, op: Op) -> _Link:
    if finding.explanation:
        return _Link("explanation", finding.backend, (finding.explanation.name,))
    if finding.graph:
        return _of_graph(finding, finding.graph)
    return (
        _by_site(finding)
        or _by_last_words(finding)
        or _by_missing_key(finding)
        or _by_refusal(finding, op)
        or _by_conditions(finding, op)
        or _Link("none", finding.backend, (finding.id,))
    )


def _of_graph(finding: Finding, graph: GraphFacts) -> _Link:
    """Any pattern may lead to a fault, so the pattern says nothing of the cause."""
    if graph.passes:
        return _Link("pass", finding.backend, ("pass", graph.passes[0]))
    if site := _by_site(finding):
        return site
    complaint = _DETAILS.sub("", reason(finding.example.message))
    words = [word for word in re.findall(r"\b[^\W\d]+\b", complaint) if word not in graph.ops]
    if finding.symptom == "refused" and len(words) >= _FEWEST_WORDS and not _GENERIC.search(finding.example.message):
        return _Link("refusal", finding.backend, ("graphs", "refusal", _digest(words)))
    ops = sorted(set(graph.ops))
    how = "" if finding.symptom in ("value", "refused", "died", "hung") else finding.symptom
    return _Link("nodes", finding.backend, ("graphs", "-".join(ops), finding.verdict, how), (finding.rule, *words))


def _by_site(finding: Finding) -> _Link | None:
    message = finding.example.message
    if finding.symptom != "died" or (place := crash_place(message)) is None:
        return None
    file, line = place
    # A file with no folder had an absolute path, as a library's has. Any caller may trip its checks.
    if "/" not in file and _GENERIC.search(message):
        return None
    short = re.sub(r"\W+", "-", "/".join(file.split("/")[-2:]))
    return _Link("site", finding.backend, ("crash", f"{short}-{line}"), f"{file}:{line}")


def _by_last_words(finding: Finding) -> _Link | None:
    """LLVM names no place as it aborts, but says why."""
    said = _LLVM_ERROR.search(finding.example.message) if finding.symptom == "died" else None
    words = re.findall(r"\b[^\W\d]+\b", said[1]) if said else []
    if len(words) < _FEWEST_WORDS:
        return None
    return _Link("last-words", finding.backend, ("crash", _digest(words)))


def _by_missing_key(finding: Finding) -> _Link | None:
    """A converter looks up each op's dtypes in the same table, so a key that it lacks is one fault."""
    missing = _KEY_ERROR.fullmatch(finding.example.message)
    if not (missing and finding.route and finding.route.stage == "convert"):
        return None
    # Dtypes of one kind differ in the number of bits.
    key = missing[1] if missing[1].isdecimal() else re.sub(r"\d+", "", missing[1])
    return _Link("refusal", finding.backend, ("refusal", _digest(key)))


def _refusal_words(finding: Finding) -> list[str]:
    """Where the message names its place in the source, the chain of callers is left out."""
    text = finding.example.message
    if PLACE.search(text):
        text = reason(text)
    elif finding.signature:
        text = finding.signature.message
    return [word for word in re.findall(r"\b[^\W\d]+\b", text) if word not in _DTYPE_WORDS]


def _without_name(words: Sequence[str], op: Op) -> tuple[str, ...]:
    return tuple(word for word in words if word.lower() not in (op.op.lower(), (op.onnx_op or "").lower()))


def _by_refusal(finding: Finding, op: Op) -> _Link | None:
    message, words = finding.example.message, _refusal_words(finding)
    if finding.symptom != "refused" or not words or _GENERIC.search(message):
        return None
    places, shared = PLACE.findall(message), _without_name(words, op)
    # A message that fills in the op's name may come from a check that the backend makes after any op.
    is_distinctive = len(words) >= _DISTINCTIVE_WORDS and len(shared) == len(words)
    scope = "" if places or is_distinctive else f"{op.family}-ops"
    # With no place to go by, the same words may come from a final check that several faults reach.
    details = tuple(places[-1:]) if places or scope else (finding.rule,)
    # The digest leaves out the lines, which move from one version of a backend to the next.
    return _Link("refusal", finding.backend, (scope, "refusal", _digest(shared)), details)


def _by_conditions(finding: Finding, op: Op) -> _Link | None:
    signature = finding.signature
    common = COMMON_RULES.get(finding.rule)
    if signature is None or finding.flaky or (common and common.about_dtype_range):
        return None
    # A `differs` is defined by its rule. Any other finding may need more than its experiments got to try.
    if not signature.complete and finding.verdict != "differs":
        return None
    specific = [each for each in signature.conditions if each.name and each.kind in _SPECIFIC_KINDS]
    if not specific and (finding.rule not in signature.rules or (common and common.broken_per_op)):
        return None
    settings = sorted(repr(_setting(finding, condition)) for condition in specific)
    how = "" if finding.symptom in ("value", "refused", "died", "hung") else finding.symptom
    names = sorted({condition.name for condition in specific} - {finding.rule})
    words = f"{op.family}-ops", finding.rule, finding.verdict, how, "-".join(names)
    is_float = dtypes.is_float(main_dtype(finding.example))
    return _Link(
        "conditions", finding.backend, words, (*settings, is_float, _outcome(finding, op), _first_empty_input(finding))
    )


def _setting(finding: Finding, condition: Condition) -> tuple[Hashable, ...]:
    """Ops name their inputs differently. A mode says what a condition is about, and a number only where it showed."""
    value = finding.example.attributes.get(condition.subject) if condition.kind == "attribute" else None
    mode = value if isinstance(value, str | bool) else None
    return condition.kind, condition.name, condition.axis, condition.above, mode


def _outcome(finding: Finding, op: Op) -> tuple[str, ...]:
    """How the example fails, in terms that other ops share."""
    example = finding.example
    if finding.symptom == "refused":
        return _without_name(_refusal_words(finding), op)
    if finding.symptom == "died":
        return (example.message.partition("\n")[0],)
    if not example.elements:
        return ()
    tensors = failing_output(example, example.expected), failing_output(example, example.actual)
    return tuple(_kind_of_value(tensor, example.elements[0]) for tensor in tensors if tensor)


def _kind_of_value(tensor: Tensor, position: int) -> str:
    value = stored_at(tensor, position)
    if value == "nan":
        return "nan"
    return "infinite" if value in ("inf", "-inf") else "finite"


def _first_empty_input(finding: Finding) -> tuple[tuple[int, str | None], ...]:
    """The first empty input's position and delivery, if there is one. The tuple's form is hashed into causes' ids."""
    for number, x in enumerate(finding.example.inputs):
        if x and not x.size and x.delivery != "static":
            return ((number, x.delivery),)
    return ()
