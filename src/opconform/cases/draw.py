"""What a generator is given, and what it returns."""

import math
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from opconform.cases.needles import Summed
from opconform.cases.pairs import Option, PairwisePicker
from opconform.dtypes import Array
from opconform.spec.spec import Spec
from opconform.spec.variant import Variant

Shape = tuple[int, ...]
Fill = Callable[[np.random.Generator], Array]


@dataclass(frozen=True)
class Adjusted:
    """A shape to fill from the value classes, and a function that then changes the values. It gets them widened."""

    shape: Shape
    adjust: Callable[[np.random.Generator, Array], Array]


Input = Shape | Summed | Adjusted | list[Any] | Fill | Array | None
"""A tuple, a Summed or an Adjusted is a shape, to fill from the value classes. A list or an array is the data itself.
A function makes new data, of one shape, for each case. None leaves an optional input out."""

# Around the widths of vector registers, and of the blocks that kernels unroll or tile by.
VECTOR_LENGTHS = (7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65)
BLOCK_LENGTHS = (127, 128, 129, 255, 257, 511, 513, 1023, 1025, 2049, 4099)
# The widths of real models' layers, images and sequences, and their vocabularies.
REAL_WIDTHS = (256, 320, 384, 512, 768, 1024)
REAL_LENGTHS = (2048, 3072, 4096, 8192, 11008, 16384, 30522, 32000, 32768, 50257, 65536)
# Large outputs pass this, where a 16-bit index or a grid's dimension runs out.
LARGE_SIZE = 2**16


@dataclass(frozen=True)
class Layout:
    """The shapes and attributes of a few cases, which differ only in their values."""

    inputs: Sequence[Input]
    attributes: Mapping[str, Any] = field(default_factory=dict)
    """Added to those already drawn. None leaves one out."""
    outputs: int | Sequence[bool] | None = None
    """How many outputs to ask for, or which. By default, the required ones."""
    types: Mapping[str, str] = field(default_factory=dict)
    """Replaces type variables, for ops that tie them to each other."""
    all_fed: bool = False
    """No input becomes a constant weight. For inputs that a backend may update in place from run to run."""
    all_weights: bool = False
    """Every input but the first is a constant weight. For weights that backends pack when they compile."""
    rank: int | None = None
    """The rank that the layout is an example of, where the first input only lists the lengths of a shape."""


