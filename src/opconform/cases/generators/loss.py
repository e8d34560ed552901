"""Layouts for losses over class labels."""

import numpy as np

from opconform.cases.draw import Draw, Layout
from opconform.cases.generators.reduction import nonempty
from opconform.dtypes import Array


def labelled(draw: Draw) -> Layout:
    """ignore_index is absent, a class or outside the classes, and none, some or all of the targets have it.

    With `plain`, there is no ignore_index, weight or second output, as most frameworks have it.
    """
    shape = nonempty(draw.shape(2, 5), [1])
    classes, samples = shape[1], (shape[0], *shape[2:])
    indices = {"absent": None, "first": 0, "last": classes - 1, "past": classes, "minus one": -1, "far": -100}
    ignore_index = indices[draw.pick("ignore_index", ("absent", *indices))]

    def target(rng: np.random.Generator) -> Array:
        drawn = rng.integers(0, classes, samples)
        share = rng.choice([0, 0.3, 0.3, 0.3, 0.6, 1])
        return drawn if ignore_index is None else np.where(rng.random(samples) < share, ignore_index, drawn)

    if draw.options.get("plain"):
        return Layout([shape, lambda rng: rng.integers(0, classes, samples)])
    outputs = draw.pick("outputs", range(1, len(draw.spec.outputs) + 1))
    return Layout(
        [shape, target, (classes,) if draw.given("weight") else None], {"ignore_index": ignore_index}, outputs
    )
