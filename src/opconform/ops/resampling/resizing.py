"""Resize. Each axis is resampled by itself, at coordinates that a backend may have computed in float32."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache, reduce

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics.approx import Approx, approx, contract, value_of
from opconform.numerics.kernel_output import NodeInfo, Output, RuleMasks, axis_of, require
from opconform.numerics.precision import unit_roundoff, working_dtype
from opconform.numerics.sampling import carried_share
from opconform.ops.resampling.filters import STEEPEST, keys, triangle

CROP = "tf_crop_and_resize"
# The error of a few float32 steps, as a share of the largest term in a coordinate.
_COORDINATE_ERROR = 2.0**-22
_ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "round_prefer_floor": lambda c: np.ceil(c - 0.5),
    "round_prefer_ceil": lambda c: np.floor(c + 0.5),
    "floor": np.floor,
    "ceil": np.ceil,
}


@dataclass(frozen=True)
class _Axis:
    index: int
    old: int
    new: int
    scale: Fraction
    roi: tuple[float, float]
    transform: str
    exact: bool
    """Whether the text's arithmetic leaves no doubt about a coordinate that falls on an edge."""


@dataclass(frozen=True)
class _Filter:
    cubic_coeff_a: float | None
    antialias: bool
    exclude_outside: bool


@dataclass(frozen=True)
class _Weights:
    """The matrix that resamples an axis, old by new."""

    matrix: Approx
    taps: int
    past_edge: Array


@lru_cache(256)
def _coordinates(axis: _Axis) -> tuple[Array, Array]:
    """Where each result lies in x, and how far from there float32 can put it. One division keeps ties exact."""
    i, old, new = np.arange(axis.new, dtype=np.float64), axis.old, axis.new
    p, q = map(float, axis.scale.as_integer_ratio())
    start, end = axis.roi
    if axis.transform == CROP:
        steps = max(new - 1, 1)
        along = (start * (steps - i) + end * i) * (old - 1) / steps if new > 1 else i + (start + end) * (old - 1) / 2
        return along, np.full(new, 2 * _COORDINATE_ERROR * (abs(start) + abs(end)) * (old - 1))
    if axis.transform == "half_pixel_symmetric":
        return ((2 * i + 1 - new) * q + (old - 1) * p) / (2 * p), np.full(new, 2 * _COORDINATE_ERROR * old)
    if new == 1 and axis.transform in ("align_corners", "pytorch_half_pixel"):
        return i, i
    if axis.transform == "align_corners":
        along = i * (old - 1) / (new - 1)
    elif axis.transform == "asymmetric":
        along = i * q / p
    else:
        along = ((2 * i + 1) * q - (0 if axis.transform == "tf_half_pixel_for_nn" else p)) / (2 * p)
    return along, _COORDINATE_ERROR * (np.abs(along) + 1)


@lru_cache(256)
def _weights(axis: _Axis, kind: _Filter, roundoff: float) -> _Weights:
    along, error = _coordinates(axis)
    along = np.clip(along, 0, axis.old - 1) if axis.transform == CROP else along
    stretch = max(1, float(1 / axis.scale)) if kind.antialias else 1
    radius = stretch * (1 if kind.cubic_coeff_a is None else 2)
    places = np.floor(along)[:, None] + np.arange(-math.ceil(radius), math.ceil(radius) + 2)
    distance = (places - along[:, None]) / stretch
    weights = triangle(distance) if kind.cubic_coeff_a is None else keys(distance, kind.cubic_coeff_a)
    weight_error = (2 if kind.cubic_coeff_a is None else 8) * roundoff
    in_support = np.abs(places - along[:, None]) <= radius + error[:, None]
    errors = in_support * (STEEPEST * error[:, None] / stretch + weight_error)
    outside = (places < 0) | (places >= axis.old)
    past_edge = np.any(outside & (weights != 0), 1) & (radius > 1 and not kind.exclude_outside)
    if kind.exclude_outside:
        weights, errors = weights * ~outside, errors * ~outside
    total = weights.sum(1, keepdims=True)
    require(np.all(total > 0.01), "a result has no element of x under its filter")
    if kind.exclude_outside or kind.antialias:
        errors = errors + np.abs(weights) * errors.sum(1, keepdims=True) / total
    cells = (np.clip(places, 0, axis.old - 1).astype(int) * axis.new + np.arange(axis.new)[:, None]).ravel()
    value, bound = (
        np.bincount(cells, (part / total).ravel(), axis.old * axis.new).reshape(axis.old, axis.new)
        for part in (weights, errors)
    )
    return _Weights(Approx(value, bound), int(in_support.sum(1).max()), past_edge)


def _along(mask: Array, axis: _Axis, rank: int) -> Array:
    return mask.reshape(-1, *[1] * (rank - 1 - axis.index))


def _any(masks: Sequence[Array]) -> Array:
    return reduce(np.logical_or, masks, np.zeros((), bool))


