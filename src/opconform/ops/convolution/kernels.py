"""Convolutions. Keywords that a kernel does not name are the window's geometry, and go to `slide`."""

import itertools
import math
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics.approx import Approx, accumulate, contract, value_of
from opconform.numerics.fast_convolution import cancellation_floor
from opconform.numerics.kernel_output import NodeInfo, Output, RuleMasks, require
from opconform.numerics.precision import unit_roundoff
from opconform.numerics.sampling import carried_share
from opconform.numerics.windows import (
    SAME,
    Ints,
    Windows,
    crossed,
    flat_index,
    gather,
    per_axis,
    plain_axes,
    planes,
    readers,
    reads,
    slide,
    split_padding,
)
from opconform.ops.linear.kernels import overflows


def _check_filters(x: Array, w: Array, group: int, kernel_shape: Ints) -> None:
    require(x.ndim == w.ndim >= 3 and kernel_shape in (None, w.shape[2:]), "w does not fit x")
    require(group > 0 and x.shape[1] == w.shape[1] * group and len(w) % group == 0, "the channels do not fit group")


def _per_filter(values: Array | None, w: Array, rank: int, *, scalar: bool = False) -> Array | None:
    """One value for each filter, shaped to broadcast along the first of `rank` axes."""
    if values is None:
        return None
    require(values.shape == (len(w),) or (scalar and values.ndim == 0), "expected one value for each filter")
    return values.reshape(-1, *[1] * (rank - 1))


