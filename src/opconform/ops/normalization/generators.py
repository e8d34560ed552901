"""Layouts for ops that rescale a tensor by its own statistics."""

import math

import numpy as np

from opconform import dtypes
from opconform.cases import long_slices
from opconform.cases.draw import LARGE_SIZE, Adjusted, Draw, Input, Layout, Shape
from opconform.cases.needles import needles
from opconform.dtypes import Array
from opconform.ops.reduction.generators import axis_or_default, blocked_shape, nonempty, some_axes

# The most elements whose statistics have a useful bound in the dtype, and how many to keep of more.
_DENSE_AND_KEPT = {"bfloat16": (8, 4), "float16": (128, 24)}
# The mean's rounding error may be this share of the deviation.
_MEAN_ERROR = 1 / 32
_NEGLIGIBLE_EPSILON = 1e-9


def _conditioned(rng: np.random.Generator, x: Array, axes: tuple[int, ...], dtype: str, epsilon: float) -> Array:
    """x, changed as far as it takes for statistics that are computed in `dtype` to keep a few digits.

    Every second slice keeps its mean however large, since it can still show a NaN from a negative variance.
    """
    terms = math.prod(x.shape[axis] for axis in axes)
    dense, kept = _DENSE_AND_KEPT.get(dtype, (terms, terms))
    if terms > dense:
        return np.where(needles(rng, x.shape, axes, kept), x, 0)
    finite = np.where(np.isfinite(x), x, 0)
    mean, variance = finite.mean(axes, keepdims=True), finite.var(axes, keepdims=True)
    changed = np.arange(mean.size).reshape(mean.shape) % 2 == 0
    if terms > 1 and epsilon < _NEGLIGIBLE_EPSILON:
        # With no epsilon to speak of, a constant slice is 0 / 0.
        constant = changed & (np.ptp(finite, axes, keepdims=True) == 0)
        x, variance = x + constant * rng.standard_normal(x.shape), np.where(constant, 1, variance)
    ratio = _MEAN_ERROR / ((terms + 8) * dtypes.float_format(dtype).eps / 2)
    # Only the old MeanVarianceNormalization has no epsilon, and its E[x^2] - E[x]^2 squares the ratio.
    most = (ratio if epsilon else math.sqrt(ratio)) * np.sqrt(variance + epsilon)
    return x - changed * (mean - np.clip(mean, -most, most))


def _centred(
    draw: Draw, shape: Shape, axes: tuple[int, ...], dtype: str, view: Shape = (), padding: float | None = None
) -> Input:
    """An input whose mean and variance are computed in `dtype`, over `axes` of the shape `view`.

    `padding` is what the op adds to the variance, if that is not its epsilon.
    """
    sliced, epsilon = view or shape, draw.attributes["epsilon"] if padding is None else padding
    if draw.large:
        fill = long_slices.outliers(sliced, axes, dtype, power=2)
        return lambda rng: fill(rng).reshape(shape)
    if 0 in shape:
        return shape
    return Adjusted(shape, lambda rng, x: _conditioned(rng, x.reshape(sliced), axes, dtype, epsilon).reshape(shape))


def _feature_map(draw: Draw) -> Shape:
    """A network's early layer, with large planes, or a late one, with many channels."""
    if draw.in_turn("layer", ("early", "late")) == "early":
        return (1, 4, draw.ragged(draw.rng.choice((112, 128))), draw.ragged(128))
    return (2, 32 * draw.rng.choice((9, 11, 17)), 9, draw.rng.choice((11, 13)))


