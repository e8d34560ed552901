"""Running error analysis: float64 arithmetic that also bounds the error of the same steps in the case's dtype.

A kernel writes its formula on `Approx` values, and gets the true result with a bound for each element:

    x = approx(x)
    y = x / (x * x).sum(-1, keepdims=True).sqrt()      # y.value, y.error

The invariant is that a correct implementation of the steps so far, in the working dtype (see precision.py), gives
something within `error` of `value`. The rounding of float64 itself is ignored here. judge/accuracy.py doubles the
bounds of float64 cases for it.

The model of error
------------------
This is the standard model with underflow, of N. Higham, "Accuracy and Stability of Numerical Algorithms", 2nd
edition, section 2.2. Running error analysis is its section 3.3. One operation gives

    computed = exact * (1 + d) + e,    |d| <= k * u,    |e| <= underflow_error()

where u is the unit roundoff, and `exact` is the exact result for the operands that the implementation has, which are
already off. So each step has a *propagated* error, from its operands, and adds a rounding error:

    error = propagated + k * u * (|value| + propagated) + underflow_error()

For operands a and b with errors ea and eb:

    step      propagated                                        k
    rounded   ea                                                1
    a + b     ea + eb                                           1
    a * b     |a| eb + |b| ea + ea eb                           1
    a / b     (ea + |a / b| eb) / (|b| - eb)                    5, for 2.5 ULPs
    sqrt(a)   how far the root moves over a +- ea               2, for 1 ULP
    f(a)      how far f moves over a +- (ea + 1 ULP of a)       8, for FUNCTION_ULPS

A ULP is at most 2 u of the value. No second-order term is dropped. As in interval arithmetic, the errors of operands
are taken to be unrelated, so `x - x` has twice the error of `x`. Sums and products of tensors are bounded as one step,
by `contract`, since an implementation may add in any order.

Where there is no bound
-----------------------
    error = inf    The element is *unbounded*: a divisor could be 0, or an operand had overflowed.
    error = NaN    The value is finite in float64, but past `overflow_threshold()`. As a final answer it is judged as
                   usual, since it rounds to an infinity. A step that uses it gives an unbounded element.

A formula defines a value, not an order of evaluation, so by default only float64's own range counts as overflow.
To explain a failure, the judge runs the kernel again in a narrower range, and sees which elements become unbounded.

tests/numerics/test_approx.py holds each step to real float16 and float32 arithmetic, from above and from below.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from opconform.dtypes import Array, Mask, Numeric
from opconform.numerics import summation
from opconform.numerics.precision import (
    ProductUnit,
    assumed_arithmetic,
    is_in_tf32,
    overflow_threshold,
    underflow_error,
    unit_roundoff,
    working_format,
)

FUNCTION_ULPS = 4.0
"""The tight budget of a maths function. Good float32 libraries stay inside it."""

# What WGSL allows a float32 division. It covers multiplying by a rounded reciprocal.
_DIVISION_ULPS = 2.5
_SQRT_ULPS = 1
_TF32_DIGITS = 11
_ROUNDOFFS_PER_ULP = 2
# After a division by this, the squares of the largest float64 values can still be added up.
_RESCALE = 2.0**600


@dataclass(eq=False, slots=True)
class Approx:
    """A true value, and how far a correct implementation can be from it."""

    value: Array
    error: Numeric = 0.0
    """An absolute error, which broadcasts to `value`. The module's docstring says what inf and NaN mean."""
    known_peak: float | None = None
    """No magnitude of `value` is above this. It spares each step a search for overflow in its operands."""

    # Makes `array * approx` call __rmul__. NumPy would otherwise build an array of objects.
    __array_ufunc__ = None

    @property
    def peak(self) -> float:
        if self.known_peak is None:
            self.known_peak = _peak(np.abs(self.value))
        return self.known_peak

    @property
    def shape(self) -> tuple[int, ...]:
        return np.shape(self.value)

    def moved(self, move: Callable[[Array], Array]) -> Approx:
        """After a step that only moves, selects or zero-pads elements."""
        return Approx(move(self.value), 0.0 if _is_exact(self.error) else move(self._full_error()))

    def _full_error(self) -> Array:
        return np.asarray(self.error) if np.shape(self.error) == self.shape else np.broadcast_to(self.error, self.shape)

    def __getitem__(self, index: Any) -> Approx:
        error = 0.0 if _is_exact(self.error) else self._full_error()[index]
        return Approx(self.value[index], error, self.known_peak)

    def reshape(self, *shape: int) -> Approx:
        return self.moved(lambda array: array.reshape(shape))

    def transpose(self, *axes: int) -> Approx:
        return self.moved(lambda array: array.transpose(axes))

    def rounded(self) -> Approx:
        """After a conversion to the working dtype."""
        return _step(self.value, self.error, 1, self)

    def __neg__(self) -> Approx:
        return Approx(-self.value, self.error, self.known_peak)

    def __abs__(self) -> Approx:
        return Approx(np.abs(self.value), self.error)

    def __add__(self, other: Approx | Numeric) -> Approx:
        other = approx(other)
        return _step(self.value + other.value, self.error + other.error, 1, self, other)

    def __sub__(self, other: Approx | Numeric) -> Approx:
        return self.__add__(-approx(other))

    def __rsub__(self, other: Numeric) -> Approx:
        return (-self).__add__(other)

    def __mul__(self, other: Approx | Numeric) -> Approx:
        other = approx(other)
        propagated = 0.0 if _is_exact(other.error) else np.abs(self.value) * other.error
        if not _is_exact(self.error):
            propagated = propagated + (np.abs(other.value) + other.error) * self.error
        return _step(self.value * other.value, propagated, 1, self, other)

    def __truediv__(self, other: Approx | Numeric) -> Approx:
        other = approx(other)
        value = self.value / other.value
        smallest_divisor = np.maximum(np.abs(other.value) - other.error, 0)
        propagated = (self.error + np.abs(value) * other.error) / smallest_divisor
        # An implementation may multiply by 1 / other, which underflows for a large divisor.
        reciprocal_underflow = np.abs(self.value) * underflow_error()
        return _step(value, propagated + reciprocal_underflow, _ROUNDOFFS_PER_ULP * _DIVISION_ULPS, self, other)

    def __rtruediv__(self, other: Numeric) -> Approx:
        return approx(other) / self

    def __matmul__(self, other: Approx | Numeric) -> Approx:
        return contract(np.matmul, self, other, terms=self.shape[-1], unscaled=True, unit="matmul")

    __radd__ = __add__
    __rmul__ = __mul__

    def sum(self, axis: int | tuple[int, ...] | None = None, keepdims: bool = False) -> Approx:
        if axis is None:
            terms = math.prod(self.shape)
        elif isinstance(axis, tuple):
            terms = math.prod(self.shape[index] for index in axis)
        else:
            terms = self.shape[axis]
        return accumulate(lambda array: array.sum(axis, keepdims=keepdims), self, terms=terms)

    def mean(self, axis: int | tuple[int, ...] | None = None, keepdims: bool = False) -> Approx:
        total = self.sum(axis, keepdims)
        return total / (np.size(self.value) / max(np.size(total.value), 1))

    def apply(self, function: Callable[[Array], Array], ulps: float = FUNCTION_ULPS) -> Approx:
        """After a maths function that is monotonic over the error's width, such as exp, tanh or log.

        Such a function moves furthest at an end of the interval. The interval is 1 ULP wider than the error, since a
        library may round the argument as it scales or reduces it, as in exp(x) = exp2(x * log2(e)).
        """
        value = function(self.value)
        radius = self.error + _ROUNDOFFS_PER_ULP * unit_roundoff() * np.abs(self.value)
        at_low_end, at_high_end = function(self.value - radius), function(self.value + radius)
        propagated = np.fmax(np.abs(at_high_end - value), np.abs(at_low_end - value))
        if not np.isfinite(at_low_end).all():
            # The argument may leave the domain, as for the log of a sum that may round to 0.
            leaves_domain = (self.error > 0) & np.isfinite(value) & ~np.isfinite(function(self.value - self.error))
            propagated = np.where(leaves_domain, np.inf, propagated)
        return _step(value, propagated, _ROUNDOFFS_PER_ULP * ulps, self)

    def sqrt(self) -> Approx:
        """The root of a value that rounding cannot make negative, such as a sum of squares."""
        value = np.sqrt(self.value)
        low, high = np.sqrt(np.maximum(self.value - self.error, 0)), np.sqrt(self.value + self.error)
        return _step(value, np.maximum(value - low, high - value), _ROUNDOFFS_PER_ULP * _SQRT_ULPS, self)


