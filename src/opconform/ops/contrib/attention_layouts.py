"""Layouts for ONNX Runtime's attention ops, and for its rotary embedding."""

from dataclasses import replace

import numpy as np

from opconform.cases.draw import Draw, Fill, Input, Layout
from opconform.dtypes import Array
from opconform.ops.attention import generators as onnx_attention


def _sizes(draw: Draw) -> tuple[int, int, int, int]:
    """The batch, the heads, the tokens, and a head's size. 16 bits keep a useful bound only on short sums."""
    if draw.large:
        return draw.length(1, 2), 4, draw.ragged(64), draw.pick("head size", (32, 64))
    is_long = draw.dtype == "float32" and draw.pick("long", (False, False, True))
    tokens = draw.long_length(most=65) if is_long else draw.pick("tokens", (1, 2, 3, 5))
    return draw.length(1, 3), draw.pick("heads", (1, 2, 3)), tokens, draw.pick("head size", (2, 4, 8))


def _padding_mask(draw: Draw, batch: int, queries: int, keys: int, kinds: tuple[str, ...]) -> Input:
    kind = draw.pick("mask", ("none", "none", *kinds))
    least = 0 if draw.pick("masked row", (False, False, False, True)) else 1

    def fill(rng: np.random.Generator) -> Array:
        ends = rng.integers(least, keys + 1, batch)
        if kind == "ends":
            return ends
        if kind == "ends and starts":
            return np.concatenate([ends, rng.integers(0, np.maximum(ends, 1))])
        shown = rng.random((batch, keys) if kind == "keys" else (batch, queries, keys)) < 0.7
        shown[..., 0] |= bool(least)
        return shown

    return None if kind == "none" else fill


def _score_bias(draw: Draw, batch: int, heads: int, queries: int, keys: int) -> Input:
    if not draw.pick("attention_bias", (False, False, True)):
        return None
    return draw.rng.choice((1, batch)), draw.rng.choice((1, heads)), queries, keys


def _past_length(draw: Draw) -> int | None:
    if not draw.pick("past", (False, False, True)):
        return None
    return draw.ragged(256) if draw.large else draw.pick("past length", (0, 1, 3))


def projected(draw: Draw) -> Layout:
    batch, heads, tokens, size = _sizes(draw)
    past = _past_length(draw)
    v_size = size + 1 if past is None and draw.pick("other value size", (False, False, True)) else size
    features, widths = draw.ragged(128) if draw.large else draw.length(2, 6), (heads * size,) * 2 + (heads * v_size,)
    keys = tokens + (past or 0)
    inputs: list[Input] = [
        (batch, tokens, features),
        lambda rng: rng.uniform(-1, 1, (features, sum(widths))) * (3 / features) ** 0.5,
        (sum(widths),) if draw.pick("bias", (True, True, True, False)) else None,
        _padding_mask(draw, batch, tokens, keys, ("ends", "ends and starts", "keys", "pairs")),
        None if past is None else (2, batch, heads, past, size),
        _score_bias(draw, batch, heads, tokens, keys),
    ]
    attributes = {"num_heads": heads, "qkv_hidden_sizes": widths if v_size != size else None}
    return Layout(inputs, attributes, 1 if past is None else 2)


def multi_head(draw: Draw) -> Layout:
    batch, heads, tokens, size = _sizes(draw)
    past = _past_length(draw)
    is_cross = past is None and not draw.attributes["unidirectional"] and draw.flag("cross")
    new_keys = tokens + draw.length(1, 3) if is_cross else tokens
    is_split = is_cross and draw.flag("split")
    v_size = size + 1 if past is None and not is_split and draw.pick("other size", (False, False, True)) else size
    keys = new_keys + (past or 0)
    cache = None if past is None else (batch, heads, past, size)
    inputs: list[Input] = [
        (batch, tokens, heads * size),
        *((batch, heads, new_keys, n) if is_split else (batch, new_keys, heads * n) for n in (size, v_size)),
        (heads * (2 * size + v_size),) if not is_split and draw.given("bias") else None,
        _padding_mask(draw, batch, tokens, keys, ("ends", "keys", "pairs")),
        _score_bias(draw, batch, heads, tokens, keys),
        cache,
        cache,
    ]
    return Layout(inputs, {"num_heads": heads}, 1 if past is None else 3)


def _angles(rows: int, pairs: int) -> tuple[Array, Array]:
    angles = np.arange(rows)[:, None] * 100.0 ** (-np.arange(pairs) / pairs)
    return np.cos(angles), np.sin(angles)


def grouped_queries(draw: Draw) -> Layout:
    """A prompt, a further chunk of one, or one new token. The cache may have room to spare."""
    batch, kv_heads, tokens, size = _sizes(draw)
    heads, size = kv_heads * draw.pick("group", (1, 2, 3)), max(size, 16 if draw.attributes["do_rotary"] else 8)
    step = draw.pick("step", ("prompt", "prompt", "chunk", "token", "token"))
    batch, tokens = 1 if step == "chunk" else batch, 1 if step == "token" else tokens
    past = 0 if step == "prompt" else draw.ragged(256) if draw.large else draw.length(1, 5)
    total, room = past + tokens, draw.pick("room", (0, 0, 3))
    least = tokens if step == "chunk" else 1
    lengths = [total, *(draw.rng.randint(least + (step == "token"), total) for _ in range(batch - 1))]
    cache = (batch, kv_heads, total + room if room else past, size) if past or draw.flag("empty past") else None
    is_packed = draw.pick("packed", (False, False, True))
    fresh = None if is_packed else (batch, tokens, kv_heads * size)
    cos, sin = _angles(total + room, draw.rng.choice((size // 2, 8))) if draw.attributes["do_rotary"] else (None, None)
    positions: Fill | None = None
    if cos is not None and past and draw.given("position_ids"):
        positions = lambda rng: rng.integers(total, size=(batch, tokens))  # noqa: E731
    inputs: list[Input] = [
        (batch, tokens, (heads + 2 * kv_heads * is_packed) * size),
        fresh,
        fresh,
        cache,
        cache,
        [length - 1 for length in lengths],
        np.array(total),
        cos,
        sin,
        positions,
        _score_bias(draw, batch, heads, tokens, total),
        (heads,) if draw.pick("head_sink", (False, False, True)) else None,
    ]
    return Layout(inputs, {"num_heads": heads, "kv_num_heads": kv_heads}, 3, all_fed=True)


def rotary(draw: Draw) -> Layout:
    layout = onnx_attention.large_rotary(draw) if draw.large else onnx_attention.rotary(draw)
    x, cache, *_ = layout.inputs
    assert isinstance(x, tuple)
    assert isinstance(cache, tuple)
    batch, tokens = x[0], x[-2]
    rows = tokens + draw.length(1, 9)
    heads = x[1] if len(x) == 4 else layout.attributes["num_heads"]
    is_offset = draw.flag("offset")

    def positions(rng: np.random.Generator) -> Array:
        return rng.integers(rows - tokens + 1, size=1) if is_offset else rng.integers(rows, size=(batch, tokens))

    is_counted = layout.attributes["rotary_embedding_dim"] or draw.flag("heads given")
    attributes = {**layout.attributes, "num_heads": heads if is_counted else None}
    return replace(layout, inputs=[x, positions, (rows, cache[-1]), (rows, cache[-1])], attributes=attributes)
