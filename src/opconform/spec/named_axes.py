"""Shapes that are written with named axes, such as [..., 2 * n]."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence

from opconform.spec.schema import Port

LEADING = "..."
"""Any number of axes at the front, which are the same for every input that has them."""

Shape = tuple[int, ...]
_AXIS = re.compile(r"(?:([1-9]\d*) *\* *)?([^\W\d]\w*)")


def written_shape(port: Port) -> Sequence[int | str] | None:
    """A shipped op may only name its last axes."""
    return port.shape if port.shape is not None else [name.lower() for name in port.axes] or None


def check_shape(shape: Sequence[int | str]) -> None:
    for position, axis in enumerate(shape):
        is_valid = axis > 0 if isinstance(axis, int) else _AXIS.fullmatch(axis) or (axis == LEADING and not position)
        if not is_valid:
            raise ValueError(f"{axis!r} is no axis. Write a length, a name or a multiple such as 2 * n, or ... first.")


def terms(shape: Sequence[int | str]) -> Iterator[tuple[int, str | None]]:
    """Each axis but the leading ones, as a factor and perhaps a name."""
    for axis in shape:
        if isinstance(axis, int):
            yield axis, None
        elif match := _AXIS.fullmatch(axis):
            yield int(match[1] or 1), match[2]


def axis_names(ports: Mapping[str, Port]) -> list[str]:
    shapes = filter(None, map(written_shape, ports.values()))
    return list(dict.fromkeys(name for shape in shapes for _, name in terms(shape) if name))


def resolved(shape: Sequence[int | str], lengths: Mapping[str, int], leading: Shape = ()) -> Shape:
    own = tuple(factor * (lengths[name] if name else 1) for factor, name in terms(shape))
    return (*leading, *own) if LEADING in shape else own


def elements(ports: Mapping[str, Port], lengths: Mapping[str, int], leading: Shape = ()) -> int:
    """Of the largest input."""
    return max(math.prod(resolved(written_shape(port) or (), lengths, leading)) for port in ports.values())


def matched(ports: Mapping[str, Port], shapes: Sequence[Shape | None]) -> dict[str, int] | None:
    """The length of each named axis, or None if the shapes are not as the ports declare."""
    declared = [
        (p.shape, s) for p, s in zip(ports.values(), shapes, strict=False) if p.shape is not None and s is not None
    ]
    lengths: dict[str, int] = {}
    leading: list[Shape] = []
    for written, shape in declared:
        last = list(terms(written))
        cut = max(len(shape) - len(last), 0)
        leading += [shape[:cut]] if LEADING in written else []
        for (factor, name), length in zip(last, shape[cut:], strict=False):
            if name:
                lengths.setdefault(name, length // factor)
        if len(shape) < len(last):
            return None
    fits = all(resolved(written, lengths, *leading[:1]) == shape for written, shape in declared)
    return lengths if fits else None
