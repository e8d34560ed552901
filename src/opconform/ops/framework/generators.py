"""Layouts for the frameworks' own ops."""

import math

import numpy as np

from opconform.cases import long_slices
from opconform.cases.draw import Draw, Fill, Layout, Shape
from opconform.ops.reduction.generators import blocked_shape, folded, nonempty, some_axes

# Each is exact in float32, so that a length times a factor is floored alike everywhere.
_FACTORS = (2.0, 0.5, 1.5, 3.0, 1.25, 0.75, 2.5, 1.0)


def _axes_or_all(draw: Draw, shape: Shape) -> list[int] | None:
    is_listed = draw.pick("axes listed", (True, True, True, False))
    return some_axes(draw, len(shape)) if shape and is_listed else None


def reduction(draw: Draw) -> Layout:
    shape = blocked_shape(draw)
    return Layout([shape], {"axes": _axes_or_all(draw, shape)})


def spread(draw: Draw) -> Layout:
    """Each set has more elements than the correction, and few enough for a 16-bit sum to be judged."""
    shape = draw.shape(1, 4, empty=False)
    axes = _axes_or_all(draw, shape)
    reduced = [axis % len(shape) for axis in axes or range(len(shape))]
    lengths = list(shape)
    if long_slices.is_16_bit(draw.dtype):
        lengths = [1 if axis in reduced[1:] else min(length, 6) for axis, length in enumerate(shape)]
    lengths[reduced[0]] = max(lengths[reduced[0]], 4)
    return Layout([tuple(lengths)], {"axes": axes})


def long_reduction(draw: Draw) -> Layout:
    shape, axis = long_slices.long_axis(draw)
    if "correction" in draw.attributes and long_slices.is_16_bit(draw.dtype):
        # Taking off the mean leaves no term exactly 0, so a long 16-bit sum could be anything.
        return Layout([(draw.real_length(16384, 32768), 4)], {"axes": [1]})
    return Layout([folded(draw, shape, (axis,))], {"axes": [axis]})


def roll(draw: Draw) -> Layout:
    shape = draw.shape(1)
    axes = _axes_or_all(draw, shape)
    if axes and draw.pick("an axis twice", (False, False, False, True)):
        axes.append(axes[0])
    lengths = [shape[axis] for axis in axes] if axes else [math.prod(shape)]
    reach = draw.pick("reach", (1, 1, 3))
    return Layout([shape], {"axes": axes, "shifts": [draw.rng.randint(-reach * n, reach * n) or 1 for n in lengths]})


def flip(draw: Draw) -> Layout:
    shape = draw.shape(1)
    return Layout([shape], {"axes": some_axes(draw, len(shape))})


def repeat_interleave(draw: Draw) -> Layout:
    shape = draw.shape()
    is_given = draw.pick("axis given", (True, True, True, False))
    axis = draw.axis(len(shape)) if shape and is_given else None
    length = math.prod(shape) if axis is None else shape[axis]
    if 1 < length <= 64 and draw.flag("own counts"):
        return Layout([shape], {"axis": axis, "repeats": [draw.rng.randint(0, 3) for _ in range(length)]})
    return Layout([shape], {"axis": axis, "repeats": [2 if draw.large else draw.pick("count", (2, 3, 1, 2, 0))]})


def diagonal(draw: Draw) -> Layout:
    shape = (2, draw.ragged(256), draw.ragged(256)) if draw.large else draw.shape(2, 5)
    axes = [1, 2] if draw.large else draw.rng.sample(range(len(shape)), 2)
    first, second = (axis - len(shape) * draw.flag(f"axis {i} negative") for i, axis in enumerate(axes))
    return Layout([shape], {"axis1": first, "axis2": second})


def unfold(draw: Draw) -> Layout:
    shape = draw.shape(1, 4)
    axis = draw.axis(len(shape))
    shape = nonempty(shape, [axis])
    return Layout([shape], {"axis": axis, "size": draw.rng.randint(1, min(shape[axis], 4))})


