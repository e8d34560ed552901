"""Layouts for recurrent layers."""

from typing import Any

import numpy as np

from opconform.cases.draw import Draw, Fill, Input, Layout, Shape

_PLAIN = ("Relu", "Tanh", "Sigmoid")
_OPTIONAL = ("Softsign", "Softplus")
_ONE_PARAMETER = ("LeakyRelu", "ThresholdedRelu", "Elu")
_TWO_PARAMETERS = ("HardSigmoid", "Affine", "ScaledTanh")


def spread(shape: Shape, reach: float) -> Fill:
    """Even values up to `reach` in size. Small weights keep a recurrence, and so its error bound, from growing."""
    return lambda rng: rng.uniform(-reach, reach, shape)


def _sizes(draw: Draw) -> list[int]:
    """Steps, batch, features and hidden units."""
    kind = draw.pick("sizes", ("distinct", "distinct", "equal", "equal", "unit", "unit", "long", "long", "rare"))
    if kind == "equal":
        return [draw.rng.randint(2, 3)] * 4
    steps = draw.rng.randint(2, 3)
    sizes = [steps, *draw.rng.sample([n for n in range(2, 6) if n != steps], 3)]
    if kind == "unit":
        one = draw.pick("unit axis", range(4))
        return [1 if axis == one or draw.rng.random() < 0.3 else n for axis, n in enumerate(sizes)]
    if kind == "long":
        sizes[0] = 2
        sizes[draw.pick("long axis", (1, 2, 3, 3))] = draw.long_length(most=33)
    elif kind == "rare":
        axis, length = draw.pick("rare size", ((0, 6), (0, 9), (0, 0), (1, 0)))
        sizes[axis] = length
    return sizes


def _activations(draw: Draw, count: int) -> dict[str, Any]:
    """Other functions than the usual ones, with alphas and betas that two readings of the lists may agree on."""
    kind = draw.pick("parameters", ("plain", "plain", "none", "defaults", "uniform", "uniform", "full", "packed"))
    pool = {
        "plain": _PLAIN,
        "none": _OPTIONAL,
        "defaults": (*_ONE_PARAMETER, "HardSigmoid"),
        "full": _TWO_PARAMETERS,
    }.get(kind, _ONE_PARAMETER + _TWO_PARAMETERS)
    names = [draw.rng.choice(pool if kind == "full" else _PLAIN) for _ in range(count)]
    names[draw.pick(f"place of {count}", range(count))] = draw.pick(f"{kind} activation", pool)
    attributes: dict[str, Any] = {"activations": names}
    for key, takers in (("activation_alpha", _ONE_PARAMETER + _TWO_PARAMETERS), ("activation_beta", _TWO_PARAMETERS)):
        values = draw.rng.sample((0.125, 0.3, 0.4, 0.625, 0.75, 1.25), count)
        needed = sum(name in takers for name in names)
        if needed and kind != "defaults":
            attributes[key] = values[:1] * count if kind == "uniform" else values[:needed]
    return attributes


def _lengths(draw: Draw, steps: int, batch: int) -> Input:
    kind = draw.pick("sequence_lens", (*["absent"] * 7, "full", "ragged", "ragged", "short", "zero"))
    if kind == "absent":
        return None
    lengths = [steps if kind == "full" else draw.rng.randint(min(1, steps), steps) for _ in range(batch)]
    if kind == "short":
        lengths = [max(length - 1, min(1, steps)) for length in lengths]
    elif batch and kind != "full":
        lengths[draw.rng.randrange(batch)] = 0 if kind == "zero" else steps
    return np.array(lengths, np.int32)


def layer(draw: Draw) -> Layout:
    """With `activations: true`, the layer names functions of its own."""
    gates, functions = {"rnn": (1, 1), "gru": (3, 2), "lstm": (4, 3)}[draw.spec.op]
    steps, batch, features, hidden = _sizes(draw)
    passes = 2 if draw.attributes["direction"] == "bidirectional" else 1
    batch_first = draw.attributes["layout"] == 1
    state = (batch, passes, hidden) if batch_first else (passes, batch, hidden)
    inputs: list[Input] = [
        (batch, steps, features) if batch_first else (steps, batch, features),
        spread((passes, gates * hidden, features), features**-0.5),
        spread((passes, gates * hidden, hidden), min(1, 3 / hidden)),
        spread((passes, 2 * gates * hidden), 1) if draw.given("b") else None,
        _lengths(draw, steps, batch),
        spread(state, 1) if draw.given("initial_h") else None,
    ]
    if "p" in draw.spec.inputs:
        inputs.append(spread(state, 2) if draw.given("initial_c") else None)
        inputs.append(spread((passes, 3 * hidden), 1) if draw.pick("p", (False, False, True)) else None)
    # A rare choice is left to chance, since a pick would give it a place in every pair.
    attributes: dict[str, Any] = {"hidden_size": hidden if draw.rng.random() > 0.04 else None}
    if draw.options.get("activations"):
        attributes |= _activations(draw, functions * passes)
    count = len(draw.spec.outputs)
    only = draw.pick("outputs", (None, None, None, *range(count)))
    return Layout(inputs, attributes, [only in (None, index) for index in range(count)])
