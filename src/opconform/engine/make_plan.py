"""Checks what the user asked for, before anything is started, and makes the plan and its units."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from opconform import dtypes as known_dtypes
from opconform.backends import registry
from opconform.engine.plan import Plan, Unit
from opconform.errors import OpconformError
from opconform.results.judged_share import judged_backends
from opconform.results.records import Results
from opconform.spec.catalogue import Catalogue

if TYPE_CHECKING:
    from opconform.user_models.trace import Trace
    from opconform.user_models.vectors import Vectors

DEEP_ROUNDS = 10
_MOST_ELEMENTS = 2**26


@dataclass(frozen=True)
class Work:
    units: list[Unit]
    vectors: Vectors | None = None
    trace: Trace | None = None


def _dtypes(option: str, texts: Sequence[str]) -> tuple[str, ...]:
    try:
        return known_dtypes.expand([name.strip() for text in texts for name in text.split(",")])
    except ValueError as error:
        raise OpconformError(f"{option}: {error}") from None


def make_plan(
    ops: Sequence[str] = (),
    backends: Sequence[str] = (),
    dtypes: Sequence[str] = (),
    specs: Sequence[Path] = (),
    targets: Sequence[str] = (),
    **settings: Any,
) -> Plan:
    given = {name for name, value in settings.items() if value}
    if {"dims", "inputs"} & given and "model" not in given:
        raise OpconformError("--dim and --inputs go with --model. Name a model, or leave them out.")
    if len(clash := sorted({"model", "vectors", "opset"} & given)) > 1:
        raise OpconformError(
            f"--{clash[0]} and --{clash[1]} do not go together, since a file has its own ops and opset."
        )
    if {"dims", "inputs"} <= given:
        raise OpconformError("--dim and --inputs do not go together, since the inputs settle every length.")
    wanted, catalogue = _dtypes("--dtype", dtypes), Catalogue(specs)
    names = catalogue.matching(ops)
    if wanted:
        names = [op for op in names if set(wanted) & set(catalogue[op].dtypes[catalogue[op].main_variable])]
    if opset := settings.get("opset"):
        names = [op for op in names if catalogue[op].opsets == (None,) or catalogue[op].in_force(opset)]
    if not names:
        raise OpconformError("none of those ops has that dtype and opset. `opconform show OP` lists what one has.")
    for op in catalogue.user_ops():
        _check_user_op(catalogue, op)
    for lengths in settings.get("shapes", ()):
        _check_shape(catalogue, names, lengths, given)
    choices, named = registry.choose(backends)
    return Plan(
        ops=tuple(names),
        backends=tuple(choice.text for choice in choices),
        named=frozenset(named),
        dtypes=wanted,
        targets=_dtypes("--to", targets),
        specs=tuple(specs),
        whole_model="model" in given and not wanted and not set(names).issubset(catalogue.single_ops()),
        **settings,
    )


def _check_shape(catalogue: Catalogue, ops: Sequence[str], lengths: Mapping[str, int], given: Collection[str]) -> None:
    from opconform.generation.given_shapes import takes
    from opconform.spec.named_axes import axis_names, elements

    option = "--shape " + ",".join(f"{name}={length}" for name, length in lengths.items())
    if "model" in given or "vectors" in given:
        raise OpconformError(f"{option}: a model or a vector has its own shapes. Leave --shape out.")
    specs = [catalogue[op] for op in ops if not catalogue[op].pattern]
    if not any(takes(spec, lengths) for spec in specs):
        named = [f"{spec.op} has {', '.join(axes)}" for spec in specs if (axes := axis_names(spec.inputs))]
        hint = f"{'; '.join(named[:5])}." if named else "None has named axes; see docs/own-ops.md."
        raise OpconformError(f"{option}: no chosen op has all these axes. {hint}")
    for spec in (spec for spec in specs if takes(spec, lengths)):
        for name in lengths.keys() & spec.lengths.keys():
            if lengths[name] not in spec.lengths[name]:
                raise OpconformError(f"{option}: {spec.op} allows {name} to be only {spec.lengths[name]}.")
        if elements(spec.inputs, dict.fromkeys(axis_names(spec.inputs), 1) | dict(lengths)) > _MOST_ELEMENTS:
            raise OpconformError(f"{option}: an input of {spec.op} is over the limit of {_MOST_ELEMENTS:,} elements.")


def _shape_units(plan: Plan) -> list[Unit]:
    """Each case is a unit, so that only one is in memory."""
    from opconform.generation.given_shapes import takes, with_neighbours

    specs = Catalogue(plan.specs).select(plan.ops) if plan.shapes else []
    units = [
        Unit(op=spec.op, part=-1, dtype=dtype, lengths=near)
        for spec in specs
        for lengths in plan.shapes
        if takes(spec, lengths)
        for near in with_neighbours(spec, lengths)
        for dtype in spec.dtypes[spec.main_variable]
        if dtype in (plan.dtypes or known_dtypes.FLOATS)
    ]
    return list({unit.name: unit for unit in units}.values())


def _check_user_op(catalogue: Catalogue, op: str) -> None:
    """So that a mistake in a spec stops the run at its start, and not when its turn comes."""
    from opconform.cases.written import written_cases
    from opconform.generation.generate import generated_cases
    from opconform.generation.graphs.generate import graph_cases
    from opconform.judge.expect import KernelFault, kernel_expectation
    from opconform.ops.lookup import kernel_for

    written_cases(catalogue[op])
    if catalogue[op].pattern:
        graph_cases(catalogue[op], "quick")
    if kernel_for(catalogue[op]):
        for case in generated_cases(catalogue[op], "quick"):
            case.named_inputs()  # Inputs are filled when they are first read.
    if catalogue[op].body:
        try:
            kernel_expectation(generated_cases(catalogue[op], "quick")[0])
        except KernelFault as fault:
            raise OpconformError(str(fault.__cause__)) from None


def work_of(plan: Plan) -> Work:
    if plan.sweep:
        return Work(_sweep_units(plan))
    if plan.model:
        from opconform.engine.model_units import model_units, trace_model

        assert plan.trace
        trace = trace_model(plan, plan.trace)
        return Work(model_units(plan, trace), trace=trace)
    if not plan.vectors:
        rounds = DEEP_ROUNDS if plan.depth == "deep" else 1
        return Work([*(Unit(op=op, part=part) for part in range(rounds) for op in plan.ops), *_shape_units(plan)])
    from opconform.engine.case_sources import in_dtypes
    from opconform.user_models.vectors import read_vectors

    vectors = read_vectors(Catalogue(plan.specs), plan.vectors)
    present = {case.node.spec.op for case in in_dtypes(plan, vectors.cases)}
    if not (units := [Unit(op=op) for op in plan.ops if op in present]):
        raise OpconformError(f"{plan.vectors}: nothing there can be tested. {' '.join(vectors.left_out[:3])}".strip())
    return Work(units, vectors)


def _sweep_units(plan: Plan) -> list[Unit]:
    from opconform.sweeps import inputs

    catalogue = Catalogue(plan.specs)
    units = [
        Unit(op=op, dtype=dtype, target=target, part=part)
        for op in plan.ops
        for dtype in inputs.sweepable_dtypes(catalogue[op])
        for target in inputs.target_dtypes(catalogue[op])
        if dtype in (plan.dtypes or [dtype]) and (not target or target in (plan.targets or [target]))
        if inputs.sweep_node(catalogue[op], dtype, target, plan.opset)
        for part in range(inputs.parts(dtype))
    ]
    if not units:
        raise OpconformError(
            "nothing to sweep. A sweep takes unary elementwise ops and casts in float16, bfloat16, float32 and"
            " integers of up to 16 bits, and binary elementwise ops in int8 and uint8."
        )
    return units


def why_not_done(plan: Plan, results: Results) -> str | None:
    """Why the run does not count as done, if it does not."""
    if not results.complete:
        lost = [f"-b {note.backend}: {note.message}" for note in results.notes if note.kind == "lost"]
        return "\n".join(lost) or "the run was interrupted. Add --resume to go on from where it stopped."
    # A shard may happen to hold only ops that a backend lacks.
    if results.selection.shard:
        return None
    judged = judged_backends(results)
    for label in sorted(plan.named - judged):
        return f"-b {label}: {_why_none_judged(results, label)}"
    return (
        None if judged else "no case was judged on any backend. Choose other ops or dtypes, or name a backend with -b."
    )


def _why_none_judged(results: Results, label: str) -> str:
    if any(count.verdicts.get("undecided") for count in results.counts if count.backend == label):
        return "no case was judged, since each one that ran is undecided: its bound would pass a wrong answer too."
    if fault := next((note for note in results.notes if note.kind == "fault" and note.backend in (label, None)), None):
        place = "your op's reference" if fault.in_reference else "opconform or an adapter"
        return f"no case was judged, through a fault in {place}: {fault.message}"
    reason = next((f" It said: {note.message}" for note in results.notes if note.backend == label), "")
    return f"no case was judged, since the backend runs none of these ops and dtypes.{reason}"
