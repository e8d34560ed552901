"""Checks what the user asked for, before anything is started, and makes the plan."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from opconform import dtypes as known_dtypes
from opconform.backends import registry
from opconform.engine.plan import Plan
from opconform.errors import OpconformError
from opconform.results.model import Results
from opconform.spec.catalogue import Catalogue


def make_plan(
    ops: Sequence[str], backends: Sequence[str], dtypes: Sequence[str], specs: Sequence[Path], **settings: Any
) -> Plan:
    try:
        wanted = known_dtypes.expand([name.strip() for text in dtypes for name in text.split(",")])
    except ValueError as error:
        raise OpconformError(f"--dtype: {error}") from None
    catalogue = Catalogue(specs)
    names = catalogue.matching(ops)
    if wanted:
        names = [op for op in names if set(wanted) & set(catalogue[op].dtypes[catalogue[op].main_variable])]
    if opset := settings.get("opset"):
        names = [op for op in names if (catalogue[op].opsets[0] or 0) <= opset]
    if not names:
        raise OpconformError("none of those ops has that dtype and opset. `opconform show OP` lists what one has.")
    choices, named = registry.choose(backends)
    texts = tuple(choice.text for choice in choices)
    return Plan(ops=tuple(names), backends=texts, named=frozenset(named), dtypes=wanted, specs=tuple(specs), **settings)


def shortfall(plan: Plan, results: Results) -> str | None:
    """Why the run does not count as done, if it does not."""
    for note in results.notes:
        if note.kind == "lost" and note.backend in plan.named:
            return f"-b {note.backend}: {note.message}"
    if not results.complete:
        return "the run was interrupted. Add --resume to go on from where it stopped."
    judged = {count.backend for count in results.counts if count.verdicts.keys() - {"unsupported"}}
    judged |= {sweep.backend for sweep in results.sweeps}
    # A shard may fairly hold only ops that a backend lacks.
    for label in sorted(plan.named - judged) if not results.selection.shard else ():
        reason = next((f" It said: {note.message}" for note in results.notes if note.backend == label), "")
        return f"-b {label}: no case was judged, since the backend has none of these ops and dtypes.{reason}"
    return None
