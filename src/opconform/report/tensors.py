"""A tensor on one line, with the differing elements marked and a long one cut around them."""

from collections.abc import Collection, Sequence

from opconform.results.example_records import Example, Tensor
from opconform.results.examples import failing_output
from opconform.results.record import Scalar

MARK = "*"
WHOLE = 40
"""A tensor of up to this many elements is shown in full."""
_PLACES, _AROUND, _HEAD = 4, 2, 16


def title(tensor: Tensor) -> str:
    constant = " constant" if tensor.delivery in ("weight", "static") else ""
    return f"{tensor.name}: {tensor.dtype}[{','.join(map(str, tensor.shape))}]{constant}"


def stored(tensor: Tensor) -> dict[int, Scalar]:
    """The elements that the results hold as numbers, by row-major position."""
    return dict(zip(range(len(tensor.data)) if tensor.at is None else tensor.at, tensor.data, strict=False))


def is_whole(tensor: Tensor, most: int) -> bool:
    """Whether the results have every element, and there are at most `most`."""
    return tensor.at is None and len(tensor.data) == tensor.size <= most


def values(tensor: Tensor, around: Sequence[int] = (), marked: Collection[int] = ()) -> str:
    """Nested lists if it is short. Otherwise runs of row-major elements, each after its first position."""
    data = stored(tensor)

    def element(position: int) -> str:
        return f"{MARK}{spelt(data[position])}{MARK}" if position in marked else spelt(data[position])

    if not data:
        return "[]"
    if is_whole(tensor, WHOLE):
        items = [element(position) for position in range(len(data))]
        for length in reversed(tensor.shape):
            items = [f"[{', '.join(items[start : start + length])}]" for start in range(0, len(items), length)]
        return items[0]
    shown = excerpt(data, around)
    words = []
    for position, before in zip(shown, [-1, *shown], strict=False):
        gap = "" if position == before + 1 else f"... at {index(position, tensor.shape)}: "
        words.append(gap + element(position))
    return f"[{', '.join(words)}{', ...' if shown[-1] < tensor.size - 1 else ''}]"


def focus_of_input(tensor: Tensor, example: Example) -> list[int]:
    """The positions to cut an input around. One of the output's shape most likely lines up with it."""
    output = failing_output(example, example.expected)
    return example.elements if output and tensor.shape == output.shape else []


def excerpt(positions: Collection[int], around: Sequence[int]) -> list[int]:
    """The positions worth showing of a long tensor: those near the first few of `around`, or else its start."""
    near = {p for place in around[:_PLACES] for p in range(place - _AROUND, place + _AROUND + 1)}
    return [p for p in sorted(near) if p in positions] or sorted(positions)[:_HEAD]


def index(position: int, shape: Sequence[int]) -> str:
    steps = []
    for length in reversed(shape):
        position, step = divmod(position, max(length, 1))
        steps.append(step)
    return f"({','.join(map(str, reversed(steps)))})"


def spelt(value: Scalar) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value).removesuffix(".0")