def approx(value: Approx | Numeric) -> Approx:
    """An input, or any other value that is known exactly. An Approx stays as it is."""
    return value if isinstance(value, Approx) else Approx(np.asarray(value, np.float64))


def value_of(x: Approx | Numeric) -> Array:
    """The true value, without any error bound, in its own dtype."""
    return np.asarray(x.value if isinstance(x, Approx) else x)


def error_of(x: Approx | Numeric) -> Numeric | None:
    """The error bound, or None for a plain array, which carries none."""
    return x.error if isinstance(x, Approx) else None


def joined(join: Callable[[list[Array]], Array], parts: list[Approx]) -> Approx:
    """After stacking or concatenating."""
    errors = [part._full_error() for part in parts]
    return Approx(join([part.value for part in parts]), join(errors))


def where(condition: Mask, yes: Approx | Numeric, no: Approx | Numeric) -> Approx:
    """As np.where. The condition must be exact: one that rounding could flip needs `Output.alternatives`."""
    yes, no = approx(yes), approx(no)
    return Approx(np.where(condition, yes.value, no.value), np.where(condition, yes.error, no.error))


def accumulate(
    add: Callable[[Array], Array],
    x: Approx | Numeric,
    *,
    terms: Array | int,
    extra_roundings: int = 0,
    unscaled: bool = False,
) -> Approx:
    """After a map that adds up at most `terms` elements for each result, in any order. See `contract`."""
    return contract(
        lambda array, _: add(array), x, 1.0, terms=terms, extra_roundings=extra_roundings, unscaled=unscaled
    )


