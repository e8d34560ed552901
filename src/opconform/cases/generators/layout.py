"""Layouts for ops that rearrange whole tensors."""

import math

from opconform.cases.draw import Draw, Layout


def tile(draw: Draw) -> Layout:
    shape = draw.shape()
    kind = draw.pick("repeats", ("mixed", "mixed", "mixed", "ones", "one axis", "one axis", "many", "zero"))
    most = 3 if math.prod(shape) * 3 ** len(shape) < 20_000 else 2
    repeats = [draw.rng.randint(1, most) if kind in ("mixed", "zero") else 1 for _ in shape]
    if shape and kind in ("one axis", "many", "zero"):
        many = draw.long_length(most=max(20_000 // max(math.prod(shape), 1), 2)) if kind == "many" else 2
        repeats[draw.axis(len(shape))] = 0 if kind == "zero" else many
    return Layout([shape, repeats])