@dataclass(frozen=True)
class Draw:
    """The choices made so far for one layout, and the means to make more."""

    spec: Spec
    variant: Variant
    types: Mapping[str, str]
    attributes: Mapping[str, Any]
    """Every attribute's value: drawn from its `values`, or its default."""
    options: Mapping[str, Any]
    """The recipe's `with`."""
    rng: random.Random
    pairs: PairwisePicker
    deep: bool
    large: bool = False
    """The recipe has `size: large`."""
    wanted_rank: int | None = None
    """A rank that the first input has yet to have in this dtype."""
    wants_empty: bool = False
    """The first input has yet to be empty at that rank."""

    @property
    def dtype(self) -> str:
        return self.types[self.spec.main_variable]

    @property
    def opset(self) -> int:
        return self.variant.opset or 0

    def has(self, name: str) -> bool:
        """Whether the input or attribute exists at this opset."""
        return name in self.variant.names

    def pick(self, name: str, options: Sequence[Option]) -> Option:
        """A choice that is crossed in pairs with all the others. Repeat an option to give it more weight."""
        return self.pairs.pick(name, options)

    def in_turn(self, name: str, options: Sequence[Option]) -> Option:
        """Each option in order, starting again for each dtype. For a recipe with too few layouts to leave to chance."""
        return options[self.pairs.turn((name, self.dtype)) % len(options)]

    def flag(self, name: str) -> bool:
        return self.pick(name, (False, True))

    def given(self, name: str) -> bool:
        """Whether to supply an optional input or attribute."""
        return self.has(name) and self.flag(f"{name} given")

    def length(self, low: int = 1, high: int = 5) -> int:
        """A short axis length. A deep run goes further."""
        return self.rng.randint(low, 2 * high if self.deep and self.rng.random() < 0.3 else high)

    def long_length(self, name: str = "long", most: int = 5000) -> int:
        """An axis length at the edge of a vector width or a block size."""
        lengths = [n for n in self.pick(name, (VECTOR_LENGTHS, VECTOR_LENGTHS, BLOCK_LENGTHS)) if n <= most]
        if self.deep and self.rng.random() < 0.5:
            return self.rng.randint(min(6, most), max(lengths, default=most))
        return self.rng.choice(lengths or [n for n in VECTOR_LENGTHS if n <= most] or [most])

    def ragged(self, length: int) -> int:
        """A little more than `length`, and odd, so that every tile size leaves a partial last tile."""
        return (length + self.rng.choice((1, 3, 5, 7, 13, 19, 37))) | 1

    def real_length(self, least: int = 256, most: int = 70_000) -> int:
        """An axis length of a real model, with a ragged last tile. It may pass `most` by that tile."""
        return self.ragged(self.rng.choice([n for n in (*REAL_WIDTHS, *REAL_LENGTHS) if least <= n <= most] or [most]))

    def large_shape(self, min_rank: int = 1, max_rank: int = 4, name: str = "shape") -> Shape:
        """A shape of just over 2^16 elements: one very long axis, or two long ones, and the others short."""
        rank = self.pick(f"{name} rank", range(max(min_rank, 1), max(min(max_rank, 4), min_rank) + 1))
        lengths = [self.rng.randint(1, 2 if rank > 3 else 3) for _ in range(rank)]
        kind = self.pick(name, ("long last", "long other", "two long")) if rank > 1 else "long last"
        axis = self.rng.randrange(rank - 1) if kind == "long other" else rank - 1
        if kind == "two long":
            lengths[self.rng.randrange(rank - 1)] = self.real_length(most=320)
        elif kind == "long other":
            lengths[-1] = self.rng.choice((2, 3, 5, 9))
        lengths[axis] = 1
        lengths[axis] = self.ragged(LARGE_SIZE // math.prod(lengths))
        return tuple(lengths)

    def shape(self, min_rank: int = 0, max_rank: int = 6, *, empty: bool = True, name: str = "shape") -> Shape:
        """A shape from one of the families: distinct, equal, unit or long axes, or an empty one."""
        if self.large and max_rank > 0:
            return self.large_shape(min_rank, max_rank, name)
        # Ranks 1 to 4 are where most kernels have their special paths.
        ranks = [rank for rank in (0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6) if min_rank <= rank <= max_rank]
        wanted_rank = self.wanted_rank if self.wanted_rank in ranks else None
        rank = self.pick(f"{name} rank", ranks) if wanted_rank is None else wanted_rank
        if rank == 0:
            return ()
        kinds = ("distinct", "distinct", "equal", "equal", "unit", "unit", "long", "long", "long last", "long last")
        if wanted_rank is not None:
            kind = "empty" if empty and self.wants_empty else "distinct"
        else:
            kind = self.pick(name, (*kinds, "empty") if empty else kinds)
        if kind == "equal":
            return (self.length(2, 4) if rank <= 3 else self.rng.randint(2, 3 if rank <= 5 else 2),) * rank
        lengths = self.rng.sample(range(2, 7), rank) if rank <= 3 else [self.rng.randint(2, 3) for _ in range(rank)]
        if rank == 4:
            lengths = self.rng.sample(range(2, 6), 4)
        axis = rank - 1 if kind == "long last" else self.rng.randrange(rank)
        if kind == "unit":
            lengths = [1 if i == axis or self.rng.random() < 0.3 else n for i, n in enumerate(lengths)]
        elif kind == "empty":
            lengths[axis] = 0
        elif kind.startswith("long"):
            lengths = [self.rng.randint(1, 3 if rank <= 3 else 2) for _ in range(rank)]
            lengths[axis] = 1
            lengths[axis] = self.long_length(f"{name} length", 8200 // math.prod(lengths))
        return tuple(lengths)

    def axis(self, rank: int, name: str = "axis") -> int:
        """The first, a middle or the last axis, counted from either end."""
        place = self.pick(name, ("first", "middle", "last"))
        inner = self.rng.randint(1, rank - 2) if rank > 2 else self.rng.randrange(rank)
        axis = {"first": 0, "middle": inner, "last": rank - 1}[place]
        return axis - rank if self.flag(f"{name} negative") else axis

    def broadcastable(self, shape: Shape, name: str = "broadcast") -> Shape:
        """A shape that broadcasts one way to `shape`."""
        rank = len(shape)
        kind = self.pick(name, ("full", "scalar", "one", "last", "suffix", "leading", "channel", "one axis", "mixed"))
        if kind == "scalar" or rank == 0:
            return ()
        if kind == "one":
            return (1,) * self.rng.randint(1, rank)
        if kind in ("full", "last", "suffix"):
            return shape[{"full": 0, "last": rank - 1, "suffix": self.rng.randrange(rank)}[kind] :]
        if kind == "channel" and rank > 1:
            return (shape[1],) + (1,) * (rank - 2)
        if kind == "mixed":
            return tuple(n if self.rng.random() < 0.5 else 1 for n in shape)
        kept = 0 if kind == "leading" else self.rng.randrange(rank)
        return tuple(n if axis == kept else 1 for axis, n in enumerate(shape))


Generator = Callable[[Draw], Layout]
