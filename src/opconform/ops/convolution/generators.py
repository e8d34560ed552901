"""Layouts for convolutions."""

import math
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases import real_layers
from opconform.cases.draw import Draw, Fill, Input, Layout, Shape
from opconform.cases.needles import Summed
from opconform.cases.window_geometry import Geometry, batch, channels, geometry, usual, without_image
from opconform.dtypes import Array
from opconform.numerics.windows import slide


def _operands(draw: Draw, window: Geometry, *, groups: bool = True) -> tuple[Shape, Shape, dict[str, Any]]:
    """The shapes of x and w, and the attributes."""
    count = batch(draw)
    work = max(count, 1) * math.prod(window.lengths) * math.prod(window.kernel) // 2
    grouped = ("absent", "depthwise", "depthwise", "multiplier", "grouped") if groups else ()
    kind = draw.pick("group", ("absent", "one", *grouped))
    if kind in ("depthwise", "multiplier"):
        group, inner, outer = max(channels(draw, work), 2), 1, 1 if kind == "depthwise" else draw.rng.randint(2, 3)
    else:
        group = draw.rng.randint(2, 3) if kind == "grouped" else 1
        inner = channels(draw, work * group)
        outer = channels(draw, max(count, 1) * math.prod(window.lengths) * group * 3, "filters")
    attributes = window.attributes | {
        "group": None if kind == "absent" else group,
        "kernel_shape": window.kernel if draw.given("kernel_shape") else None,
    }
    return (count, group * inner, *window.lengths), (group * outer, inner, *window.kernel), attributes


def _layer(draw: Draw, table: dict[str, real_layers.Layer]) -> tuple[Shape, Shape, dict[str, Any], Geometry]:
    x, filters, window = real_layers.layer(draw, table)
    if filters is None:
        return x, (x[1], 1, *window.kernel), window.attributes | {"group": x[1]}, window
    return x, (filters, x[1], *window.kernel), window.attributes, window


def _empty_operands(draw: Draw, kinds: tuple[str, ...]) -> tuple[Shape, Shape, dict[str, Any]]:
    """With no channels, each result is an empty sum."""
    kind, window = draw.pick("empty", kinds), geometry(draw)
    if kind == "image":
        window = without_image(draw, window)
    inner, outer = (0 if kind == name else draw.length() for name in ("channels", "filters"))
    return (draw.length(1, 2), inner, *window.lengths), (outer, inner, *window.kernel), window.attributes


def _conv_operands(draw: Draw) -> tuple[Shape, Shape, dict[str, Any]]:
    if draw.large:
        return _layer(draw, real_layers.CONVOLUTIONS)[:3]
    if draw.options.get("empty"):
        return _empty_operands(draw, ("channels", "filters", "image"))
    return _operands(draw, geometry(draw))


def _filters(w: Shape) -> Summed:
    return Summed(w, tuple(range(1, len(w))))


def conv(draw: Draw) -> Layout:
    """`empty: true` gives no channels, no filters or an empty image."""
    x, w, attributes = _conv_operands(draw)
    return Layout([x, _filters(w), w[:1] if draw.given("bias") else None], attributes)


def conv_integer(draw: Draw) -> Layout:
    x, w, attributes = _conv_operands(draw)
    w_zero_point = draw.pick("w_zero_point", ("absent", "scalar", "scalar", "per channel"))
    shapes = {"absent": None, "scalar": (), "per channel": w[:1]}
    return Layout([x, w, () if draw.given("x_zero_point") else None, shapes[w_zero_point]], attributes)


