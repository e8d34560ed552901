"""From a plan to its units, and from a unit to its results."""

from opconform.cases.case import Case
from opconform.cases.generate import generated_cases
from opconform.cases.written import written_cases
from opconform.engine.audit_unit import audit_unit
from opconform.engine.bench import Bench
from opconform.engine.plan import Plan, Unit
from opconform.kernels.lookup import kernel_for
from opconform.results.model import Piece
from opconform.spec.model import Spec


def spec_cases(plan: Plan, spec: Spec, round_: int = 0) -> list[Case]:
    cases = written_cases(spec, plan.opset) if plan.written and round_ == 0 else []
    if kernel_for(spec):
        cases += generated_cases(spec, plan.depth, plan.seed, plan.opset, round_)
    return cases


def work(bench: Bench, unit: Unit) -> Piece:
    plan = bench.plan
    cases = spec_cases(plan, bench.catalogue[unit.op], unit.part)
    return audit_unit(bench, unit, [case for case in cases if not plan.dtypes or case.node.dtype in plan.dtypes])
