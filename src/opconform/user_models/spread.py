"""How far rounding can take the outputs of some of a model's nodes: the spread of several noisy runs."""

from collections.abc import Sequence

import numpy as np
import onnx

from opconform import dtypes
from opconform.dtypes import Array
from opconform.judge.overflow import ORDINARY
from opconform.user_models.interpreter import Interpreter
from opconform.user_models.rounding import NoisyRun, Precision
from opconform.user_models.trace import Trace

RUNS = 8
# What is allowed, over the furthest that any run went.
_MARGIN = 3
# An element whose spread is this many times the usual one has crossed a step, such as a quantiser's.
_JUMP = 16


def spreads(
    trace: Trace,
    kernels: Interpreter,
    nodes: Sequence[onnx.NodeProto],
    outputs: Sequence[str],
    precision: Precision,
    runs: int = RUNS,
) -> list[Array]:
    """The furthest that a run takes each element of each output.

    It is infinite where the runs do not agree on a shape, or on being finite.
    """
    right = [dtypes.widen(trace[name].array) for name in outputs]
    found = [np.zeros(x.shape) for x in right]
    for number in range(runs):
        noisy = NoisyRun(kernels, trace.shape_arithmetic, precision, number).run(nodes, trace, outputs)
        for spread, x, value in zip(found, right, noisy, strict=True):
            is_comparable = value.real and value.is_tensor and value.array.shape == x.shape
            np.maximum(spread, distance(dtypes.widen(value.array), x) if is_comparable else np.inf, out=spread)
    return found


def distance(a: Array, b: Array) -> Array:
    """Of widened arrays. It is 0 between equal infinities or NaNs, and infinite between those and anything else."""
    with np.errstate(all="ignore"):
        gap = np.abs(a.astype(np.float64) - b.astype(np.float64))
        is_same = (a == b) | ((a != a) & (b != b))
        # Integers past 2^53 can differ by less than float64 shows.
        return np.where(is_same, 0, np.where(np.isnan(gap), np.inf, np.maximum(gap, a.dtype.kind != "f")))


def allowed_error(spread: Array, right: Array, given: Array | None) -> Array:
    """How far each element may be off. `given` is the backend's answer, if it has the right shape and dtype."""
    # The huge values of a mask say nothing of the others.
    is_usual = (spread > 0) & np.isfinite(spread) & ((np.abs(right) < ORDINARY) | (right.dtype.kind != "f"))
    if not is_usual.any():
        return _MARGIN * spread
    # A few runs may all land near one element by chance, so no float gets less than its tensor's usual spread.
    floor = np.median(spread[is_usual]) if right.dtype.kind == "f" else 0
    allowed = _MARGIN * np.maximum(spread, floor)
    if given is None:
        return allowed
    # One value that crosses a step tips others over theirs, and which ones is chance. So elements that no run made
    # jump may jump too, if they are fewer than those that did, and go no further.
    jumps, highest = np.count_nonzero(is_usual & (spread > _JUMP * floor)), _MARGIN * spread[is_usual].max()
    is_beyond = distance(given, right) > allowed
    return np.where(is_beyond, np.maximum(allowed, highest), allowed) if 2 * is_beyond.sum() <= jumps else allowed
