"""Draws layouts from one recipe of a spec."""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from opconform.cases import values
from opconform.cases.case import Case, Node, make_node
from opconform.cases.draw import Adjusted, Draw, Input, Layout, Shape
from opconform.cases.needles import Summed
from opconform.cases.pairs import PairwisePicker
from opconform.errors import OpconformError
from opconform.generation.filling import LazyInputs, ValueSets
from opconform.ops.lookup import generator_named
from opconform.spec.spec import Spec
from opconform.spec.variant import Variant, value_exists, variant


@dataclass(frozen=True)
class DrawnLayout:
    """A layout with its node, before any value is chosen."""

    stream: RecipeStream
    name: str
    node: Node
    inputs: list[Input]
    choices: list[Any]
    """The pairwise choices made for this layout, which its value classes are crossed with."""
    stated_rank: int | None

    @cached_property
    def first_shape(self) -> Shape | None:
        first = self.inputs[0]
        if first is None:
            return None
        return np.shape(first(np.random.default_rng(0))) if callable(first) else _shape(first)

    @property
    def rank(self) -> int | None:
        """The first input's rank, or None if empty or unit axes make it behave like a lower one."""
        if self.stated_rank is not None:
            return self.stated_rank
        shape = self.first_shape
        if shape is None or 0 in shape or sum(length > 1 for length in shape) < min(len(shape), 2):
            return None
        return len(shape)

    @property
    def has_empty_weight(self) -> bool:
        weights = [given for given, how in zip(self.inputs, self.node.delivery, strict=True) if how == "weight"]
        return any(not callable(given) and 0 in _shape(given) for given in weights)

    def cases(self, value_sets: int) -> list[Case]:
        varies = any(
            how == "fed" and (callable(given) or (_is_shape(given) and 0 not in _shape(given)))
            for how, given in zip(self.node.delivery, self.inputs, strict=True)
        )
        classes = [self.stream.value_classes(self, number) for number in range(value_sets if varies else 1)]
        seed, large = f"{self.stream.seed}/{self.name}", self.stream.recipe.size == "large"
        sets = ValueSets(self.node, self.inputs, classes, seed, self.stream.explain_errors, large)
        return [Case(self.node, LazyInputs(sets, number), f"{self.name}.{number}") for number in range(len(classes))]


def _is_shape(given: Input) -> bool:
    return isinstance(given, tuple | Summed | Adjusted)


def _shape(given: Any) -> Shape:
    if isinstance(given, Summed | Adjusted):
        return given.shape
    return given if isinstance(given, tuple) else np.shape(given)


