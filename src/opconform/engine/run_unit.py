"""From a unit to its results."""

from opconform.engine.audit_unit import audit_unit
from opconform.engine.backend_pool import BackendPool
from opconform.engine.case_sources import UserCases, in_dtypes, spec_cases
from opconform.engine.plan import Unit
from opconform.results.records import UnitResult


def run_unit(pool: BackendPool, unit: Unit, files: UserCases | None = None) -> UnitResult:
    plan = pool.plan
    if plan.sweep:
        from opconform.engine.sweep_unit import sweep_unit

        return sweep_unit(pool, unit)
    if files:
        cases = [case for case in files.cases if case.node.spec.op == unit.op]
    elif pool.catalogue[unit.op].pattern and not any(session.hello.graphs for session in pool.sessions()):
        cases = []
    else:
        cases = spec_cases(plan, pool.catalogue[unit.op], unit.part)
    return audit_unit(pool, unit, in_dtypes(plan, cases))
