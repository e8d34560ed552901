"""Attention."""

from __future__ import annotations

from typing import Any

import torch

from opconform.worker.adapter import Tensor, Unsupported


def attention(q: Tensor, k: Tensor, v: Tensor, mask: Tensor, *cache: Tensor, outputs: Any, **given: Any) -> Tensor:
    extras = given["softcap"] or given["softmax_precision"] or any(outputs[1:])
    if extras or any(x is not None for x in cache) or max(given["left_window_size"], given["right_window_size"]) >= 0:
        raise Unsupported("torch has no cache, soft cap, window, softmax precision or scores output")
    if mask is not None and (
        given["is_causal"] or mask.dtype not in (torch.bool, q.dtype) or mask.shape[-1] != k.shape[-2]
    ):
        raise Unsupported("torch takes a boolean or float mask over every key, and not together with is_causal")
    packed = q.ndim == 3
    if packed:
        counts = (given["q_num_heads"], given["kv_num_heads"], given["kv_num_heads"])
        q, k, v = (x.unflatten(2, (n, x.shape[2] // n)).transpose(1, 2) for x, n in zip((q, k, v), counts, strict=True))
    # Under torch.jit's tracer a length is a tensor.
    grouped = bool(q.shape[1] != k.shape[1])
    y = torch.nn.functional.scaled_dot_product_attention(
        q, k, v, mask, is_causal=given["is_causal"], scale=given["scale"], enable_gqa=grouped
    )
    return y.transpose(1, 2).flatten(2) if packed else y
