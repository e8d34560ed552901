"""Compares one output with what was expected, element by element.

Each element ends up in one of three states:

    passes      inside the tight budget of the kernel's value; inside the hard bound of one of its `alternatives`;
                inside its `between`; or `unspecified`
    imprecise   inside the hard bound of the value, and outside the tight budget
    bad         anything else. So is a zero of the wrong sign, where the kernel carries no error

accuracy.py has the bounds, and says what "inside" means for NaN and infinity. Nothing here knows what a standard
promises. For bad elements, `compare` only records which known mistakes would give that very answer (departures.py and
overflow.py). blame.py then decides between `wrong` and `differs`.
"""

from dataclasses import dataclass

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array, Mask, Numeric
from opconform.judge import departures, overflow
from opconform.judge.accuracy import wide_accumulator_budget, within
from opconform.judge.expect import Expected
from opconform.judge.verdict import FLUSH_TO_ZERO, NARROW_ACCUMULATOR
from opconform.numerics.approx import value_of
from opconform.numerics.precision import Arithmetic
from opconform.spec.common_rules import SIGNED_ZERO, SUBNORMAL

_SIXTEEN_BITS = ("float16", "bfloat16")


@dataclass(frozen=True)
class Comparison:
    """Masks over the elements of one output."""

    bad: Array
    imprecise: Array
    departures: dict[str, Array]
    """For each rule, the bad elements whose value is what breaking that rule gives."""
    not_finite: Array
    """Where the backend's answer is NaN or infinite."""


def compare(expected: Expected, output: Array, liberties: frozenset[str]) -> Comparison | None:
    """None if every element passes. `output` has the expected dtype and shape."""
    dtype, value = expected.dtype, expected.value
    actual = dtypes.widen(output)
    wrong_sign = _zeros_of_wrong_sign(expected, actual)
    if dtypes.is_float(dtype) and not np.any(wrong_sign) and _passes_quickly(expected, actual):
        return None

    hard = hard_bound(expected, liberties)
    near_value = within(actual, value, hard, dtype)
    accepted = _left_open(expected, actual)
    for alternative in map(value_of, expected.out.alternatives):
        near_alternative = within(actual, alternative, hard, dtype)
        other_sign = (actual == 0) & (np.signbit(actual) != np.signbit(alternative))
        accepted = accepted | (near_alternative & ~other_sign)
        wrong_sign = wrong_sign | (near_alternative & other_sign & ~near_value)
    wrong_sign = wrong_sign & ~accepted
    outside = ~(accepted | near_value)
    imprecise = ~(accepted | outside | within(actual, value, tight_budget(expected, liberties), dtype))

    broken = {SIGNED_ZERO.name: wrong_sign}
    if outside.any() or imprecise.any():
        flushed = departures.flushed_to_zero(expected, actual, np.minimum(expected.bounds.tight, hard))
        imprecise = imprecise & ~flushed
        if FLUSH_TO_ZERO in liberties:
            outside = outside & ~flushed
        broken[SUBNORMAL.name] = outside & flushed
    if outside.any():
        for rule, matches in departures.matching_rules(expected, actual, hard):
            broken[rule] = broken.get(rule, False) | (outside & matches)
        arithmetic = _assumed_arithmetic(expected, liberties)
        for rule, mask in overflow.explanations(expected, actual, liberties, arithmetic).items():
            broken[rule] = outside & mask

    bad = outside | broken[SIGNED_ZERO.name]
    if not bad.any() and not imprecise.any():
        return None
    return Comparison(bad, imprecise, {rule: mask for rule, mask in broken.items() if mask.any()}, ~np.isfinite(actual))


def tight_budget(expected: Expected, liberties: frozenset[str]) -> Numeric:
    """That of the accuracy class, but a 16-bit accumulation is held to float32 sums unless the backend says not."""
    if _is_measured(expected):
        return expected.bounds_from(expected.error_assuming(_assumed_arithmetic(expected, liberties))).tight
    is_16_bit_sum = expected.dtype in _SIXTEEN_BITS and expected.case.node.spec.accuracy == "accumulation"
    if is_16_bit_sum and NARROW_ACCUMULATOR not in liberties:
        return wide_accumulator_budget(expected.bounds.tight, expected.value, expected.dtype)
    return expected.bounds.tight


def hard_bound(expected: Expected, liberties: frozenset[str]) -> Numeric:
    """That of the accuracy class, but stricter for the long 16-bit sums of a user's model or a stored vector."""
    error = expected.error_assuming(_assumed_arithmetic(expected, liberties))
    if error is expected.error:
        return expected.bounds.hard
    return expected.bounds_from(error).hard


def outside_hard_bound(expected: Expected, actual: Array, hard: Numeric) -> Array:
    """Where `actual`, already widened, is close to no right answer."""
    accepted = _left_open(expected, actual)
    for value in departures.right_answers(expected):
        accepted = accepted | within(actual, value, hard, expected.dtype)
    return ~accepted


def _zeros_of_wrong_sign(expected: Expected, actual: Array) -> Mask:
    """A formula that carries an error may be rearranged, which can change a zero's sign, so there it is not judged."""
    if not dtypes.is_float(expected.dtype) or expected.error is not None:
        return np.False_
    return (actual == 0) & (expected.value == 0) & (np.signbit(actual) != np.signbit(expected.rounded.astype(float)))


def _passes_quickly(expected: Expected, actual: Array) -> bool:
    """A shortcut for floats, which never runs the kernel again. What it does not pass gets the full comparison."""
    # `tight_budget` and `hard_bound` may then be under `quick`.
    may_be_stricter = expected.error is not None and (
        dtypes.width(expected.dtype) <= 16 or _is_imported_16_bit_case(expected)
    )
    bound = 0.0 if may_be_stricter else expected.bounds.quick
    close = np.isfinite(actual) & (np.abs(actual - expected.value) <= bound)
    return bool(close.all() or (close | within(actual, expected.value, 0.0, expected.dtype)).all())


def _left_open(expected: Expected, actual: Array) -> Array:
    """Where the kernel accepts any answer, or gives a range that holds this one."""
    out = expected.out
    accepted = np.broadcast_to(out.unspecified, expected.value.shape)
    if out.between:
        low, high = out.between
        return accepted | ((actual >= low) & (actual <= high))
    return accepted


def _is_measured(expected: Expected) -> bool:
    return expected.error is not None and not expected.out.error_is_known


def _is_imported_16_bit_case(expected: Expected) -> bool:
    """Whether it comes from a user's model or a stored vector, so that no generator chose its inputs."""
    case = expected.case
    return bool(case.origins) and case.node.dtype in _SIXTEEN_BITS and not case.node.model


def _assumed_arithmetic(expected: Expected, liberties: frozenset[str]) -> Arithmetic:
    """Generators choose inputs on which the worst order of a 16-bit sum is still close. A user's files do not."""
    if _is_measured(expected):
        return Arithmetic(long_sums="usual order") if NARROW_ACCUMULATOR in liberties else Arithmetic()
    if expected.error is None or not _is_imported_16_bit_case(expected):
        return Arithmetic()
    stated = expected.case.stated
    # A stored vector's answer may itself have been added up in 16 bits.
    may_be_narrow = NARROW_ACCUMULATOR in liberties or (stated is not None and stated.rounded)
    return Arithmetic(long_sums="usual order" if may_be_narrow else "float32 accumulator")
