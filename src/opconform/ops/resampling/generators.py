"""Layouts for resampling: ratios that put coordinates on ties, between them, and past both edges."""

import math
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases.draw import Draw, Fill, Input, Layout, Shape
from opconform.cases.images import smooth
from opconform.dtypes import Array

_CROP = "tf_crop_and_resize"
# The combinations that image libraries offer, as coordinate_transformation_mode and the attributes that go with it.
_PRESETS: dict[str, tuple[dict[str, Any], ...]] = {
    "nearest": tuple(
        {"coordinate_transformation_mode": transform, "nearest_mode": rounding}
        for transform, rounding in (
            ("asymmetric", "floor"),
            ("half_pixel", "round_prefer_ceil"),
            ("align_corners", "round_prefer_ceil"),
        )
    ),
    "linear": (
        *({"coordinate_transformation_mode": mode} for mode in ("half_pixel", "align_corners", "asymmetric")),
        {"antialias": True, "exclude_outside": True},
    ),
    "cubic": (
        *({"coordinate_transformation_mode": mode} for mode in ("half_pixel", "align_corners")),
        {"cubic_coeff_a": -0.5, "exclude_outside": True},
        {"cubic_coeff_a": -0.5, "exclude_outside": True, "antialias": True},
    ),
}


def _lengths(draw: Draw, name: str, first: bool) -> tuple[int, float]:
    """An axis's length, and a scale that leaves it at least one element."""
    kinds = ("multiple", "divisor", "ratio", "ratio", "fraction", "from one", "to one", "same")
    kind, rng = draw.pick(name, (*kinds, "long", "ties") if first else kinds), draw.rng
    kind, old = draw.options.get("lengths", kind) if first else kind, draw.length(2, 7)
    if kind == "multiple":
        return old, rng.choice((2, 2, 3, 4))
    if kind == "divisor":
        divisor = rng.choice((2, 2, 3, 4))
        return divisor * draw.length(2, 4), 1 / divisor
    if kind == "fraction":
        return old + 1, rng.choice((0.4, 0.6, 0.7, 0.75, 1.1, 1.5, 1.7, 2.5))
    if kind == "long":
        old = rng.randint(8, 70)
        return old, rng.randint(3, 70) / old
    if kind == "ties":
        # With an odd over an even number as the scale, coordinates meet a rounding edge once in each repeat.
        repeats, old, new = rng.randint(1, 6), 2 * rng.randint(2, 11), 2 * rng.randint(1, 8) + 1
        return repeats * old, new / old
    old = 1 if kind == "from one" else old
    return old, {"to one": 1, "same": old}.get(kind, draw.length(2, 11)) / old


def _roi(draw: Draw, moved: bool) -> tuple[float, float]:
    kind = draw.pick("roi", ("whole", "eighths", "inside", "outside", "flipped")) if moved else "whole"
    low, high = draw.rng.uniform(0, 0.4), draw.rng.uniform(0.6, 1)
    return {
        "whole": (0, 1),
        "eighths": (draw.rng.randint(-2, 3) / 8, draw.rng.randint(5, 10) / 8),
        "inside": (low, high),
        "outside": (low - 0.3, high + 0.3),
        "flipped": (high, low),
    }[kind]


def _resize(draw: Draw, rank: int, moved: list[int], attributes: dict[str, Any]) -> Layout:
    given = {**draw.attributes, **attributes}
    cropped = given["coordinate_transformation_mode"] == _CROP
    shape = [draw.length(1, 3 if rank < 5 else 2) for _ in range(rank)]
    factors = [1.0] * rank
    for number, axis in enumerate(moved):
        shape[axis], factors[axis] = _lengths(draw, f"axis {number}", number == 0 and len(moved) < 3)
    named = list(range(rank))
    if draw.given("axes"):
        named = draw.rng.sample(moved, len(moved)) if draw.flag("shuffled") else sorted(moved)
        attributes["axes"] = [axis - rank for axis in named] if draw.flag("negative axes") else named
    roi: Array | None = None
    if cropped or draw.rng.random() < 0.05:
        roi = np.array([_roi(draw, axis in moved) for axis in named]).T.ravel()
    if not cropped:
        attributes["extrapolation_value"] = None
    elif draw.dtype == "bool" or (draw.dtype.startswith("uint") and given["extrapolation_value"] < 0):
        attributes["extrapolation_value"] = 1
    by_scales = draw.rng.random() < 0.1 if cropped else draw.flag("scales")
    by_scales = {"fraction": True, "ties": False}.get(draw.options.get("lengths", ""), by_scales)
    if by_scales or "axes" not in attributes:
        attributes["keep_aspect_ratio_policy"] = None
    if not by_scales:
        sizes = [max(round(shape[axis] * factors[axis]), 1) for axis in named]
        return Layout([tuple(shape), roi, None, sizes], attributes)
    if 0 not in moved and draw.rng.random() < 0.05:
        shape[0] = 0
    # float32 may put a scale just below the ratio, and so lose an element. Exporters step it up.
    scales = np.array([factors[axis] for axis in named])
    stepped = np.where(scales.astype(np.float32) < scales, np.nextafter(scales.astype(np.float32), np.inf), scales)
    return Layout([tuple(shape), roi, scales if draw.rng.random() < 0.15 else stepped], attributes)


