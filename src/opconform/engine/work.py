"""From a unit to its results."""

from opconform.engine.audit_unit import audit_unit
from opconform.engine.bench import Bench
from opconform.engine.plan import Unit
from opconform.engine.sources import Imported, in_dtypes, spec_cases
from opconform.results.model import Piece


def work(bench: Bench, unit: Unit, files: Imported | None = None) -> Piece:
    plan = bench.plan
    if plan.sweep:
        from opconform.engine.sweep_unit import sweep_unit

        return sweep_unit(bench, unit)
    if files:
        cases = [case for case in files.cases if case.node.spec.op == unit.op]
    else:
        cases = spec_cases(plan, bench.catalogue[unit.op], unit.part)
    return audit_unit(bench, unit, in_dtypes(plan, cases))