def contract(
    product: summation.Product,
    a: Approx | Numeric,
    b: Approx | Numeric,
    *,
    terms: Array | int,
    start: Approx | Numeric | None = None,
    extra_roundings: int = 0,
    unscaled: bool = False,
    unit: ProductUnit | None = None,
) -> Approx:
    """After a map that adds up at most `terms` products of an element of `a` and one of `b`, in any order.

    `start`, such as a bias, is one more term, and may be the first value of the accumulator. `extra_roundings` is
    how often each term may be rounded on its way in. `unscaled` says that no correct implementation scales or
    transforms the terms before it adds them, so that sums of small whole numbers are exact. `unit` names the routine
    that a GPU would use, which may round the operands to TF32.

    `product` is bilinear, so on magnitudes it gives each result's sum of the terms' magnitudes. The error is then

        propagated = product(|a| + ea, |b| + eb) - product(|a|, |b|)

    plus `summation.rounding_error`, plus one underflow for each term.
    """
    if unit and is_in_tf32(unit):
        a, b = _in_tf32(approx(a)), _in_tf32(approx(b))
    left = _operand(approx(a))
    # summation.py recognises a sum of squares by the identity of its two operands.
    right = left if b is a else _operand(approx(b))
    first = _operand(approx(0.0 if start is None else start))
    operands = (left, right, first)

    value, size = product(left.value, right.value), product(left.size, right.size)
    if start is not None:
        value, size, terms = value + first.value, size + first.size, terms + 1
    has_exact_operands = all(operand.widened is operand.size for operand in operands)
    widened = size if has_exact_operands else product(left.widened, right.widened) + first.widened
    propagated = 0.0 if has_exact_operands else widened - size

    if assumed_arithmetic().long_sums in summation.TYPICAL:
        # The terms' own errors are unrelated, and so add up as a root of squares.
        propagated = propagated * np.minimum(2 / np.sqrt(np.maximum(terms, 1)), 1)

    total = summation.Sum(
        product,
        a=left.widened,
        b=right.widened,
        start=first.widened,
        size=widened,
        net=np.fmin(np.abs(value) + propagated, widened),
        terms=terms,
        extra_roundings=extra_roundings,
    )
    error = propagated + summation.rounding_error(total, working_format(), assumed_arithmetic().long_sums)
    error = error + (terms + extra_roundings) * underflow_error()
    if unscaled and has_exact_operands:
        exact = summation.is_exact(total, working_format())
        if exact is not False:
            error = np.where(exact, 0, error)

    if all(operand.unbounded is None for operand in operands) and _peak(widened) <= overflow_threshold() / 2:
        return Approx(value, error)
    return Approx(value, np.where(_unbounded_sums(total, error, left, right, first), np.inf, error))


def _in_tf32(x: Approx) -> Approx:
    """Cut or rounded to 11 significant bits, which leaves an exact value that has no more as it is."""
    fraction, _ = np.frexp(x.value)
    is_kept = ~np.isfinite(x.value) | ((np.ldexp(fraction, _TF32_DIGITS) % 1 == 0) & (np.asarray(x.error) == 0))
    if is_kept.all():
        return x
    cut = 2.0 ** (1 - _TF32_DIGITS) * (np.abs(x.value) + x.error) + underflow_error()
    return Approx(x.value, np.where(is_kept, x.error, x.error + cut))


def with_intermediate(y: Approx, magnitude: Numeric) -> Approx:
    """`y`, made unbounded where an intermediate result of this magnitude, in another correct algorithm, overflows."""
    overflows = magnitude > overflow_threshold()
    return Approx(y.value, np.where(overflows, np.inf, y.error)) if np.any(overflows) else y


