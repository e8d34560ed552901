"""Whether a case can fail. One that would pass a plainly wrong answer is `undecided`, never a pass."""

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.judge.compare import hard_bound, outside_hard_bound
from opconform.judge.expect import Expectation, Expected

# An answer under this is so near 0 that all zeros is no plainly wrong answer.
_NEGLIGIBLE = 1e-6


def can_fail(expectation: Expectation, liberties: frozenset[str]) -> bool:
    """Whether each output's hard bound rejects every plainly wrong answer, in some element."""
    with_values = [output for output in expectation.outputs if output.value.size]
    # An output whose values the standard leaves open, such as dropout's mask, has no wrong ones to reject.
    specified = [
        output for output in with_values if output.out.unspecified is False or not np.all(output.out.unspecified)
    ]
    if with_values and not specified:
        return False
    with np.errstate(all="ignore"):
        return all(_rejects_wrong_answers(output, liberties) for output in specified)


def _rejects_wrong_answers(expected: Expected, liberties: frozenset[str]) -> bool:
    out = expected.out
    has_one_answer = out.unspecified is False and not out.between and not out.alternatives
    # Most cases are settled by a bound that needs no more work.
    if has_one_answer and expected.bounds.is_zero:
        return True
    hard, right = hard_bound(expected, liberties), dtypes.widen(expected.rounded)
    # Zero, twice the answer and its negative are each at least |answer| away from it.
    if has_one_answer and np.count_nonzero(np.isfinite(right) & (np.abs(right) > 2 * hard)):
        return True
    return all(outside_hard_bound(expected, wrong, hard).any() for wrong in _plainly_wrong(expected, right))


def _plainly_wrong(expected: Expected, right: Array) -> list[Array]:
    """All zeros, twice the answer and its negative. Where the answer is negligible, all ones."""
    dtype = expected.dtype
    if dtype == "bool":
        return [~right]
    least = max(_NEGLIGIBLE, dtypes.float_format(dtype).smallest_normal) if dtypes.is_float(dtype) else 1
    changed = np.isfinite(right) & np.logical_not(expected.out.unspecified)
    if not np.any(changed & (np.abs(right.astype(np.float64)) >= least)):
        answers = [np.ones_like(right)]
    else:
        answers = [np.where(changed, wrong, right) for wrong in (np.zeros_like(right), right + right, -right)]
    # The negative of the least integer is itself.
    return [answer for answer in answers if np.any(answer != right)]
