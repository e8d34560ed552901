"""From a unit to its results."""

from functools import cached_property
from typing import TYPE_CHECKING

from opconform.engine.audit_unit import audit_unit
from opconform.engine.backend_pool import BackendPool
from opconform.engine.case_sources import in_dtypes, spec_cases
from opconform.engine.plan import Unit
from opconform.generation.given_shapes import shape_cases
from opconform.results.records import UnitResult

if TYPE_CHECKING:
    from opconform.engine.model_units import ModelUnits
    from opconform.user_models.vectors import Vectors


class UnitRunner:
    def __init__(self, pool: BackendPool, vectors: "Vectors | None" = None) -> None:
        self._pool, self._vectors = pool, vectors

    @cached_property
    def _model_units(self) -> "ModelUnits":
        from opconform.engine.model_units import ModelUnits

        return ModelUnits(self._pool)

    def run(self, unit: Unit) -> UnitResult:
        pool, plan = self._pool, self._pool.plan
        if plan.sweep:
            from opconform.engine.sweep_unit import sweep_unit

            return sweep_unit(pool, unit)
        if plan.model:
            return self._model_units.run(unit)
        if self._vectors:
            cases = [case for case in self._vectors.cases if case.node.spec.op == unit.op]
        elif unit.lengths:
            cases = shape_cases(pool.catalogue[unit.op], unit.lengths, unit.dtype, plan.seed)
        elif pool.catalogue[unit.op].pattern and not any(session.hello.graphs for session in pool.sessions()):
            cases = []
        else:
            cases = spec_cases(plan, pool.catalogue[unit.op], unit.part)
        return audit_unit(pool, unit, in_dtypes(plan, cases))
