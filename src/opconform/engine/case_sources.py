"""Where a plan's cases come from: the specs, a user's vectors, or a user's model."""

from collections.abc import Sequence
from dataclasses import dataclass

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
from opconform.results.records import ModelAudit
from opconform.spec.catalogue import Catalogue
from opconform.spec.spec import Spec


@dataclass(frozen=True)
class UserCases:
    """The cases of a user's files."""

    cases: Sequence[Case]
    left_out: Sequence[str] = ()
    model: ModelAudit | None = None


def imported(plan: Plan, catalogue: Catalogue) -> UserCases | None:
    if plan.vectors:
        from opconform.user_models.vectors import read_vectors

        vectors = read_vectors(catalogue, plan.vectors)
        return UserCases(vectors.cases, vectors.left_out)
    if plan.model:
        from opconform.user_models.audit_cases import model_cases

        found = model_cases(catalogue, plan.model, plan.dims, plan.inputs, plan.depth, plan.seed)
        return UserCases(found.cases, model=found.account)
    return None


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
