"""ONNX Runtime's attention ops, and its rotary embedding."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opconform.dtypes import Array
from opconform.numerics import nonlinear
from opconform.numerics.approx import Approx, approx, contract, joined
from opconform.numerics.kernel_output import NodeInfo, Output, broadcasts_to, require
from opconform.ops.attention.heads import packed, unpacked
from opconform.ops.attention.rotary import rotary_embedding
from opconform.ops.attention.scaled import by_group
from opconform.ops.attention.softmax import softmax


def _heads(x: Approx, count: int) -> Approx:
    return x.moved(lambda array: unpacked(array, count))


def _after(past: Array | None, x: Approx) -> Approx:
    if past is None:
        return x
    require(past.ndim == 4 and (*past.shape[:2], past.shape[3]) == (*x.shape[:2], x.shape[3]), "the past does not fit")
    return joined(lambda parts: np.concatenate(parts, 2), [approx(past), x])


def _scores(q: Approx, k: Approx, scale: float | None, bias: Array | None = None) -> Approx:
    """A scale of 0 stands for the default."""
    require(q.shape[::3] == k.shape[::3] and min(*q.shape, *k.shape) > 0, "q and k do not fit each other")
    require(q.shape[1] % k.shape[1] == 0, "the key heads do not divide the query heads")
    factor = approx(scale or q.shape[3] ** -0.5).rounded()
    scores = contract(by_group, q, k.transpose(0, 1, 3, 2), terms=q.shape[3], extra_roundings=2, unit="matmul") * factor
    return scores if bias is None else _biased(scores, bias)


def _biased(scores: Approx, bias: Array) -> Approx:
    fits = bias.ndim == 4 and bias.shape[2:] == scores.shape[2:] and broadcasts_to(bias.shape, scores.shape)
    require(fits and np.all(bias < np.inf), "attention_bias does not fit the scores")
    return scores + bias


def _causal(queries: int, keys: int, offset: Array | int) -> Array:
    return np.arange(keys) <= np.arange(queries)[:, None] + offset


def _unpadded(mask: Array, shape: tuple[int, ...]) -> Array:
    """Which keys each query may see, for each form of the mask."""
    batch, _, queries, keys = shape
    if mask.ndim == 1:
        require(len(mask) in (batch, 2 * batch) and np.all((mask >= 0) & (mask <= keys)), "the mask does not fit")
        ends, starts = (part.reshape(-1, 1, 1, 1) for part in (mask[:batch], mask[batch:]))
        return (np.arange(keys) < ends) & (np.arange(keys) >= (starts if starts.size else 0))
    require(mask.shape in ((batch, keys), (batch, queries, keys)), "the mask does not fit")
    require(np.isin(mask, (0, 1)).all(), "the mask holds 0 and 1")
    return mask.reshape(batch, 1, -1, keys) == 1


def _masked_attention(
    scores: Approx, v: Approx, mask: Array | None, fill: float, causal_offset: int | None, node: NodeInfo
) -> Output:
    """`fill` is added to the score of each key that the mask hides."""
    shape = scores.shape
    require(v.shape[:3] == (*shape[:2], shape[3]), "k and v do not fit each other")
    seen = np.ones(shape, bool)
    if causal_offset is not None:
        seen = seen & _causal(shape[2], shape[3], causal_offset)
    shown = seen
    if mask is not None:
        shown = seen & _unpadded(mask, shape)
        scores = scores + np.where(shown, 0, fill)
    seen = seen & (scores.value > -np.inf)
    y = contract(by_group, softmax(scores, seen, node.dtype, node.dtype), v, terms=shape[3], unit="matmul")
    hidden = np.broadcast_to(~(shown & seen).any(3, keepdims=True), y.shape)
    return Output(y.moved(packed), {"masked-row": packed(hidden)})


def contrib_attention(
    x: Array,
    weights: Array,
    bias: Array | None,
    mask_index: Array | None,
    past: Array | None,
    attention_bias: Array | None,
    *,
    num_heads: int,
    qkv_hidden_sizes: Sequence[int] | None,
    unidirectional: bool,
    scale: float | None,
    mask_filter_value: float,
    node: NodeInfo,
) -> tuple[Output, Output]:
    require(x.ndim == 3 and weights.ndim == 2 and x.shape[2] == len(weights), "weights has a row for each feature")
    sizes = qkv_hidden_sizes or [weights.shape[1] // 3] * 3
    require(len(sizes) == 3 and sum(sizes) == weights.shape[1], "weights has the columns of q, k and v")
    require(bias is None or bias.shape == weights.shape[1:], "bias has one value for each column")
    require(past is None or (len(past) == 2 and any(node.outputs[1:])), "past has keys and values, and needs present")
    projected = contract(np.matmul, x, weights, terms=len(weights), start=bias, unit="matmul")
    ends = np.cumsum(sizes)
    q, k, v = (_heads(projected[..., end - size : end], num_heads) for size, end in zip(sizes, ends, strict=True))
    k, v = _after(None if past is None else past[0], k), _after(None if past is None else past[1], v)
    require(k.shape == v.shape or not any(node.outputs[1:]), "present needs keys and values of one size")
    offset = k.shape[2] - q.shape[2] if unidirectional else None
    y = _masked_attention(_scores(q, k, scale, attention_bias), v, mask_index, mask_filter_value, offset, node)
    return y, Output(joined(np.stack, [k, v]) if k.shape == v.shape else k)


def multi_head_attention(
    query: Array,
    key: Array | None,
    value: Array | None,
    bias: Array | None,
    key_padding_mask: Array | None,
    attention_bias: Array | None,
    past_key: Array | None,
    past_value: Array | None,
    *,
    num_heads: int,
    unidirectional: bool,
    scale: float | None,
    mask_filter_value: float,
    node: NodeInfo,
) -> tuple[Output, ...]:
    require(key is not None and value is not None and query.ndim == 3, "packed operands are not covered")
    assert key is not None
    assert value is not None
    require(key.ndim == value.ndim in (3, 4), "packed operands are not covered")
    require((past_key is None) == (past_value is None), "past_key goes with past_value")
    is_split = key.ndim == 4
    require(not is_split or (past_key is None and not any(node.outputs[1:])), "split keys are the cache itself")
    q, k, v = map(approx, (query, key, value))
    if bias is not None:
        width = query.shape[2]
        widths = (width, width, value.shape[3] * num_heads if is_split else value.shape[2])
        require(bias.shape == (sum(widths),) and (is_split or key.shape[2] == width), "bias does not fit")
        require(not is_split or not bias[width:].any(), "split keys and values have their bias already")
        q = q + bias[:width]
        k, v = (k, v) if is_split else (k + bias[width : 2 * width], v + bias[2 * width :])
    if not is_split:
        k, v = _heads(k, num_heads), _heads(v, num_heads)
    new_keys = k.shape[2]
    q, k, v = _heads(q, num_heads), _after(past_key, k), _after(past_value, v)
    require(k.shape[1] == num_heads, "k has num_heads heads")
    require(not unidirectional or new_keys == q.shape[2], "only a sequence's attention to itself has a direction")
    offset = k.shape[2] - new_keys if unidirectional else None
    y = _masked_attention(_scores(q, k, scale, attention_bias), v, key_padding_mask, mask_filter_value, offset, node)
    return replace(y, rules={**y.rules, "split-heads": is_split}), Output(k), Output(v)


def contrib_rotary_embedding(
    x: Array,
    position_ids: Array,
    cos_cache: Array,
    sin_cache: Array,
    *,
    interleaved: bool,
    rotary_embedding_dim: int,
    num_heads: int,
) -> Output:
    require(x.ndim in (3, 4) and cos_cache.ndim == 2 and cos_cache.size, "the ranks do not fit")
    require(num_heads or not rotary_embedding_dim, "rotary_embedding_dim needs num_heads")
    is_offset = position_ids.shape in ((), (1,))
    if is_offset:
        position_ids = np.broadcast_to(position_ids + np.arange(x.shape[-2]), (len(x), x.shape[-2]))
    require(x.shape[-2] <= len(cos_cache), "the caches are shorter than the sequence")
    # Without num_heads, a head is as wide as the caches say.
    heads = x.shape[1] if x.ndim == 4 else num_heads or x.shape[2] // (2 * cos_cache.shape[1])
    require(num_heads in (0, heads), "num_heads does not fit x")
    settings = {"interleaved": interleaved, "rotary_embedding_dim": rotary_embedding_dim, "num_heads": heads}
    y = rotary_embedding(x, cos_cache, sin_cache, position_ids, **settings)  # type: ignore[arg-type]
    return replace(y, rules={**y.rules, "offset": is_offset})


def _cache(past: Array | None, new: Approx, starts: Array, length: int) -> Approx:
    """Each sequence's past up to its start, then its new tokens, and then zeros."""
    batch, heads, tokens, size = new.shape
    value, error = np.zeros((2, batch, heads, length, size))
    fresh = np.broadcast_to(new.error, new.shape)
    for row, start in enumerate(starts.tolist()):
        if start:
            require(past is not None and start <= past.shape[2], "the past is shorter than seqlens_k says")
            assert past is not None
            value[row, :, :start] = past[row, :, :start]
        value[row, :, start : start + tokens], error[row, :, start : start + tokens] = new.value[row], fresh[row]
    return Approx(value, error)


