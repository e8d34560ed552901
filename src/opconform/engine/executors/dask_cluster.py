"""Runs units on the workers of a Dask scheduler. Dask runs a unit again if its worker dies."""

import contextlib
import threading
import uuid
from concurrent.futures import Future
from typing import Any

from opconform.engine.executors.this_process import ThisProcess
from opconform.engine.plan import Plan, Unit
from opconform.errors import OpconformError
from opconform.results.records import UnitResult

_CONNECT_SECONDS = 15
_LEAST_IN_FLIGHT = 8

# In a Dask worker: the executor, with its live backends, of each run and thread.
_executors: dict[tuple[str, int], ThisProcess] = {}


def _work(run: str, plan: str, unit: str) -> str:
    key = run, threading.get_ident()
    if key not in _executors:
        _executors[key] = ThisProcess(Plan.model_validate_json(plan))
    return _executors[key].run(Unit.model_validate_json(unit)).model_dump_json()


def _do_nothing() -> None:
    """Only a process that has opconform can be sent this."""


def _close(run: str) -> None:
    for key in [key for key in list(_executors) if key[0] == run]:
        _executors.pop(key).close()


class DaskCluster:
    def __init__(self, plan: Plan, address: str) -> None:
        try:
            import distributed
        except ImportError:
            message = "--scheduler needs Dask. Run `pip install '.[dask]'` in a clone of opconform."
            raise OpconformError(message) from None
        try:
            self._client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise OpconformError(f"--scheduler {address}: {error}. Start one with `dask scheduler`.") from None
        self._cluster_errors = (distributed.KilledWorker, distributed.CancelledError, OSError)
        self._address, self._run, self._plan = address, uuid.uuid4().hex, plan.model_dump_json()
        # Dask drops a task once nothing refers to it.
        self._tasks: set[Any] = set()
        for who, call in (("the scheduler", self._client.run_on_scheduler), ("a worker", self._client.run)):
            try:
                call(_do_nothing)
            except ImportError as error:
                self._client.close()
                raise OpconformError(
                    f"--scheduler {address}: {who} cannot import opconform ({error}). Install it there too."
                ) from None

    def _stopped(self, error: Exception) -> OpconformError:
        return OpconformError(f"--scheduler {self._address}: {error}. Add --resume to go on.")

    def capacity(self) -> int:
        try:
            return max(2 * sum(self._client.nthreads().values()), _LEAST_IN_FLIGHT)
        except OSError as error:
            raise self._stopped(error) from None

    def submit(self, unit: Unit) -> Future[UnitResult]:
        future: Future[UnitResult] = Future()

        def finish(task: Any) -> None:
            try:
                future.set_result(UnitResult.model_validate_json(task.result()))
            except self._cluster_errors as error:
                future.set_exception(self._stopped(error))
            except Exception as error:
                future.set_exception(error)
            self._tasks.discard(task)

        task = self._client.submit(_work, self._run, self._plan, unit.model_dump_json(), key=f"{unit.name}-{self._run}")
        self._tasks.add(task)
        task.add_done_callback(finish)
        return future

    def close(self) -> None:
        with self._client, contextlib.suppress(Exception):
            self._client.run(_close, self._run, on_error="ignore")
