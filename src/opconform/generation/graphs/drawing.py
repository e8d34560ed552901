"""The random choices that patterns, mutations and random graphs share."""

import random
from collections.abc import Hashable, Sequence
from typing import TypeVar

import numpy as np

from opconform.cases import values
from opconform.cases.graph import GraphInput
from opconform.dtypes import Array
from opconform.numerics.kernel_output import require

Option = TypeVar("Option", bound=Hashable)

_QUARTERS = {"among": [-2, -1.5, -0.75, -0.5, -0.25, 0, 0, 0.25, 0.5, 1, 1.25, 2.5, 3, 6]}
# On whole numbers and quarters most chains are exact. Each case of a graph takes the next class.
INPUT_VALUES = ("whole", _QUARTERS, "ordinary", "negative", "nonzero")
WEIGHT_VALUES = ({"among": [-3, -2, -1, 1, 2, 3, 4]}, {"among": [-2, -1.5, -0.5, 0.25, 0.75, 2, 3]}, "nonzero")


class Choices:
    def __init__(self, seed: str) -> None:
        self.rng = random.Random(seed)
        self.arrays = np.random.default_rng(self.rng.getrandbits(64))
        self._uses: dict[Hashable, dict[Hashable, int]] = {}

    def least_used(self, topic: Hashable, options: Sequence[Option]) -> Option:
        """So that a few draws go through all the options. Raises Invalid if there is none."""
        require(options, "there is nothing to change")
        uses = self._uses.setdefault(topic, {})
        counts = [uses.get(option, 0) for option in options]
        fewest = min(counts)
        chosen = self.rng.choice([option for option, count in zip(options, counts, strict=True) if count == fewest])
        uses[chosen] = fewest + 1
        return chosen

    def fill(self, value_class: values.ValueClass, dtype: str, shape: Sequence[int]) -> Array:
        with np.errstate(all="ignore"):
            return values.fill(value_class, values.TensorRequest(self.arrays, dtype, tuple(shape)))

    def tensor(self, dtype: str, shape: Sequence[int], is_constant: bool, entries: Sequence[object] = ()) -> GraphInput:
        classes = values.classes_for(entries or (WEIGHT_VALUES if is_constant else INPUT_VALUES), dtype)
        first = self.rng.choice(classes) if is_constant else classes[0]
        return GraphInput(self.fill(first, dtype, shape), is_constant, classes)
