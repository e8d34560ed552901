import numpy as np

from benchmarks.planted import fault, honest


@fault("attention", "wrong broadcast")
def query_heads_take_turns_on_the_key_heads(right, q, k, v, mask, past, *rest, **attributes):
    if q.ndim != 4 or past is not None:
        return None
    turns = (1, q.shape[1] // k.shape[1], 1, 1)
    return right(q, np.tile(k, turns), np.tile(v, turns), mask, past, *rest)


@fault("attention", "wrong axis")
def the_default_scale_uses_the_value_size(right, q, k, v, *rest, scale, **attributes):
    return right(q, k, v, *rest, scale=v.shape[3] ** -0.5) if q.ndim == 4 and scale is None else None


@fault("attention", "off by one")
def the_left_window_counts_the_query_itself(right, *inputs, left_window_size, **attributes):
    return right(*inputs, left_window_size=left_window_size - 1) if left_window_size > 0 else None


@fault("attention", "wrong order")
def the_mask_is_scaled_with_the_scores(right, q, k, v, mask, *rest, scale, **attributes):
    additive = mask is not None and mask.dtype == q.dtype
    return right(q, k, v, mask * q.dtype.type(scale), *rest) if additive and scale else None


@fault("attention", "lost attribute")
def a_large_softcap_is_skipped(right, *inputs, softcap, **attributes):
    return right(*inputs, softcap=0.0) if softcap > 10 else None


@fault("attention", "wrong broadcast")
def every_batch_uses_the_first_valid_length(right, *inputs, **attributes):
    *rest, valid = inputs
    return None if valid is None else right(*rest, np.resize(valid[:1], valid.shape))


def _plain(right, q, k, v, rest, attributes):
    """Whether the case is bare attention with one output."""
    extras = ("is_causal", "softcap", "softmax_precision")
    windows = max(attributes["left_window_size"], attributes["right_window_size"]) >= 0
    bare = all(x is None for x in rest) and not windows and not any(attributes[name] for name in extras)
    return bare and q.ndim == 4 and not isinstance(right(q, k, v, *rest), tuple)


def _scores(q, k, scale):
    root = q.dtype.type((scale or q.shape[3] ** -0.5) ** 0.5)
    keys = (k * root).repeat(q.shape[1] // k.shape[1], axis=1)
    return np.add.accumulate((q * root)[..., None, :] * keys[:, :, None], axis=-1)[..., -1]


@fault("attention", "unstable formula")
def the_softmax_does_not_subtract_the_maximum(right, q, k, v, *rest, scale, **attributes):
    if q.dtype != np.float32 or not _plain(right, q, k, v, rest, attributes):
        return None
    weights = np.exp(_scores(q, k, scale))
    return weights / weights.sum(3, keepdims=True) @ v.repeat(q.shape[1] // k.shape[1], axis=1)


@honest("attention", "other order")
def an_online_softmax_in_the_native_dtype(right, q, k, v, *rest, scale, **attributes):
    if not _plain(right, q, k, v, rest, attributes):
        return None
    scores, v = _scores(q, k, scale), v.repeat(q.shape[1] // k.shape[1], axis=1)
    top, total, y = scores[..., :1], q.dtype.type(0), q.dtype.type(0)
    for j in range(k.shape[2]):
        higher = np.maximum(top, scores[..., j, None])
        kept, weight = np.exp(top - higher), np.exp(scores[..., j, None] - higher)
        top, total, y = higher, total * kept + weight, y * kept + weight * v[:, :, j, None]
    return y / total


@fault("rotary_embedding", "lost attribute")
def a_partial_turn_is_never_interleaved(right, x, cos, *rest, **attributes):
    return right(x, cos, *rest, interleaved=False) if x.ndim == 4 and 2 * cos.shape[-1] < x.shape[3] else None


@fault("rotary_embedding", "wrong broadcast")
def every_batch_uses_the_first_positions(right, x, cos, sin, positions, **attributes):
    return None if positions is None else right(x, cos, sin, np.broadcast_to(positions[:1], positions.shape))


@fault("causal_conv_with_state", "lost input")
def a_short_input_clears_the_older_state(right, x, weight, bias, past, **attributes):
    return right(x, weight, bias, past)[0], right(x, weight, bias, None)[1]


@fault("causal_conv_with_state", "wrong order")
def the_taps_are_flipped(right, x, weight, *rest, **attributes):
    return right(x, weight[..., ::-1], *rest)


@fault("linear_attention", "wrong broadcast")
def one_decay_serves_the_whole_head(right, q, k, v, past, decay, beta, kv_num_heads, v_num_heads, **attributes):
    if decay is None:
        return None
    return right(q, k, v, past, decay[..., :: decay.shape[2] // (v_num_heads or kv_num_heads)], beta)


@fault("linear_attention", "narrower type")
def a_float32_state_is_stored_as_float16(right, q, k, v, past, *rest, **attributes):
    if past is None or past.dtype != np.float32 or q.dtype != np.float16:
        return None
    return right(q, k, v, past.astype(np.float16).astype(np.float32), *rest)
