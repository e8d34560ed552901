"""Turns a spec's recipes into cases. The result is a pure function of spec, depth, seed and round."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from opconform import dtypes
from opconform.cases.case import Case, Node
from opconform.cases.edges import bit_patterns
from opconform.generation.recipes import DrawnLayout, RecipeStream
from opconform.spec.spec import Spec


@dataclass(frozen=True)
class CaseCounts:
    layouts: int
    value_sets: int
    """Cases to a layout. They share one compiled graph, which is where slow backends spend their time."""
    large_layouts: int
    """For each large recipe and float dtype. Other dtypes get as many as at `quick`."""
    large_value_sets: int


_COUNTS_AT_DEPTH = {
    "quick": CaseCounts(50, 2, 2, 1),
    "standard": CaseCounts(200, 5, 4, 2),
    "deep": CaseCounts(200, 5, 4, 2),
}

_COMMON_RANKS = range(5)
# Not every generator can be asked for a rank, so layouts are drawn until one has it.
_TRIES_FOR_A_RANK = 24


def generated_cases(
    spec: Spec,
    depth: str = "standard",
    seed: int = 0,
    opset: int | None = None,
    round_: int = 0,
    *,
    large_depth: str | None = None,
    with_large: bool = True,
) -> list[Case]:
    """The op's generated cases. A deep run has many rounds.

    With `opset`, the cases that a model of that opset can hold stay as they are, and new ones replace the others.
    `large_depth` is a depth for the large cases alone, which take most of the time.
    """
    streams = [RecipeStream(spec, index, seed, round_, depth == "deep") for index in range(len(spec.generate))]
    streams = [stream for stream in streams if stream.dtypes]
    small = [stream for stream in streams if stream.recipe.size == "small"]
    in_force = None if opset is None else spec.in_force(opset)
    if opset is not None and in_force is None and spec.opsets != (None,):
        return []
    cases = _small_cases(spec, small, _COUNTS_AT_DEPTH[depth], in_force)
    if depth != "quick" and round_ == 0:
        cases += _exhaustive(spec, cases)
    for stream in streams:
        if stream.recipe.size == "large":
            cases += _large_cases(stream, _COUNTS_AT_DEPTH[large_depth or depth], in_force) if with_large else []
    if in_force is None:
        return cases
    nodes = {node: replace(node, opset=opset) for node in {case.node for case in cases}}
    return [replace(case, node=nodes[case.node]) for case in cases]


def _small_cases(spec: Spec, streams: Sequence[RecipeStream], counts: CaseCounts, in_force: int | None) -> list[Case]:
    count = counts.layouts * spec.effort
    layouts = _small_layouts(streams, count)
    cases = [case for layout in layouts for case in layout.cases(counts.value_sets)]
    kept = [layout for layout in layouts if in_force in (None, layout.node.opset)]
    if len(kept) == len(layouts):
        return cases
    narrowed = [stream.narrowed_to(in_force) for stream in streams]
    replacements = _small_layouts([each for each in narrowed if each.dtypes], count * (1 - len(kept) / len(layouts)))
    cases = [case for case in cases if case.node.opset == in_force]
    return cases + [case for layout in replacements for case in layout.cases(counts.value_sets)]


def _small_layouts(streams: Sequence[RecipeStream], count: float) -> list[DrawnLayout]:
    total = sum(stream.recipe.weight for stream in streams)
    layouts = [stream.layout() for stream in streams for _ in range(math.ceil(count * stream.recipe.weight / total))]
    layouts += _missing_ranks(streams, layouts)
    return layouts + _missing_empty_vector(layouts) + _missing_empty_weight(layouts)


def _missing_ranks(streams: Sequence[RecipeStream], layouts: Sequence[DrawnLayout]) -> list[DrawnLayout]:
    """Further layouts, so that each dtype meets each rank up to 4 that the op's first input can have."""
    met = {(layout.node.dtype, layout.rank) for layout in layouts}
    # The recipe that gave a rank in one dtype is the likeliest to give it in another.
    sources: dict[int | None, list[RecipeStream]] = {}
    for layout in layouts:
        sources.setdefault(layout.rank, []).append(layout.stream)
    added = []
    for rank in _COMMON_RANKS:
        for dtype in dict.fromkeys(dtype for stream in streams for dtype in stream.dtypes):
            if (dtype, rank) in met:
                continue
            candidates = [each for each in dict.fromkeys([*sources.get(rank, ()), *streams]) if dtype in each.dtypes]
            tries = (candidates[n % len(candidates)].layout(dtype, rank) for n in range(_TRIES_FOR_A_RANK))
            found = next((layout for layout in tries if (layout.node.dtype, layout.rank) == (dtype, rank)), None)
            if found:
                added.append(found)
                sources.setdefault(rank, []).append(found.stream)
            elif rank not in sources:
                break
    return added


