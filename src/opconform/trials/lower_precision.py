"""What a case may give on a backend that declares that it computes float32 in a 16-bit dtype, or in TF32."""

from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.generation.graphs.evaluate import evaluated, graph_case, graph_of
from opconform.generation.graphs.retype import in_dtype
from opconform.judge.expect import Expectation, Expected, KernelFault, expect, kernel_expectation
from opconform.judge.verdict import LOWER_ARITHMETIC, TF32
from opconform.numerics.approx import Approx
from opconform.numerics.kernel_output import Invalid
from opconform.numerics.precision import using_tf32

_FULL = "float32"


def is_lowered(case: Case, liberties: frozenset[str]) -> bool:
    has_float32 = not case.node.model and _FULL in (*case.node.types.values(), *case.node.outputs)
    return has_float32 and not liberties.isdisjoint((*LOWER_ARITHMETIC, *TF32))


def _lowered(case: Case, dtype: str) -> Case:
    node = case.node
    if node.graph:
        return graph_case(node.spec, evaluated(in_dtype(replace(graph_of(case), dtype=_FULL), dtype)), case.name)

    def lower(name: object) -> object:
        return dtype if isinstance(name, str) and name == _FULL else name

    inputs = [
        dtypes.round_to(x, dtype) if x is not None and how != "static" and x.dtype == np.float32 else x
        for x, how in zip(case.inputs, node.delivery, strict=True)
    ]
    changes = {
        key: {name: lower(value) for name, value in getattr(node, key).items()} for key in ("types", "attributes")
    }
    return Case(replace(node, outputs=tuple(map(lower, node.outputs)), **changes), inputs, case.name)  # type: ignore[arg-type]


def _either(full: Expected, low: Expected) -> Expected:
    """Any of the case's steps may be in either dtype, so all between the two answers is right, and a bound beyond."""
    out = replace(full.out, unspecified=full.out.unspecified | low.out.unspecified)
    if not dtypes.is_float(full.dtype):
        return replace(full, out=replace(out, alternatives=[*out.alternatives, low.value], between=low.out.between))
    rounded = dtypes.widen(low.rounded)
    error = low.bounds.hard + np.abs(rounded - full.value) + dtypes.float_format(low.dtype).ulp(rounded)
    error = np.where(np.isfinite(rounded) & np.isfinite(full.value), error, 0)
    out = replace(out, value=Approx(full.value, error), alternatives=[*out.alternatives, rounded])
    return replace(full, out=out, error=error)


def relaxed(case: Case, liberties: frozenset[str]) -> Expectation | None:
    """None if the case has no answer of the same shapes in the lower dtype."""
    with using_tf32(frozenset(unit for name, unit in TF32.items() if name in liberties)):
        full = expect(case)
    dtype = next((dtype for name, dtype in LOWER_ARITHMETIC.items() if name in liberties), None)
    if dtype is None:
        return full
    try:
        with np.errstate(all="ignore"):
            low = kernel_expectation(_lowered(case, dtype))
            if [y.value.shape for y in low.outputs] != [y.value.shape for y in full.outputs]:
                return None
            return replace(full, outputs=tuple(map(_either, full.outputs, low.outputs)))
    except (Invalid, KernelFault):
        return None