def _nearest(x: Array, axes: Sequence[_Axis], nearest_mode: str) -> tuple[list[Array], Array]:
    """The answer and then the alternatives, and a mask of the exact ties."""
    choices, ties = [], []
    for axis in axes:
        along, error = _coordinates(axis)
        index, low, high = (
            np.clip(_ROUNDINGS[nearest_mode](c), 0, axis.old - 1).astype(int)
            for c in (along, along - error, along + error)
        )
        tie = (low != high) & (2 * along % 1 == 0) & axis.exact
        other = np.where(tie, index, low + high - index)
        choices.append([index, other] if np.any(other != index) else [index])
        ties.append(_along(tie, axis, x.ndim))
    answers = []
    for indices in itertools.product(*choices):
        y = x
        for axis, index in zip(axes, indices, strict=True):
            y = y.take(index, axis.index)
        answers.append(y)
    return answers, _any(ties)


def _interpolated(x: Array, axes: Sequence[_Axis], kind: _Filter) -> tuple[Approx, Array]:
    """The answer, and a mask of the results whose filter extends past the edge of x."""
    y, edges = approx(x), []
    for axis in axes:
        weights = _weights(axis, kind, unit_roundoff())

        def product(data: Array, matrix: Array, index: int = axis.index) -> Array:
            return (data.swapaxes(index, -1) @ matrix).swapaxes(index, -1)

        y = contract(product, y, weights.matrix, terms=weights.taps)
        edges.append(_along(weights.past_edge, axis, x.ndim))
    return y, _any(edges)


def _lengths(
    old: list[int], scales: Array | None, sizes: Array | None, extents: list[Fraction], policy: str
) -> tuple[list[int], list[Fraction], bool]:
    """New lengths, scales, and whether float32 arithmetic could give other lengths."""
    if scales is not None:
        require(np.all((scales > 0) & (scales < 2**16)), "a scale is above 0")
        factors = [Fraction(scale) for scale in scales.tolist()]
        real = [n * extent * factor for n, extent, factor in zip(old, extents, factors, strict=True)]
        new = [math.floor(length) for length in real]
        return new, factors, new != [math.floor(np.float32(float(length))) for length in real]
    assert sizes is not None
    require(min(old) > 0 and sizes.min() > 0, "the scale of an empty axis is not defined")
    factors = [Fraction(size, n) for size, n in zip(sizes.tolist(), old, strict=True)]
    if policy == "stretch":
        return sizes.tolist(), factors, False
    factor = min(factors) if policy == "not_larger" else max(factors)
    ambiguous = factor.denominator.bit_count() > 1 and any((n * factor).denominator == 2 for n in old)
    return [math.floor(n * factor + Fraction(1, 2)) for n in old], [factor] * len(old), ambiguous


def _readings(axes: list[_Axis]) -> list[list[_Axis]]:
    """The axes to resample, as ONNX's tests have it, and then as its text has it if that is different.

    The tests use the scale as given, and leave alone an axis whose scale is 1. The text uses the ratio of the lengths.
    """

    def moved(axis: _Axis) -> bool:
        return axis.scale != 1 or axis.roi != (0, 1) or (axis.transform == CROP and axis.old != axis.new)

    ratios = [replace(axis, scale=Fraction(axis.new, axis.old)) for axis in axes]
    tested = [axis for axis in axes if moved(axis)]
    literal = [axis for axis in ratios if moved(axis) or axis.transform == "tf_half_pixel_for_nn"]
    if tested == literal:
        return [tested]
    # half_pixel_symmetric has a meaning only with the scale as given.
    readings = [tested] if axes[0].transform == "half_pixel_symmetric" else [tested, literal]
    return [[replace(axis, exact=False) for axis in reading] for reading in readings]


def _cropped(out: Output, axes: Sequence[_Axis], fill: Array) -> Output:
    """Puts the extrapolation value where a coordinate is outside x, and allows either where it barely is."""
    rank = len(out.value.shape)
    outside, surely, maybe, ties = [], [], [], []
    for axis in axes:
        along, error = _coordinates(axis)
        excess = _along(np.maximum(-along, along - (axis.old - 1)), axis, rank)
        margin = 0 if axis.exact else _along(error, axis, rank)
        outside.append(excess > 0)
        surely.append(excess > margin)
        maybe.append(excess > -margin)
        ties.append((excess == 0) & axis.exact & (axis.old > 1))
    inside = value_of(out.value)
    filled = np.where(_any(outside), fill, inside)
    value: Approx | Array = filled
    if isinstance(out.value, Approx):
        value = Approx(filled, np.where(_any(surely), 0, out.value.error))
    alternatives = [np.where(_any(surely), fill, value_of(other)) for other in (inside, *out.alternatives)]
    between = None
    if out.between is not None:
        between = np.where(_any(surely), fill, out.between[0]), np.where(_any(surely), fill, out.between[1])
    return replace(
        out,
        value=value,
        alternatives=[*alternatives, np.where(_any(maybe), fill, inside)],
        between=between,
        rules={**out.rules, "extrapolation": _any(outside)},
        departures={"exact-tie": np.where(_any(ties), fill, inside)},
    )


