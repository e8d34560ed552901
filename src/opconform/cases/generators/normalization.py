"""Layouts for ops that rescale a tensor by its own statistics."""

from opconform.cases.draw import Draw, Layout, Shape
from opconform.cases.generators.reduction import axis_or_default, blocked_shape, nonempty, some_axes


def _batched(draw: Draw, min_rank: int) -> Shape:
    """Most often an image. Only the batch axis may be empty."""
    low, high = (4, 4) if draw.pick("image", (False, False, True)) else (min_rank, 5)
    shape = blocked_shape(draw, low, high)
    return (0, *nonempty(shape, list(range(len(shape))))[1:]) if 0 in shape else shape


def _other_float(draw: Draw, variable: str, allowed: bool) -> str:
    """x's dtype or, where the opset lets them differ, the one that mixed precision pairs it with."""
    if not allowed or not draw.pick(f"{variable} differs", (False, False, True)):
        return draw.dtype
    return draw.pick(f"other {variable}", ("float16", "float64")) if draw.dtype == "float32" else "float32"


def batch(draw: Draw) -> Layout:
    shape, training = _batched(draw, 1), draw.attributes["training_mode"]
    shape = nonempty(shape, [0]) if training else shape
    types = {"S": _other_float(draw, "S", draw.opset >= 15), "M": _other_float(draw, "M", draw.opset >= 14)}
    return Layout([shape, *[shape[1:2] or (1,)] * 4], outputs=3 if training else 1, types=types, all_fed=training)


def instance(draw: Draw) -> Layout:
    shape = _batched(draw, 3)
    return Layout([shape, shape[1:2], shape[1:2]])


def group(draw: Draw) -> Layout:
    batch_size, groups, *spatial = _batched(draw, 3)
    size = draw.pick("group size", (1, 2, 3, 4, 8)) if groups < 20 and max(spatial) < 100 else 1
    channels = groups * size
    groups = 1 if draw.pick("one group", (False, False, False, True)) else groups
    parameters = (channels if draw.opset >= 21 else groups,)
    return Layout([(batch_size, channels, *spatial), parameters, parameters], {"num_groups": groups})


def _trailing(draw: Draw) -> tuple[Shape, Shape, dict[str, int | str | None]]:
    """x's shape, the part of it that is normalised, and the `axis` attribute."""
    shape = blocked_shape(draw, 1, 5)
    axis, attributes = axis_or_default(draw, len(shape))
    shape = nonempty(shape, list(range(len(shape)))[axis:])
    return shape, shape[axis:], {**attributes}


def layer(draw: Draw) -> Layout:
    shape, normalised, attributes = _trailing(draw)
    plain = draw.pick("parameters", ("plain", "plain", "broadcast")) == "plain"
    scale, bias = (normalised if plain else draw.broadcastable(shape, name) for name in ("scale", "bias"))
    stash_type = draw.pick("stash", (None, None, None, "float32", "float32", "bfloat16"))
    outputs = draw.pick("outputs", ((True,), (True,), (True, True), (True, False, True), (True, True, True)))
    inputs = [shape, scale, bias if draw.given("bias") else None]
    return Layout(inputs, attributes | {"stash_type": stash_type}, outputs, {"U": stash_type or "float32"})


def root_mean_square(draw: Draw) -> Layout:
    shape, normalised, attributes = _trailing(draw)
    scale = draw.broadcastable(normalised) if draw.pick("scale broadcasts", (False, False, True)) else normalised
    return Layout([shape, scale], attributes, types={"V": _other_float(draw, "V", True)})


def local_response(draw: Draw) -> Layout:
    """Most backends take only images."""
    return Layout([_batched(draw, 3) if draw.flag("any rank") else draw.shape(4, 4, empty=False)])


def mean_variance(draw: Draw) -> Layout:
    kind = draw.pick("axes", ("default", "listed", "listed", "empty" if draw.opset >= 29 else "default"))
    shape = blocked_shape(draw, 4 if kind == "default" else 1, 5, empty=False)
    if kind == "default":
        # Opset 13's function body does not pick up the default, and ONNX's own checker rejects it.
        return Layout([shape], {"axes": draw.attributes["axes"] if 13 <= draw.opset < 29 else None})
    if kind == "empty":
        return Layout([shape], {"axes": []})
    # Before opset 13 the op is defined by a ReduceMean that has no negative axes.
    axes = [axis if draw.opset >= 13 else axis % len(shape) for axis in some_axes(draw, len(shape))]
    return Layout([shape], {"axes": axes})
