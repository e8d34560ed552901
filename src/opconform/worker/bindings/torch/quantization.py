"""Linear quantisation, through torch's quantised tensors."""

from __future__ import annotations

from typing import Any

import torch

from opconform.worker.adapter import Tensor, Unsupported


def _zero_points(scale: Tensor, zero_point: Tensor | None, block_size: int, codes: str, real: str) -> Tensor:
    if block_size or scale.dtype != torch.float32 or real != "float32" or codes not in ("int8", "uint8", "int32"):
        raise Unsupported("a quantised tensor holds float32 values as int8, uint8 or int32 codes, with no blocks")
    return torch.zeros(scale.shape, dtype=torch.int64) if zero_point is None else zero_point.long()


def quantize_linear(
    x: Tensor,
    scale: Tensor,
    zero_point: Tensor | None,
    *,
    axis: int,
    block_size: int,
    precision: str | None,
    outputs: list[str],
    **_: Any,
) -> Tensor:
    if precision not in (None, "float32"):
        raise Unsupported("the division is in float32")
    zero = _zero_points(scale, zero_point, block_size, outputs[0], str(x.dtype).removeprefix("torch."))
    dtype = getattr(torch, f"q{outputs[0]}")
    if scale.numel() == 1:
        return torch.quantize_per_tensor(x, scale.item(), zero.item(), dtype).int_repr()
    return torch.quantize_per_channel(x, scale, zero, axis % x.ndim, dtype).int_repr()


def dequantize_linear(
    x: Tensor, scale: Tensor, zero_point: Tensor | None, *, axis: int, block_size: int, outputs: list[str], **_: Any
) -> Tensor:
    zero = _zero_points(scale, zero_point, block_size, str(x.dtype).removeprefix("torch."), outputs[0])
    if scale.numel() == 1:
        return torch.dequantize(torch._make_per_tensor_quantized_tensor(x, scale.item(), zero.item()))
    return torch.dequantize(torch._make_per_channel_quantized_tensor(x, scale, zero, axis % x.ndim))
