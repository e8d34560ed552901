"""The cases that a plan draws from the specs."""

from collections.abc import Sequence

import numpy as np

from opconform.backends.session import Session
from opconform.cases.case import Case
from opconform.cases.written import written_cases
from opconform.dtypes import Array
from opconform.engine.plan import Plan
from opconform.generation.generate import generated_cases
from opconform.generation.graphs.generate import graph_cases
from opconform.judge.expect import Expectation
from opconform.judge.oracle import Oracle
from opconform.ops.lookup import kernel_for
from opconform.results.fingerprints import fingerprint
from opconform.spec.spec import Spec

_REPEATED_A_DTYPE = 6


def spec_cases(plan: Plan, spec: Spec, round_: int = 0) -> list[Case]:
    if spec.pattern:
        return graph_cases(spec, plan.depth, plan.seed, plan.opset, round_)
    cases = written_cases(spec, plan.opset) if plan.written and round_ == 0 else []
    if kernel_for(spec):
        cases += generated_cases(spec, plan.depth, plan.seed, plan.opset, round_, with_large=plan.large)
    return cases


def with_repeated_rows(cases: Sequence[Case]) -> list[Case]:
    """A few of the cases again, with each float input's first row in every row. Only such values can be expanded."""
    first_of_dtype: dict[str, list[Case]] = {}
    for case in cases:
        own = first_of_dtype.setdefault(case.node.dtype, [])
        if len(own) < _REPEATED_A_DTYPE and not case.stated and any(map(_has_rows, case.inputs, case.node.delivery)):
            inputs = [
                np.repeat(x[:1], len(x), 0) if x is not None and _has_rows(x, how) else x
                for x, how in zip(case.inputs, case.node.delivery, strict=True)
            ]
            own.append(Case(case.node, inputs, f"{case.name}, repeated"))
    return [case for own in first_of_dtype.values() for case in own]


def _has_rows(x: Array | None, delivery: str) -> bool:
    return x is not None and delivery == "fed" and x.dtype.kind not in "iub" and x.ndim > 0 and 1 < len(x) <= x.size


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