def _missing_empty_vector(layouts: Sequence[DrawnLayout]) -> list[DrawnLayout]:
    """A further layout, so that an op that takes a vector meets an empty one in float32, if it has that dtype."""
    vectors = [layout for layout in layouts if layout.rank == 1]
    vectors = [layout for layout in vectors if layout.node.dtype == "float32"] or vectors
    if not vectors:
        return []
    dtype = vectors[0].node.dtype
    vectors = [layout for layout in vectors if dtype in layout.stream.dtypes]
    if any(layout.first_shape == (0,) and layout.node.dtype == dtype for layout in layouts):
        return []
    tries = (vectors[n % len(vectors)].stream.layout(dtype, 1, empty=True) for n in range(_TRIES_FOR_A_RANK))
    found = next((each for each in tries if each.first_shape == (0,)), None)
    return [found] if found else []


def _missing_empty_weight(layouts: Sequence[DrawnLayout]) -> list[DrawnLayout]:
    """A further layout, so that an op that takes constant weights meets an empty one, which compilers fold."""
    candidates = [layout for layout in layouts if "weight" in layout.node.delivery]
    candidates = [layout for layout in candidates if layout.node.dtype == "float32"] or candidates
    if not candidates or any(layout.has_empty_weight for layout in candidates):
        return []
    sources = (candidates[n % len(candidates)] for n in range(2 * _TRIES_FOR_A_RANK))
    tries = (each.stream.layout(each.node.dtype, each.rank, empty=True) for each in sources)
    found = next((each for each in tries if each.has_empty_weight), None)
    return [found] if found else []


def _large_cases(stream: RecipeStream, counts: CaseCounts, in_force: int | None) -> list[Case]:
    cases = [case for dtype in stream.dtypes for case in _large_in_dtype(stream, counts, dtype)]
    if in_force is None:
        return cases
    kept = [case for case in cases if case.node.opset == in_force]
    narrowed, met = stream.narrowed_to(in_force), {case.node.dtype for case in kept}
    missing = [dtype for dtype in narrowed.dtypes if dtype not in met]
    return kept + [case for dtype in missing for case in _large_in_dtype(narrowed, counts, dtype)]


def _large_in_dtype(stream: RecipeStream, counts: CaseCounts, dtype: str) -> Iterator[Case]:
    layouts = counts.large_layouts if dtype in dtypes.FLOATS else _COUNTS_AT_DEPTH["quick"].large_layouts
    for _ in range(math.ceil(layouts * stream.recipe.weight)):
        yield from stream.layout(dtype).cases(counts.large_value_sets)


def _exhaustive(spec: Spec, cases: Sequence[Case]) -> list[Case]:
    """Every 16-bit float, through a unary op. One case for each pair of input and output dtypes."""
    if not spec.elementwise or len(spec.inputs) > 1:
        return []
    nodes: dict[tuple[Any, ...], Node] = {}
    for case in cases:
        node = case.node
        if len(case.inputs) != 1 or node.dtype not in ("float16", "bfloat16"):
            continue
        key = (node.dtype, node.outputs)
        # The oldest opset, because most backends have it.
        if key not in nodes or (node.opset or 0) < (nodes[key].opset or 0):
            nodes[key] = node
    return [
        Case(replace(node), (bit_patterns(node.dtype, 0, 2**16),), f"every {node.dtype}") for node in nodes.values()
    ]
