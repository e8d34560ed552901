"""Layouts for ops that reduce axes, and the shapes and values that other ops along an axis share with them."""

import numpy as np

from opconform import dtypes
from opconform.cases.draw import VECTOR_LENGTHS, Draw, Input, Layout, Shape
from opconform.dtypes import Array


def blocked_shape(draw: Draw, min_rank: int = 0, max_rank: int = 6, *, empty: bool = True) -> Shape:
    """Any shape, or one with two long axes: kernels vectorise the kept axes as well as the reduced ones."""
    if draw.pick("two long axes", (False,) * 6 + (True,)):
        rank = max(min_rank, draw.rng.randint(2, 3))
        lengths = [*draw.rng.choices(VECTOR_LENGTHS[:9], k=2), *(draw.rng.randint(1, 2) for _ in range(rank - 2))]
        return tuple(draw.rng.sample(lengths, rank))
    return draw.shape(min_rank, max_rank, empty=empty)


def nonempty(shape: Shape, axes: list[int]) -> Shape:
    chosen = {axis % len(shape) for axis in axes}
    return tuple(length or 2 * (axis in chosen) for axis, length in enumerate(shape))


def some_axes(draw: Draw, rank: int) -> list[int]:
    """One axis, a run at either end, or a scattered few; in any order, and counted from either end."""
    kind = draw.pick("axes kind", ("one", "one", "one", "leading", "trailing", "outer", "scattered", "every"))
    if kind == "one":
        return [draw.axis(rank)]
    every, count = list(range(rank)), draw.rng.randint(min(2, rank), max(rank - 1, min(2, rank)))
    runs = {"leading": every[:count], "trailing": every[-count:], "outer": sorted({0, rank - 1}), "every": every}
    axes = runs.get(kind) or sorted(draw.rng.sample(every, count))
    if draw.flag("axes shuffled"):
        draw.rng.shuffle(axes)
    share = draw.pick("axes negative", (0, 0, 0.5, 1))
    return [axis - rank if draw.rng.random() < share else axis for axis in axes]


def axis_or_default(draw: Draw, rank: int) -> tuple[int, dict[str, int | None]]:
    """The axis in force, and the attribute that sets it or leaves it out."""
    default = draw.attributes["axis"]
    if -rank <= default < rank and draw.pick("axis left out", (False, False, False, True)):
        return default, {"axis": None}
    axis = draw.axis(rank)
    return axis, {"axis": axis}


def with_spikes(draw: Draw, shape: Shape) -> Input:
    """The shape itself or, with the option `spikes`, flat data with its extremes at the ends of an axis."""
    if not draw.options.get("spikes") or not shape or 0 in shape or draw.dtype == "bool":
        return shape
    middle = 50 if draw.dtype in dtypes.UNSIGNED else 0
    longest = shape.index(max(shape))

    def fill(rng: np.random.Generator) -> Array:
        x = rng.integers(-3, 4, shape)
        for spike in rng.choice([-40, 40], 3):
            x.swapaxes(0, longest)[rng.choice([0, -1, -1, -min(2, max(shape)), int(rng.integers(max(shape)))])] = spike
        return x + middle

    return fill


def axes(draw: Draw) -> Layout:
    """Axes listed, absent or empty. Unless `empty_set` is false, an axis of length 0 may be among them."""
    shape = blocked_shape(draw)
    kind = draw.pick("axes", ("listed",) * 5 + ("absent", "empty"))
    listed = some_axes(draw, len(shape)) if kind == "listed" and shape else []
    if not draw.options.get("empty_set", True):
        shape = nonempty(shape, listed or list(range(len(shape))))
    # While axes was an attribute, the text gave an empty list no meaning.
    given = listed or (kind == "empty" and draw.has("noop_with_empty_axes"))
    return Layout([with_spikes(draw, shape), np.array(listed, np.int64) if given else None])


def position(draw: Draw) -> Layout:
    shape = blocked_shape(draw, 1, empty=draw.opset != 11)
    axis, attributes = axis_or_default(draw, len(shape))
    return Layout([with_spikes(draw, nonempty(shape, [axis]))], attributes)


def along_axis(draw: Draw) -> Layout:
    """One tensor, and an `axis` attribute."""
    shape = blocked_shape(draw, 1)
    return Layout([with_spikes(draw, shape)], axis_or_default(draw, len(shape))[1])
