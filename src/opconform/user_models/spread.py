"""How far rounding can take the outputs of some of a model's nodes: the spread of several noisy runs."""

from collections.abc import Sequence

import numpy as np
import onnx

from opconform import dtypes
from opconform.dtypes import Array
from opconform.judge.overflow import ORDINARY
from opconform.user_models.interpreter import Substitute
from opconform.user_models.lifting import Lifter
from opconform.user_models.rounding import NoisyRun, Precision
from opconform.user_models.trace import Trace

RUNS = 8
# What is allowed, over the furthest that any run went.
_MARGIN = 3
_TIME_FOR_A_LOOP = 4


def allowed_errors(
    trace: Trace,
    lifter: Lifter,
    substitute: Substitute,
    nodes: Sequence[onnx.NodeProto],
    outputs: Sequence[str],
    precision: Precision,
    seconds: float,
    runs: int = RUNS,
) -> list[Array]:
    """For each element of each output. It is infinite where the runs do not agree on a shape, or on being finite."""
    right = [dtypes.widen(trace[name].array) for name in outputs]
    spreads = [np.zeros(x.shape) for x in right]
    for number in range(runs):
        noisy = NoisyRun(lifter, substitute, _TIME_FOR_A_LOOP * seconds, precision, number).run(nodes, trace, outputs)
        for spread, x, value in zip(spreads, right, noisy, strict=True):
            is_comparable = value.real and value.is_tensor and value.array.shape == x.shape
            np.maximum(spread, distance(dtypes.widen(value.array), x) if is_comparable else np.inf, out=spread)
    return [_MARGIN * _with_floor(spread, x) for spread, x in zip(spreads, right, strict=True)]


def distance(a: Array, b: Array) -> Array:
    """Of widened arrays. It is 0 between equal infinities or NaNs, and infinite between those and anything else."""
    with np.errstate(all="ignore"):
        gap = np.abs(a.astype(np.float64) - b.astype(np.float64))
        is_same = (a == b) | ((a != a) & (b != b))
        # Integers past 2^53 can differ by less than float64 shows.
        return np.where(is_same, 0, np.where(np.isnan(gap), np.inf, np.maximum(gap, a.dtype.kind != "f")))


def _with_floor(spread: Array, right: Array) -> Array:
    """A few runs may all land near one element by chance, so no float gets less than the usual spread of its tensor."""
    moved = (spread > 0) & np.isfinite(spread)
    if right.dtype.kind != "f" or not moved.any():
        return spread
    # The huge values of a mask say nothing of the others.
    usual = moved & (np.abs(right) < ORDINARY)
    return np.maximum(spread, np.median(spread[usual]) if usual.any() else 0)
