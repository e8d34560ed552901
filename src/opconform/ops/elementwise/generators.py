"""Layouts for ops that work on each element by itself."""

import math

import numpy as np

from opconform.cases import edges
from opconform.cases.draw import LARGE_SIZE, Draw, Input, Layout, Shape


def _count(draw: Draw) -> int:
    *_, last = draw.spec.inputs.values()
    return draw.pick("inputs", (1, 2, 3, 5)) if last.variadic else len(draw.spec.inputs)


def _full_input(draw: Draw, count: int) -> int:
    """Which input has the result's shape. `with: {one_way: true}` keeps it the first."""
    return 0 if draw.options.get("one_way") else draw.pick("full input", range(count))


def large_input(shape: Shape, dtype: str) -> Input:
    """The value classes make some masks all true or all false, and large cases are too few for that."""
    if dtype == "bool":
        return lambda rng: rng.random(shape) < 0.5
    return shape


def _large_layout(draw: Draw, shapes: list[Shape]) -> Layout:
    ports = draw.spec.input_ports(len(shapes))
    return Layout(
        [
            large_input(shape, draw.types.get(port.type, port.type))
            for shape, (_, port) in zip(shapes, ports, strict=True)
        ]
    )


def same_shape(draw: Draw) -> Layout:
    """Every input has one shape."""
    shapes = [draw.shape()] * _count(draw)
    return _large_layout(draw, shapes) if draw.large else Layout(shapes)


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


def _real_broadcast(draw: Draw) -> tuple[Shape, Shape]:
    """A shape of just over 2^16 elements, and one that models broadcast to it."""
    kind = draw.pick("broadcast", ("none", "bias", "channels", "column", "scalar"))
    if kind in ("none", "scalar"):
        shape = draw.large_shape()
        return shape, shape if kind == "none" else ()
    if kind == "channels":
        batch, channels = draw.rng.randint(1, 2), draw.ragged(draw.rng.choice((32, 64, 256)))
        height = draw.rng.choice((7, 13, 27))
        width = (LARGE_SIZE // (batch * channels * height) + 1) | 1
        return (batch, channels, height, width), draw.rng.choice(((channels, 1, 1), (1, channels, 1, 1)))
    leading, width = draw.rng.choice(((), (1,), (3,))), draw.real_length(most=4096)
    rows = (*leading, (LARGE_SIZE // math.prod((*leading, width)) + 1) | 1)
    return (*rows, width), (width,) if kind == "bias" else (*rows, 1)


def real_broadcasts(draw: Draw) -> Layout:
    """A large tensor with another like it, a bias along the last axis or the channels, a column or a scalar."""
    shape, other = _real_broadcast(draw)
    count = max(len(draw.spec.inputs), min(_count(draw), 3), 2)
    full = _full_input(draw, count)
    # Of three inputs, only one is broadcast.
    shapes = [shape] * count
    shapes[(full + 1) % count] = other
    return _large_layout(draw, shapes)


def empty_broadcasts(draw: Draw) -> Layout:
    """An axis of length 0 meets one of length 1, a scalar, or an input that lacks the axis."""
    kind = draw.pick("against", ("length 1", "scalar", "missing axis"))
    rank = draw.rng.randint(2 if kind == "missing axis" else 1, 4)
    axis = draw.rng.randrange(rank - 1 if kind == "missing axis" else rank)
    lengths = [draw.length(2, 4) for _ in range(rank)]
    before, after = lengths[:axis], lengths[axis + 1 :]
    other = {"length 1": (*before, 1, *after), "scalar": (), "missing axis": tuple(after)}[kind]
    if other and not draw.options.get("one_way") and draw.flag("both stretch"):
        before, after = [1] * len(before), [1] * len(after)
    count = max(_count(draw), 2)
    shapes = [other] * count
    shapes[_full_input(draw, count)] = (*before, 0, *after)
    return Layout(shapes)


def scalar_operand(draw: Draw) -> Layout:
    """A row and one number, which kernels take as a parameter, sometimes of a narrower type."""
    shapes: list[Shape] = [draw.pick("scalar", ((), (), (1,)))] * 2
    shapes[_full_input(draw, 2)] = (259,)
    return Layout(shapes)


def wide_scalars(draw: Draw) -> Layout:
    """64-bit scalars that neither int32 nor float64 holds, and a row of their neighbours and of small numbers."""
    is_signed, count = draw.dtype == "int64", max(len(draw.spec.inputs), 2)
    # Below 2^61 there is room for a sum or a small multiple. Past 2^63, a signed parameter turns negative.
    start = 2**63 if not is_signed and draw.pick("past 2^63", (False, False, True)) else 2**53
    wide = (start + draw.rng.getrandbits(60) | 1) * (-1 if is_signed and draw.flag("negative") else 1)
    pool = np.array([*range(wide - 3, wide + 8), *range(1, 5)], draw.dtype)
    inputs: list[Input] = [np.array(wide + 4 * index, draw.dtype) for index in range(count - 1)]
    is_row_first = count > 2 or draw.in_turn("row first", (True, False))
    inputs.insert(0 if is_row_first else 1, lambda rng: rng.choice(pool, 67))
    return Layout(inputs)


def with_scalars(draw: Draw) -> Layout:
    """A tensor, then rank-0 inputs, each of which may be left out if it is optional."""
    _, *rest = draw.spec.inputs.items()
    scalars = [
        () if not port.optional or draw.large or draw.pick(name, (True, True, False)) else None for name, port in rest
    ]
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


def near_identity(draw: Draw) -> Layout:
    """A constant that is all but 0 or 1, which an optimiser that compares with a tolerance takes for that."""
    rank = draw.pick("constant rank", (0, 0, 1))
    constant = np.full((1,) * rank, draw.in_turn("constant", (1e-9, 1 + 2**-18, -1e-12, 1 - 2**-20)))
    return Layout([draw.shape(1, 3, empty=False), constant], all_weights=True)


def special_constant(draw: Draw) -> Layout:
    """A constant for which an optimiser knows the answer, but only for finite reals: x * 0, or x / inf."""
    constant = np.full((1,) * draw.pick("constant rank", (0, 0, 1)), draw.in_turn("constant", (0.0, np.inf, 1.0, -0.0)))
    return Layout([(draw.pick("length", (9, 19)),), constant], all_weights=True)


def every_pair(draw: Draw) -> Layout:
    """Each of the dtype's edge values meets each other one, on both sides."""
    pool = edges.specials(draw.dtype)
    if draw.dtype != "bool":
        pool = np.concatenate([pool, edges.limits(draw.dtype), edges.big_integers(draw.dtype)[::5]])
    if draw.flag("by broadcasting"):
        return Layout([pool[:, None], pool])
    return Layout([np.repeat(pool, len(pool)), np.tile(pool, len(pool))])