def rescaled_on_overflow(formula: Callable[[Array], Approx], x: Array) -> Approx:
    """`formula(x)`, for a result that scales as `x` does, such as a sum or a norm.

    Where float64 itself overflows on the way, the true result comes from a scaled-down `x`.
    """
    y = formula(x)
    overflowed = np.isinf(y.error)
    if working_format().name != "float64" or not np.any(overflowed):
        return y
    scaled = formula(x / _RESCALE)
    value = np.where(overflowed, scaled.value * _RESCALE, y.value)
    if assumed_arithmetic().range != "float64":
        # The judge is asking which elements overflow, so those stay unbounded.
        return Approx(value, y.error)
    return Approx(value, np.where(overflowed, scaled.error * _RESCALE, y.error))


def _peak(sizes: Array) -> float:
    """The largest of some magnitudes, or NaN if one is. This is several times quicker than np.max."""
    return float(np.maximum.reduce(sizes, axis=None, initial=0))


def _is_exact(error: Numeric) -> bool:
    """Whether the error is the plain 0.0 of an input, for which a step can skip work. No array is searched."""
    return type(error) is float and error == 0


def _unbounded_as_operand(x: Approx) -> Array:
    """Where a step cannot use `x`: it has no bound, or is a finite value that has overflowed."""
    return ~np.isfinite(x.error) | (np.isfinite(x.value) & (np.abs(x.value) > overflow_threshold()))


class _Operand(NamedTuple):
    """An operand of `contract`."""

    value: Array
    size: Array
    """Its magnitudes, with 0 for those that are infinite, NaN or unbounded."""
    widened: Array
    """`size` plus its error, or `size` itself if it has none."""
    unbounded: Array | None
    """1.0 at its unbounded elements and 0.0 elsewhere, or None if it has none."""


def _operand(x: Approx) -> _Operand:
    size = np.abs(x.value)
    widened = size if _is_exact(x.error) else size + x.error
    if _peak(widened) <= overflow_threshold():
        return _Operand(x.value, size, widened, None)
    unbounded = _unbounded_as_operand(x)
    usable = np.isfinite(size) & ~unbounded
    size = np.where(usable, size, 0)
    widened = size if _is_exact(x.error) else np.where(usable, widened, 0)
    return _Operand(x.value, size, widened, unbounded.astype(np.float64) if unbounded.any() else None)


def _unbounded_sums(total: summation.Sum, error: Array, left: _Operand, right: _Operand, first: _Operand) -> Array:
    """The sums that overflow in some order, or that have an unbounded term."""
    # A long sum's bound can be far past what its rounding really adds, so it is capped here.
    in_range = total.largest_partial_sum + np.fmin(error, total.size / 2) <= overflow_threshold()
    unbounded = ~in_range
    # The product of a mask and ones counts each sum's unbounded terms.
    if left.unbounded is not None:
        unbounded = unbounded | (total.product(left.unbounded, np.ones_like(right.size)) > 0)
    if right.unbounded is not None:
        unbounded = unbounded | (total.product(np.ones_like(left.size), right.unbounded) > 0)
    if first.unbounded is not None:
        unbounded = unbounded | (first.unbounded > 0)
    return unbounded


def _step(value: Array, propagated: Numeric, roundoffs: float, *operands: Approx) -> Approx:
    """The result of one step on one or two operands. `roundoffs` is k in the module's docstring."""
    size = np.abs(value) if _is_exact(propagated) else np.abs(value) + propagated
    error = roundoffs * unit_roundoff() * size + (propagated + underflow_error())
    threshold, peak = overflow_threshold(), _peak(size)
    # A NaN or an infinity anywhere also fails this test.
    if peak <= threshold and operands[0].peak <= threshold and operands[-1].peak <= threshold:
        return Approx(value, error, peak)

    unbounded_operand: Mask = np.False_
    finite_operands: Mask = np.True_
    for x in operands:
        unbounded_operand = unbounded_operand | _unbounded_as_operand(x)
        finite_operands = finite_operands & np.isfinite(x.value)
    out_of_range = np.abs(value) > threshold

    # An infinite or NaN operand propagates no error: 1 / inf is 0 however the infinity was reached.
    rounding_only = np.where(np.isfinite(value), roundoffs * unit_roundoff() * np.abs(value) + underflow_error(), 0)
    error = np.where(finite_operands & ~np.isnan(error), error, rounding_only)
    error = np.where(finite_operands & out_of_range, np.nan, error)

    # 0 / 0 is NaN for exact operands. For inexact ones it can be anything, as can x / y where y may be 0.
    has_inexact_operand = any(np.any(x.error) for x in operands)
    ill_conditioned = finite_operands & (np.isinf(propagated) | np.isnan(value)) & has_inexact_operand
    return Approx(value, np.where(unbounded_operand | (ill_conditioned & ~out_of_range), np.inf, error))
