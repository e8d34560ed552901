"""A tensor of a graph as the oracle carries it from node to node: its true value, and what else is right."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.spec.merge import RUNTIMES, STANDARDS
from opconform.spec.spec import Spec

Marks = Array | int
"""For each element, or for all alike, a set of the bits below."""

UNKNOWN, FROM_NAN, FROM_INFINITY = 1, 2, 4
"""Any value is right; and the value was computed from a NaN, or from an infinity."""
_UNPROMISED = {standard: 8 << number for number, standard in enumerate(STANDARDS)}
RULE_OF_MARK = {
    FROM_NAN: "nan",
    FROM_INFINITY: "infinity",
    **{mark: f"unpromised-by-{standard}" for standard, mark in _UNPROMISED.items()},
}
"""The rule of a pattern that is in play where an element has the mark."""


@cache
def marks_of_rules(spec: Spec, opset: int | None) -> dict[str, int]:
    """For each rule of an op that some standard does not promise, the marks that say which."""
    bound = {standard: mark for standard, mark in _UNPROMISED.items() if standard in spec.bindings}

    def is_promised(standard: str, rule: str) -> bool:
        # A graph with a runtime's own op is held to that op's text, once the node has passed by itself.
        names = (standard, *RUNTIMES) if standard == "onnx" and spec.bindings[standard].is_custom else (standard,)
        return any(spec.promises(name, rule, opset) for name in names)

    marks = {rule: sum(mark for name, mark in bound.items() if not is_promised(name, rule)) for rule in spec.rules}
    return {rule: mark for rule, mark in marks.items() if mark}


def has_marks(marks: Marks) -> bool:
    return bool(marks) if isinstance(marks, int) else bool(marks.any())


def merged(marks: Marks) -> int:
    """The marks that any element has."""
    return marks if isinstance(marks, int) else int(np.bitwise_or.reduce(marks, axis=None))


@dataclass(eq=False, slots=True)
class Carried:
    value: Array
    """Unrounded: float64, or integers."""
    dtype: str
    interval: tuple[Array, Array] | None = None
    """The least and the most that a right backend can have. None if it has `value` exactly."""
    marks: Marks = 0
    term_size: float = 0.0
    """For an exact sum, how large its terms are. They do round, once a later scale is folded into them."""
    is_code: bool = False
    """It comes from a quantize node."""
    grid: tuple[float, bytes] | None = None
    """If it has been quantized and dequantized: the step, and the bits of the scale and the zero point."""
    is_float: bool = field(init=False)
    magnitudes: Array = field(init=False)
    peak: float = field(init=False)
    """The largest magnitude, or NaN if there is one."""

    def __post_init__(self) -> None:
        self.is_float = self.value.dtype.kind == "f"
        self.magnitudes = np.abs(self.value)
        self.peak = float(np.maximum.reduce(self.magnitudes, axis=None, initial=0))

    @property
    def is_short(self) -> bool:
        """Whether it is exact, and has so few digits that sums and products of such values are exact in any order."""
        if self.interval or not self.peak <= 2.0 ** (dtypes.float_format(self.dtype).digits / 2 - 2):
            return False
        return not np.count_nonzero(np.fmod(self.value, 0.25))

    @property
    def ends(self) -> tuple[Array, Array]:
        return self.interval or (self.value, self.value)

    @property
    def radius(self) -> Array | float:
        if self.interval is None:
            return 0.0
        low, high = self.interval
        return np.fmax(np.fmax(self.value - low, high - self.value), 0)
