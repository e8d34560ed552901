"""Values near a constant's own, and the special ones that optimisers look for."""

from collections.abc import Callable

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.generation.graphs.builder import in_dtype
from opconform.generation.graphs.drawing import Choices
from opconform.numerics.kernel_output import require

Change = Callable[[Array, str], Array | float]
"""From a constant's values, as Python numbers in an array, and its dtype, to the new values."""


def _tiny(dtype: str) -> float:
    """What a comparison with a tolerance takes for 0."""
    return 2.0**-10 if dtype == "float16" else 1e-8


def _slightly(dtype: str) -> float:
    """A share that a comparison with a tolerance overlooks, and that the dtype resolves."""
    return {"float64": 1e-8, "float32": 2.0**-17}.get(dtype, 2.0**-4)


_NUMBERS: dict[str, Change] = {
    "0": lambda x, dtype: 0,
    "1": lambda x, dtype: 1,
    "-1": lambda x, dtype: -1,
    "2": lambda x, dtype: 2,
    "4": lambda x, dtype: 4,
    "negated": lambda x, dtype: -x,
    "one more": lambda x, dtype: x + 1,
    "one less": lambda x, dtype: x - 1,
    "far above": lambda x, dtype: x + 7,
    "far below": lambda x, dtype: x - 7,
}
_FLOATS: dict[str, Change] = {
    **_NUMBERS,
    "-0.0": lambda x, dtype: -0.0,
    "0.5": lambda x, dtype: 0.5,
    "0.1": lambda x, dtype: 0.1,
    "near 0": lambda x, dtype: _tiny(dtype),
    "near 1": lambda x, dtype: 1 + _slightly(dtype),
    "nearly the same": lambda x, dtype: np.where(x == 0, _tiny(dtype), x * (1 + _slightly(dtype))),
    "a little more": lambda x, dtype: x * 1.03125,
    "infinity": lambda x, dtype: np.where(x < 0, -np.inf, np.inf),
}
_INTEGERS: dict[str, Change] = {
    **_NUMBERS,
    "least": lambda x, dtype: dtypes.integer_range(dtype)[0],
    "greatest": lambda x, dtype: dtypes.integer_range(dtype)[1],
    "middle": lambda x, dtype: dtypes.integer_range(dtype)[1] // 2 + 1,
}
_BOOLS: dict[str, Change] = {"0": _NUMBERS["0"], "1": _NUMBERS["1"], "flipped": lambda x, dtype: 1 - x}
# Kernels for quantized tensors take a scale to be positive and moderate, as any calibration makes it.
_SCALES: dict[str, Change] = {
    "1": _NUMBERS["1"],
    "0.1": _FLOATS["0.1"],
    "doubled": lambda x, dtype: x * 2,
    "quartered": lambda x, dtype: x / 4,
    "a little more": _FLOATS["a little more"],
}
_POSITIONS: dict[str, Change] = {
    **{name: _NUMBERS[name] for name in ("0", "1", "-1", "2", "negated", "one more", "one less")},
    "-2": lambda x, dtype: -2,
}
CHANGES = {"float": _FLOATS, "integer": _INTEGERS, "bool": _BOOLS, "scale": _SCALES, "position": _POSITIONS}
"""By the kind of constant. A `position` is an index, an axis or a length."""
LIKELIEST = frozenset(["nearly the same", "negated", "one more", "0"])
"""The changes that an optimiser most often overlooks. Each is drawn as often as several of the others."""


def kind_of(dtype: str) -> str:
    return "bool" if dtype == "bool" else "float" if dtypes.is_float(dtype) else "integer"


def changed(value: Array, change: Change, place: int | None = None) -> Array:
    """With the element at `place` changed, or all of them. Raises Invalid if that changes nothing, or does not fit."""
    dtype = dtypes.NAME_OF[value.dtype]
    numbers = dtypes.widen(value).astype(np.float64 if dtypes.is_float(dtype) else object)
    with np.errstate(all="ignore"):
        new = np.array(np.broadcast_to(change(numbers, dtype), value.shape), numbers.dtype)
    if place is not None:
        new, one = numbers.copy(), new.flat[place]
        new.flat[place] = one
    result = in_dtype(new, dtype)
    require(result.tobytes() != value.tobytes(), "nothing changes")
    return result


def anywhere(value: Array, change: Change, choices: Choices) -> Array:
    """With every element changed, or one: an optimiser may look only at the first."""
    one = value.size > 1 and choices.rng.random() < 0.3
    return changed(value, change, choices.rng.randrange(value.size) if one else None)