class RecipeStream:
    """One recipe's layouts, and its record of the pairs of choices that they cover."""

    def __init__(self, spec: Spec, index: int, seed: int, round_: int, deep: bool, only: int | None = None) -> None:
        self._arguments = spec, index, seed, round_, deep
        self.spec, self.recipe, self.deep = spec, spec.generate[index], deep
        self.seed = f"{seed}/{spec.op}"
        self._place = spec.located.generate[index]
        self._name, self._count = f"{self.recipe.using} {round_}.{index}", 0
        if only is not None:
            self._name += f"@{only}"
        self._pairs = PairwisePicker(random.Random(f"{self.seed}/{self._name}"))
        self._classes: dict[tuple[str, str], tuple[values.ValueClass, ...]] = {}
        try:
            self._generator = generator_named(self.recipe.using)
            for name in spec.inputs:
                self._classes_of(name, "float32")
        except ValueError as error:
            raise OpconformError(f"{self._place}: {error}") from None
        self._variants: dict[str, list[Variant]] = {}
        for opset in spec.opsets if only is None else (only,):
            at_opset = variant(spec, opset)
            is_listed = not self.recipe.opsets or opset in self.recipe.opsets
            if is_listed and all(self._allowed(at_opset, name) for name in spec.dtypes):
                for dtype in self._allowed(at_opset, spec.main_variable):
                    self._variants.setdefault(dtype, []).append(at_opset)
        self.dtypes = list(self._variants)
        self._weighted_dtypes = list(self.dtypes)
        if "float32" in self.dtypes:
            # Every backend has float32 and some have little else, so it gets a larger share.
            self._weighted_dtypes += ["float32"] * (len(self.dtypes) // 3)

    def narrowed_to(self, opset: int | None) -> RecipeStream:
        """Another stream of the recipe, whose layouts are all at one of the spec's opsets."""
        return RecipeStream(*self._arguments, only=opset)

    @contextmanager
    def explain_errors(self) -> Iterator[None]:
        try:
            yield
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            raise OpconformError(
                f"{self._place}: {self.recipe.using} does not fit {self.spec.op}'s inputs, attributes or"
                f" values ({type(error).__name__}: {error}). docs/specs.md lists the generators."
            ) from error

    def _allowed(self, at_opset: Variant, name: str) -> list[str]:
        return [dtype for dtype in at_opset.dtypes[name] if dtype in self.recipe.dtypes.get(name, [dtype])]

    def _classes_of(self, name: str, dtype: str) -> tuple[values.ValueClass, ...]:
        if (name, dtype) not in self._classes:
            listed = self.recipe.values
            entries = listed.get(name, ["ordinary"]) if isinstance(listed, dict) else listed
            entries = self.spec.inputs[name].values or entries
            self._classes[name, dtype] = values.classes_for(entries, dtype)
        return self._classes[name, dtype]

    def _attributes(self, at_opset: Variant) -> dict[str, Any]:
        drawn = {}
        for name, attribute in self.spec.attributes.items():
            if name in self.recipe.attributes:
                listed = [self.spec.attribute_value(name, value) for value in self.recipe.attributes[name]]
            elif attribute.required:
                listed = attribute.values
            else:
                listed = [*attribute.values, None]
            options = [value for value in listed if value_exists(self.spec, name, value, at_opset.opset)]
            if not options or name not in at_opset.names:
                continue
            value = self._pairs.pick(name, options)
            if value is not None:
                drawn[name] = value
        return drawn

    def _variant(self, dtype: str) -> Variant:
        variants = self._variants[dtype]
        if self.recipe.size == "large":
            # The few large cases must run on every backend: those with no opsets, and those that lack the latest.
            variants = [each for each in variants if not self.spec.is_legacy(each.opset)] or variants
            if not self.deep and not self.recipe.opsets:
                variants = variants[:1]
        by_opset = {each.opset: each for each in variants}
        return by_opset[self._pairs.pick("opset", list(by_opset))]

    def layout(self, dtype: str | None = None, rank: int | None = None, *, empty: bool = False) -> DrawnLayout:
        """The next layout. `rank` and `empty` are requests, which a generator may be unable to meet."""
        name = f"{self._name}.{self._count}"
        self._count += 1
        with self.explain_errors(), np.errstate(all="ignore"):
            layout, node = self._layout(random.Random(f"{self.seed}/{name}/layout"), dtype, rank, empty)
        inputs = [*layout.inputs, *[None] * (len(node.delivery) - len(layout.inputs))]
        return DrawnLayout(self, name, node, inputs, list(self._pairs.made), layout.rank)

    def _layout(self, rng: random.Random, dtype: str | None, rank: int | None, empty: bool) -> tuple[Layout, Node]:
        spec, pairs = self.spec, self._pairs
        pairs.made = [None] if dtype is None else [None, ("dtype", dtype)]
        dtype = dtype or pairs.pick("dtype", self._weighted_dtypes)
        at_opset = self._variant(dtype)
        types = {
            name: dtype if name == spec.main_variable else pairs.pick(name, self._allowed(at_opset, name))
            for name in spec.dtypes
        }
        drawn = self._attributes(at_opset)
        known = spec.defaults(at_opset.opset) | drawn
        large = self.recipe.size == "large"
        layout = self._generator(
            Draw(spec, at_opset, types, known, self.recipe.options, rng, pairs, self.deep, large, rank, empty)
        )
        types |= layout.types
        drawn |= {n: types[a.variable] for n, a in spec.attributes.items() if a.variable and n in at_opset.names}
        drawn |= {name: spec.attribute_value(name, value) for name, value in layout.attributes.items()}
        attributes = {name: drawn[name] for name in spec.attributes if drawn.get(name) is not None}

        count = max(len(layout.inputs), len(spec.inputs))
        ports = spec.input_ports(count)
        if len(ports) < count:
            raise ValueError(f"it gives {count} inputs")
        data = [i for i, given in enumerate(layout.inputs) if given is not None and not ports[i][1].static]
        weights = []
        if len(data) > 1:
            delivery = pairs.pick("delivery", ("fed", "fed", "fed", "weight"))
            if layout.all_weights or (delivery == "weight" and not layout.all_fed):
                weights = data[1:]
        wanted = layout.outputs
        if wanted is None:
            wanted = sum(not port.optional for port in spec.outputs.values())
        outputs = [True] * wanted if isinstance(wanted, int) else wanted
        return layout, make_node(spec, at_opset.opset, types, attributes, count, outputs, weights)

    def value_classes(self, layout: DrawnLayout, number: int) -> list[values.ValueClass | None]:
        """For each input that the layout's case `number` fills anew from a shape."""
        self._pairs.made = list(layout.choices)
        names, node = list(self.spec.inputs), layout.node
        classes: list[values.ValueClass | None] = []
        for index, (given, how) in enumerate(zip(layout.inputs, node.delivery, strict=True)):
            if _is_shape(given) and (how == "fed" or number == 0):
                name = names[min(index, len(names) - 1)]
                declared = self.spec.inputs[name].type
                options = self._classes_of(name, node.types.get(declared, declared))
                classes.append(self._pairs.pick(f"values {index}", options))
            else:
                classes.append(None)
        return classes
