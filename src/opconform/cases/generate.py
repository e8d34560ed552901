"""Turns a spec's recipes into cases. The result is a pure function of spec, depth, seed and round."""

import importlib
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases import values
from opconform.cases.case import Case, Node, make_node
from opconform.cases.draw import Draw, Generator, Layout
from opconform.cases.edges import bit_patterns
from opconform.cases.pairs import Pairs
from opconform.dtypes import Array
from opconform.errors import OpconformError
from opconform.spec.model import Spec
from opconform.spec.schema import Recipe
from opconform.spec.variant import Variant, value_exists, variant


@dataclass(frozen=True)
class Depth:
    layouts: int
    value_sets: int
    """Cases to a layout. They share one compiled graph, which is where slow backends spend their time."""


DEPTHS = {"quick": Depth(50, 2), "standard": Depth(200, 5), "deep": Depth(200, 5)}


def generated_cases(
    spec: Spec, depth: str = "standard", seed: int = 0, opset: int | None = None, round_: int = 0
) -> list[Case]:
    """The op's generated cases, at each of its opsets or at `opset` alone. A deep run has many rounds."""
    total = sum(recipe.weight for recipe in spec.generate)
    cases: list[Case] = []
    for index, recipe in enumerate(spec.generate):
        count = math.ceil(DEPTHS[depth].layouts * spec.effort * recipe.weight / total)
        try:
            stream = _Stream(spec, recipe, f"{seed}/{spec.op}/{index}/{round_}", opset, depth == "deep")
        except ValueError as error:
            raise OpconformError(f"{spec.located.generate[index]}: {error}") from None
        with np.errstate(all="ignore"):
            try:
                for number in range(count if stream.variants else 0):
                    cases += stream.cases(f"{recipe.using} {round_}.{index}.{number}", DEPTHS[depth].value_sets)
            except (ArithmeticError, LookupError, TypeError, ValueError) as error:
                raise OpconformError(
                    f"{spec.located.generate[index]}: {recipe.using} does not fit {spec.op}'s inputs, attributes or"
                    f" values ({type(error).__name__}: {error}). docs/specs.md lists the generators."
                ) from error
    if depth != "quick" and round_ == 0:
        cases += _exhaustive(spec, cases)
    return cases


def _exhaustive(spec: Spec, cases: Sequence[Case]) -> Iterator[Case]:
    """Every 16-bit float, through a unary op. One case for each pair of input and output dtypes."""
    if not spec.elementwise or len(spec.inputs) > 1:
        return
    nodes: dict[tuple[Any, ...], Node] = {}
    for node in (case.node for case in cases if len(case.inputs) == 1):
        key = (node.dtype, node.outputs)
        # The oldest opset, because most backends have it.
        if node.dtype in ("float16", "bfloat16") and (key not in nodes or (node.opset or 0) < (nodes[key].opset or 0)):
            nodes[key] = node
    for node in nodes.values():
        yield Case(replace(node), (bit_patterns(node.dtype, 0, 2**16),), f"every {node.dtype}")


def _generator(name: str) -> Generator:
    module, _, function = name.partition(".")
    try:
        found: Generator = getattr(importlib.import_module(f"opconform.cases.generators.{module}"), function)
    except (ModuleNotFoundError, AttributeError):
        hint = "Name one as module.function, such as elementwise.broadcasting; docs/specs.md lists them."
        raise ValueError(f"unknown generator {name!r}. {hint}") from None
    return found


def _opsets(spec: Spec, recipe: Recipe, only: int | None) -> list[int | None]:
    listed = [opset for opset in spec.opsets if not recipe.opsets or opset in recipe.opsets]
    if only is None or spec.opsets == (None,):
        return listed
    return [only] if spec.in_force(only) in listed else []


