"""The title of a cause that has no explanation: a sentence made of what its findings showed."""

from collections.abc import Sequence

from opconform.judge.verdict import Symptom, Verdict
from opconform.results.complaints import complaint
from opconform.results.examples import failing_output, stored_at
from opconform.results.records import Finding
from opconform.spec.common_rules import COMMON_RULES
from opconform.text import listed

_MOST_OPS, _MOST_DTYPES, _MOST_CONDITIONS, _MOST_NODES = 3, 3, 2, 5
_LONGEST_CONDITION = 56
# The verb for one op, the verb for several, and what follows it.
_Predicate = tuple[str, str, str]
_BY_SYMPTOM: dict[Symptom, _Predicate] = {
    "value": ("gives", "give", "wrong values"),
    "shape": ("gives", "give", "the wrong shape"),
    "dtype": ("gives", "give", "the wrong dtype"),
    "outputs": ("gives", "give", "the wrong number of outputs"),
    "accepted": ("accepts", "accept", "invalid input"),
    "refused": ("refuses", "refuse", "valid input"),
    "died": ("crashes", "crash", ""),
    "hung": ("hangs", "hang", ""),
    "memory": ("misuses", "misuse", "memory"),
}
_UNPROMISED: dict[tuple[Verdict, Symptom], _Predicate] = {
    ("differs", "value"): ("gives", "give", "other values"),
    ("differs", "shape"): ("gives", "give", "another shape"),
    ("differs", "refused"): ("refuses", "refuse", "input"),
    ("imprecise", "value"): ("loses", "lose", "precision"),
}
# Most specs give their base rule one of these names. Breaking it says no more than "wrong values" does.
_USUAL_BASE_RULES = ("formula", "composition")


def _rule_phrase(name: str) -> str:
    if name in COMMON_RULES:
        return COMMON_RULES[name].title
    return "" if name in _USUAL_BASE_RULES else f"under the rule {name}"


def _clause(group: Sequence[Finding]) -> str:
    """Such as "softmax, log_softmax crash with an empty tensor". It says only what holds for every finding."""
    first, ops = group[0], sorted({finding.op for finding in group})
    singular, plural, rest = _UNPROMISED.get((first.verdict, first.symptom), _BY_SYMPTOM[first.symptom])
    subject = f"{', '.join(ops[:-1])} and {ops[-1]}" if 1 < len(ops) <= _MOST_OPS else listed(ops, _MOST_OPS)
    words = [subject, plural if len(ops) > 1 else singular, rest]
    failing = list(dict.fromkeys(dtype for finding in group for dtype in finding.dtypes))
    if len(failing) <= _MOST_DTYPES and all(finding.passing_dtypes for finding in group):
        words.append(f"in {listed(failing)}")
    if all(finding.rule == first.rule for finding in group):
        words.append(_rule_phrase(first.rule))
    return " ".join(filter(None, words))


def _quoted(finding: Finding) -> str:
    return complaint(finding.example.message)


def _after_calls(group: Sequence[Finding]) -> str:
    """The op that fails may only be the victim of one that damaged the process's memory."""
    if not all(finding.example.earlier for finding in group):
        return ""
    ops = dict.fromkeys(call.op for finding in group for call in finding.example.earlier)
    return f"after earlier calls of {listed(ops, _MOST_OPS)}"


def _actual_for_expected(finding: Finding) -> str:
    """What the example gave, beside what it should have."""
    example = finding.example
    actual, expected = failing_output(example, example.actual), failing_output(example, example.expected)
    if actual is None or expected is None:
        return ""
    if finding.symptom == "shape":
        return f"{actual.shape} for {expected.shape}"
    if finding.symptom == "dtype":
        return f"{actual.dtype} for {expected.dtype}"
    if not example.elements:
        return ""
    values = [stored_at(tensor, example.elements[0]) for tensor in (actual, expected)]
    if None in values:
        return ""
    return " for ".join(str(value).lower().removesuffix(".0") for value in values)


def _conditions(group: Sequence[Finding]) -> str:
    if after := _after_calls(group):
        return after
    shared = [
        condition for condition in group[0].conditions if all(condition in finding.conditions for finding in group)
    ]
    return "; ".join([condition for condition in shared if len(condition) <= _LONGEST_CONDITION][:_MOST_CONDITIONS])


def shared_title(group: Sequence[Finding]) -> str:
    conditions = _conditions(group)
    if not conditions and group[0].symptom == "refused":
        return refusal_title(group)
    sentence = ", ".join(filter(None, [_clause(group), conditions]))
    instance = _actual_for_expected(group[0]) if len(group) == 1 else ""
    return f"{sentence}: {instance}" if instance else sentence


def graph_title(group: Sequence[Finding]) -> str:
    """Such as "MatmulTransposeFusion: Transpose, MatMul gives wrong values: 21 for 31", from the smallest graph."""
    worst = [finding for finding in group if finding.verdict == group[0].verdict]
    first = min(worst, key=lambda finding: len(finding.graph.ops) if finding.graph else 0)
    assert first.graph
    verb, _, rest = _UNPROMISED.get((first.verdict, first.symptom), _BY_SYMPTOM[first.symptom])
    words = [
        f"a graph of {listed(first.graph.ops, _MOST_NODES)}",
        verb,
        rest,
        _rule_phrase(first.rule),
        _after_calls([first]),
    ]
    instance = _quoted(first) if first.symptom == "refused" else _actual_for_expected(first)
    return ": ".join(filter(None, [*first.graph.passes[:1], " ".join(filter(None, words)), instance]))


def site_title(group: Sequence[Finding], site: str) -> str:
    return ", ".join(filter(None, [_clause(group), _conditions(group), f"at {site}"]))


def last_words_title(group: Sequence[Finding], words: str) -> str:
    return f"{_clause(group)}: {complaint(words)}"


def refusal_title(group: Sequence[Finding]) -> str:
    return ": ".join(filter(None, [_clause(group), _quoted(group[0])]))
