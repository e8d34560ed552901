"""What a kernel can say beyond its values: the rules in play, other right answers, or that the input is invalid."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from opconform.dtypes import Array, Mask, Numeric
from opconform.numerics.approx import Approx

FLOOR_ULPS = 8
"""What `Output.floor` adds to the hard bound, in ULPs of the terms that cancel."""

RuleMasks = dict[str, Mask]
"""Where each rule is in play, as a kernel builds it up for `Output.rules`."""


@dataclass(frozen=True)
class NodeInfo:
    """Given to a kernel that has a keyword-only parameter named `node`."""

    dtype: str
    types: Mapping[str, str]
    opset: int | None
    outputs: tuple[str | None, ...]

    def before(self, opset: int) -> bool:
        return self.opset is not None and self.opset < opset


@dataclass(frozen=True)
class Output:
    """One output. Every mask and array here broadcasts to the shape of `value`."""

    value: Approx | Array
    """An array, or an Approx that carries its own error bound."""
    rules: Mapping[str, Mask] = field(default_factory=dict)
    """Where each rule is in play: a mask, or a plain bool for the whole case, its shapes included.
    An element is `wrong` only if the standard promises every rule that is in play there."""
    departures: Mapping[str, Approx | Numeric] = field(default_factory=dict)
    """For a rule, the answer that breaks that rule and no other, such as a tie broken the other way."""
    alternatives: Sequence[Approx | Array] = ()
    """Other answers that are just as right."""
    unspecified: Mask = False
    """Where any answer is right."""
    between: tuple[Array, Array] | None = None
    """Ends between which every answer is right, where a value with an error is then rounded to a coarse dtype."""
    overridden: Mapping[str, Mask] = field(default_factory=dict)
    """Where a common rule, such as nan, gives way to a rule of the op's own that speaks of those elements."""
    precision_rules: Sequence[str] = ()
    """Those of `rules` that speak only of precision. Unpromised, they still excuse no NaN or infinity."""
    floor: Numeric = 0.0
    """The size of the terms that cancel, in a saturating op or a fast algorithm. It widens the hard bound only."""
    arrange: Callable[[list[Array]], list[Array]] | None = None
    """Where an order is left open: puts a backend's outputs, all of the right shape, in the kernel's order."""
    error_is_known: bool = True
    """False where the kernel returned a bare array, so that any error has been measured and not carried."""


class Invalid(Exception):
    """The input is outside the op's domain. With a rule, a refusal is expected. Without, the case is dropped."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


def require(condition: object, message: str, rule: str | None = None) -> None:
    if not condition:
        raise Invalid(message, rule)


def axis_of(axis: int, rank: int) -> int:
    """An axis counted from the front."""
    require(-rank <= axis < rank, f"axis {axis} is outside rank {rank}")
    return int(axis) % rank


def broadcasts_to(shape: Sequence[int], target: Sequence[int]) -> bool:
    pairs = zip(reversed(shape), reversed(target), strict=False)
    return len(shape) <= len(target) and all(length in (1, full) for length, full in pairs)


def integer_overflowed(value: Array, estimate: Array) -> Array:
    """Where integer arithmetic overflowed, given the same formula's result in float64."""
    return ~(np.abs(estimate - value) < 2.0 ** (8 * value.dtype.itemsize - 1))