def resize(draw: Draw) -> Layout:
    """Any attributes that go together, on images in either layout, on volumes, and on any axes of other tensors.

    `lengths: fraction` has scales whose lengths the floor cuts short, and `lengths: ties` has sizes that make ties.
    """
    forms = {
        "nchw": (4, [3, 2]),
        "nhwc": (4, [2, 1]),
        "matrix": (2, [1, 0]),
        "signal": (3, [2]),
        "volume": (5, [4, 3, 2]),
    }
    form = draw.pick("form", ("nchw", "nchw", *forms, "any"))
    rank = draw.rng.randint(1, 5)
    if draw.wanted_rank:
        form, rank = "any", draw.wanted_rank
    rank, moved = forms.get(form, (rank, draw.rng.sample(range(rank), draw.rng.randint(1, min(rank, 2)))))
    mode = draw.attributes["mode"]
    unused = {"nearest": ("cubic_coeff_a", "exclude_outside", "antialias"), "cubic": ("nearest_mode",)}
    attributes: dict[str, Any] = dict.fromkeys(unused.get(mode, ("nearest_mode", "cubic_coeff_a")))
    if mode == "linear" and not draw.attributes["antialias"]:
        attributes["exclude_outside"] = None
    return _resize(draw, rank, draw.rng.sample(moved, len(moved)), attributes)


def _preset(draw: Draw) -> dict[str, Any]:
    mode = draw.attributes["mode"]
    presets = [preset for preset in _PRESETS[mode] if all(map(draw.has, preset))]
    preset = presets[draw.pick(f"{mode} preset", range(len(presets)))]
    return {**dict.fromkeys(draw.spec.attributes.keys() - {"mode", "axes"}), **preset}


def resize_image(draw: Draw) -> Layout:
    """Height and width, in the ways that frameworks have too."""
    attributes = _preset(draw)
    return _resize(draw, 4, draw.rng.sample([2, 3], 2), attributes)


def resize_real_image(draw: Draw) -> Layout:
    """A decoder's doubling of many channels, and pictures brought up or down to a network's width."""
    kind = draw.pick("image", ("doubled", "enlarged", "shrunk"))
    if kind == "doubled":
        x, lengths = (1, draw.ragged(256), 5, 7), (10, 14)
    elif kind == "enlarged":
        x, lengths = (1, 3, 37, draw.ragged(56)), (99, 227)
    else:
        x, lengths = (1, 3, 15, draw.ragged(640)), (7, 224)
    return Layout([x, None, None, [*x[:2], *lengths]], _preset(draw))


def _positions(shape: Shape, lengths: Shape, align_corners: bool, farthest: float, is_far: bool) -> Fill:
    spans = np.maximum(np.array(lengths[::-1]) - align_corners, 1)

    def anywhere(rng: np.random.Generator) -> Array:
        kind = 6 if is_far else rng.integers(7)
        if kind == 0:
            # The centres and the edges of the elements.
            return rng.integers(-2, 2 * spans + 3, shape) / spans - 1
        if kind == 1:
            return rng.integers(-10, 11, shape) / 8
        values = rng.uniform(-1, 1, shape) * (1, 1, 1.5, 6, 1.2)[kind - 2]
        return values * np.where((kind == 6) & (rng.random(shape) < 0.2), farthest, 1)

    def fill(rng: np.random.Generator) -> Array:
        # Far from the image any answer may be right, so the first position is close to the centre of an element.
        grid, sizes = anywhere(rng), np.array(lengths[::-1])
        centres = 2 * rng.integers(0, np.minimum(sizes, 3)) + (not align_corners)
        grid.reshape(-1, len(lengths))[:1] = (centres + rng.uniform(-0.2, 0.2, len(lengths))) / spans - 1
        return grid

    return fill


def _opset_mode(draw: Draw) -> dict[str, str]:
    mode = draw.attributes["mode"]
    return {"mode": f"bi{mode}"} if draw.opset < 20 and mode in ("linear", "cubic") else {}