def _blended(x: Array, readings: list[list[_Axis]], kind: _Filter, dtype: str) -> Output:
    require(dtype != "bool", "bools cannot be blended")
    finite = np.isfinite(x)
    with working_dtype(dtype if dtypes.is_float(dtype) else "float32"):
        answers, edges = zip(*(_interpolated(np.where(finite, x, 0), axes, kind) for axes in readings), strict=True)
    values, error = [y.value for y in answers], reduce(np.maximum, [y.error for y in answers])
    rules = {"edge": _any(edges)}
    if dtypes.is_float(dtype):
        return Output(
            Approx(values[0], carried_share(unit_roundoff()) * error),
            rules,
            alternatives=values[1:],
            unspecified=not finite.all(),
        )
    # A backend may cut the fraction off after each axis, or work in fixed point.
    slack, (low, high) = error + STEEPEST * max(map(len, readings)), dtypes.integer_range(dtype)
    least, most = reduce(np.minimum, values) - slack, reduce(np.maximum, values) + slack
    # A cubic filter overshoots by less than half the range of x, in the result or between two axes.
    overshoot = (float(x.max()) - float(x.min())) / 2
    overshoots = kind.cubic_coeff_a is not None and (x.min() - overshoot < low or x.max() + overshoot > high)
    rules["overflow"] = np.bool_(overshoots) | (most > 2**53)
    return Output(np.clip(np.rint(values[0]), low, np.nextafter(high + 1, 0)), rules, between=(least, most))


def resize(
    x: Array,
    roi: Array | None,
    scales: Array | None,
    sizes: Array | None,
    *,
    mode: str,
    coordinate_transformation_mode: str,
    nearest_mode: str,
    cubic_coeff_a: float,
    exclude_outside: bool,
    extrapolation_value: float,
    antialias: bool,
    axes: Sequence[int] | None,
    keep_aspect_ratio_policy: str,
    node: NodeInfo,
) -> Output:
    transform = coordinate_transformation_mode
    require(transform != "tf_half_pixel_for_nn" or node.before(13), "tf_half_pixel_for_nn ended at opset 13")
    scales = scales if scales is not None and scales.size else None
    named = [axis_of(axis, x.ndim) for axis in (range(x.ndim) if axes is None else axes)]
    given = [vector.shape for vector in (scales, sizes) if vector is not None]
    require(given == [(len(set(named)),)] and 0 < len(named) == len(set(named)), "scales or sizes gives each axis")
    rois = [(0.0, 1.0)] * len(named)
    if transform == CROP:
        roi = np.zeros(0) if roi is None else roi
        require(roi.shape == (2 * len(named),) and np.isfinite(roi).all(), "roi gives each axis")
        rois = [(start, end) for start, end in roi.reshape(2, -1).T.tolist()]
    old, extents = [x.shape[axis] for axis in named], [Fraction(end) - Fraction(start) for start, end in rois]
    new, factors, ambiguous = _lengths(old, scales, sizes, extents, keep_aspect_ratio_policy)
    require(all(m > 0 or m == n == 0 for m, n in zip(new, old, strict=True)), "an axis shrinks to nothing")
    rules: RuleMasks = {
        "length-edge": ambiguous,
        "cropped-length": scales is not None and any(extent != 1 for extent in extents),
        "single-corner": transform == "align_corners" and any(m == 1 < n for m, n in zip(new, old, strict=True)),
    }
    if x.size == 0:
        lengths = dict(enumerate(x.shape)) | dict(zip(named, new, strict=True))
        return Output(np.zeros(list(lengths.values()), x.dtype), rules)

    resized = []
    for index, old_length, new_length, factor, ends in zip(named, old, new, factors, rois, strict=True):
        is_exact = all(64 * end % 1 == 0 for end in ends)
        resized.append(_Axis(index, old_length, new_length, factor, ends, transform, is_exact))
    readings = _readings(resized)
    if mode == "nearest":
        answers, ties = zip(*(_nearest(x, reading, nearest_mode) for reading in readings), strict=True)
        first, *others = itertools.chain(*answers)
        out = Output(first, {"exact-tie": ties[0]}, alternatives=others)
    else:
        kind = _Filter(cubic_coeff_a if mode == "cubic" else None, antialias, exclude_outside)
        out = _blended(x, readings, kind, node.dtype)
    if transform == CROP:
        fill = dtypes.widen(dtypes.round_to(extrapolation_value, node.dtype))
        require(dtypes.is_float(node.dtype) or fill == extrapolation_value, "the dtype lacks the extrapolation value")
        out = _cropped(out, readings[0], fill)
    return replace(out, rules={**out.rules, **rules})
