"""Ops that reduce axes to one element."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.axes import reduced_axes


def _dims(x: Tensor, axes: list[int] | None, noop_with_empty_axes: bool) -> list[int]:
    if noop_with_empty_axes and not axes:
        raise Unsupported("torch takes an empty list as every axis")
    return reduced_axes(x, axes, noop_with_empty_axes)


def _floats(x: Tensor) -> Tensor:
    if not x.is_floating_point():
        raise Unsupported("torch has no integer result for this op")
    return x


def reduce_sum(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return torch.sum(x, _dims(x, axes, noop_with_empty_axes), keepdims, dtype=x.dtype)


def reduce_mean(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return torch.mean(_floats(x), _dims(x, axes, noop_with_empty_axes), keepdims)


def reduce_max(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return torch.amax(x, _dims(x, axes, noop_with_empty_axes), keepdims)


def reduce_min(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return torch.amin(x, _dims(x, axes, noop_with_empty_axes), keepdims)


def reduce_l1(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return torch.linalg.vector_norm(_floats(x), 1, _dims(x, axes, noop_with_empty_axes), keepdims)


def reduce_l2(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return torch.linalg.vector_norm(_floats(x), 2, _dims(x, axes, noop_with_empty_axes), keepdims)


def reduce_log_sum_exp(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    return torch.logsumexp(_floats(x), _dims(x, axes, noop_with_empty_axes) or [0], keepdims)


def reduce_prod(x: Tensor, axes: list[int] | None, *, keepdims: bool, noop_with_empty_axes: bool) -> Tensor:
    dims = _dims(x, axes, noop_with_empty_axes)
    if len(dims) == 1:
        return torch.prod(x, dims[0], keepdims, dtype=x.dtype)
    if len(dims) < x.ndim:
        raise Unsupported("torch multiplies along one axis or all")
    return torch.prod(x, dtype=x.dtype).reshape([1] * x.ndim if keepdims else [])


def argmax(x: Tensor, *, axis: int, keepdims: bool, select_last_index: bool) -> Tensor:
    if select_last_index:
        raise Unsupported("torch cannot choose the last of a tie")
    return torch.argmax(x, axis, keepdims)


def argmin(x: Tensor, *, axis: int, keepdims: bool, select_last_index: bool) -> Tensor:
    if select_last_index:
        raise Unsupported("torch cannot choose the last of a tie")
    return torch.argmin(x, axis, keepdims)
