"""Layouts for ops that rest on the order of values."""

import numpy as np

from opconform import dtypes
from opconform.cases import values
from opconform.cases.draw import Draw, Layout, Shape
from opconform.cases.generators.reduction import axis_or_default, blocked_shape, nonempty, with_spikes
from opconform.dtypes import Array


def top_k(draw: Draw) -> Layout:
    """Kernels choose a scan, a heap or a full sort by the ratio of k to the axis's length."""
    shape = blocked_shape(draw, 1, 5)
    axis, attributes = axis_or_default(draw, len(shape))
    shape = nonempty(shape, [axis])
    length = shape[axis]
    counts = {"one": 1, "few": draw.rng.randint(2, 5), "half": length // 2, "most": length - 1, "all": length}
    k = min(max(counts[draw.pick("k", list(counts))], 1), length)
    return Layout([with_spikes(draw, shape), [k]], attributes)


def _pool(draw: Draw, shape: Shape) -> Array:
    """Values of one of the classes that the option `pool` lists, for inputs that must repeat them."""
    value_class = draw.pick("pool", values.classes_for(draw.options["pool"], draw.dtype))
    blank = values.Blank(np.random.default_rng(draw.rng.getrandbits(64)), draw.dtype, shape)
    with np.errstate(all="ignore"):
        return dtypes.widen(values.fill(value_class, blank))


def repeats(draw: Draw) -> Layout:
    """Elements or slices that recur. Some slices differ from another in one element only."""
    by_slice = draw.flag("axis given")
    shape = draw.shape(int(by_slice), 4)
    axis = draw.axis(len(shape)) if by_slice else None
    if axis is not None:
        shape = nonempty(shape, [each for each in range(len(shape)) if each != axis % len(shape)])
    variety = draw.pick("variety", (1, 2, 3, 5, 40))
    pool = _pool(draw, (variety,))

    def x(rng: np.random.Generator) -> Array:
        drawn = rng.choice(pool, shape)
        if axis is None or 0 in shape:
            return drawn
        drawn = drawn.take(rng.integers(0, min(variety, shape[axis]), shape[axis]), axis)
        drawn.flat[rng.integers(drawn.size)] = rng.choice(pool)
        return drawn

    # Only ONNX has the first occurrences, so they get a smaller share.
    first = draw.pick("first occurrences", (False, False, True))
    return Layout([x], {"axis": axis}, [True, first, draw.flag("inverse"), draw.flag("counts")])


def search(draw: Draw) -> Layout:
    """Sorted rows, and values that fall on, between and beyond their elements."""
    shape = draw.shape(1, 3)
    shape = (*(min(length, 9) for length in shape[:-1]), shape[-1])
    pool = _pool(draw, (draw.pick("variety", (2, 5, 12, 200)),))
    ordered = np.append(pool[~np.isnan(pool)], pool.dtype.type(1))
    count = draw.pick("count", (0, 1, 2, 3, 5, 17, 65))
    return Layout([lambda rng: np.sort(rng.choice(ordered, shape)), lambda rng: rng.choice(pool, (*shape[:-1], count))])
