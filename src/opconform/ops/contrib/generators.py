"""Layouts for ONNX Runtime's fused products, activations and norms. Those of attention are in attention_layouts.py."""

from dataclasses import replace
from typing import Any

import numpy as np

from opconform.cases import long_slices
from opconform.cases.draw import Draw, Fill, Input, Layout, Shape
from opconform.cases.needles import Summed
from opconform.numerics.windows import slide
from opconform.ops.contrib.attention_layouts import grouped_queries, multi_head, projected, rotary
from opconform.ops.convolution import generators as convolution
from opconform.ops.linear import generators as linear
from opconform.ops.normalization import generators as normalization

__all__ = ["grouped_queries", "multi_head", "projected", "rotary"]

_PARAMETERS = {
    "LeakyRelu": ((0.01,), (0.3,), (2,)),
    "Elu": ((1,), (0.5,)),
    "HardSigmoid": ((0.2, 0.5), (0.125, 0.75)),
    "Selu": ((1.67326319, 1.05070102), (2, 3)),
    "Clip": ((0, 6), (-1, 0.5)),
}


def _shape_of(given: Input) -> Shape:
    assert isinstance(given, tuple | Summed)
    return given if isinstance(given, tuple) else given.shape


def _before_transposes(given: Input, last_two: int, batch: int) -> Input:
    shape = _shape_of(given)
    order = list(range(len(shape)))
    if last_two and len(shape) > 1:
        order[-2:] = order[-1], order[-2]
    if batch:
        order.insert(0, order.pop(-2))
    stored = tuple(shape[axis] for axis in order)
    return Summed(stored, (order.index(len(shape) - 1),)) if isinstance(given, Summed) else stored


def matmul(draw: Draw) -> Layout:
    """A large recipe has the options of linear.large_matmul."""
    a, b = (linear.large_matmul if draw.large else linear.matmul)(draw).inputs
    has_batches = len(_shape_of(a)) == len(_shape_of(b)) > 2
    batch_a, batch_b = (has_batches and draw.attributes[name] for name in ("transBatchA", "transBatchB"))
    inputs = [
        _before_transposes(a, draw.attributes["transA"], batch_a),
        _before_transposes(b, draw.attributes["transB"], batch_b),
    ]
    return Layout(inputs, {} if has_batches else {"transBatchA": None, "transBatchB": None})


def _parameters(draw: Draw) -> tuple[float, ...]:
    options = _PARAMETERS.get(draw.attributes["activation"], ((),))
    return draw.rng.choice(options)


def gemm(draw: Draw) -> Layout:
    """A large recipe has the options of linear.gemm."""
    second = "activation_gamma" if draw.attributes["activation"] == "Selu" else "activation_beta"
    layout = linear.gemm(draw)
    return replace(layout, attributes=dict(zip(("activation_alpha", second), _parameters(draw), strict=False)))


def conv(draw: Draw) -> Layout:
    layout = convolution.conv(draw)
    x, w, _ = layout.inputs
    attributes = {**layout.attributes, "activation_params": _parameters(draw) or None}
    z = None
    if draw.given("z"):
        given = {**draw.attributes, **attributes}
        sliding = {name: given[name] and tuple(given[name]) for name in ("strides", "dilations", "pads")}
        windows = slide(_shape_of(x)[2:], _shape_of(w)[2:], auto_pad=given["auto_pad"] or "NOTSET", **sliding)
        z = (_shape_of(x)[0], _shape_of(w)[0], *windows.counts)
    return Layout([*layout.inputs, z], attributes)


def biased_rows(draw: Draw) -> Layout:
    shape = draw.shape(1, 4)
    is_needed = not draw.spec.inputs["bias"].optional
    return Layout([shape, shape[-1:] if is_needed or draw.given("bias") else None])


def _tokens(draw: Draw) -> Shape:
    if draw.large:
        return normalization.tokens(draw)
    width = draw.long_length(most=513) if draw.flag("long") else draw.length(3, 8)
    return (*([draw.length(1, 3)] if draw.pick("batch", (True, True, False)) else []), draw.length(1, 4), width)


def skip_norm(draw: Draw) -> Layout:
    shape = _tokens(draw)
    skip = shape
    if len(shape) == 3 and "beta" in draw.spec.inputs and draw.pick("shared skip", (False, False, True)):
        skip = draw.rng.choice(((1, *shape[1:]), shape[1:]))
    x = long_slices.outliers(shape, (2,), "float32", power=2) if draw.large else shape
    rows = [shape[-1:] if name == "gamma" or draw.given(name) else None for name in list(draw.spec.inputs)[2:]]
    outputs = draw.pick("outputs", (0, 0, 1, 1, 1, 2))
    return Layout([x, skip, *rows], outputs=([True], [True, False, False, True], [True] * 4)[outputs])


