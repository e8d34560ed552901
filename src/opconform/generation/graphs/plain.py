"""Draws the graphs that a pattern writes, before any mutation."""

from collections.abc import Iterator, Sequence

from opconform.cases.graph import TypedGraph
from opconform.generation.graphs.drawing import Choices
from opconform.generation.graphs.evaluate import NotAtOpset
from opconform.generation.graphs.instance import Settings, instance
from opconform.numerics.kernel_output import Invalid
from opconform.spec.spec import Spec

# Those that exporters write most. Optimisers match by opset, and lag behind the newest.
USUAL_OPSETS = (17, 17, 17, 18, 18, 13, 13, 19, 21, 11)
_LATER_OPSETS = (18, 21, 23, 24)
# Equal lengths let a wrong axis fit, and a vector's worth of channels takes optimisers to blocked layouts.
LENGTHS = (
    "distinct",
    "equal",
    "distinct",
    "equal",
    "distinct",
    "unit",
    "blocked",
    "distinct",
    "equal",
    "unit",
    "empty",
)


def opsets_to_try(choices: Choices, only: int | None) -> Sequence[int]:
    return (only,) if only else tuple(dict.fromkeys((choices.rng.choice(USUAL_OPSETS), 17, *_LATER_OPSETS)))


def next_dtype(spec: Spec, choices: Choices) -> str:
    """The spec's first dtype for a good half of the graphs, and the others in turn."""
    first, *others = spec.dtypes[spec.main_variable]
    return choices.least_used("dtype", others) if others and choices.rng.random() < 0.4 else first


def lengths_of(kind: str, choices: Choices) -> list[int]:
    rng = choices.rng
    if kind == "equal":
        return [rng.choice((2, 3, 3))]
    lengths = [*rng.sample((2, 3, 4), 3), *rng.sample((2, 3, 5), 3)]
    if kind == "unit":
        return [1 if rng.random() < 0.4 else length for length in lengths]
    if kind == "empty":
        lengths[rng.randrange(2)] = 0
    if kind == "blocked":
        return [rng.choice((8, 16)) if number == 1 else min(length, 3) for number, length in enumerate(lengths)]
    return lengths


def every_option(spec: Spec) -> Iterator[dict[str, int]]:
    """Settings of the choices that between them take each option."""
    assert spec.pattern
    choices = spec.pattern.choices
    for turn in range(max(map(len, choices.values()), default=1)):
        yield {name: turn % len(options) for name, options in choices.items()}


def plain_graph(
    spec: Spec, choices: Choices, dtype: str, lengths: str, opset: int | None, options: dict[str, int] | None = None
) -> TypedGraph:
    """Raises Invalid if the pattern has no graph with these settings."""
    pattern = spec.pattern
    assert pattern
    if options is None:
        options = {name: choices.least_used(name, range(len(each))) for name, each in pattern.choices.items()}
    drawn, problem = lengths_of(lengths, choices), Invalid("no opset fits")
    for each in opsets_to_try(choices, opset):
        try:
            return instance(pattern, Settings(dtype, each, options, drawn), choices)
        except NotAtOpset as invalid:
            problem = invalid
    raise problem
