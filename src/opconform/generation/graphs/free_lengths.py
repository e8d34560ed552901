"""Which lengths of a graph's inputs a model can leave open."""

from dataclasses import replace

import numpy as np

from opconform.cases.graph import Graph, TypedGraph
from opconform.generation.graphs.evaluate import evaluated
from opconform.numerics.kernel_output import Invalid

Axis = tuple[str, int]

# So much longer that no length comes to equal another by chance.
_LONGER = 17


def free_lengths(typed: TypedGraph) -> dict[Axis, str]:
    """A name for each axis of a fed input that could be longer. Axes that have to be equally long share one."""
    fed = {
        name: x.value for name, x in typed.graph.inputs.items() if not x.is_constant and name not in typed.shape_like
    }
    by_length: dict[int, list[Axis]] = {}
    for name, x in fed.items():
        for axis, length in enumerate(x.shape):
            by_length.setdefault(length, []).append((name, axis))
    names: dict[Axis, str] = {}
    for length, axes in by_length.items():
        first_axes = [each for each in axes if each[1] == 0]
        for group in (axes, first_axes) if 0 < len(first_axes) < len(axes) else (axes,):
            if length and _stays_valid(typed.graph, group):
                names |= dict.fromkeys(group, f"n{length}")
                break
    return names


def _stays_valid(graph: Graph, axes: list[Axis]) -> bool:
    inputs = dict(graph.inputs)
    for name, axis in axes:
        value = inputs[name].value
        inputs[name] = replace(
            inputs[name], value=value.take(np.arange(value.shape[axis] + _LONGER), axis, mode="wrap")
        )
    try:
        evaluated(replace(graph, inputs=inputs))
    except Invalid:
        return False
    return True
