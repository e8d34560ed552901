"""Layouts for any op whose inputs have named axes."""

import math
from collections.abc import Mapping

import numpy as np

from opconform.cases.draw import Adjusted, Draw, Input, Layout, Shape
from opconform.cases.needles import Summed, needles
from opconform.dtypes import Array
from opconform.spec import named_axes

_MOST_SMALL, _MOST_LARGE = 2**13, 2**17
# A length may be squared, as attention's is.
_LONGEST_INNER_AXIS = 512
_NEEDLES = 4
_NEEDLES_FROM = 128


def shapes(draw: Draw) -> Layout:
    """The option `lengths` gives some axes' lengths. Otherwise each axis in turn is long, and the others are short."""
    spec, given = draw.spec, draw.options.get("lengths", {})
    names = named_axes.axis_names(spec.inputs)
    # Distinct lengths show an axis that is taken for another.
    lengths = dict(zip(names, draw.rng.sample(range(2, max(7, len(names) + 2)), len(names)), strict=True))
    free = [name for name in names if name not in spec.lengths]
    leading = tuple(draw.length(2, 3) for _ in range(1 if draw.large else draw.pick("leading axes", (0, 1, 1, 2, 3))))
    lengths |= {name: draw.pick(name, spec.lengths[name]) for name in spec.lengths} | given
    if free and not given:
        name = draw.in_turn("long axis", free)
        room = (_MOST_LARGE if draw.large else _MOST_SMALL) // named_axes.elements(
            spec.inputs, lengths | {name: 1}, leading
        )
        lengths[name] = _length(draw, name, max(room, 8)) or lengths[name]
    return Layout([_input(draw, position, lengths, leading) for position in range(len(spec.inputs))], all_fed=True)


def _length(draw: Draw, name: str, room: int) -> int | None:
    if draw.large:
        is_last = any(port.axes[-1:] and port.axes[-1].endswith(name) for port in draw.spec.inputs.values())
        return draw.real_length(min(256, room), min(room, 11008 if is_last else _LONGEST_INNER_AXIS))
    kind = draw.pick("length", ("short", "short", "one", "long", "long"))
    return {"short": None, "one": 1}[kind] if kind != "long" else draw.long_length(most=min(room, 257))


def _input(draw: Draw, position: int, lengths: Mapping[str, int], leading: Shape) -> Input:
    name, port = list(draw.spec.inputs.items())[position]
    written = named_axes.written_shape(port) or ()
    shape = named_axes.resolved(written, lengths, leading)
    if port.optional and not draw.given(name):
        return None
    if port.type != draw.spec.main_variable or port.values or not shape:
        return shape
    if draw.spec.shipped:
        # Its bound is for the worst order of a sum along an axis that two inputs share.
        others = named_axes.axis_names({key: each for key, each in draw.spec.inputs.items() if key != name})
        shared = tuple(axis for axis, each in enumerate(written) if each in others)
        return Summed(shape, shared) if shared and not position else shape
    return Adjusted(shape, _uneven)


def _uneven(rng: np.random.Generator, x: Array) -> Array:
    """Rows of different sizes, and larger elements where a long axis's tiles begin and end."""
    if x.dtype.kind != "f":
        return x
    x = x * np.exp2(rng.integers(-3, 1, (*x.shape[:-1], 1)))
    for axis, length in enumerate(x.shape):
        if length >= _NEEDLES_FROM:
            places = needles(rng, (length,), (0,), _NEEDLES).reshape(-1, *[1] * (x.ndim - axis - 1))
            x = np.where(places, x * min(math.sqrt(length) / 4, 16), x)
    return x