def qlinear_conv(draw: Draw) -> Layout:
    """Scales that spread y over its range, push it past both ends, or put many sums on ties.

    `symmetric: true` gives constant filters around 0.
    """
    x, w, attributes = _conv_operands(draw)
    scale_shape = w[:1] if draw.flag("per channel") else ()
    kind = draw.pick("scales", ("spread", "spread", "saturating", "powers of two"))
    # The size of a typical sum of products of bytes, over a third of y's range.
    y_scale = 2.0 ** round(math.log2(math.sqrt(math.prod(w[1:])) * (8 if kind == "saturating" else 128)))

    def scale(shape: Shape, size: float = 1) -> Fill:
        if kind == "powers of two":
            return lambda rng: size * np.exp2(rng.integers(-1, 1, shape))
        return lambda rng: size * rng.uniform(0.4, 1.2, shape)

    # Runtimes mostly have kernels for an output of the input's type, and filters centred on one zero point.
    types = {"T3": draw.dtype} if draw.pick("y like x", (True, True, True, False)) else {}
    low, high = dtypes.integer_range(draw.types["T2"])
    centred = np.full(scale_shape, (low + high + 1) // 2) if draw.pick("centred", (True, True, False)) else scale_shape
    is_symmetric = bool(draw.options.get("symmetric"))
    if is_symmetric:
        centred = np.zeros(scale_shape, int)
    bias = (lambda rng: rng.integers(-30 * y_scale, 30 * y_scale, w[:1])) if draw.given("bias") else None
    x_scale, w_scale, output_scale = scale((), 2**-5), scale(scale_shape, 2**-7), scale((), y_scale * 2**-12)
    inputs: list[Input] = [x, x_scale, (), w, w_scale, centred, output_scale, (), bias]
    return Layout(inputs, attributes, types=types, all_weights=is_symmetric)


def _transposed_filters(w: Shape, group: int) -> Summed:
    """The filters of conv's shape `w`, laid out as (C, M / group, K1, ...)."""
    taps = tuple(range(2, len(w)))
    return Summed((w[1] * group, w[0] // group, *w[2:]), taps if w[1] == 1 else (0, *taps))


def transposed_layer(draw: Draw) -> Layout:
    """A decoder's layer if the recipe is large, and else one with no channels or no filters."""
    if draw.large:
        x, w, attributes, _ = _layer(draw, real_layers.TRANSPOSED_CONVOLUTIONS)
    else:
        x, w, attributes = _empty_operands(draw, ("channels", "filters"))
        attributes["pads"] = None
    return Layout([x, _transposed_filters(w, 1), w[:1] if draw.given("bias") else None], attributes)


def conv_transpose(draw: Draw) -> Layout:
    window = geometry(draw)
    rank, strides = len(window.kernel), window.steps("strides")
    extents = [(n - 1) * gap + 1 for n, gap in zip(window.kernel, window.steps("dilations"), strict=True)]
    pads = window.attributes["pads"] or [0] * 2 * rank
    # The drawn image stands for the result. x is long enough to leave something once the pads are cropped.
    counts = [
        max(window.lengths[i] // strides[i], -((extents[i] - pads[i] - pads[rank + i] - 1) // strides[i]) + 1, 1)
        for i in range(rank)
    ]
    x, w, attributes = _operands(draw, window, groups=not usual(draw))
    extra = [draw.rng.randrange(stride) for stride in strides] if draw.given("output_padding") else None
    attributes["output_padding"] = extra
    sizing = draw.pick("output_shape", ("absent",) * 5 + ("cropped", "cropped", "longer"))
    if sizing != "absent" and not usual(draw) and draw.attributes["auto_pad"] != "VALID":
        full = [(counts[i] - 1) * strides[i] + extents[i] + (extra[i] if extra else 0) for i in range(rank)]
        attributes["output_shape"] = [
            n + draw.rng.randrange(stride) if sizing == "longer" else max(n - draw.rng.randint(0, 3), count)
            for n, stride, count in zip(full, strides, counts, strict=True)
        ]
        attributes["pads"] = attributes["pads"] if draw.flag("ignored pads") else None
    filters = _transposed_filters(w, attributes["group"] or 1)
    return Layout([(*x[:2], *counts), filters, w[:1] if draw.given("bias") else None], attributes)


def _with_fewer_planes(x: Shape, w: Shape, group: int, most: int) -> tuple[Shape, Shape, int]:
    """x, w and group, with the batch and the channels halved until there are `most` pairs of planes at most."""
    counts = [x[0], group, w[1], w[0] // group]
    while math.prod(counts) > max(most, 1):
        counts[counts.index(max(counts))] //= 2
    images, group, inner, outer = counts
    return (images, group * inner, *x[2:]), (group * outer, inner, *w[2:]), group


def deform_conv(draw: Draw) -> Layout:
    """Offsets that are zero, whole, fractions, or far outside the image."""
    if draw.large:
        x, w, attributes, window = _layer(draw, real_layers.DEFORMED_CONVOLUTIONS)
    else:
        window = geometry(draw, (1, 2, 2, 2, 2, 2, 2, 3))
        x, w, attributes = _operands(draw, window)
    counts = slide(window.lengths, window.kernel, **window.sliding).counts
    if not draw.large:
        # onnx.reference takes up to 10 ms for each window of each pair of planes, and must not seem to hang.
        x, w, group = _with_fewer_planes(x, w, attributes["group"] or 1, 500 // math.prod(counts))
        if attributes["group"] is not None:
            attributes["group"] = group
    divisors = [n for n in (2, 3, 4) if x[1] % n == 0]
    groups = draw.rng.choice(divisors) if divisors and draw.flag("offset groups") else None
    taps = (groups or 1) * math.prod(window.kernel)
    kind = draw.pick("offsets", ("zero", "whole", "quarters", "fractions", "fractions", "far"))

    def offset(rng: np.random.Generator) -> Array:
        values = rng.uniform(-1.5, 1.5, (x[0], taps * len(counts), *counts))
        if draw.large:
            # One sample past the border would put a whole sum under an unpromised rule, so taps move inwards.
            inwards = 1 - np.indices(window.kernel).reshape(len(counts), -1).T.ravel()
            return np.abs(values) * np.tile(inwards, groups or 1).reshape(-1, 1, 1)
        if kind == "far":
            return np.where(rng.random(values.shape) < 0.2, values * 100, values)
        return {"zero": values * 0, "whole": np.rint(values), "quarters": np.rint(values * 4) / 4}.get(kind, values)

    bias, mask = w[:1] if draw.given("bias") else None, (x[0], taps, *counts) if draw.given("mask") else None
    return Layout([x, _filters(w), offset, bias, mask], attributes | {"offset_group": groups})


def col2im(draw: Draw) -> Layout:
    window = geometry(draw, (2, 2, 2, 3))
    blocks, taps = math.prod(slide(window.lengths, window.kernel, **window.sliding).counts), math.prod(window.kernel)
    x = (batch(draw), channels(draw, 4 * taps * math.prod(window.lengths)) * taps, blocks)
    return Layout([x, list(window.lengths), list(window.kernel)], window.attributes)


def folded_layer(draw: Draw) -> Layout:
    """The columns of a real layer's windows."""
    x, _, window = real_layers.layer(draw, real_layers.FOLDS)
    blocks = math.prod(slide(window.lengths, window.kernel, **window.sliding).counts)
    columns = (x[0], x[1] * math.prod(window.kernel), blocks)
    return Layout([columns, list(window.lengths), list(window.kernel)], window.attributes)