def _filtered(columns: Array, w: Array, group: int, shape: tuple[int, ...]) -> Array:
    """Each filter's dot product with its group's part of (N, C, taps, places)."""
    rows = w.reshape(group, len(w) // group, math.prod(w.shape[1:]))
    products = rows @ columns.reshape(len(columns), group, rows.shape[2], math.prod(shape))
    return products.reshape(len(columns), len(w), *shape)


def conv(
    x: Array, w: Array, bias: Array | None, *, group: int, kernel_shape: Ints, node: NodeInfo, **geometry: Any
) -> Output:
    _check_filters(x, w, group, kernel_shape)
    windows = slide(x.shape[2:], w.shape[2:], **geometry)

    def product(image: Array, filters: Array) -> Array:
        return _filtered(gather(image, reads(windows)), filters, group, windows.counts)

    start = _per_filter(bias, w, x.ndim - 1)
    y = contract(product, x, w, terms=math.prod(w.shape[1:]), start=start, unscaled=True, unit="convolution")
    return Output(y, windows.marks(), floor=cancellation_floor(x, w, group, windows, node.dtype))


def conv_integer(
    x: Array,
    w: Array,
    x_zero_point: Array | None,
    w_zero_point: Array | None,
    *,
    group: int,
    kernel_shape: Ints,
    **geometry: Any,
) -> Output:
    _check_filters(x, w, group, kernel_shape)
    require(x_zero_point is None or x_zero_point.shape in ((), (1,)), "x has one zero point")
    windows = slide(x.shape[2:], w.shape[2:], **geometry)
    # float64 holds these sums exactly, and has a fast matrix product.
    zero = 0 if x_zero_point is None else x_zero_point.item()
    codes, w = gather(x.astype(np.float64), reads(windows), zero), w.astype(np.float64)
    filters = w - (0 if w_zero_point is None else _per_filter(w_zero_point, w, w.ndim, scalar=True))
    total = _filtered(codes - zero, filters, group, windows.counts).astype(np.int64)
    rules: RuleMasks = {
        "per-channel": w_zero_point is not None and w_zero_point.ndim > 0,
        # Runtimes multiply the bytes as they are, padding too, and correct for the zero points afterwards.
        "wide-sums": _filtered(np.abs(codes), np.abs(w), group, windows.counts) >= 2**15,
        "overflow": np.abs(total) >= 2**31,
    }
    return Output(total, windows.marks() | rules)


def qlinear_conv(
    x: Array,
    x_scale: Array,
    x_zero_point: Array,
    w: Array,
    w_scale: Array,
    w_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
    bias: Array | None,
    **attributes: Any,
) -> Output:
    require(all(part.shape in ((), (1,)) for part in (x_scale, y_scale, y_zero_point)), "x and y have one scale each")
    require(w_scale.shape == w_zero_point.shape, "w needs as many scales as zero points")
    require(all(np.all((s > 0) & (s < np.inf)) for s in (x_scale, w_scale, y_scale)), "scales are positive")
    sums = conv_integer(x, w, x_zero_point, w_zero_point, **attributes)
    total = value_of(sums.value) + (0 if bias is None else _per_filter(bias, w, x.ndim - 1))
    steps = total * (x_scale * _per_filter(w_scale, w, x.ndim - 1, scalar=True) / y_scale)
    low, high = dtypes.integer_range(y_zero_point.dtype.name)
    # The text gives no precision for the rescaling, so float32's error may carry a value over a tie.
    slack = 2.0**-21 * (np.abs(steps) + 256)
    nearest, *others = (np.rint(steps + nudge) + y_zero_point for nudge in (0, -slack, slack))
    rules = {"saturation": (nearest < low) | (nearest > high), "overflow": np.abs(total) >= 2**31}
    y, *alternatives = (code.clip(low, high).astype(y_zero_point.dtype) for code in (nearest, *others))
    farther = (np.floor(steps) + np.ceil(steps) - np.rint(steps) + y_zero_point).clip(low, high).astype(y.dtype)
    return Output(y, {**sums.rules, **rules}, {"nearest-step": farther}, alternatives)


@lru_cache(64)
def _transposed(
    counts: tuple[int, ...],
    kernel: tuple[int, ...],
    *,
    strides: Ints,
    dilations: Ints,
    pads: Ints,
    auto_pad: str,
    output_padding: Ints,
    output_shape: Ints,
) -> Windows:
    """The windows of the convolution whose output has the shape `counts`. Its image is our result."""
    require(output_shape is None or len(output_shape) == len(counts), "output_shape has the spatial axes only")
    axes, rules = [], set()
    given = plain_axes(counts, kernel, strides, dilations, pads, auto_pad)
    for index, (axis, extra) in enumerate(zip(given, per_axis(output_padding, len(counts), 0), strict=True)):
        require(extra < axis.stride, "output_padding must be less than the stride")
        full = (axis.length - 1) * axis.stride + axis.extent + extra
        length = full - axis.before - axis.after
        if output_shape or auto_pad in SAME:
            length = output_shape[index] if output_shape else axis.length * axis.stride
            require(length < full + axis.stride, "output_shape is a whole stride longer than the filters cover")
            axis = split_padding(axis, max(full - length, 0), auto_pad)
            if length > full:
                rules.add("longer-output")
            if extra and not output_shape:
                rules.add("same-with-output-padding")
        require(length > 0, "the padding leaves no output")
        axes.append(replace(axis, length=length, count=axis.length))
    return Windows(tuple(axes), tuple(sorted(rules)))


def conv_transpose(
    x: Array, w: Array, bias: Array | None, *, group: int, kernel_shape: Ints, node: NodeInfo, **geometry: Any
) -> Output:
    require(w.ndim >= 3 and group > 0 and len(w) % group == 0, "the channels do not fit group")
    require(0 not in x.shape[2:], "the image is empty")
    inner = len(w) // group
    filters = w.reshape(group, inner, *w.shape[1:]).swapaxes(1, 2).reshape(group * w.shape[1], inner, *w.shape[2:])
    _check_filters(x, filters, group, kernel_shape)
    windows = _transposed(x.shape[2:], w.shape[2:], **geometry)
    table = readers(windows)
    terms = filters.shape[1] * (table >= 0).sum(0).reshape(windows.lengths)
    start = _per_filter(bias, filters, x.ndim - 1)

    def product(image: Array, weights: Array) -> Array:
        return _filtered(gather(image, table), weights, group, windows.lengths)

    y = contract(product, x, filters, terms=terms, start=start, unscaled=True, unit="convolution")
    # With no strides, this is a convolution of x with the mirrored filters.
    mirrored = [replace(a, length=a.count, count=a.length, before=a.extent - 1 - a.before) for a in windows.axes]
    return Output(y, windows.marks(), floor=cancellation_floor(x, filters, group, Windows(tuple(mirrored)), node.dtype))


def col2im(x: Array, image_shape: Array, block_shape: Array, **geometry: Any) -> Output:
    require(x.ndim == 3 and image_shape.ndim == block_shape.ndim == 1 and len(image_shape) > 1, "the ranks are wrong")
    windows = slide(tuple(image_shape.tolist()), tuple(block_shape.tolist()), **geometry)
    taps = math.prod(block_shape.tolist())
    require(x.shape[1] % taps == 0 and x.shape[2] == math.prod(windows.counts), "x does not hold whole blocks")
    table, shape = reads(windows), (len(x), x.shape[1] // taps)
    size = math.prod(windows.lengths)

    def add(columns: Array) -> Array:
        blocks = columns.reshape(*shape, taps, x.shape[2])
        # What falls in the padding goes to a spare last place.
        image = np.zeros((*shape, size + 1), columns.dtype)
        for tap, places in enumerate(table):
            image[..., places] += blocks[:, :, tap]
        return image[..., :size].reshape(*shape, *windows.lengths)

    terms = np.bincount(table[table >= 0], minlength=size).reshape(windows.lengths)
    if x.dtype.kind == "b":
        return Output(add(x), {"bool-overlap": terms > 1})
    if x.dtype.kind == "f":
        return Output(accumulate(add, x, terms=terms), {"overlap": terms > 1})
    return Output(add(x), {"overlap": terms > 1, "overflow": overflows(add, x) & (terms > 1)})


def deform_conv(
    x: Array,
    w: Array,
    offset: Array,
    bias: Array | None,
    mask: Array | None,
    *,
    group: int,
    offset_group: int,
    kernel_shape: Ints,
    **geometry: Any,
) -> Output:
    _check_filters(x, w, group, kernel_shape)
    windows = slide(x.shape[2:], w.shape[2:], **geometry)
    (batch, channels), rank, counts = x.shape[:2], x.ndim - 2, windows.counts
    taps, places = reads(windows).shape
    require(w.size and 0 not in x.shape[2:], "the filters or the image are empty")
    require(offset_group > 0 and channels % offset_group == 0, "the channels do not fit offset_group")
    require(offset.shape == (batch, offset_group * taps * rank, *counts), "offset has the wrong shape")
    require(mask is None or mask.shape == (batch, offset_group * taps, *counts), "mask has the wrong shape")
    require(np.isfinite(offset).all(), "an offset is not finite")

    def by_channel(values: Array) -> Array:
        return np.repeat(values.reshape(batch, offset_group, taps, places), channels // offset_group, axis=1)

    shifts = offset.reshape(batch, offset_group, taps, rank, places)
    grid = crossed([axis.places() for axis in windows.axes])
    points = [start + shifts[:, :, :, index] for index, start in enumerate(grid)]
    samples = _interpolated(x, [by_channel(point) for point in points])
    samples = samples if mask is None else samples * by_channel(mask)
    start = _per_filter(bias, w, rank + 1)
    total = contract(
        lambda a, b: _filtered(a, b, group, counts), samples, w, terms=w[0].size, start=start, unit="matmul"
    )

    on_border = by_channel(_on_border(points, windows)).astype(np.float64)
    return Output(total, {"border": _filtered(on_border, np.ones(w.shape), group, counts) > 0})


def _on_border(points: list[Array], windows: Windows) -> Array:
    """Where a point is outside the padded image, and yet less than one step from an element."""
    outside = np.zeros(points[0].shape, bool)
    near = np.ones(points[0].shape, bool)
    for point, axis in zip(points, windows.axes, strict=True):
        outside |= (point < -axis.before) | (point > axis.length - 1 + axis.after)
        near &= (point > -1) & (point < axis.length)
    return outside & near


def _interpolated(x: Array, points: list[Array]) -> Approx:
    """Each plane of x at its own (N, C, taps, places) points, with zeros all around it."""
    flat, lengths, shape = planes(x), x.shape[2:], points[0].shape
    rows = np.arange(shape[0] * shape[1]).reshape(*shape[:2], 1, 1)
    points = [point.clip(-2, length + 1) for point, length in zip(points, lengths, strict=True)]
    # For each axis, the neighbour below and the one above, with their weights.
    sides = []
    for point in points:
        below, fraction = np.floor(point).astype(np.intp), point % 1
        sides.append([(below, 1 - fraction), (below + 1, fraction)])
    value, size = np.zeros(shape), np.zeros(shape)
    for corner in itertools.product(*sides):
        coordinates, weights = zip(*corner, strict=True)
        element = flat.reshape(-1, flat.shape[2])[rows, flat_index(coordinates, lengths)]
        value, size = value + math.prod(weights) * element, np.maximum(size, np.abs(element))
    # A rounded coordinate moves the sample by at most the plane's steepest slope, twice its largest element.
    u, slope = unit_roundoff(), 2 * np.abs(flat).max(2)[..., None, None]
    # A backend may scale coordinates to [-1, 1] and back, in float32 at least.
    scaled = 2 * min(u, 2**-24) * sum(length + 2 for length in lengths)
    moved, blended = u * sum(np.abs(point) for point in points), (2 ** len(lengths) + 2 * len(lengths)) * u * size
    return Approx(value, slope * scaled + carried_share(u) * (slope * moved + blended))
