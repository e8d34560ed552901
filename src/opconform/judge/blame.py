"""From a backend's answer to failures, each with the rules that it may have broken.

compare.py says which elements are bad. Such an element is `wrong` if the backend's standard promises every rule that
is in play there, and otherwise it is `differs`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from opconform.cases.case import Node
from opconform.dtypes import Array
from opconform.judge.compare import Comparison, compare
from opconform.judge.expect import Expectation, Expected
from opconform.judge.verdict import WORST_FIRST, Symptom, Terms, Verdict


@dataclass(frozen=True, eq=False)
class Failure:
    verdict: Verdict
    symptom: Symptom
    rules: frozenset[str]
    """The suspects, the base rule apart. For `differs`, only the rules that are not promised."""
    output: int = 0
    """A position in the expectation's outputs."""
    elements: Array | None = None
    message: str = ""
    promised: frozenset[str] = frozenset()
    """For `differs` and `imprecise`: the further rules that are in play, and are not suspects."""
    check: str = ""
    """The rule on buffers that a further call broke, if it is that call's failure."""

    @property
    def in_play(self) -> frozenset[str]:
        return self.rules | self.promised


def verdict_of(failures: Iterable[Failure]) -> Verdict:
    return min((failure.verdict for failure in failures), key=WORST_FIRST.index, default="pass")


def _promises(terms: Terms, node: Node, rule: str, has_answered: bool = True) -> bool:
    """No backend has to take another runtime's op. One that answers is held to that runtime's text."""
    binding = node.spec.bindings.get("onnx")
    names = (terms.standard, terms.runtime, binding.defined_by if binding and has_answered else "")
    return any(node.spec.promises(name, rule, node.opset) for name in names if name)


def _suspects(
    expectation: Expectation, rules: frozenset[str], terms: Terms, broken: Verdict
) -> tuple[Verdict, frozenset[str]]:
    """The verdict for a failure under these rules, and the rules to blame.

    `broken` is the verdict if all are promised: `wrong` for an answer, and `error` for a refusal.
    """
    node, has_answered = expectation.case.node, broken == "wrong"
    unpromised = frozenset(rule for rule in rules if not _promises(terms, node, rule, has_answered))
    if unpromised or not _promises(terms, node, node.spec.base_rule, has_answered):
        return "differs", unpromised
    return broken, rules


def is_promised(expectation: Expectation, terms: Terms) -> bool:
    """Whether the backend's own standard promises every rule that is in play in the case."""
    return _suspects(expectation, expectation.rules, terms, "error")[0] == "error"


def judge_outputs(expectation: Expectation, outputs: Sequence[Array], terms: Terms) -> list[Failure]:
    """The failures in an answer. None at all is a pass."""
    expected = expectation.outputs
    if expectation.refusal is None and len(outputs) == len(expected) and all(map(_is_identical, expected, outputs)):
        return []

    def case_failure(symptom: Symptom, output: int = 0) -> list[Failure]:
        rules = expectation.case_rules
        verdict, suspects = _suspects(expectation, rules, terms, "wrong")
        return [Failure(verdict, symptom, suspects, output, promised=rules - suspects)]

    if expectation.refusal:
        return case_failure("accepted")
    if len(outputs) != len(expected):
        return case_failure("outputs")
    for position, (want, got) in enumerate(zip(expected, outputs, strict=True)):
        if got.dtype != want.rounded.dtype:
            return case_failure("dtype", position)
        if got.shape != want.rounded.shape:
            return case_failure("shape", position)
    failures = []
    with np.errstate(all="ignore"):
        for position, (want, got) in enumerate(zip(expected, arranged(expectation, outputs), strict=True)):
            if comparison := compare(want, got, terms.liberties):
                failures += _element_failures(expectation, position, want, comparison, terms)
    return failures


def _is_identical(want: Expected, got: Array) -> bool:
    """Whether the answer is the correctly rounded one bit for bit, as most are."""
    rounded = want.rounded
    return got.dtype == rounded.dtype and got.shape == rounded.shape and got.tobytes() == rounded.tobytes()


def arranged(expectation: Expectation, outputs: Sequence[Array]) -> Sequence[Array]:
    """Outputs of the right shapes and dtypes, in the kernel's order where the op leaves the order open."""
    arrange = next((output.out.arrange for output in expectation.outputs if output.out.arrange), None)
    return arrange(list(outputs)) if arrange else outputs


def _grouped_elements(
    expectation: Expectation, want: Expected, comparison: Comparison, terms: Terms
) -> dict[tuple[Verdict, frozenset[str]], Array]:
    """A mask of the failing elements for each verdict and set of suspects."""
    masks, node = dict(want.masks), expectation.case.node
    for rule in masks.keys() & want.out.precision_rules:
        if not _promises(terms, node, rule):
            masks[rule] = masks[rule] & ~comparison.not_finite
    for rule, mask in comparison.departures.items():
        masks[rule] = masks.get(rule, False) | mask
    # An element's code has a bit for each rule in play there, so each set of rules is looked up only once.
    names = list(masks)
    codes = np.zeros(want.value.shape, np.int64)
    for bit, mask in enumerate(masks.values()):
        codes = codes | (np.asarray(mask, np.int64) << bit)
    found: dict[tuple[Verdict, frozenset[str]], Array] = {}
    for code in np.unique(codes[comparison.bad]).tolist():
        rules = expectation.case_rules | {name for bit, name in enumerate(names) if code >> bit & 1}
        key = _suspects(expectation, rules, terms, "wrong")
        found[key] = found.get(key, False) | (comparison.bad & (codes == code))
    if comparison.imprecise.any():
        found["imprecise", frozenset()] = comparison.imprecise
    return found


def element_verdicts(expectation: Expectation, output: Array, terms: Terms) -> dict[Verdict, Array]:
    """For an op with one output: a mask of the elements that have each verdict other than `pass`."""
    (want,) = expectation.outputs
    masks: dict[Verdict, Array] = {}
    if comparison := compare(want, output, terms.liberties):
        for (verdict, _), mask in _grouped_elements(expectation, want, comparison, terms).items():
            masks[verdict] = masks.get(verdict, False) | mask
    return masks


def _element_failures(
    expectation: Expectation, position: int, want: Expected, comparison: Comparison, terms: Terms
) -> list[Failure]:
    """One failure for each smallest set of rules that some failing element lies under."""
    found = _grouped_elements(expectation, want, comparison, terms)

    def in_play(elements: Array) -> frozenset[str]:
        masks = (*want.masks.items(), *comparison.departures.items())
        return expectation.case_rules | {rule for rule, mask in masks if np.all(mask | ~elements)}

    return [
        Failure(verdict, "value", rules, position, np.asarray(elements), promised=in_play(elements) - rules)
        for (verdict, rules), elements in found.items()
        if not any(verdict == other and fewer < rules for other, fewer in found)
    ]


def judge_invalid_output(expectation: Expectation, message: str, terms: Terms) -> list[Failure]:
    """The failure in returning something that is no tensor."""
    verdict, rules = _suspects(expectation, expectation.case_rules, terms, "wrong")
    return [Failure(verdict, "outputs", rules, message=message)]


def judge_refusal(expectation: Expectation, message: str, terms: Terms) -> list[Failure]:
    """The failure, if any, in raising an error for this case."""
    if expectation.refusal:
        return []
    stated = expectation.case.node.spec.rules
    about_input = frozenset(rule for rule in expectation.rules if not stated[rule].values_only)
    verdict, rules = _suspects(expectation, about_input, terms, "error")
    return [Failure(verdict, "refused", rules, message=message, promised=expectation.rules - rules)]
