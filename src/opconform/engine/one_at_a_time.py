"""Audits one op in one dtype at a time, on a backend whose worker stays up in between."""

import importlib.metadata
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from opconform.backends.machine import processor
from opconform.engine.backend_pool import BackendPool
from opconform.engine.make_plan import make_plan, work_of
from opconform.engine.run_unit import UnitRunner
from opconform.errors import OpconformError
from opconform.results.causes import with_causes
from opconform.results.combine import combined
from opconform.results.merge import PARTS
from opconform.results.records import Results

Names = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


def many(value: Names) -> list[str]:
    return [os.fspath(item) for item in ([value] if isinstance(value, str | os.PathLike) else value)]


class OpAudits:
    def __init__(
        self,
        backend: str,
        ops: Names = (),
        *,
        dtypes: Names = (),
        specs: Names = (),
        depth: str = "quick",
        seed: int = 0,
        shapes: Sequence[Mapping[str, int]] = (),
        timeout: float = 30,
    ) -> None:
        settings = {"depth": depth, "seed": seed, "shapes": shapes, "timeout": timeout}
        self._plan = make_plan(many(ops), [backend], many(dtypes), [*map(Path, many(specs))], (), **settings)
        self._pool = BackendPool(self._plan)

    def ops_and_dtypes(self) -> list[tuple[str, str]]:
        """Of the ops that the backend has. It is started, to ask."""
        session, plan = self._pool.sessions()[0], self._plan
        specs = [spec for spec in map(self._pool.catalogue.__getitem__, plan.ops) if session.has_op(spec)]
        pairs = [(spec.op, dtype) for spec in specs for dtype in spec.dtypes[spec.main_variable]]
        if chosen := [(op, dtype) for op, dtype in pairs if dtype in (plan.dtypes or [dtype])]:
            return chosen
        raise OpconformError(f"{session.choice.text} has none of the chosen ops. Name its functions after ops.")

    def audit(self, op: str, dtype: str) -> Results:
        plan = self._pool.plan = self._plan.model_copy(update={"ops": (op,), "dtypes": (dtype,)})
        units = list(map(UnitRunner(self._pool).run, work_of(plan).units))
        whole = combined(units, [backend.name for backend in units[0].backends])
        results = Results(
            opconform=importlib.metadata.version("opconform"),
            complete=True,
            seed=plan.seed,
            depth=plan.depth,
            seconds=0,
            processor=processor(),
            selection=plan.selection(None),
            **{part: getattr(whole, part) for part in PARTS},
        )
        return with_causes(results)

    def close(self) -> None:
        self._pool.close()
