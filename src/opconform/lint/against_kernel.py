"""Do a spec's cases agree with its kernel, and reach every rule, dtype and attribute value?"""

from collections.abc import Iterator

from opconform import literals
from opconform.cases.case import Case, fits_opset
from opconform.cases.written import written_cases
from opconform.generation.generate import generated_cases
from opconform.judge.blame import judge_outputs
from opconform.judge.decisive import can_fail
from opconform.judge.expect import Expectation, KernelFault, expect, kernel_expectation
from opconform.judge.verdict import NARROW_ACCUMULATOR, Terms
from opconform.numerics.kernel_output import Invalid
from opconform.onnx_graph.validity import objection
from opconform.ops.lookup import kernel_for
from opconform.spec.common_rules import COMMON_RULES
from opconform.spec.spec import BUILTIN, Spec

_MOST_INVALID = 0.2
_MOST_UNDECIDED = 0.01


def problems(spec: Spec) -> Iterator[str]:
    written = written_cases(spec)
    named = {rule for case in spec.cases for rule in case.rule}
    if any(port.shape is not None for port in spec.inputs.values()):
        # Its base rule is that the reference is right, which no written case has to show.
        named.add(spec.base_rule)
    for rule in (rule for rule in spec.stated_rules if rule not in named):
        yield f"the rule {rule} has no written case in {spec.op}."
    if kernel_for(spec) is None:
        return
    for case in written:
        yield from (f"case {case.name!r} in {case.node.dtype}: {problem}" for problem in _written(case))
    if spec.generate:
        yield from _generated(spec)
    if spec.shipped and not any(recipe.size == "large" for recipe in spec.generate):
        yield "`generate` has no recipe with `size: large`."


def _reached(expectation: Expectation) -> set[str]:
    reached = {expectation.case.node.spec.base_rule, *expectation.rules}
    for output in expectation.outputs:
        reached |= output.out.departures.keys()
        for rule in COMMON_RULES.values():
            if rule.can_show_in_answer and rule.can_show_in_answer(output.value):
                reached.add(rule.name)
    return reached


def _written(case: Case) -> Iterator[str]:
    assert case.stated
    try:
        own = kernel_expectation(case)
    except Invalid as invalid:
        yield f"the reference finds it invalid: {invalid}."
        return
    except KernelFault as fault:
        if case.stated.outputs is not None or case.node.spec.shipped:
            yield str(fault)
        return
    if own.refusal:
        if case.stated.outputs is not None or own.refusal not in case.stated.rules:
            yield f"the reference refuses it under {own.refusal}."
        return
    outputs = [output.rounded for output in own.outputs]
    if judge_outputs(expect(case), outputs, Terms(BUILTIN, frozenset([NARROW_ACCUMULATOR]))):
        yield f"the reference gives {[(output.shape, literals.to_scalars(output)[:24]) for output in outputs]}."
    if case.node.spec.shipped and (idle := set(case.stated.rules) - _reached(own)):
        yield f"it does not bring {', '.join(sorted(idle))} into play."
    if problem := objection(own):
        yield f"ONNX objects: {problem}"


def _generated(spec: Spec) -> Iterator[str]:
    cases = generated_cases(spec, large_depth="quick")
    reached: set[str] = set()
    valid: list[Case] = []
    rejections: list[str] = []
    undecided: list[Case] = []
    for case in cases:
        try:
            expectation = kernel_expectation(case)
        except Invalid as invalid:
            rejections.append(str(invalid))
            continue
        except KernelFault as fault:
            yield f"on generated cases, {fault}"
            continue
        if not valid or valid[-1].node is not case.node:
            if not fits_opset(case):
                yield f"generated cases use what opset {case.node.opset} lacks: {case.node.attributes}."
            elif not expectation.refusal and (problem := objection(expectation)):
                shapes = [None if x is None else x.shape for x in case.inputs]
                yield f"ONNX objects to {case.name}, with {shapes} and {case.node.attributes}: {problem}"
        valid.append(case)
        reached |= _reached(expectation)
        if spec.shipped and not can_fail(expectation, frozenset()):
            undecided.append(case)
    if len(rejections) > _MOST_INVALID * len(cases):
        yield f"{len(rejections)} of {len(cases)} generated cases are invalid, such as: {rejections[0]}."
    if undecided and len(undecided) >= _MOST_UNDECIDED * len(valid):
        yield f"{len(undecided)} of {len(valid)} cases would pass a wrong answer, such as {undecided[0].name}."
    for rule in sorted(reached - spec.rules.keys()):
        yield f"the reference marks the rule {rule}, which the spec does not state."
    refusals = {rule for case in spec.cases if case.expect == "refusal" for rule in case.rule}
    for rule in sorted(spec.stated_rules.keys() - reached - refusals) if spec.shipped else ():
        yield f"no generated case reaches the rule {rule}."
    yield from _gaps(spec, valid)


def _gaps(spec: Spec, cases: list[Case]) -> Iterator[str]:
    nodes = {case.node for case in cases}
    for name, allowed in spec.dtypes.items():
        if missing := set(allowed) - {node.types[name] for node in nodes}:
            yield f"no generated case has {name} = {', '.join(sorted(missing))}."
    for name, attribute in spec.attributes.items():
        seen = {node.attributes[name] for node in nodes if name in node.attributes}
        if not seen or not seen.issuperset(attribute.values):
            yield f"no generated case sets {name}{f' to {set(attribute.values) - seen}' if seen else ''}."
    for index, name in enumerate(spec.inputs):
        if not any(index < len(case.inputs) and case.inputs[index] is not None for case in cases):
            yield f"no generated case gives the input {name}."
    for opset in set(spec.opsets) - {node.opset for node in nodes}:
        yield f"no generated case is at opset {opset}."