def tokens(draw: Draw) -> Shape:
    """Rows of a model's hidden size. Kernels have other paths for very wide ones."""
    width = draw.real_length(*draw.in_turn("width", ((768, 4096), (8192, 32768), (256, 768), (2048, 8192))))
    return (1, max(LARGE_SIZE // width + 1, long_slices.ORDERS), width)


def _batched(draw: Draw, min_rank: int) -> Shape:
    """Most often an image. Only the batch axis may be empty."""
    if draw.large:
        return _feature_map(draw)
    low, high = (4, 4) if draw.pick("image", (False, False, True)) else (min_rank, 5)
    shape = blocked_shape(draw, low, high)
    return (0, *nonempty(shape, list(range(len(shape))))[1:]) if 0 in shape else shape


def _other_float(draw: Draw, variable: str, allowed: bool) -> str:
    """x's dtype or, where the opset lets them differ, the one that mixed precision pairs it with."""
    if not allowed or draw.large or not draw.pick(f"{variable} differs", (False, False, True)):
        return draw.dtype
    return draw.pick(f"other {variable}", ("float16", "float64")) if draw.dtype == "float32" else "float32"


def batch(draw: Draw) -> Layout:
    shape, training = _batched(draw, 1), draw.attributes["training_mode"]
    shape = nonempty(shape, [0]) if training else shape
    types = {"S": _other_float(draw, "S", draw.opset >= 15), "M": _other_float(draw, "M", draw.opset >= 14)}
    precision = dtypes.coarsest(draw.dtype, *types.values())
    if precision == "float16" and draw.opset >= 15:
        precision = "float32"
    x = _centred(draw, shape, (0, *range(2, len(shape))), precision) if training else shape
    return Layout([x, *[shape[1:2] or (1,)] * 4], outputs=3 if training else 1, types=types, all_fed=training)


def instance(draw: Draw) -> Layout:
    shape = _batched(draw, 3)
    return Layout([_centred(draw, shape, tuple(range(2, len(shape))), draw.dtype), shape[1:2], shape[1:2]])


def _grouped(draw: Draw) -> tuple[Shape, int]:
    """x's shape, and the number of groups."""
    if draw.large:
        shape = _feature_map(draw)
        return shape, min(shape[1], 32)
    batch_size, groups, *spatial = _batched(draw, 3)
    size = draw.pick("group size", (1, 2, 3, 4, 8)) if groups < 20 and max(spatial) < 100 else 1
    return (batch_size, groups * size, *spatial), 1 if draw.pick("one group", (False, False, False, True)) else groups


def group(draw: Draw) -> Layout:
    shape, groups = _grouped(draw)
    parameters = (shape[1] if draw.opset >= 21 else groups,)
    precision = draw.attributes["stash_type"] if draw.has("stash_type") else draw.dtype
    x = _centred(draw, shape, (2,), precision, (shape[0], groups, math.prod(shape[1:]) // groups))
    return Layout([x, parameters, parameters], {"num_groups": groups})


def _trailing(draw: Draw) -> tuple[Shape, Shape, dict[str, int | str | None]]:
    """x's shape, the part of it that is normalised, and the `axis` attribute."""
    shape = blocked_shape(draw, 1, 5)
    axis, attributes = axis_or_default(draw, len(shape))
    shape = nonempty(shape, list(range(len(shape)))[axis:])
    return shape, shape[axis:], {**attributes}


def layer(draw: Draw) -> Layout:
    shape, normalised, attributes = _trailing(draw)
    plain = draw.pick("parameters", ("plain", "plain", "broadcast")) == "plain"
    scale, bias = (normalised if plain else draw.broadcastable(shape, name) for name in ("scale", "bias"))
    stash_types = (None, None, None, "float32", "float32", "bfloat16")
    # No real model keeps the statistics of float64 in bfloat16, so that pair is rare.
    stash_type = draw.pick("stash", (None, "float32") * 8 + stash_types if draw.dtype == "float64" else stash_types)
    outputs = draw.pick("outputs", ((True,), (True,), (True, True), (True, False, True), (True, True, True)))
    x = _centred(draw, shape, tuple(range(len(shape) - len(normalised), len(shape))), stash_type or "float32")
    inputs = [x, scale, bias if draw.given("bias") else None]
    return Layout(inputs, attributes | {"stash_type": stash_type}, outputs, {"U": stash_type or "float32"})


def long_layer(draw: Draw) -> Layout:
    shape = tokens(draw)
    inputs = [_centred(draw, shape, (2,), "float32"), shape[2:], shape[2:]]
    return Layout(inputs, {"axis": None, "stash_type": None}, types={"U": "float32"})


def long_root_mean_square(draw: Draw) -> Layout:
    shape = tokens(draw)
    x = long_slices.outliers(shape, (2,), "float32", power=2)
    return Layout([x, shape[2:]], {"axis": None, "stash_type": None}, types={"V": draw.dtype})


def root_mean_square(draw: Draw) -> Layout:
    shape, normalised, attributes = _trailing(draw)
    scale = draw.broadcastable(normalised) if draw.pick("scale broadcasts", (False, False, True)) else normalised
    return Layout([shape, scale], attributes, types={"V": _other_float(draw, "V", True)})


def local_response(draw: Draw) -> Layout:
    """Most backends take only images."""
    return Layout([_batched(draw, 3) if draw.large or draw.flag("any rank") else draw.shape(4, 4, empty=False)])


def mean_variance(draw: Draw) -> Layout:
    kinds = ("default", "listed", "listed", "empty" if draw.opset >= 29 else "default")
    kind = "default" if draw.large else draw.pick("axes", kinds)
    shape = _feature_map(draw) if draw.large else blocked_shape(draw, 4 if kind == "default" else 1, 5, empty=False)
    rank, listed = len(shape), None
    if kind == "listed":
        # Before opset 13 the op is defined by a ReduceMean that has no negative axes.
        listed = [axis if draw.opset >= 13 else axis % rank for axis in some_axes(draw, rank)]
    elif kind == "empty":
        listed = []
    elif 13 <= draw.opset < 29:
        # Opset 13's function body does not pick up the default, and ONNX's own checker rejects it.
        listed = draw.attributes["axes"]
    in_force = draw.attributes["axes"] if listed is None else listed or range(rank)
    axes = tuple(axis % rank for axis in in_force)
    if draw.opset < 29 and all(shape[axis] == 1 for axis in axes):
        # There the variance of one element may round to below 0, so that any answer is right.
        shape = tuple(3 if axis == axes[0] else length for axis, length in enumerate(shape))
    precision = "float64" if draw.dtype == "float64" else "float32"
    padding = draw.attributes["epsilon"] ** 2 if draw.opset >= 29 else 0
    return Layout([_centred(draw, shape, axes, precision, padding=padding)], {"axes": listed})
