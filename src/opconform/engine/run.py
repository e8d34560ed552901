"""A whole run: deals out the units, follows their progress, and makes the results."""

import importlib.metadata
import itertools
import os
import platform
import re
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from opconform.backends.choice import parse_choice
from opconform.engine import lanes
from opconform.engine.plan import Plan, Unit
from opconform.results.combine import combined, themes
from opconform.results.model import Piece, Results

DEEP_ROUNDS = 10
# Every lane starts every backend, and a framework takes some 500 MB.
_MOST_WORKERS = 24


@dataclass(frozen=True)
class Running:
    """How a plan is carried out. None of this changes a verdict."""

    jobs: int | None = None
    shard: tuple[int, int] | None = None
    seconds: float | None = None
    """For a deep run: start rounds for this long."""
    progress: Callable[[int, int | None, Piece], None] = lambda done, total, piece: None


def _units(plan: Plan, running: Running) -> list[Unit]:
    rounds = DEEP_ROUNDS if plan.depth == "deep" and not running.seconds else 1
    units = [Unit(op=op, part=part) for part in range(rounds) for op in plan.ops]
    index, count = running.shard or (1, 1)
    return units[index - 1 :: count]


def _for_a_time(first: Sequence[Unit], seconds: float) -> Iterator[Unit]:
    deadline = time.monotonic() + seconds
    rounds = (unit.model_copy(update={"part": part}) for part in itertools.count() for unit in first)
    return itertools.takewhile(lambda _: time.monotonic() < deadline, rounds) if first else iter(())


def _pieces(plan: Plan, running: Running, units: Iterator[Unit], most: int) -> Generator[Piece, None, None]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = min(running.jobs or min(cores, max(2, _MOST_WORKERS // len(plan.backends))), most)
    return lanes.run_in_lanes(plan, units, jobs) if jobs > 1 else lanes.run_here(plan, units)


def processor() -> str:
    info = Path("/proc/cpuinfo")
    text = info.read_text() if info.exists() else ""
    name = re.search(r"^model name\s*: (.*)", text, re.MULTILINE)
    # These decide which kernels a backend picks.
    features = [
        flag for flag in ("avx2", "avx512f", "avx512_vnni", "avx_vnni", "amx_tile", "sve") if f" {flag} " in text
    ]
    return f"{name[1] if name else platform.processor()} ({', '.join([platform.machine(), *features])})"


def run(plan: Plan, running: Running) -> Results:
    """Ctrl-C ends the run early, with results that are marked incomplete."""
    started = time.monotonic()
    labels = [parse_choice(text).label for text in plan.backends]
    units = _units(plan, running)
    queue, total = (_for_a_time(units, running.seconds), None) if running.seconds else (iter(units), len(units))
    pieces: list[Piece] = []
    complete = True
    try:
        with closing(_pieces(plan, running, queue, total if total is not None else _MOST_WORKERS)) as stream:
            for piece in stream:
                pieces.append(piece)
                running.progress(len(pieces), total, piece)
                if {note.backend for note in piece.notes if note.kind == "lost"} >= set(labels):
                    break
    except KeyboardInterrupt:
        complete = False
    whole = combined(pieces, labels)
    return Results(
        opconform=importlib.metadata.version("opconform"),
        complete=complete and not any(note.kind == "lost" and note.backend in plan.named for note in whole.notes),
        seed=plan.seed,
        depth=plan.depth,
        seconds=round(time.monotonic() - started, 1),
        processor=processor(),
        selection=plan.selection(running.shard),
        themes=themes(whole.findings),
        **{key: getattr(whole, key) for key in ("backends", "ops", "counts", "findings", "notes", "sweeps")},
    )
