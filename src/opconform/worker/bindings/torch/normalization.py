"""Ops that rescale a tensor by its own statistics."""

from __future__ import annotations

import math

import torch

from opconform.worker.adapter import Tensor, Unsupported


def _check_stash(x: Tensor, stash_type: str) -> None:
    if stash_type == "bfloat16" or (stash_type == "float64" and x.dtype != torch.float64):
        raise Unsupported("torch chooses the precision of the statistics itself")


def batch_normalization(
    x: Tensor,
    scale: Tensor,
    bias: Tensor,
    mean: Tensor,
    variance: Tensor,
    *,
    epsilon: float,
    momentum: float,
    training_mode: bool,
) -> Tensor:
    if training_mode:
        raise Unsupported("torch updates the running variance with the sample variance")
    if (
        x.ndim < 2
        or scale.dtype != mean.dtype
        or scale.dtype not in (x.dtype, torch.promote_types(x.dtype, torch.float32))
    ):
        raise Unsupported("torch needs a channel axis, and parameters in x's dtype or, for 16 bits, in float32")
    return torch.nn.functional.batch_norm(x, mean, variance, scale, bias, eps=epsilon)


def instance_normalization(x: Tensor, scale: Tensor, bias: Tensor, *, epsilon: float) -> Tensor:
    if math.prod(x.shape[2:]) == 1:
        raise Unsupported("torch asks for more than one spatial element")
    return torch.nn.functional.instance_norm(x, weight=scale, bias=bias, eps=epsilon)


def layer_normalization(
    x: Tensor,
    scale: Tensor,
    bias: Tensor | None,
    *,
    axis: int,
    epsilon: float,
    stash_type: str,
    outputs: list[str | None],
) -> list[Tensor]:
    _check_stash(x, stash_type)
    if any(each is not None and each.shape != x.shape[axis:] for each in (scale, bias)):
        raise Unsupported("torch does not broadcast its parameters")
    if any(outputs[1:]) and x.dtype != torch.float32:
        raise Unsupported("torch gives the statistics in x's dtype")
    return list(torch.native_layer_norm(x, x.shape[axis:], scale, bias, epsilon))


def group_normalization(
    x: Tensor, scale: Tensor, bias: Tensor, *, num_groups: int, epsilon: float, stash_type: str
) -> Tensor:
    _check_stash(x, stash_type)
    if x.numel() == num_groups:
        raise Unsupported("torch asks for more than one value a group")
    return torch.nn.functional.group_norm(x, num_groups, scale, bias, epsilon)


def rms_normalization(x: Tensor, scale: Tensor, *, axis: int, epsilon: float, stash_type: str) -> Tensor:
    _check_stash(x, stash_type)
    if scale.shape != x.shape[axis:] or scale.dtype != x.dtype:
        raise Unsupported("torch does not broadcast its scale, and its result has x's dtype")
    return torch.nn.functional.rms_norm(x, x.shape[axis:], scale, epsilon)


def lp_normalization(x: Tensor, *, axis: int, p: int) -> Tensor:
    # The least divisor is as small as the dtype allows, so that it acts on zero norms alone.
    least = 2.0**-24 if x.dtype == torch.float16 else torch.finfo(x.dtype).tiny
    return torch.nn.functional.normalize(x, p, axis, least)


def lrn(x: Tensor, *, size: int, alpha: float, beta: float, bias: float) -> Tensor:
    if size % 2 == 0:
        raise Unsupported("torch puts the extra channel of an even window before its centre")
    return torch.nn.functional.local_response_norm(x, size, alpha, beta, bias)
