"""Losses over class labels."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def _loss(op: Tensor, x: Tensor, target: Tensor, weight: Tensor | None, ignore: int | None, reduction: str) -> Tensor:
    if target.dtype != torch.int64:
        raise Unsupported("torch takes classes as int64")
    return op(x, target, weight, reduction=reduction, **({} if ignore is None else {"ignore_index": ignore}))


def negative_log_likelihood_loss(
    x: Tensor, target: Tensor, weight: Tensor | None, *, ignore_index: int | None, reduction: str
) -> Tensor:
    return _loss(torch.nn.functional.nll_loss, x, target, weight, ignore_index, reduction)


def softmax_cross_entropy_loss(
    x: Tensor, target: Tensor, weight: Tensor | None, *, ignore_index: int | None, reduction: str, outputs: list[str]
) -> Tensor:
    if any(outputs[1:]):
        raise Unsupported("torch gives no log_prob")
    return _loss(torch.nn.functional.cross_entropy, x, target, weight, ignore_index, reduction)
