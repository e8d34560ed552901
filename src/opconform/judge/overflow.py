"""When an overflow on the way to a result explains a failure, so that it is `differs` and not `wrong`.

The kernel is run again with a narrower range. An element that only then loses its bound has an intermediate result
that overflows that range. One that has no bound even in float64's range is ill-conditioned.
"""

from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.judge.expect import Expected
from opconform.judge.verdict import NARROW_ACCUMULATOR
from opconform.numerics.precision import Arithmetic
from opconform.spec.common_rules import ILL_CONDITIONED, INTERMEDIATE_OVERFLOW

ORDINARY = 1e4
"""Inputs up to this size are ordinary. There, no order of evaluation excuses a NaN or an infinity."""


def explanations(
    expected: Expected, actual: Array, liberties: frozenset[str], arithmetic: Arithmetic
) -> dict[str, Array]:
    """The common rules that a failing element may lie under, each with its mask."""
    # A copy, or one correctly rounded operation, has no intermediate results.
    if not dtypes.is_float(expected.dtype) or expected.case.node.spec.accuracy in ("exact", "rounded"):
        return {}
    answer = dtypes.widen(expected.rounded)
    became_non_finite = ~np.isfinite(actual) & (np.isfinite(answer) | (np.isinf(answer) & _combines_finite(expected)))
    unbounded = _is_unbounded(expected, arithmetic)
    huge = has_huge_input(expected)
    overflows_dtype = _is_unbounded(expected, replace(arithmetic, range="working dtype"))
    if NARROW_ACCUMULATOR in liberties or not overflows_dtype.any():
        overflows_accumulator = overflows_dtype
    else:
        overflows_accumulator = _is_unbounded(expected, replace(arithmetic, range="float32 at least"))
    overflows = (huge & (became_non_finite | overflows_dtype)) | (overflows_accumulator & ~unbounded)
    has_steps = np.logical_not(expected.out.overridden.get(INTERMEDIATE_OVERFLOW.name, False))
    return {
        INTERMEDIATE_OVERFLOW.name: overflows & has_steps,
        ILL_CONDITIONED.name: unbounded & ~huge,
    }


def _is_unbounded(expected: Expected, arithmetic: Arithmetic) -> Array:
    error = expected.error_assuming(arithmetic)
    return np.asarray(error is not None and np.isinf(error))


def _combines_finite(expected: Expected) -> bool:
    """Whether the op combines many values, all finite. Its partial results may then overflow with either sign."""
    case = expected.case
    return not case.node.spec.elementwise and all(
        np.isfinite(x.astype(np.float64)).all() for x in case.inputs if x is not None
    )


def has_huge_input(expected: Expected) -> Array:
    """For each element of an elementwise op, and else for the case as a whole."""
    case = expected.case
    huge: Array = np.zeros((), bool)
    # Integers are mostly indices, but where an op has no other inputs they are what it computes from.
    has_floats = any(x is not None and dtypes.is_float(dtypes.NAME_OF[x.dtype]) for x in case.inputs)
    for x, delivery in zip(case.inputs, case.node.delivery, strict=True):
        if x is not None and (dtypes.is_float(dtypes.NAME_OF[x.dtype]) or not has_floats):
            size = np.abs(x.astype(np.float64))
            is_huge = np.isfinite(size) & (size > ORDINARY)
            if case.node.spec.elementwise and delivery != "static":
                huge = huge | is_huge
            else:
                huge = huge | is_huge.any()
    return huge
