"""Cases of the sizes that a user asks for with --shape, and of the sizes next to those."""

from collections.abc import Mapping
from dataclasses import replace

from opconform.cases.case import Case
from opconform.generation.recipes import RecipeStream
from opconform.spec import named_axes
from opconform.spec.schema import Recipe
from opconform.spec.spec import Spec


def takes(spec: Spec, lengths: Mapping[str, int]) -> bool:
    return not spec.pattern and lengths.keys() <= set(named_axes.axis_names(spec.inputs))


def with_neighbours(spec: Spec, lengths: Mapping[str, int]) -> list[dict[str, int]]:
    """The sizes, and those that have one axis one shorter or one longer, where the op allows that."""
    steps = ((name, lengths[name] + step) for name in lengths if name not in spec.lengths for step in (-1, 1))
    return [dict(lengths), *({**lengths, name: length} for name, length in steps if length)]


def shape_cases(spec: Spec, lengths: Mapping[str, int], dtype: str, seed: int) -> list[Case]:
    options = {"using": "named_axes.shapes", "with": {"lengths": lengths}, "size": "large", "values": ["ordinary"]}
    located = replace(spec.located, generate=("--shape",))
    stream = RecipeStream(replace(spec, generate=(Recipe.model_validate(options),), located=located), 0, seed, 0, False)
    name = ",".join(f"{axis}={length}" for axis, length in lengths.items())
    cases = stream.layout(dtype).cases(1) if dtype in stream.dtypes else []
    return [Case(replace(case.node, spec=spec), case.inputs, name) for case in cases]