def grid_sample(draw: Draw) -> Layout:
    """With `far: true`, every grid has positions far outside the image."""
    rank = draw.pick("rank", (2, 2, 2, 3, 3, 1)) if draw.opset >= 20 else 2
    kind = draw.pick("lengths", ("distinct", "distinct", "equal", "powers of two", "unit"))
    lengths = {
        "distinct": draw.rng.sample(range(2, 9), rank),
        "equal": [draw.length(2, 6)] * rank,
        "powers of two": [2 ** draw.rng.randint(1, 3) + draw.attributes["align_corners"] for _ in range(rank)],
        "unit": draw.rng.sample([1, *draw.rng.sample(range(2, 6), rank - 1)], rank),
    }[kind]
    points = [draw.length(1, 4 if rank < 3 else 3) for _ in range(rank)]
    size = draw.pick("points", ("few", "few", "few", "many", "many", "many", "many", "none"))
    if size != "few":
        points[-1] = draw.long_length(most=33 if rank < 3 else 9) if size == "many" else 0
    batch, channels = draw.pick("batch", (1, 2)), draw.pick("channels", (1, 2, 3, 9 if rank < 3 else 2))
    reflected = draw.attributes["padding_mode"] == "reflection"
    grid_dtype = draw.dtype if dtypes.is_float(draw.dtype) and draw.pick("same", (True, True, False)) else "float32"
    grid_dtype = draw.types["G"] if draw.rng.random() < 0.2 else grid_dtype
    farthest = 20 if reflected else min(1e12, dtypes.float_format(grid_dtype).max / 64)
    is_far = bool(draw.options.get("far"))
    grid = _positions((batch, *points, rank), tuple(lengths), draw.attributes["align_corners"], farthest, is_far)
    x = (batch, channels, *lengths)
    # With few results, noise in bfloat16 could leave none that is far from 0.
    is_coarse = "bfloat16" in (draw.dtype, grid_dtype) and draw.attributes["mode"] != "nearest"
    is_smooth = is_coarse and dtypes.is_float(draw.dtype) and (size == "few" or "cubic" in draw.attributes["mode"])
    return Layout([smooth(x) if is_smooth else x, grid], _opset_mode(draw), types={"G": grid_dtype})


def warp(draw: Draw) -> Layout:
    """Samples a wide image, or one with many channels, or in nearest mode a small one at very many points."""
    shape: Shape
    if draw.attributes["mode"] == "nearest":
        shape, points = (1, 4, 7, 9), (129, 129)
    elif draw.flag("many channels"):
        shape, points = (2, draw.ragged(256), 7, 9), (3, 5)
    else:
        shape, points = (1, 3, 113, draw.ragged(224)), (2, draw.ragged(224))
    is_smooth = draw.dtype in ("float16", "bfloat16") and draw.attributes["mode"] != "nearest"
    inputs: list[Input] = [
        smooth(shape) if is_smooth else shape,
        lambda rng: rng.uniform(-1.05, 1.05, (shape[0], *points, 2)),
    ]
    return Layout(inputs, _opset_mode(draw), types={"G": draw.dtype if dtypes.is_float(draw.dtype) else "float32"})


def affine_grid(draw: Draw) -> Layout:
    rank, batch = draw.pick("rank", (2, 3)), draw.pick("batch", (1, 2, 3))
    if draw.large:
        image = (75, draw.ragged(224)) if rank == 2 else (7, 29, draw.ragged(56))
        return Layout([(2, rank, rank + 1), [2, 3, *image]])
    lengths = list(draw.shape(rank, rank, empty=False))
    lengths = [min(n, 65) for n in lengths] if math.prod(lengths) > 500 else lengths
    return Layout([(batch, rank, rank + 1), [batch, draw.length(), *lengths]])


def by_scales(draw: Draw) -> Layout:
    """For Upsample and Resize-10: the last two axes of an image or a matrix, by whole factors or by any."""
    leading = draw.pick("form", ((1, 2), (2, 3), ()))
    lengths = [draw.ragged(128) if draw.large else draw.rng.choice((2, 3, 4, 7, 10)) for _ in range(2)]
    factors = (2, 3, 1) if draw.flag("whole") else (1.3, 1.5, 1.75, 2.5)
    shrinking = (0.5, 0.6, 0.75) if draw.opset >= 10 and draw.flag("shrinks") else ()
    scales = [draw.rng.choice((*factors, *shrinking)) for _ in lengths]
    return Layout([(*leading, *lengths), [*[1] * len(leading), *scales]])
