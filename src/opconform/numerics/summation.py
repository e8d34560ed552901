"""How far rounding can move a sum of n products, when the order of the additions is not known.

u is the unit roundoff, S the sum of the terms' magnitudes, and growth(k) = (1 + u)^k - 1, which is about k u.
"Higham" is N. Higham, "Accuracy and Stability of Numerical Algorithms", 2nd edition. `rounding_error` chooses:

    bound                 for                                         about
    inner product         float32, float64, and up to 4 terms         (n + 1) u S
    any order             other 16-bit sums                           u S + n u (largest partial sum)
    float32 accumulator   long 16-bit sums in a user's model          u (6 root of squares + 2 |sum|)
    usual order           the same, where 16 bits may accumulate      that, and a part that grows as sqrt(n) u

The first two are worst cases. The *inner product* bound is Higham's, of section 3.1: in any order, a term goes through
at most n roundings, each of which scales it by at most 1 + u. In 16 bits n u soon passes 1, and then that bound passes
any answer. So the *any order* bound starts from section 4.2, where each addition moves the sum by at most u times a
partial sum, and leaves out of n the terms that are too small to cost that much. Generators choose inputs on which it
is tight, or on which every order is exact (`is_exact`).

The last two are statistical, for inputs that we cannot choose. An input that is arranged against them can break them.
Their constants are ours, and tests/numerics/test_summation.py holds each bound to real sums in several orders.

The *typical* error, about u (S + sqrt(n) |sum|), is a few times what a plain loop really loses. It sizes the noise of
the runs that judge a whole model. In 16 bits the additions are taken to be in float32, unless it is *narrow*.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from opconform.dtypes import Array, Format, Mask, Numeric, float_format

Product = Callable[[Array, Array], Array]
"""Adds up, for each result, products of an element of one operand and an element of the other, as np.matmul does."""

LongSums = Literal["any order", "float32 accumulator", "usual order", "typical", "typical, narrow"]
"""Which bound a long 16-bit sum is held to. The last two are for sums in any dtype, and are no bounds."""
TYPICAL: tuple[LongSums, ...] = ("typical", "typical, narrow")

LONG = 32
"""Past this many terms, a 16-bit sum counts as long."""

# Up to this many terms, the any-order bound gains too little over the inner product bound.
_FEW = 4
# Adding a term moves a sum by no more than the term, and the moved sum may be rounded away again.
_SMALL_TERM_COST = 4
# How many standard deviations the statistical bounds allow.
_DEVIATIONS = 6
# Terms of random sign add up to less than this many roots of squares. What a sum has beyond that is its bias.
_RANDOM_WALK_DEVIATIONS = 3


@dataclass(frozen=True)
class Sum:
    """The sums `start + product(a, b)`, as far as rounding is concerned."""

    product: Product
    a: Array
    b: Array
    start: Array
    """These three are magnitudes, each widened by its own error."""
    size: Array
    """S, the sum of the terms' magnitudes."""
    net: Array
    """The most that the magnitude of the sum itself can be."""
    terms: Array | int
    """n, with `start` if there is one."""
    extra_roundings: int
    """How often each term may be rounded before it is added, beside the rounding of its product."""

    @property
    def largest_partial_sum(self) -> Array:
        """In any order: all the positive terms P, or all the negative ones N. size = P + N, and net = |P - N|."""
        return self.size / 2 + self.net / 2

    def root_of_squares(self) -> Array:
        """The 2-norm of the terms. Independent errors, each in proportion to its term, add up in proportion to it."""
        return np.sqrt(self.product(self.a * self.a, self.b * self.b) + self.start * self.start)


def growth(roundings: Numeric, form: Format) -> Numeric:
    """The largest relative error after n roundings, (1 + u)^n - 1.

    Higham's gamma_n = n u / (1 - n u), of lemma 3.1, is an upper bound of this, and holds only while n u < 1.
    """
    return np.expm1(roundings * math.log1p(form.eps / 2))


def rounding_error(total: Sum, form: Format, long_sums: LongSums) -> Array:
    """The bound for each sum, without underflow or the errors of its operands."""
    if long_sums in TYPICAL:
        return _typical_error(total, form, long_sums == "typical, narrow")
    most_terms = total.terms if isinstance(total.terms, int) else np.max(total.terms, initial=0)
    if form.digits > 16 or most_terms <= _FEW:
        return _inner_product_bound(total, form)
    error = _any_order_bound(total, form)
    if long_sums != "any order" and most_terms > LONG:
        root_of_squares = total.root_of_squares()
        statistical = _float32_accumulator_bound(total, root_of_squares, form)
        if long_sums == "usual order":
            statistical = statistical + _usual_order_bound(total, root_of_squares, form)
        error = np.where(total.terms > LONG, np.fmin(error, statistical), error)
    # No 16-bit bound may be tighter than the worst case of additions in float32, which also covers running means.
    return error + growth(total.terms, float_format("float32")) * total.size