def simplified_norm(draw: Draw) -> Layout:
    shape = _tokens(draw)
    axis = -1 if draw.large else draw.axis(len(shape))
    x = long_slices.outliers(shape, (2,), "float32", power=2) if draw.large else shape
    return Layout([x, shape[axis:]], {"axis": axis}, 2 if draw.flag("statistics") else 1)


def _ids(shape: Shape, count: int) -> Fill:
    return lambda rng: rng.integers(count, size=shape)


def embeddings(draw: Draw) -> Layout:
    batch, tokens, width = draw.length(1, 3), draw.length(1, 6), draw.rng.choice((3, 8, 17, 32))
    words, places = draw.length(2, 9), tokens + draw.length(0, 3)
    if draw.large:
        tokens, width, words, places = draw.ragged(128), draw.ragged(384), 1000, 512
    shape, has_segments, has_mask = (batch, tokens), draw.given("segment_ids"), draw.given("mask")
    positions = _ids(draw.rng.choice((shape, (1, tokens))), places) if draw.given("position_ids") else None
    inputs: list[Input] = [
        _ids(shape, words),
        _ids(shape, 2) if has_segments else None,
        (words, width),
        (places, width),
        (2, width) if has_segments else None,
        (width,),
        (width,),
        (lambda rng: np.arange(tokens) < rng.integers(1, tokens + 1, (batch, 1))) if has_mask else None,
        positions,
    ]
    return Layout(inputs, {"mask_index_type": int(has_mask)}, [True, has_mask, draw.flag("sum")])


def _product_sides(draw: Draw) -> tuple[Shape, int, int]:
    """The leading axes of a, and K and N."""
    if draw.large:
        rows = draw.pick("rows", (1, draw.ragged(64)))
        return (1, rows), draw.real_length(256, 1024), draw.ragged(256)
    leading = tuple(draw.length(1, 4) for _ in range(draw.pick("rank", (0, 1, 1, 2, 2, 3))))
    inner, columns = (draw.long_length(name, 129) if draw.flag(f"long {name}") else draw.length() for name in "KN")
    return leading, inner, columns


def _weight_parameters(draw: Draw, columns: int) -> tuple[Input, Input, Input]:
    """The scale and the zero point of b, and the bias."""
    shape = ((), (1,), (columns,))[draw.pick("granularity", (0, 1, 2, 2))]
    return shape, shape if draw.given("b_zero_point") else None, (columns,) if draw.given("bias") else None


def integer_product(draw: Draw) -> Layout:
    leading, inner, columns = _product_sides(draw)
    b_scale, b_zero, bias = _weight_parameters(draw, columns)
    a_zero = () if draw.given("a_zero_point") else None
    types = {"B": "int8"} if draw.dtype == "int8" else {}
    return Layout([(*leading, inner), (inner, columns), (), b_scale, a_zero, b_zero, bias], types=types)


def dynamic_product(draw: Draw) -> Layout:
    leading, inner, columns = _product_sides(draw)
    return Layout([(*leading, inner), (inner, columns), *_weight_parameters(draw, columns)])


def block_product(draw: Draw) -> Layout:
    leading, inner, columns = _product_sides(draw)
    bits, block_size = draw.attributes["bits"], draw.attributes["block_size"]
    if not draw.large and draw.flag("whole blocks"):
        inner = block_size * draw.length(1, 3)
    blocks = -(-inner // block_size)
    kind = draw.pick("zero_points", ("absent", "packed", "packed", "floats"))
    zeros: dict[str, Input] = {
        "absent": None,
        "packed": _ids((columns, -(-blocks * bits // 8)), 256),
        "floats": lambda rng: rng.integers(0, 4 * (2**bits - 1), (columns, blocks)) / 4,
    }
    is_reordered = bits == 4 and inner % block_size == 0 and draw.pick("g_idx", (False, False, False, True))
    inputs: list[Input] = [
        Summed((*leading, inner), (-1,)),
        _ids((columns, blocks, block_size * bits // 8), 256),
        lambda rng: rng.uniform(0.25, 2, (columns, blocks)) * rng.choice([-1, 1], (columns, blocks)) / 2**bits,
        zeros[kind],
        (lambda rng: rng.permutation(inner) // block_size) if is_reordered else None,
        (columns,) if draw.given("bias") else None,
    ]
    attributes: dict[str, Any] = {"K": inner, "N": columns}
    types = {"Z": draw.dtype if kind == "floats" else "uint8"}
    return Layout(inputs, attributes, types=types, all_weights=draw.pick("constant", (True, True, False)))
