"""The accuracy classes: from a kernel's value to a tight budget and a hard bound for each element.

Past the tight budget an element is `imprecise`, and past the hard bound it is `wrong`. Both are absolute errors. They
depend on the spec's `accuracy`, and on whether the kernel carried an error (see numerics/approx.py):

    class                 carried error e   tight budget    hard bound
    exact                 none              0               0
    rounded               none              1 ULP           tight + floor
    function              none              4 ULPs + c      4 ULPs + 4 c + a third of the digits + floor
    accumulation          e                 e + 1 ULP       tight + floor
    function, composite   e                 e + 1 ULP       4 tight + a third of the digits + floor

- A spec's `ulps` replaces the 1 of `rounded` and the 4 of `function`.
- c is how far the result moves when each input moves by one ULP. Allowing it accepts a backward stable implementation:
  one that gives nearly the right answer to nearly the right input (N. Higham, "Accuracy and Stability of Numerical
  Algorithms", 2nd edition, sections 1.5 and 1.6).
- "A third of the digits" is 2^(p/3) ULPs, for p significant bits. No standard gives maths functions an accuracy, so
  this line is our own choice.
- The floor is 8 eps of `Output.floor`, the size of the terms that cancel in a saturating op or a fast algorithm.
- An `exact` or `rounded` op whose kernel carries an error is judged as an `accumulation`.
- An `accumulation` or `composite` kernel that returns an `Output` with no error has only copied, so it is `exact`. A
  user's reference that returns a bare array gets a measured error and floor (see numerics/measured.py), and is judged
  as an `accumulation`.

tests/judge/test_accuracy_classes.py holds each class to real float16 and float32 evaluation.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array, Numeric
from opconform.numerics.approx import FUNCTION_ULPS
from opconform.numerics.kernel_output import FLOOR_ULPS
from opconform.spec.spec import Spec

# Rearranging a composite formula (a fused scale, a running mean) changes its error by a small factor.
_REARRANGED = 4
# A result within this share of the dtype's largest value may round to infinity, if its bound allows.
_NEAR_OVERFLOW = 1 / 8


@dataclass(frozen=True, eq=False)
class Bounds:
    """Absolute errors. `tight` and `hard` are computed on demand, since they may need more runs of the kernel."""

    quick: Numeric
    """No more than `tight`. It is known at once, and is enough to pass most answers."""
    _compute: Callable[[], tuple[Numeric, Numeric]]
    is_zero: bool = False

    @cached_property
    def _tight_and_hard(self) -> tuple[Numeric, Numeric]:
        return self._compute()

    @property
    def tight(self) -> Numeric:
        return self._tight_and_hard[0]

    @property
    def hard(self) -> Numeric:
        return self._tight_and_hard[1]


def _known(tight: Numeric, hard: Numeric) -> Bounds:
    return Bounds(tight, lambda: (tight, hard))


def bounds(
    spec: Spec,
    value: Array,
    error: Numeric | None,
    error_is_known: bool,
    floor: Numeric,
    dtype: str,
    inexact_oracle: bool,
    sensitivity: Callable[[], Array],
) -> Bounds:
    """The table in the module's docstring. `error` is e, and `sensitivity` computes c.

    The oracle is inexact where `value` was itself computed in the case's dtype: for float64, and for a stored vector.
    It then has as much error as the backend, so the tight budget is doubled.
    With `error_is_known`, a sum that carries no error is exact. Without, an error is a measured one.
    """
    only_copied = error_is_known and spec.accuracy in ("accumulation", "composite")
    is_exact = error is None and (spec.accuracy == "exact" or only_copied)
    if is_exact or not dtypes.is_float(dtype):
        return Bounds(0.0, lambda: (0.0, 0.0), is_zero=True)
    form = dtypes.float_format(dtype)
    ulp = np.where(np.isfinite(value), form.ulp(value), 0)
    scale = 2 if inexact_oracle else 1
    has_floor = not isinstance(floor, float) or floor != 0
    cancellation = FLOOR_ULPS * form.eps * np.where(np.isfinite(floor), floor, 0) if has_floor else 0.0

    def margin() -> Array:
        a_third_of_the_digits = 2 ** (form.digits / 3) * ulp
        return a_third_of_the_digits + cancellation

    if error is not None:
        # A NaN error marks a result that overflows. It has to round to an infinity, so it gets no more than the ULP.
        tight = scale * (np.where(np.isnan(error), 0, error) + ulp)
        if spec.accuracy in ("function", "composite") and error_is_known:
            return _known(tight, _REARRANGED * tight + margin())
        return _known(tight, tight + cancellation if has_floor else tight)
    if spec.accuracy == "rounded":
        tight = scale * (spec.ulps or 1) * ulp
        return _known(tight, tight + cancellation if has_floor else tight)
    in_ulps = scale * (spec.ulps or FUNCTION_ULPS) * ulp

    def with_conditioning() -> tuple[Numeric, Numeric]:
        conditioning = sensitivity()
        return in_ulps + scale * conditioning, in_ulps + margin() + _REARRANGED * conditioning

    return Bounds(in_ulps, with_conditioning)


def wide_accumulator_budget(budget: Numeric, value: Array, dtype: str) -> Array:
    """The tight budget of a 16-bit accumulation whose sums are kept in float32.

    A sum's bound is about proportional to eps, so it shrinks by the ratio of the two. 2 ULPs are for the final result.
    """
    form = dtypes.float_format(dtype)
    return np.minimum(budget, budget * (dtypes.float_format("float32").eps / form.eps) + 2 * form.ulp(value))


def within(actual: Array, value: Array, bound: Numeric, dtype: str) -> Array:
    """Where `actual`, already widened, is `value` correctly rounded to `dtype`, or is inside the bound of it.

    NaN equals NaN, and -0 equals 0. No bound excuses a NaN or an infinity in place of a finite value, unless the value
    is so near the end of the range that rounding may take it over.
    """
    rounded = dtypes.widen(dtypes.round_to(value, dtype))
    if not dtypes.is_float(dtype):
        return actual == rounded
    equal = (actual == rounded) | (np.isnan(actual) & np.isnan(rounded))
    close = equal | (np.isfinite(actual) & (np.abs(actual - value) <= bound))
    if not np.any(bound):
        return close
    margin = np.fmin(bound, _NEAR_OVERFLOW * np.abs(value))
    rounds_to_infinity = np.isinf(actual) & (np.sign(actual) * value + margin > dtypes.float_format(dtype).max)
    # An infinite bound passes any finite answer, and any answer at all where the true one is not finite.
    unbounded = np.isinf(bound) & (np.isfinite(actual) | ~np.isfinite(rounded))
    return close | rounds_to_infinity | unbounded
