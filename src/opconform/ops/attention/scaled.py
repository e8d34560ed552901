"""Scaled dot-product attention."""

import math

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics import nonlinear
from opconform.numerics.approx import Approx, approx, contract, where
from opconform.numerics.kernel_output import NodeInfo, Output, RuleMasks, broadcasts_to, require
from opconform.ops.attention.heads import packed, unpacked
from opconform.ops.attention.softmax import softmax


def by_group(a: Array, b: Array) -> Array:
    """a @ b, where each head of b serves a run of adjacent heads of a."""
    batch, heads, rows, terms = a.shape
    stacked = a.reshape(batch, b.shape[1], heads // b.shape[1] * rows, terms)
    return (stacked @ b).reshape(batch, heads, rows, b.shape[3])


def _scores(q: Array, k: Array, scale: float | None) -> Approx:
    size = q.shape[3]
    scale = size**-0.5 if scale is None else scale
    require(scale > 0, "scale has no square root")
    # ONNX's function body takes the root of the scale in float32, whatever the dtype, and scales both operands.
    root = math.sqrt(scale)
    slack = 0 if float(np.float32(root)) == root else 4 * dtypes.float_format("float32").eps * scale
    return contract(by_group, q, k.swapaxes(2, 3), terms=size, extra_roundings=5, unit="matmul") * Approx(
        np.asarray(scale, np.float64), slack
    )


def _mask_bias(mask: Array, shape: tuple[int, ...], node: NodeInfo) -> tuple[Array, RuleMasks]:
    kind = {"b": "boolean-mask", "f": "additive-mask"}.get(mask.dtype.kind, "integer-mask")
    require(mask.ndim > 0 and (kind != "additive-mask" or node.types["U"] == node.dtype), "the mask does not fit q")
    bias = np.where(mask, 0, -np.inf) if kind == "boolean-mask" else mask.astype(np.float64)
    require(np.all(bias < np.inf), "the mask holds +inf or NaN")
    rules: RuleMasks = {kind: True}
    missing = shape[3] - mask.shape[-1]
    if missing > 0 and not node.before(24):
        rules["single-column-mask" if mask.shape[-1] == 1 else "short-mask"] = True
        bias = np.concatenate([bias, np.full((*mask.shape[:-1], missing), -np.inf)], axis=-1)
    require(broadcasts_to(bias.shape, shape), "the mask does not broadcast to the scores")
    return bias, rules | {"mask-broadcast": mask.ndim == 1 or bias.shape[-2:] != shape[2:]}


def _visible(
    shape: tuple[int, ...], offset: Array | int, valid: Array | int, causal: bool, left: int, right: int
) -> Array:
    """The keys that each query may see, by position alone."""
    require(min(left, right) >= -1, "a window size is below -1")
    keys = np.arange(shape[3])
    ahead = keys - (np.arange(shape[2])[:, None] + offset)
    most = right if right >= 0 else np.inf
    if causal:
        most = 0
    return (keys < valid) & (ahead <= most) & ((ahead >= -left) | (left < 0))


def _with_past(
    k: Array, v: Array, past_key: Array | None, past_value: Array | None, node: NodeInfo
) -> tuple[Array, Array]:
    """The cached keys and values, followed by the new ones."""
    _, present_key, present_value, *_ = (*node.outputs, None, None)
    given = [part is not None for part in (past_key, past_value, present_key, present_value)]
    require(all(given) or not any(given), "the past inputs and the present outputs go together")
    if past_key is None or past_value is None:
        return k, v
    require(past_key.ndim == 4, "the past does not fit")
    leading = (*k.shape[:2], past_key.shape[2])
    fits = past_key.shape == (*leading, k.shape[3]) and past_value.shape == (*leading, v.shape[3])
    require(fits, "the past does not fit")
    return np.concatenate([past_key, k], axis=2), np.concatenate([past_value, v], axis=2)


def _query_offset_and_valid_keys(
    shape: tuple[int, ...], new_keys: int, mask: Array | None, nonpad_kv_seqlen: Array | None
) -> tuple[Array | int, Array | int]:
    """The position of the first query among the keys, and how many keys are not padding."""
    batch, _, queries, keys = shape
    if nonpad_kv_seqlen is None:
        return keys - new_keys, keys
    most = keys if mask is None else min((keys, *mask.shape[-1:]))
    within = np.all((nonpad_kv_seqlen >= 0) & (nonpad_kv_seqlen <= most))
    require(nonpad_kv_seqlen.shape == (batch,) and within, "nonpad_kv_seqlen does not fit")
    valid = nonpad_kv_seqlen.reshape(batch, 1, 1, 1)
    return valid - queries, valid


def attention(
    q: Array,
    k: Array,
    v: Array,
    attn_mask: Array | None,
    past_key: Array | None,
    past_value: Array | None,
    nonpad_kv_seqlen: Array | None,
    *,
    is_causal: bool,
    q_num_heads: int | None,
    kv_num_heads: int | None,
    scale: float | None,
    softcap: float,
    softmax_precision: str | None,
    qk_matmul_output_mode: int,
    left_window_size: int,
    right_window_size: int,
    node: NodeInfo,
) -> tuple[Output, ...]:
    is_packed = q.ndim == 3
    if is_packed:
        q, k, v = unpacked(q, q_num_heads), unpacked(k, kv_num_heads), unpacked(v, kv_num_heads)
    require(q.ndim == k.ndim == v.ndim == 4 and k.shape[:3] == v.shape[:3], "q, k and v do not fit each other")
    (batch, heads, queries, size), kv_heads, new_keys = q.shape, k.shape[1], k.shape[2]
    require(
        (batch, size) == (len(k), k.shape[3]) and min(size, kv_heads, heads) > 0 and heads % kv_heads == 0,
        "k does not fit q",
    )
    require(q_num_heads in (None, heads) and kv_num_heads in (None, kv_heads), "the head counts do not fit")
    require(softcap >= 0 and qk_matmul_output_mode in range(4), "an attribute is out of range")
    require(past_key is None or nonpad_kv_seqlen is None, "the past does not fit")
    k, v = _with_past(k, v, past_key, past_value, node)
    shape = (batch, heads, queries, k.shape[2])
    offset, valid = _query_offset_and_valid_keys(shape, new_keys, attn_mask, nonpad_kv_seqlen)
    rules: RuleMasks = {"packed-heads": is_packed, "grouped-heads": heads != kv_heads}
    seen = _visible(shape, offset, valid, is_causal, left_window_size, right_window_size)
    rules["window"] = max(left_window_size, right_window_size) >= 0
    rules["causal-offset"] = bool((is_causal or rules["window"]) and np.any(offset))

    raw = _scores(q, k, scale)
    capped = nonlinear.tanh(raw / approx(softcap).rounded()) * approx(softcap).rounded() if softcap else raw
    biased = capped
    if attn_mask is not None:
        bias, mask_rules = _mask_bias(attn_mask, shape, node)
        rules |= mask_rules
        seen = seen & (bias > -np.inf)
        biased = capped + np.where(seen, bias, 0)
    seen = np.broadcast_to(seen, shape)
    probabilities = softmax(biased, seen, node.dtype, softmax_precision or node.dtype)
    y = contract(by_group, probabilities, v, terms=shape[3], unit="matmul")

    masked_row = ~seen.any(axis=3, keepdims=True)
    masked_y = packed(np.broadcast_to(masked_row, y.shape)) if is_packed else masked_row
    stage = (raw, capped, where(seen, biased, -np.inf), probabilities)[qk_matmul_output_mode]
    return (
        Output(y.moved(packed) if is_packed else y, rules | {"masked-row": masked_y}),
        Output(k),
        Output(v),
        Output(stage, {"scores-output": np.True_, "masked-row": masked_row & (qk_matmul_output_mode == 3)}),
    )
