"""Runs one unit at a time in the calling process."""

import time
from concurrent.futures import Future
from functools import cached_property
from typing import TYPE_CHECKING

from opconform.engine.backend_pool import BackendPool
from opconform.engine.garbage_collection import collect_young
from opconform.engine.plan import Plan, Unit
from opconform.results.records import UnitResult

if TYPE_CHECKING:
    from opconform.engine.run_unit import UnitRunner
    from opconform.user_models.vectors import Vectors


class ThisProcess:
    def __init__(self, plan: Plan, vectors: "Vectors | None" = None) -> None:
        self._pool, self._vectors = BackendPool(plan), vectors

    def capacity(self) -> int:
        return 1

    @cached_property
    def _runner(self) -> "UnitRunner":
        self._pool.launch()
        # Imported only now, so that it loads while the backends do.
        from opconform.engine.run_unit import UnitRunner

        return UnitRunner(self._pool, self._vectors)

    def run(self, unit: Unit) -> UnitResult:
        started = time.monotonic()
        result = self._runner.run(unit)
        collect_young()
        return result.model_copy(update={"seconds": time.monotonic() - started})

    def submit(self, unit: Unit) -> Future[UnitResult]:
        future: Future[UnitResult] = Future()
        future.set_result(self.run(unit))
        return future

    def close(self) -> None:
        self._pool.close()
