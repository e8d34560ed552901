"""Checks that a pattern gives graphs which are valid, and which can fail."""

import ast
from collections.abc import Iterator

from opconform.generation.graphs.drawing import Choices
from opconform.generation.graphs.evaluate import graph_case
from opconform.generation.graphs.generate import graph_cases
from opconform.generation.graphs.plain import LENGTHS, every_option, plain_graph
from opconform.judge.decisive import can_fail
from opconform.judge.expect import kernel_expectation
from opconform.judge.oracle import Oracle
from opconform.numerics.kernel_output import Invalid
from opconform.onnx_graph.validity import objection
from opconform.spec.spec import Spec


def problems(spec: Spec) -> Iterator[str]:
    assert spec.pattern
    for options in every_option(spec) if spec.pattern.statements else ():
        if problem := _problem(spec, options):
            taken = [f"{name} = {ast.unparse(spec.pattern.choices[name][number])}" for name, number in options.items()]
            yield f"with {', '.join(taken)}: {problem}" if taken else problem
    cases, oracle = graph_cases(spec, "quick"), Oracle()
    judged = sum(can_fail(each, frozenset()) for each in oracle.expectations(cases))
    yield from (fault.message for fault in oracle.faults)
    if 2 * judged <= len(cases):
        yield f"only {judged} of its {len(cases)} cases can fail. Give its inputs `values` on which it is well defined."


def _problem(spec: Spec, options: dict[str, int]) -> str | None:
    """The first one, unless some draw in the pattern's first dtype is sound."""
    choices, found = Choices(spec.op), []
    for lengths in LENGTHS:
        try:
            typed = plain_graph(spec, choices, spec.dtypes[spec.main_variable][0], lengths, None, options)
            complaint = objection(kernel_expectation(graph_case(spec, typed, "plain")))
        except Invalid as invalid:
            found.append(f"the graph is invalid: {invalid}")
            continue
        if complaint is None:
            return None
        found.append(f"ONNX takes the graph as invalid: {complaint}")
    return found[0]
