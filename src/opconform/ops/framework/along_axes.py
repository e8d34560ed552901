"""The frameworks' own ops that reduce or order the elements along axes."""

import math
from collections.abc import Sequence

import numpy as np

from opconform.dtypes import Array
from opconform.numerics.approx import approx, contract
from opconform.numerics.folds import order_hazards
from opconform.numerics.kernel_output import NodeInfo, Output, axis_of, require
from opconform.ops.normalization.kernels import moments_of


def distinct_axes(x: Array, axes: Sequence[int] | None) -> tuple[int, ...]:
    """Counted from the front. None is every axis."""
    if axes is None:
        return tuple(range(x.ndim))
    listed = tuple(axis_of(axis, x.ndim) for axis in axes)
    require(listed and len(set(listed)) == len(listed), "axes must list an axis, and none twice")
    return listed


def variance(x: Array, *, axes: Sequence[int] | None, keepdims: bool, correction: int) -> Output:
    over = distinct_axes(x, axes)
    terms = math.prod(x.shape[axis] for axis in over)
    require(terms > correction >= 0, "there are no more elements than the correction")
    moments = moments_of(approx(x), over)
    squares = contract(lambda a, b: np.sum(a * b, over, keepdims=keepdims), *[moments.deviation] * 2, terms=terms)
    rules = {rule: mask.reshape(squares.shape) for rule, mask in moments.rules(0).items()}
    return Output(squares / (terms - correction), rules)


def std(x: Array, *, axes: Sequence[int] | None, keepdims: bool, correction: int) -> Output:
    squared = variance(x, axes=axes, keepdims=keepdims, correction=correction)
    return Output(approx(squared.value).sqrt(), squared.rules)


def _of_truths(y: Array, x: Array, over: tuple[int, ...], dtype: str) -> Output:
    hazards = order_hazards(x, over, dtype)
    return Output(y, {rule: hazards[rule].reshape(np.shape(y)) for rule in ("nan", "subnormal") if hazards})


def reduce_all(x: Array, *, axes: Sequence[int] | None, keepdims: bool, node: NodeInfo) -> Output:
    over = distinct_axes(x, axes)
    return _of_truths(np.asarray(x.all(over, keepdims=keepdims)), x, over, node.dtype)


def reduce_any(x: Array, *, axes: Sequence[int] | None, keepdims: bool, node: NodeInfo) -> Output:
    over = distinct_axes(x, axes)
    return _of_truths(np.asarray(x.any(over, keepdims=keepdims)), x, over, node.dtype)


def count_nonzero(x: Array, *, axes: Sequence[int] | None, keepdims: bool, node: NodeInfo) -> Output:
    over = distinct_axes(x, axes)
    return _of_truths(np.asarray((x != 0).sum(over, keepdims=keepdims)), x, over, node.dtype)


def median(x: Array, *, axis: int, node: NodeInfo) -> Output:
    axis = axis_of(axis, x.ndim)
    length = x.shape[axis]
    require(length, "there is no element to choose")
    middle = np.sort(x, axis).take((length - 1) // 2, axis)
    hazards = {rule: mask.squeeze(axis) for rule, mask in order_hazards(x, axis, node.dtype).items()}
    y = np.where(hazards["nan"], np.nan, middle) if hazards else middle
    return Output(np.asarray(y), {**hazards, "even-length": length % 2 == 0})


def _running(choose: np.ufunc, x: Array, axis: int, dtype: str) -> tuple[Output, Output]:
    axis = axis_of(axis, x.ndim)
    best = choose.accumulate(x, axis)
    is_best = (x == best) | (x != x)
    places = np.arange(x.shape[axis]).reshape(-1, *[1] * (x.ndim - axis - 1))
    indices = np.maximum.accumulate(np.where(is_best, places, 0), axis)
    is_new = (np.roll(best, 1, axis) != best) | (places == 0)
    ties = np.maximum.accumulate(np.where(is_new, places, 0), axis) != indices
    hazards = order_hazards(x, axis, dtype)
    return Output(np.take_along_axis(x, indices, axis), hazards), Output(indices, hazards | {"ties": ties})


def cummax(x: Array, *, axis: int, node: NodeInfo) -> tuple[Output, Output]:
    return _running(np.maximum, x, axis, node.dtype)


def cummin(x: Array, *, axis: int, node: NodeInfo) -> tuple[Output, Output]:
    return _running(np.minimum, x, axis, node.dtype)


def sort(x: Array, *, axis: int, descending: bool, stable: bool, node: NodeInfo) -> tuple[Output, Output]:
    axis = axis_of(axis, x.ndim)
    last = x.shape[axis] - 1
    # Negating would lose the least integer, and would put NaN last.
    order = (
        last - np.flip(np.argsort(np.flip(x, axis), axis, stable=True), axis)
        if descending
        else np.argsort(x, axis, stable=True)
    )
    values = np.take_along_axis(x, order, axis)
    ties = ((values == np.roll(values, 1, axis)) | (values == np.roll(values, -1, axis))) & (last > 0)

    def in_stable_order(outputs: list[Array]) -> list[Array]:
        """Each run of equal elements with its indices rising, if they are a permutation that gives those elements."""
        given = outputs[1]
        if (np.sort(given, axis) != np.sort(order, axis)).any():
            return outputs
        return [outputs[0], np.where(ties & (np.take_along_axis(x, given, axis) == values), order, given)]

    hazards = order_hazards(x, axis, node.dtype)
    return Output(values, hazards, arrange=None if stable else in_stable_order), Output(
        order, hazards | {"stable-ties": ties & stable}
    )