class _Stream:
    """One recipe's random state and its record of the pairs covered."""

    def __init__(self, spec: Spec, recipe: Recipe, seed: str, opset: int | None, deep: bool) -> None:
        self.spec, self.recipe, self.deep = spec, recipe, deep
        self.generator = _generator(recipe.using)
        self.rng = random.Random(seed)
        self.data_rng = np.random.default_rng(self.rng.getrandbits(64))
        self.pairs = Pairs(self.rng)
        self.classes: dict[tuple[str, str], tuple[values.ValueClass, ...]] = {}
        for name in spec.inputs:
            self._classes(name, "float32")
        self.variants: dict[str, list[Variant]] = {}
        for each in (variant(spec, number) for number in _opsets(spec, recipe, opset)):
            if all(self._allowed(each, name) for name in spec.dtypes):
                for dtype in self._allowed(each, spec.main_variable):
                    self.variants.setdefault(dtype, []).append(each)
        # Every backend has float32 and some have little else, so it gets a larger share.
        self.dtypes = [
            *self.variants,
            *["float32"] * (len(self.variants) // 3 if "float32" in self.variants else 0),
        ]

    def _allowed(self, each: Variant, name: str) -> list[str]:
        return [dtype for dtype in each.dtypes[name] if dtype in self.recipe.dtypes.get(name, [dtype])]

    def _classes(self, name: str, dtype: str) -> tuple[values.ValueClass, ...]:
        if (name, dtype) not in self.classes:
            listed = self.recipe.values
            entries = listed.get(name, ["ordinary"]) if isinstance(listed, dict) else listed
            self.classes[name, dtype] = values.classes_for(entries, dtype)
        return self.classes[name, dtype]

    def _attributes(self, each: Variant) -> dict[str, Any]:
        drawn = {}
        for name, attribute in self.spec.attributes.items():
            if name in self.recipe.attributes:
                listed = [self.spec.attribute_value(name, value) for value in self.recipe.attributes[name]]
            else:
                listed = attribute.values + ([] if attribute.required else [None])
            options = [value for value in listed if value_exists(self.spec, name, value, each.opset)]
            if options and name in each.names and (value := self.pairs.pick(name, options)) is not None:
                drawn[name] = value
        return drawn

    def _layout(self) -> tuple[Layout, Node]:
        spec, pairs = self.spec, self.pairs
        pairs.made = [None]
        dtype = pairs.pick("dtype", self.dtypes)
        by_opset = {each.opset: each for each in self.variants[dtype]}
        each = by_opset[pairs.pick("opset", list(by_opset))]
        types = {
            name: dtype if name == spec.main_variable else pairs.pick(name, self._allowed(each, name))
            for name in spec.dtypes
        }
        drawn = self._attributes(each)
        known = spec.defaults(each.opset) | drawn
        layout = self.generator(Draw(spec, each, types, known, self.recipe.options, self.rng, pairs, self.deep))
        types |= layout.types
        drawn |= {n: types[a.variable] for n, a in spec.attributes.items() if a.variable and n in each.names}
        drawn |= {name: spec.attribute_value(name, value) for name, value in layout.attributes.items()}
        attributes = {name: drawn[name] for name in spec.attributes if drawn.get(name) is not None}

        count = max(len(layout.inputs), len(spec.inputs))
        ports = spec.input_ports(count)
        data = [i for i, given in enumerate(layout.inputs) if given is not None and not ports[i][1].static]
        weights = data[1:] if data[1:] and pairs.pick("delivery", ("fed", "fed", "fed", "weight")) == "weight" else []
        weights = [] if layout.all_fed else weights
        wanted = layout.outputs
        if wanted is None:
            wanted = sum(not port.optional for port in spec.outputs.values())
        outputs = [True] * wanted if isinstance(wanted, int) else wanted
        return layout, make_node(spec, each.opset, types, attributes, count, outputs, weights)

    def cases(self, name: str, value_sets: int) -> list[Case]:
        layout, node = self._layout()
        shared = list(self.pairs.made)
        cases: list[Case] = []
        varies = any(
            how == "fed" and (callable(given) or (isinstance(given, tuple) and 0 not in given))
            for how, given in zip(node.delivery, layout.inputs, strict=False)
        )
        for number in range(value_sets if varies else 1):
            self.pairs.made = list(shared)
            inputs = self._inputs(layout, node.types, node.delivery, cases[0].inputs if cases else None)
            cases.append(Case(node, inputs, f"{name}.{number}"))
        return cases

    def _inputs(
        self, layout: Layout, types: Mapping[str, str], delivery: Sequence[str], first: Sequence[Array] | None
    ) -> tuple[Array | None, ...]:
        names = list(self.spec.inputs)
        inputs: list[Array | None] = []
        for index, how in enumerate(delivery):
            name = names[min(index, len(names) - 1)]
            declared = self.spec.inputs[name].type
            dtype = types.get(declared, declared)
            given = layout.inputs[index] if index < len(layout.inputs) else None
            if given is None or (first is not None and how != "fed"):
                inputs.append(first[index] if first else None)
            elif isinstance(given, tuple):
                value_class = self.pairs.pick(f"values {index}", self._classes(name, dtype))
                blank = values.Blank(self.data_rng, dtype, given, inputs[-1] if inputs else None)
                inputs.append(values.fill(value_class, blank))
            else:
                inputs.append(dtypes.round_to(given(self.data_rng) if callable(given) else given, dtype))
        return tuple(inputs)