def _typical_error(total: Sum, form: Format, is_narrow: bool) -> Array:
    root, accumulator = np.sqrt(total.terms), form if is_narrow or form.digits > 16 else float_format("float32")
    of_terms = total.extra_roundings * total.size / np.maximum(root, 1)
    return accumulator.eps / 2 * (total.size + root * total.net) + form.eps / 2 * (of_terms + 2 * total.net)


def _inner_product_bound(total: Sum, form: Format) -> Array:
    """A term's product and its n - 1 additions are n roundings. One more is for storing or scaling the sum."""
    return growth(total.terms + total.extra_roundings + 1, form) * total.size


def _any_order_bound(total: Sum, form: Format) -> Array:
    """The lesser of two worst cases: one that counts every addition, and one that counts only those of large terms.

    The second rests on this: the error of an addition is at most its smaller operand, since leaving the larger one
    as it is would be one way to round. So a small term costs a multiple of itself, and a term of 0 costs nothing.
    """
    u = form.eps / 2
    rounding_of_terms = growth(total.extra_roundings + 1, form) * total.size

    def after(additions: Array | int) -> Array:
        return rounding_of_terms + growth(additions, form) * (total.largest_partial_sum + rounding_of_terms)

    # Where the line between large and small is drawn changes only how tight the bound is.
    is_sum_of_squares = total.a is total.b
    share = math.sqrt(u) if is_sum_of_squares else u
    large_a, large_b = _is_large(total.a, share), _is_large(total.b, share)
    large_count = total.product(large_a, large_b)
    large_size = total.product(total.a * large_a, total.b * large_b)
    small_size = np.maximum(total.size - total.start - large_size, 0)
    return np.fmin(after(total.terms), after(large_count) + _SMALL_TERM_COST * small_size)


def _is_large(magnitudes: Array, share: float) -> Array:
    """1.0 where an element is above this share of the largest, and 0.0 elsewhere."""
    return (magnitudes > share * np.max(magnitudes, initial=0)).astype(np.float64)


def _float32_accumulator_bound(total: Sum, root_of_squares: Array, form: Format) -> Array:
    """What is left where the additions are in float32: products, and the parts of a split sum, rounded to 16 bits."""
    return (total.extra_roundings + 1) * form.eps / 2 * (_DEVIATIONS * root_of_squares + 2 * total.net)


def _usual_order_bound(total: Sum, root_of_squares: Array, form: Format) -> Array:
    """What the additions of a 16-bit loop, or of any blocking of it, lose on terms that were not arranged against it.

    Rounding errors are taken as independent, so that n of them grow as sqrt(n) (N. Higham and T. Mary, "A New Approach
    to Probabilistic Rounding Error Analysis", 2019). They are not where the terms are biased to one sign. Such a sum
    stagnates once each term is under half a ULP of it, so the biased part gets the worst case: n u of it, up to all.
    """
    u = form.eps / 2
    # A relative error that is uniform over +-u has a standard deviation of u / sqrt(3). A partial sum is on average
    # about half of net + root_of_squares.
    independent = _DEVIATIONS * u / math.sqrt(3) * np.sqrt(total.terms) * (total.net + root_of_squares) / 2
    bias = np.maximum(total.net - _RANDOM_WALK_DEVIATIONS * root_of_squares, 0)
    return independent + np.minimum(total.terms * u, 1) * bias


def is_exact(total: Sum, form: Format) -> Mask:
    """Where every order and every accumulator gives the true sum: whole terms, with no partial sum past 2^p.

    A format with p significant bits holds every whole number up to 2^p, so no such addition rounds.
    """
    if not all(_is_whole(np.asarray(x)) for x in (total.a, total.b, total.start)):
        return False
    return total.largest_partial_sum <= 2.0**form.digits


def _is_whole(x: Array) -> bool:
    # The first element settles most arrays without a pass over them.
    if x.size and x.flat[0] % 1 != 0:
        return False
    return np.array_equal(x, np.rint(x))
