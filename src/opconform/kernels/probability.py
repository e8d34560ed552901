"""Ops that turn scores into probabilities."""

import math

import numpy as np

from opconform.dtypes import Array
from opconform.kernels import folds
from opconform.kernels.answer import Call, Out, axis_of


def _axes(x: Array, axis: int, call: Call) -> tuple[int, ...]:
    axis = axis_of(axis, x.ndim)
    return tuple(range(axis, x.ndim)) if call.before(13) else (axis,)


def _rules(x: Array, axes: tuple[int, ...], peak: Array, dtype: str) -> dict[str, Array]:
    """A slice that holds NaN or +inf, or only -inf, has no probabilities."""
    undefined = ~np.isfinite(np.max(x, axes, keepdims=True, initial=-np.inf))
    return {"nan": undefined, "no-overflow": folds.exp_leaves_range(peak, dtype), "masked": x == -np.inf}


def softmax(x: Array, *, axis: int, call: Call) -> Out:
    axes = _axes(x, axis, call)
    shifted, peak = folds.below_peak(x, axes)
    powers = shifted.apply(np.exp)
    return Out(powers / powers.sum(axes, keepdims=True), _rules(x, axes, peak, call.dtype))


def log_probabilities(x: Array, axes: tuple[int, ...], dtype: str) -> Out:
    shifted, peak = folds.below_peak(x, axes)
    y = shifted - shifted.apply(np.exp).sum(axes, keepdims=True).apply(np.log)
    rules = _rules(x, axes, peak, dtype) | {"no-underflow": folds.exp_leaves_range(y.value, dtype)}
    # x - log(sum(exp(x))), which is TensorFlow's formula, cancels terms as large as the peak.
    return Out(y, rules, floor=np.abs(peak))


def log_softmax(x: Array, *, axis: int, call: Call) -> Out:
    return log_probabilities(x, _axes(x, axis, call), call.dtype)


def hardmax(x: Array, *, axis: int, call: Call) -> Out:
    axes = _axes(x, axis, call)
    if x.size == 0:
        return Out(x)
    rows = x.reshape(math.prod(x.shape[: axes[0]]), math.prod(x.shape[each] for each in axes), -1)
    y = np.arange(rows.shape[1])[:, None] == rows.argmax(1, keepdims=True)
    ties = (x == x.max(axes, keepdims=True)).sum(axes, keepdims=True) > 1
    return Out(y.reshape(x.shape).astype(float), folds.order_hazards(x, axes, call.dtype) | {"first-tie": ties})
