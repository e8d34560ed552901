"""A whole run: deals out the units, follows their progress, and makes the results."""

import importlib.metadata
import itertools
import os
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from opconform.backends.choice import parse_choice
from opconform.backends.machine import processor
from opconform.engine.executors.dask_cluster import DaskCluster
from opconform.engine.executors.executor import Executor, run_units
from opconform.engine.executors.job_processes import JobProcesses
from opconform.engine.executors.this_process import ThisProcess
from opconform.engine.journal import Journal
from opconform.engine.make_plan import Work, work_of
from opconform.engine.plan import Plan, Unit, recorded_by_op
from opconform.errors import OpconformError
from opconform.gate.baseline import Baseline
from opconform.results.causes import with_causes
from opconform.results.combine import combined
from opconform.results.fingerprints import fingerprint
from opconform.results.merge import PARTS, how_it_differs
from opconform.results.model_records import ModelAudit
from opconform.results.records import Backend, Note, Results, UnitResult

# Every job starts every backend, and a framework takes some 500 MB.
_MOST_WORKERS = 24
# Each worker has a context of its own on the device, of some 500 MB, and they take turns there.
_MOST_JOBS_ON_A_DEVICE = 2


@dataclass(frozen=True)
class RunOptions:
    """How a plan is carried out. None of this changes a verdict."""

    jobs: int | None = None
    shard: tuple[int, int] | None = None
    seconds: float | None = None
    """For a deep run: start rounds for this long."""
    scheduler: str | None = None
    journal: Path | None = None
    """The folder in which to record finished units."""
    resume: bool = False
    progress: Callable[[int, int | None, UnitResult], None] = lambda done, total, result: None
    save: Callable[[Results], None] = lambda results: None
    """The journal stays until this has returned."""


def _for_a_time(first: Sequence[Unit], seconds: float, seed: int) -> Iterator[Unit]:
    # The time may not last for one round, and what it does last for should not all be one family.
    first = random.Random(seed).sample(first, len(first))
    deadline = time.monotonic() + seconds
    rounds = (unit.model_copy(update={"part": part}) for part in itertools.count() for unit in first)
    return itertools.takewhile(lambda _: time.monotonic() < deadline, rounds) if first else iter(())


def _executor(plan: Plan, running: RunOptions, work: Work, units: int) -> Executor:
    if running.scheduler:
        return DaskCluster(plan, running.scheduler)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    has_device = any(parse_choice(text).uses_device for text in plan.backends)
    most = _MOST_JOBS_ON_A_DEVICE if has_device else max(2, _MOST_WORKERS // len(plan.backends))
    jobs = min(running.jobs or min(cores, most), units)
    # The vectors are read once, and are in this process.
    if jobs <= 1 or work.vectors:
        return ThisProcess(plan, work.vectors)
    return JobProcesses(plan, jobs)


def _model_audit(plan: Plan, work: Work, finished: Sequence[UnitResult]) -> ModelAudit | None:
    if work.trace is None:
        return None
    from opconform.engine.model_units import model_audit

    return model_audit(plan, work.trace, finished)


def _require_same_backends(known: dict[str, Backend], result: UnitResult, running: RunOptions) -> None:
    """Adds the unit's backends to `known`."""
    for backend in result.backends:
        if difference := how_it_differs(known.setdefault(backend.name, backend), backend):
            if running.resume:
                raise OpconformError(f"--resume: {difference} since the run began. Leave --resume out.")
            if running.scheduler:
                raise OpconformError(f"--scheduler: between two workers, {difference}. Give them all the same.")
            raise OpconformError(f"{difference} during the run. Run it again.")


def run(plan: Plan, running: RunOptions, baseline: Baseline | None = None) -> Results:
    """Ctrl-C ends the run early, with results that are marked incomplete. A baseline's entries are replayed."""
    if (plan.model or plan.vectors) and (running.shard or running.scheduler or running.seconds):
        raise OpconformError("--model and --vectors run on one machine. Leave out --shard, --scheduler and --for.")
    with ExitStack() as resources:
        if plan.model:
            folder = resources.enter_context(tempfile.TemporaryDirectory(prefix="opconform-"))
            plan = plan.model_copy(update={"trace": Path(folder)})
        return _run(plan, running, baseline, resources)


def _op_seconds(finished: Sequence[UnitResult]) -> dict[str, float]:
    seconds: dict[str, float] = defaultdict(float)
    for result in finished:
        for op in result.ops:
            seconds[op.op] += result.seconds / len(result.ops)
    return {op: round(seconds[op], 3) for op in sorted(seconds)}


def _run(plan: Plan, running: RunOptions, baseline: Baseline | None, resources: ExitStack) -> Results:
    started = time.monotonic()
    labels = [parse_choice(text).label for text in plan.backends]
    selection, work = plan.selection(running.shard), work_of(plan)
    index, count = running.shard or (1, 1)
    units = [unit for unit in work.units if not (running.seconds and unit.part)][index - 1 :: count]
    recorded = recorded_by_op(baseline, labels) if baseline and baseline.source == selection.source else {}
    queue = _for_a_time(units, running.seconds, plan.seed) if running.seconds else iter(units)
    total = None if running.seconds else len(units)
    name = f"{selection.fingerprint} {index}/{count} {fingerprint(repr(recorded))}"
    journal = running.journal and resources.enter_context(
        closing(Journal(running.journal, name, running.resume, total))
    )
    finished = list(journal.finished) if journal else []
    backends = {backend.name: backend for result in finished for backend in result.backends}
    started -= journal.seconds if journal else 0
    done = {result.unit for result in finished}
    queue = (
        unit if unit.part else unit.model_copy(update={"recorded": recorded.get(unit.op, {})})
        for unit in queue
        if unit.name not in done
    )
    complete = True
    try:
        executor = _executor(plan, running, work, _MOST_WORKERS if total is None else total - len(done))
        with closing(run_units(executor, queue)) as stream:
            for result in stream:
                _require_same_backends(backends, result, running)
                finished.append(result)
                if journal:
                    journal.add(result, time.monotonic() - started)
                running.progress(len(finished), total, result)
                if {note.backend for note in result.notes if note.kind == "lost"} >= set(labels):
                    complete = False
                    break
    except KeyboardInterrupt:
        complete = False
    except OpconformError:
        if journal and journal.is_empty:
            journal.remove()
        raise
    left_out = [
        Note(kind="skipped", backend=None, op=None, cases=1, message=m)
        for m in (work.vectors.left_out if work.vectors else ())
    ]
    whole = combined([*sorted(finished, key=lambda result: result.unit), UnitResult(unit="", notes=left_out)], labels)
    # A backend that was only there by default may be absent, but none may drop out halfway.
    ran = plan.named | {backend.name for backend in whole.backends}
    complete = complete and not any(note.kind == "lost" and note.backend in ran for note in whole.notes)
    results = Results(
        opconform=importlib.metadata.version("opconform"),
        complete=complete,
        seed=plan.seed,
        depth=plan.depth,
        seconds=round(time.monotonic() - started, 1),
        op_seconds=_op_seconds(finished),
        processor=processor(),
        selection=selection,
        model=_model_audit(plan, work, finished),
        **{part: getattr(whole, part) for part in PARTS},
    )
    results = with_causes(results)
    running.save(results)
    if journal and complete:
        journal.remove()
    return results
