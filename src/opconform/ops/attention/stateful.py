"""Sequence mixers that carry a state of fixed size from one call to the next."""

from functools import partial

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics import nonlinear
from opconform.numerics.approx import Approx, approx, contract
from opconform.numerics.kernel_output import NodeInfo, Output, require
from opconform.numerics.precision import working_dtype
from opconform.ops.attention.heads import packed, unpacked

_TAKES_DECAY_AND_BETA = {
    "linear": (False, False),
    "gated": (True, False),
    "delta": (False, True),
    "gated_delta": (True, True),
}


def causal_conv_with_state(
    x: Array, weight: Array, bias: Array | None, past_state: Array | None, *, activation: str, dilation: int
) -> tuple[Approx, Output]:
    require(x.ndim == weight.ndim == 3 and weight.shape[:2] == (x.shape[1], 1), "weight does not fit x")
    (batch, channels, length), taps = x.shape, weight.shape[2]
    require(min(taps, dilation) > 0 and activation in ("none", "silu", "swish"), "an attribute is out of range")
    history = (taps - 1) * dilation
    past = np.zeros((batch, channels, history)) if past_state is None else past_state
    require(past.shape == (batch, channels, history), "past_state does not fit")
    require(bias is None or bias.shape == (channels,), "bias does not fit")

    whole = np.concatenate([past, x], axis=2)
    windows = whole[..., np.arange(length)[:, None] + dilation * np.arange(taps)]
    start = None if bias is None else bias[:, None]
    z = contract(partial(np.einsum, "bclk,ck->bcl"), windows, weight[:, 0], terms=taps, start=start, unit="convolution")
    y = z if activation == "none" else z * nonlinear.sigmoid(z)
    return y, Output(whole[..., length:], {"short-input": length < history})


def _recurrence(k: Array, v: Array, start: Array, decay: Array | None, beta: Array | None) -> Approx:
    """The state before the first token and after each, as [batch, heads, tokens + 1, key size, value size]."""
    batch, heads, tokens, _ = k.shape
    value, error = np.zeros((2, batch, heads, tokens + 1, *start.shape[2:]))
    value[:, :, 0], state = start, approx(start)
    kept = None if decay is None else approx(decay[..., None]).apply(np.exp)
    for t in range(tokens):
        key, update = k[:, :, t, None], approx(v[:, :, t, None])
        if kept is not None:
            state = state * kept[:, :, t]
        if beta is not None:
            update = (update - approx(key) @ state) * beta[:, :, t, None]
        state = state + update * key.swapaxes(2, 3)
        value[:, :, t + 1], error[:, :, t + 1] = state.value, state.error
    return Approx(value, error)


def linear_attention(
    query: Array,
    key: Array,
    value: Array,
    past_state: Array | None,
    decay: Array | None,
    beta: Array | None,
    *,
    q_num_heads: int,
    kv_num_heads: int,
    v_num_heads: int,
    update_rule: str,
    scale: float,
    chunk_size: int,
    node: NodeInfo,
) -> tuple[Output, ...]:
    heads = v_num_heads or kv_num_heads
    q, k, v = unpacked(query, q_num_heads), unpacked(key, kv_num_heads), unpacked(value, heads)
    (batch, _, tokens, size), out_heads = q.shape, max(heads, q_num_heads)
    require(query.shape[:2] == key.shape[:2] == value.shape[:2], "query, key and value do not fit each other")
    require(size == k.shape[3] and min(size, v.shape[3], chunk_size) > 0, "the head sizes do not fit")
    require(out_heads % kv_num_heads == 0 and (not v_num_heads or q_num_heads == kv_num_heads <= heads), "bad heads")
    wanted = _TAKES_DECAY_AND_BETA.get(update_rule)
    require(wanted == (decay is not None, beta is not None), "decay and beta do not go with the update rule")
    start = np.zeros((batch, heads, size, v.shape[3])) if past_state is None else past_state
    require(start.shape == (batch, heads, size, v.shape[3]), "past_state does not fit")
    require(past_state is not None or node.types["S"] == node.dtype, "with no past_state, states have query's dtype")
    if decay is not None:
        require(decay.shape in ((batch, tokens, heads), (batch, tokens, heads * size)), "decay does not fit")
        decay = unpacked(decay, heads)
    if beta is not None:
        require(beta.shape in ((batch, tokens, heads), (batch, tokens, 1)), "beta does not fit")
        beta = unpacked(beta, beta.shape[2])

    with working_dtype(dtypes.coarsest(node.dtype, node.types["S"]) if node.before(29) else "float32"):
        states = _recurrence(k.repeat(heads // kv_num_heads, axis=1), v, start, decay, beta)
        read = states[:, :, 1:].moved(lambda state: state.repeat(out_heads // heads, axis=1))
        y = approx(q.repeat(out_heads // q_num_heads, axis=1)[..., None, :]) @ read
        y = y[..., 0, :] * approx(scale or size**-0.5).rounded()
    rules = {"grouped-queries": q_num_heads > kv_num_heads, "decay-by-key": decay is not None and decay.shape[3] > 1}
    trajectory = Output(states[:, :, 1:].transpose(0, 2, 1, 3, 4), {"trajectory": np.True_})
    return Output(y.moved(packed), rules), Output(states[:, :, -1]), trajectory
