"""The cases that a plan draws from the specs."""

from collections.abc import Sequence

from opconform.backends.session import Session
from opconform.cases.case import Case
from opconform.cases.written import written_cases
from opconform.engine.plan import Plan
from opconform.generation.generate import generated_cases
from opconform.generation.graphs.generate import graph_cases
from opconform.judge.expect import Expectation
from opconform.judge.oracle import Oracle
from opconform.ops.lookup import kernel_for
from opconform.results.fingerprints import fingerprint
from opconform.spec.spec import Spec


def spec_cases(plan: Plan, spec: Spec, round_: int = 0) -> list[Case]:
    if spec.pattern:
        return graph_cases(spec, plan.depth, plan.seed, plan.opset, round_)
    cases = written_cases(spec, plan.opset) if plan.written and round_ == 0 else []
    if kernel_for(spec):
        cases += generated_cases(spec, plan.depth, plan.seed, plan.opset, round_)
    return cases


def in_dtypes(plan: Plan, cases: Sequence[Case]) -> list[Case]:
    return [case for case in cases if not plan.dtypes or case.node.dtype in plan.dtypes]


def fingerprints(plan: Plan, cases: Sequence[Case]) -> dict[str, str]:
    """For each dtype, a digest of its cases. Inputs are left out, since reading them would fill them."""
    described: dict[str, list[object]] = {}
    for case in cases:
        node = case.node
        settings = node.opset, dict(node.types), dict(node.attributes), node.delivery, node.outputs
        described.setdefault(node.dtype, []).append((case.name, case.origins, settings))
    return {dtype: fingerprint(repr((plan.depth, plan.seed, each))) for dtype, each in described.items()}


def valid_expectations(oracle: Oracle, spec: Spec, session: Session, cases: Sequence[Case]) -> list[Expectation]:
    # What a composition does with invalid input says nothing of the backend.
    binding = spec.bindings.get(session.hello.standard)
    return [each for each in oracle.expectations(cases) if not (each.refusal and binding and binding.composed)]
