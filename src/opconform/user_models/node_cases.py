"""Cases for one node of a model: its own attributes, dtypes and constants, with ordinary and edge values."""

import itertools
import math
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.cases import values
from opconform.cases.case import Case, Node
from opconform.dtypes import Array
from opconform.judge.expect import KernelFault, kernel_expectation
from opconform.numerics.kernel_output import Invalid
from opconform.onnx_graph.validity import objection
from opconform.spec.schema import Recipe
from opconform.user_models.values import SMALL, is_stand_in

# A node that cannot be scaled down is still tested up to this size, on fewer values.
_MOST_UNSCALED = 2**22
_SHORTEST = 17
_MOST_LENGTHS = 5
_LARGEST_COUNT = 2**20


def _is_index(case: Case, position: int) -> bool:
    spec, x = case.node.spec, case.inputs[position]
    port = spec.input_ports(len(case.inputs))[position][1]
    return x is not None and x.dtype.kind in "iu" and port.type != spec.main_variable and not spec.elementwise


def _cut(case: Case, lengths: Mapping[int, int]) -> Case:
    inputs: list[Array | None] = []
    for position, (x, how) in enumerate(zip(case.inputs, case.node.delivery, strict=True)):
        if x is not None and how == "static" and x.dtype.kind == "i":
            x = np.array([lengths.get(n, n) for n in x.ravel().tolist()], x.dtype).reshape(x.shape)
        elif x is not None and how != "static":
            x = np.asarray(x[tuple(slice(lengths.get(n, n)) for n in x.shape)])
            x = np.asarray(np.fmod(x, min(lengths.values()))) if _is_index(case, position) and x.itemsize > 1 else x
        inputs.append(x)
    # A count of groups or channels has to follow its axis.
    attributes = {n: lengths.get(v, v) if type(v) is int else v for n, v in case.node.attributes.items()}
    return Case(replace(case.node, attributes=attributes), tuple(inputs), case.name)


def scaled_down(case: Case, output_shapes: Sequence[tuple[int, ...]]) -> Case | None:
    """The case itself if it is small, a valid one with shorter axes, or None if it is too large to test."""
    shapes = [*(x.shape for x in case.inputs if x is not None), *output_shapes]

    def largest(lengths: Mapping[int, int]) -> int:
        return max(math.prod(lengths.get(n, n) for n in shape) for shape in shapes)

    if largest({}) <= SMALL:
        return case
    long = sorted({n for shape in shapes for n in shape if n > _SHORTEST + _MOST_LENGTHS}, reverse=True)[:_MOST_LENGTHS]
    subsets = (each for count in range(1, len(long) + 1) for each in itertools.combinations(long, count))
    # Distinct lengths stay distinct, so that a wrong axis still shows.
    options = [
        {n: min(n, base + i) for i, n in enumerate(reversed(each))} for each in subsets for base in (65, _SHORTEST)
    ]
    enough = sorted((each for each in options if largest(each) <= SMALL), key=largest, reverse=True)
    helpful = sorted(
        (each for each in options if SMALL < largest(each) < min(largest({}), _MOST_UNSCALED)), key=largest
    )
    for lengths in (*enough, *helpful):
        try:
            expectation = kernel_expectation(_cut(case, lengths))
        except (Invalid, KernelFault, OverflowError):
            continue
        emptied = expectation.has_empty_tensor and not any(0 in shape for shape in shapes)
        if not (expectation.refusal or emptied or objection(expectation)):
            return expectation.case
    return case if largest({}) <= _MOST_UNSCALED else None


def _suits(recipe: Recipe, node: Node) -> bool:
    """Whether a recipe is for the node's dtypes and modes. Values that a copy may get would overflow a blend."""
    spec, settings, defaults = node.spec, node.all_attributes(), node.spec.defaults(node.opset)
    modes = {name: listed for name, listed in recipe.attributes.items() if spec.attributes[name].type == "string"}
    return all(node.types[name] in allowed for name, allowed in recipe.dtypes.items()) and all(
        settings[name] in [defaults[name] if mode is None else mode for mode in listed]
        for name, listed in modes.items()
    )


def _classes(case: Case, name: str, dtype: str) -> list[values.ValueClass]:
    """The value classes that the spec's own recipes use for an input, which keep to its domain."""
    every = case.node.spec.generate
    recipes = [recipe for recipe in every if _suits(recipe, case.node)] or every[:1]
    listed = [e for r in recipes for e in (r.values.get(name, []) if isinstance(r.values, dict) else r.values)]
    return list(dict.fromkeys(values.classes_for(listed, dtype)))


def _holds_counts(x: Array) -> bool:
    """Whether it looks like ids, a mask, lengths or positions, which stay far inside a wide integer's range."""
    return x.dtype.kind in "iu" and x.itemsize >= 4 and bool(np.all(np.abs(x) < _LARGEST_COUNT))


def with_values(case: Case, count: int, seed: str, origins: tuple[str, ...]) -> Iterator[Case]:
    """Up to `count` cases that share one node."""
    spec, node = case.node.spec, replace(case.node)
    rng = np.random.default_rng(random.Random(seed).getrandbits(64))
    names = [*spec.inputs, *[list(spec.inputs)[-1]] * len(case.inputs)]

    def filled(x: Array, value_class: values.ValueClass) -> Array:
        fresh = values.fill(value_class, values.TensorRequest(rng, dtypes.NAME_OF[x.dtype], x.shape))
        return np.asarray(np.fmod(fresh, _LARGEST_COUNT)) if _holds_counts(x) else fresh

    base: list[Array | None] = [
        filled(x, values.CLASSES["ordinary"]) if x is not None and is_stand_in(x) and not _is_index(case, i) else x
        for i, x in enumerate(case.inputs)
    ]
    fed = [i for i, x in enumerate(base) if x is not None and node.delivery[i] == "fed"]
    # Later inputs often have a narrow domain, such as a variance or a scale, so they keep the model's values.
    varied = [i for i in fed if i == 0 or spec.elementwise or spec.inputs[names[i]].variadic]
    classes = {i: _classes(case, names[i], dtypes.NAME_OF[np.asarray(base[i]).dtype]) for i in varied}
    index_limits = sorted(set(np.asarray(base[0]).shape)) or [1]
    if max(np.size(x) for x in base if x is not None) > SMALL:
        count = min(count, 4)
    yield Case(node, tuple(base), "the model's values", origins=origins)
    for number in range(count - 1 if fed else 0):
        inputs = list(base)
        for order, (i, options) in enumerate(classes.items()):
            inputs[i] = filled(np.asarray(base[i]), options[number * (order + 1) % len(options)])
        for i in (i for i in fed if i not in varied and _is_index(case, i) and number % 2):
            # The kernel rejects those that are out of range.
            limit = max(index_limits[number // 2 % len(index_limits)], 1)
            indices = np.asarray(base[i])
            inputs[i] = rng.integers(0, limit, indices.shape).astype(indices.dtype)
        yield Case(node, tuple(inputs), f"value set {number + 1}", origins=origins)
