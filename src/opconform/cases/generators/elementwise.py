"""Layouts for ops that work on each element by itself."""

import numpy as np

from opconform.cases import edges
from opconform.cases.draw import Draw, Layout, Shape


def _count(draw: Draw) -> int:
    *_, last = draw.spec.inputs.values()
    return draw.pick("inputs", (1, 2, 3, 5)) if last.variadic else len(draw.spec.inputs)


def same_shape(draw: Draw) -> Layout:
    """Every input has one shape."""
    return Layout([draw.shape()] * _count(draw))


def long_rows(draw: Draw) -> Layout:
    """Long vectors, so that the value classes meet in every pair and in both vector body and tail."""
    return Layout([(draw.pick("length", (67, 259, 1031)),)] * _count(draw))


def one_way(draw: Draw) -> Layout:
    """The other inputs broadcast to the first."""
    shape = draw.shape()
    return Layout([shape, *(draw.broadcastable(shape, f"broadcast {i}") for i in range(1, _count(draw)))])


def broadcasting(draw: Draw) -> Layout:
    """Inputs that broadcast in any direction: one has the full shape, or each has a part of it."""
    count, shape = _count(draw), draw.shape()
    full = draw.pick("full input", range(-1, count))
    shapes: list[Shape] = [
        shape if index == full else draw.broadcastable(shape, f"broadcast {index}") for index in range(count)
    ]
    if full < 0 and count > 1:
        shapes[-1] = tuple(n if axis % 2 else 1 for axis, n in enumerate(shape))
        shapes[0] = tuple(1 if axis % 2 else n for axis, n in enumerate(shape))
    return Layout(shapes)


def with_scalars(draw: Draw) -> Layout:
    """A tensor, then rank-0 inputs, each of which may be left out if it is optional."""
    _, *rest = draw.spec.inputs.items()
    scalars = [() if not port.optional or draw.pick(name, (True, True, False)) else None for name, port in rest]
    return Layout([draw.shape(), *scalars])


def mismatched(draw: Draw) -> Layout:
    """Two inputs whose shapes do not broadcast."""
    shape = draw.shape(1, 4, empty=False)
    axis = draw.rng.randrange(len(shape))
    first = (*shape[:axis], shape[axis] + 1, *shape[axis + 1 :])
    return Layout([first, (shape[axis] + 2, *shape[axis + 1 :])])


def single_operand(draw: Draw) -> Layout:
    """One operand is a single 0, 1, -1 or 2, which graph optimisers rewrite. It may still raise the result's rank."""
    shape = draw.shape(0, 4)
    rank = draw.pick("single rank", (0, 1, len(shape) + 1, len(shape) + 1))
    single = np.full((1,) * rank, draw.pick("single", (0, 0, 1, 1, -1, 2)))
    return Layout([single, shape] if draw.pick("single first", (False, False, True)) else [shape, single])


def every_pair(draw: Draw) -> Layout:
    """Each of the dtype's edge values meets each other one, on both sides."""
    pool = edges.specials(draw.dtype)
    if draw.dtype != "bool":
        pool = np.concatenate([pool, edges.limits(draw.dtype), edges.big_integers(draw.dtype)[::5]])
    if draw.flag("by broadcasting"):
        return Layout([pool[:, None], pool])
    return Layout([np.repeat(pool, len(pool)), np.tile(pool, len(pool))])
