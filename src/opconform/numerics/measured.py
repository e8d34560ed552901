"""Error bounds for a formula that is known only as a function to call, from how its answer moves.

A right kernel rounds a few intermediate results in its dtype, and adds up in float32 or better. With u the dtype's
unit roundoff, y the answer and n the most terms that one result can have, the tight budget is

    2 u (|y| + c)  +  n v (|y| + c) / 4  +  4 d

- c is how far y moves when each input element is moved up or down by u of itself, over u: the most of several
  runs. It is large where terms cancel, and where the formula is ill-conditioned.
- v is the accumulator's unit roundoff.
- d is how far the function's own float32 run is from y, which shows a cancellation inside the formula.

The hard bound is twice that, plus 2 u of the size of the answers around it, since a correct kernel may compute a tiny
result as a difference of larger ones. In 32 and 64 bits it also has a third of the digits, for fast maths functions.
"""

from collections.abc import Callable, Sequence

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics.approx import Approx
from opconform.numerics.kernel_output import FLOOR_ULPS, Output
from opconform.numerics.precision import assumed_arithmetic, overflow_threshold, underflow_error, working_format

Inputs = Sequence[Array | None]
Function = Callable[[Inputs], Sequence[Array] | None]
"""Gives None for inputs that it does not take."""

_RUNS, _RUNS_IF_LARGE, _LARGE = 6, 2, 2**22
# float64 cannot show a smaller move.
_LEAST_MOVE = 2.0**-30
_FLOAT32 = dtypes.float_format("float32")


def measured_outputs(function: Function, inputs: Inputs, answers: Sequence[Array]) -> list[Output]:
    """`answers` is what the function gives for `inputs`, whose floats are float64."""
    form, floats = working_format(), [x for x in inputs if x is not None and x.dtype.kind == "f" and x.size]
    rng, move = np.random.default_rng(0), max(form.eps / 2, _LEAST_MOVE)

    def distances(change: Callable[[Array], Array], origins: Sequence[Array | float] = answers) -> list[Array]:
        others = function([change(x) if x is not None and x.dtype.kind == "f" else x for x in inputs])
        if others is None or [y.shape for y in others] != [y.shape for y in answers]:
            return [np.zeros(()) for _ in answers]
        return [np.nan_to_num(np.abs(a.astype(float) - b), posinf=0) for a, b in zip(others, origins, strict=True)]

    moves = [np.zeros(()) for _ in answers]
    for _ in range(_RUNS_IF_LARGE if sum(x.size for x in floats) > _LARGE else _RUNS):
        moved = distances(lambda x: x * np.where(rng.integers(2, size=x.shape, dtype=bool), 1 + move, 1 - move))
        moves = list(map(np.maximum, moves, moved))
    in_float32 = distances(lambda x: x.astype(np.float32)) if form.name != "float64" else [np.zeros(())] * len(answers)
    of_magnitudes = distances(np.abs, [0.0] * len(answers))
    return [
        _output(y, floats, moved / move, slip, size) if y.dtype.kind == "f" else Output(y)
        for y, moved, slip, size in zip(answers, moves, in_float32, of_magnitudes, strict=True)
    ]


def _output(y: Array, inputs: Sequence[Array], condition: Array, slip: Array, of_magnitudes: Array) -> Output:
    form, arithmetic = working_format(), assumed_arithmetic()
    size = np.nan_to_num(np.abs(y), posinf=0)
    terms = max((max(*x.shape, x.size // max(y.size, 1)) if x.ndim else 1 for x in inputs), default=1)
    accumulator = form.eps if arithmetic.long_sums == "usual order" else min(form.eps, _FLOAT32.eps)
    error = (form.eps + terms * accumulator / 8) * (size + condition) + 4 * slip + underflow_error()
    peak = max((float(np.max(np.abs(x), initial=0, where=np.isfinite(x))) for x in inputs), default=0.0)
    if arithmetic.range != "float64" and peak * peak * terms > overflow_threshold():
        # The judge is asking whether an intermediate result may overflow, and a sum of products would.
        error = np.full(y.shape, np.inf)
    around = np.minimum(of_magnitudes, max(peak, float(size.mean()) if y.size else 0.0))
    margin = np.where(np.isfinite(error), error, 0) + form.eps * around
    if form.digits > 16:
        margin = margin + 2 ** (form.digits / 3) * form.eps * size
    return Output(Approx(y, error), floor=margin / (FLOOR_ULPS * form.eps), error_is_known=False)