def mirror_pad(draw: Draw) -> Layout:
    shape = draw.shape(1, 4, empty=False)
    rooms = [min(length - (draw.attributes["mode"] == "reflect"), 1 if draw.large else 5) for length in shape]
    return Layout(
        [shape], {"pads": [draw.rng.choice((room, draw.rng.randint(0, room))) for room in rooms for _ in range(2)]}
    )


def space_to_batch(draw: Draw) -> Layout:
    shape = draw.shape(2, 5, empty=False)
    blocks = [draw.rng.randint(1, 3) for _ in range(draw.rng.randint(max(len(shape) - 2, 1), min(len(shape) - 1, 3)))]
    pads = []
    for length, block in zip(shape[1:], blocks, strict=False):
        before = draw.rng.randint(0, 2)
        pads += [before, -(length + before) % block]
    return Layout([shape], {"block_shape": blocks, "pads": pads})


def index_put(draw: Draw) -> Layout:
    """A vector of rows, rows in pairs with columns, or a column of rows against a row of columns."""
    shape = draw.shape(1, 4, empty=False)
    kind = draw.pick("indices", ("rows", "pairs", "crossed")) if len(shape) > 1 else "rows"
    repeats, share = draw.attributes["accumulate"], draw.pick("negative", (0, 0, 0.5))
    lengths = shape[: 1 if kind == "rows" else 2]
    counts = [draw.rng.randint(1, min(length, 4)) for length in lengths]
    if kind == "pairs":
        counts = [min(counts)] * 2
    places = [(counts[0], 1), (counts[1],)] if kind == "crossed" else [(count,) for count in counts]

    def indices(length: int, place: Shape) -> Fill:
        return lambda rng: rng.choice(length, place, repeats) - length * (rng.random(place) < share)

    named = (*np.broadcast_shapes(*places), *shape[len(lengths) :])
    values = named if draw.flag("whole values") else draw.broadcastable(named)
    return Layout([shape, values, *map(indices, lengths, places), *([None] if kind == "rows" else [])])


def index_add(draw: Draw) -> Layout:
    shape = draw.shape(1, 4, empty=False)
    axis = draw.axis(len(shape))
    count = 3 if draw.large else draw.pick("count", (1, 2, 3, 5, 0))
    source = tuple(count if each == axis % len(shape) else length for each, length in enumerate(shape))
    return Layout([shape, lambda rng: rng.integers(shape[axis], size=count), source], {"axis": axis})


def _image(draw: Draw, ranks: tuple[int, ...] = (1, 2, 2, 3)) -> Shape:
    if draw.large:
        return (1, draw.ragged(24), draw.ragged(56), draw.ragged(56))
    rank = draw.pick("spatial rank", ranks)
    return (draw.length(1, 2), draw.length(1, 3), *(draw.length(2, 4 if rank == 3 else 9) for _ in range(rank)))


def adaptive(draw: Draw) -> Layout:
    shape = _image(draw)
    kind = "uneven" if draw.large else draw.pick("windows", ("one", "even", "uneven", "uneven", "more"))

    def count(length: int) -> int:
        divisors = [n for n in range(1, length + 1) if length % n == 0]
        counts = {"one": 1, "even": draw.rng.choice(divisors), "more": length + draw.rng.randint(1, 4)}
        return counts.get(kind) or draw.rng.randint(max(length // 3, 1), length)

    return Layout([shape], {"output_size": [count(length) for length in shape[2:]]})


def sum_pool(draw: Draw) -> Layout:
    shape = _image(draw, (2, 2, 2, 3))
    kernel = [draw.rng.randint(1, min(length, 3)) for length in shape[2:]]
    padding = [length // 2 if draw.flag("padded") else 0 for length in kernel]
    return Layout(
        [shape], {"kernel_shape": kernel, "strides": [draw.rng.randint(1, 3) for _ in kernel], "padding": padding}
    )


def interpolate(draw: Draw) -> Layout:
    shape = _image(draw)
    factors = _FACTORS[:3] if draw.large else _FACTORS
    scales = [draw.pick("factor", factors) if draw.flag("one factor") else draw.rng.choice(factors) for _ in shape[2:]]
    return Layout(
        [shape], {"scale_factor": scales} | ({} if draw.attributes["mode"] == "linear" else {"align_corners": None})
    )
