"""The functions of the public Python API. docs/running.md describes it."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import pydantic

from opconform.engine.make_plan import make_plan, why_not_done
from opconform.engine.one_at_a_time import many
from opconform.engine.run import RunOptions, run
from opconform.errors import OpconformError
from opconform.gate.baseline import read_baseline
from opconform.gate.compare import decide
from opconform.judge.verdict import finding_verdict
from opconform.report.files import write_outputs
from opconform.results.records import Results

_Path = str | os.PathLike[str]


def audit(
    ops: str | Sequence[str] = (),
    *,
    backends: str | Sequence[str] = (),
    dtypes: str | Sequence[str] = (),
    opset: int | None = None,
    depth: str = "standard",
    seed: int = 0,
    specs: _Path | Sequence[_Path] = (),
    jobs: int | None = None,
    timeout: float = 30,
    out: _Path | None = None,
    baseline: _Path | None = None,
    shapes: Sequence[Mapping[str, int]] = (),
) -> Results:
    """Runs `opconform audit`. It prints nothing, and writes files only if `out` is given.

    With `baseline`, its examples are replayed too, for `check` to decide from.
    Raises OpconformError wherever the command would exit with status 2.
    """
    folders = [Path(folder).expanduser() for folder in many(specs)]
    try:
        plan = make_plan(
            many(ops),
            many(backends),
            many(dtypes),
            folders,
            opset=opset,
            depth=depth,
            seed=seed,
            timeout=timeout,
            shapes=shapes,
        )
    except pydantic.ValidationError as invalid:
        raise OpconformError(f"{invalid.errors()[0]['loc'][0]}: {invalid.errors()[0]['msg']}.") from None
    results = run(plan, RunOptions(jobs), None if baseline is None else read_baseline(Path(baseline).expanduser()))
    if out is not None:
        write_outputs(results, Path(out).expanduser())
    if not results.complete and not any(note.kind == "lost" for note in results.notes):
        raise KeyboardInterrupt
    if reason := why_not_done(plan, results):
        raise OpconformError(reason)
    return results


def check(results: Results, *, baseline: _Path | None = None, fail_on: Sequence[str] | None = None) -> list[str]:
    """The reasons for which `opconform check` would fail these results, one line each. Empty if it passes.

    Nothing is run. To have the baseline's examples replayed, give it to `audit` too.
    """
    try:
        verdicts = None if fail_on is None else [finding_verdict(word) for word in many(fail_on)]
    except ValueError as error:
        raise OpconformError(f"fail_on: {error}") from None
    known = None if baseline is None else read_baseline(Path(baseline).expanduser())
    decision = decide(results, known, verdicts)
    faults = [f"not judged: {note.op}: {note.message}" for note in results.notes if note.kind == "fault"]
    undecided = [] if decision.complete else [decision.summary]
    return [*undecided, *faults, *map(str, decision.failures)]
