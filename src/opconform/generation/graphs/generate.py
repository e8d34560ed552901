"""A pattern's cases. They are a pure function of spec, depth, seed and round."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

import numpy as np

from opconform import dtypes
from opconform.cases import values
from opconform.cases.case import Case
from opconform.cases.graph import Declared, GraphInput, TypedGraph
from opconform.dtypes import Array
from opconform.errors import OpconformError
from opconform.generation.graphs import near_values
from opconform.generation.graphs.drawing import Choices
from opconform.generation.graphs.evaluate import graph_case
from opconform.generation.graphs.mutations import MUTATIONS, Mutator
from opconform.generation.graphs.plain import LENGTHS, next_dtype, plain_graph
from opconform.generation.graphs.random_graphs import RandomGraphs
from opconform.generation.graphs.roles import input_kinds
from opconform.numerics.kernel_output import Invalid, require
from opconform.spec.spec import Spec

_GRAPHS_AT_DEPTH = {"quick": 12, "standard": 160, "deep": 160}
VALUE_SETS = 5
_MUTANTS_A_DRAW = 4
_TRIES_A_MUTATION = 6
_TRIES_A_GRAPH = 8
_SECOND_MUTATION = 0.3
_NON_FINITE_SHARE = 0.08
_DECLARED: tuple[Declared, ...] = ("inputs", "inputs", "inputs", "all", "all", "all", "symbolic", "unknown")
_CONSTANT_NODES_SHARE = 0.15


def graph_cases(
    spec: Spec, depth: str = "standard", seed: int = 0, opset: int | None = None, round_: int = 0
) -> list[Case]:
    assert spec.pattern
    choices = Choices(f"{seed}/{spec.op}/{round_}")
    count = math.ceil(_GRAPHS_AT_DEPTH[depth] * spec.effort)
    draws = _random_graphs if spec.pattern.around else _near_misses
    options = max(map(len, spec.pattern.choices.values()), default=1) if depth != "quick" else 1
    cases: list[Case] = []
    seen: set[Hashable] = set()
    # A pattern's mutants share most of its inputs, and so the oracle's work on the nodes that they leave alone.
    other_values = cache(partial(_other_values, choices))
    for typed in draws(spec, choices, opset, count * _TRIES_A_GRAPH):
        graph = replace(
            typed.graph,
            declared=choices.rng.choice(_DECLARED),
            constant_nodes=choices.rng.random() < _CONSTANT_NODES_SHARE,
        )
        # Even a backend that takes few graphs gets each of a pattern's options as it is written.
        is_first = options > 0 and graph.parent is None
        options -= is_first
        typed = replace(typed, graph=graph, position=0 if is_first else len(seen) / count)
        if (key := _key(typed)) not in seen:
            cases += _value_sets(spec, typed, other_values, f"{graph.mutation or 'plain'} {round_}.{len(seen)}")
            seen.add(key)
        if len(seen) == count:
            break
    return cases


def _key(typed: TypedGraph) -> Hashable:
    graph = typed.graph
    nodes = tuple((node.spec.op, node.inputs, repr(node.attributes)) for node in graph.nodes)
    inputs = tuple((x.value.dtype, x.value.shape, x.is_constant and x.value.tobytes()) for x in graph.inputs.values())
    return nodes, inputs, graph.outputs, graph.opset, graph.declared, graph.constant_nodes


def _random_graphs(spec: Spec, choices: Choices, opset: int | None, tries: int) -> Iterator[TypedGraph]:
    graphs = RandomGraphs(spec, choices, opset)
    for _ in range(tries):
        with suppress(Invalid):
            yield graphs.draw()


def _near_misses(spec: Spec, choices: Choices, opset: int | None, tries: int) -> Iterator[TypedGraph]:
    """The pattern as it is written, and mutations of it."""
    assert spec.pattern
    mutator = Mutator(spec.pattern, choices)
    turns = [(name, turn) for name, (_, share) in MUTATIONS.items() for turn in range(share)]
    problem, is_valid = None, False
    for draw in range(tries // _MUTANTS_A_DRAW):
        lengths = LENGTHS[draw % len(LENGTHS)]
        dtype = next_dtype(spec, choices) if draw else spec.dtypes[spec.main_variable][0]
        try:
            plain = plain_graph(spec, choices, dtype, lengths, opset)
        except Invalid as invalid:
            problem = problem or invalid
            continue
        is_valid = True
        yield plain
        for _ in range(_MUTANTS_A_DRAW):
            mutant = _mutant(mutator, plain, choices.least_used("mutation", turns)[0], lengths == "equal")
            while mutant and choices.rng.random() < _SECOND_MUTATION:
                if not (further := _mutant(mutator, mutant, choices.rng.choice(turns)[0], "further")):
                    break
                mutant = further
            if mutant:
                yield mutant
    if not is_valid and opset is None:
        raise OpconformError(f"{problem}. So the pattern has no valid graph.")


def _mutant(mutator: Mutator, typed: TypedGraph, mutation: str, topic: Hashable) -> TypedGraph | None:
    for _ in range(_TRIES_A_MUTATION):
        with suppress(Invalid):
            mutant = mutator.mutated(typed, mutation, topic)
            outputs = [mutant.example[name] for name in mutant.graph.outputs]
            require(not any(y.size and np.all(y != y) for y in outputs), "an output is all NaN")
            return mutant
    return None


def _value_sets(
    spec: Spec, typed: TypedGraph, other_values: Callable[[GraphInput, str], list[Array]], name: str
) -> list[Case]:
    """The graph's own inputs, and then others for those that are fed."""
    first = graph_case(spec, typed, f"{name}.0")
    inputs, kinds = typed.graph.inputs, input_kinds(typed.graph)
    if all(x.is_constant for x in inputs.values()):
        return [first]
    others = zip(*(other_values(x, kinds[key]) for key, x in inputs.items()), strict=True)
    return [first, *(Case(first.node, drawn, f"{name}.{number}") for number, drawn in enumerate(others, 1))]


def _other_values(choices: Choices, given: GraphInput, kind: str) -> list[Array]:
    non_finite = VALUE_SETS - 1 if choices.rng.random() < _NON_FINITE_SHARE else None
    return [_other_value(given, kind, number, number == non_finite, choices) for number in range(1, VALUE_SETS)]


def _other_value(given: GraphInput, kind: str, number: int, non_finite: bool, choices: Choices) -> Array:
    dtype = dtypes.NAME_OF[given.value.dtype]
    if given.is_constant or not given.value.size:
        return given.value
    if non_finite and kind == "float" and given.classes:
        return choices.fill(values.CLASSES[choices.rng.choice(("nan", "infinity"))], dtype, given.value.shape)
    if given.classes:
        return choices.fill(given.classes[number % len(given.classes)], dtype, given.value.shape)
    # What was written as a constant is now fed, so the backend may assume nothing of its value.
    with suppress(Invalid):
        change = choices.rng.choice(list(near_values.CHANGES[kind].values()))
        return near_values.changed(given.value, change, choices.rng.randrange(given.value.size))
    return given.value