def _with_sink(scores: Approx, seen: Array, sink: Array, node: NodeInfo) -> Approx:
    """The softmax of the scores and one more for each head, whose share goes to no value."""
    column = np.broadcast_to(sink.reshape(-1, 1, 1), (*scores.shape[:3], 1))
    extended = joined(lambda parts: np.concatenate(parts, 3), [scores, approx(column)])
    return softmax(extended, np.concatenate([seen, np.ones(column.shape, bool)], 3), node.dtype, node.dtype)[..., :-1]


def group_query_attention(
    query: Array,
    key: Array | None,
    value: Array | None,
    past_key: Array | None,
    past_value: Array | None,
    seqlens_k: Array,
    total_sequence_length: Array,
    cos_cache: Array | None,
    sin_cache: Array | None,
    position_ids: Array | None,
    attention_bias: Array | None,
    head_sink: Array | None,
    *,
    num_heads: int,
    kv_num_heads: int,
    scale: float | None,
    softcap: float,
    local_window_size: int,
    do_rotary: bool,
    rotary_interleaved: bool,
    smooth_softmax: int,
    node: NodeInfo,
) -> tuple[Output, ...]:
    require((key is None) == (value is None) and (past_key is None) == (past_value is None), "keys go with values")
    if key is None or value is None:
        ends = [num_heads, num_heads + kv_num_heads]
        q, k, v = map(approx, np.split(unpacked(query, num_heads + 2 * kv_num_heads), ends, 1))
    else:
        q, k, v = (approx(unpacked(*pair)) for pair in ((query, num_heads), (key, kv_num_heads), (value, kv_num_heads)))
    batch, _, tokens, size = q.shape
    require(k.shape == v.shape == (batch, kv_num_heads, tokens, size), "q, k and v do not fit each other")
    require(seqlens_k.size == batch and total_sequence_length.size == 1, "there is a length for each sequence")
    lengths, total = seqlens_k.reshape(batch).astype(np.int64) + 1, int(total_sequence_length.item())
    is_prompt = total == tokens
    starts = np.zeros(batch, np.int64) if is_prompt else lengths - tokens
    require(batch and total == lengths.max() >= tokens and lengths.min() > 0 <= starts.min(), "the lengths do not fit")
    require(is_prompt or tokens == 1 or batch == 1, "several tokens after a past come one sequence at a time")
    for past in (past_key, past_value):
        require(past is None or (past.ndim, *past.shape[:2], past.shape[-1]) == (4, *k.shape[:2], size), "a bad past")
    positions = starts[:, None] + np.arange(tokens)

    if do_rotary:
        require(cos_cache is not None and sin_cache is not None and cos_cache.ndim == 2, "do_rotary needs the caches")
        assert cos_cache is not None
        assert sin_cache is not None
        angles = positions if position_ids is None else position_ids
        require(not is_prompt or np.array_equal(angles, positions), "a prompt's positions count from 0")
        settings = {"interleaved": rotary_interleaved, "rotary_embedding_dim": 2 * cos_cache.shape[1]}
        q, k = (
            approx(rotary_embedding(x.value, cos_cache, sin_cache, angles, num_heads=None, **settings).value)
            for x in (q, k)
        )
    capacity = max(total, 0 if past_key is None else past_key.shape[2])
    k, v = _cache(past_key, k, starts, capacity), _cache(past_value, v, starts, capacity)

    scores = _scores(q, k[:, :, :total], scale)
    if softcap:
        scores = nonlinear.tanh(scores / approx(softcap).rounded()) * approx(softcap).rounded()
    scores = scores if attention_bias is None else _biased(scores, attention_bias)
    behind = positions[:, None, :, None] - np.arange(total)
    require(local_window_size == -1 or local_window_size > 0, "a window holds at least one key")
    seen = (behind >= 0) & ((behind < local_window_size) | (local_window_size < 0)) & (scores.value > -np.inf)
    require(head_sink is None or head_sink.shape == (num_heads,), "head_sink has one value for each head")
    if head_sink is None and smooth_softmax != 1:
        weights = softmax(scores, seen, node.dtype, node.dtype)
    else:
        weights = _with_sink(scores, seen, np.zeros(1) if head_sink is None else head_sink, node)
    y = contract(by_group, weights, v[:, :, :total], terms=total, unit="matmul")
    padding = (positions >= lengths[:, None])[:, :, None]
    unused = (np.arange(capacity) >= lengths[:, None])[:, None, :, None]
    rules = {"packed-operands": key is None, "past": bool(starts.any())}
    return Output(y.moved(packed), rules, unspecified=padding), *(Output(x, unspecified=unused) for x in (k, v))
