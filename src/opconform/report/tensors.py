"""A tensor on one line, with the differing elements marked and a long one cut around them."""

import math
from collections.abc import Collection, Sequence

from opconform.results.model import Scalar, Tensor

MARK = "*"
WHOLE = 40
"""A tensor of up to this many elements is shown in full."""
_PLACES, _AROUND, _HEAD = 4, 2, 16


def title(tensor: Tensor) -> str:
    constant = " constant" if tensor.delivery in ("weight", "static") else ""
    return f"{tensor.name}: {tensor.dtype}[{','.join(map(str, tensor.shape))}]{constant}"


def values(tensor: Tensor, around: Sequence[int] = (), marked: Collection[int] = ()) -> str:
    """Nested lists if it is short. Otherwise runs of row-major elements, each after its first position."""
    data = tensor.data

    def element(position: int) -> str:
        return f"{MARK}{spelt(data[position])}{MARK}" if position in marked else spelt(data[position])

    if not data:
        return "[]"
    if len(data) <= WHOLE and len(data) == math.prod(tensor.shape):
        items = [element(position) for position in range(len(data))]
        for length in reversed(tensor.shape):
            items = [f"[{', '.join(items[start : start + length])}]" for start in range(0, len(items), length)]
        return items[0]
    shown = excerpt(len(data), around)
    words = []
    for position, before in zip(shown, [-1, *shown], strict=False):
        gap = "" if position == before + 1 else f"... at {index(position, tensor.shape)}: "
        words.append(gap + element(position))
    return f"[{', '.join(words)}{', ...' if shown[-1] < len(data) - 1 else ''}]"


def excerpt(size: int, around: Sequence[int]) -> list[int]:
    """The positions worth showing of a long tensor: those near the first few of `around`, or else its start."""
    near = {p for place in around[:_PLACES] for p in range(place - _AROUND, place + _AROUND + 1)}
    return [p for p in sorted(near) if 0 <= p < size] or list(range(min(_HEAD, size)))


def index(position: int, shape: Sequence[int]) -> str:
    steps = []
    for length in reversed(shape):
        position, step = divmod(position, max(length, 1))
        steps.append(step)
    return f"({','.join(map(str, reversed(steps)))})"


def spelt(value: Scalar) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value).removesuffix(".0")
