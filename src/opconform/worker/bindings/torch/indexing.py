"""Ops that read or write elements at positions that a tensor names."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def _from_zero_up(indices: Tensor) -> Tensor:
    if bool((indices < 0).any()):
        raise Unsupported("this op of torch takes no negative index")
    return indices


def gather(x: Tensor, indices: Tensor, *, axis: int) -> Tensor:
    picked = torch.index_select(x, axis, _from_zero_up(indices).reshape(-1))
    return picked.reshape([*x.shape[:axis], *indices.shape, *x.shape[axis:][1:]])


def gather_elements(x: Tensor, indices: Tensor, *, axis: int) -> Tensor:
    return torch.gather(x, axis, _from_zero_up(indices))


def gather_nd(x: Tensor, indices: Tensor, *, batch_dims: int) -> Tensor:
    if batch_dims:
        raise Unsupported("torch's indexing has no batch axes")
    if len(indices.shape) == 1 and indices.shape[0]:
        # torch reads an index of rank 0 as a Python number, which cannot be traced.
        return x[indices[None].unbind(-1)][0]
    return x[indices.unbind(-1)]


def scatter_elements(x: Tensor, indices: Tensor, updates: Tensor, *, axis: int, reduction: str) -> Tensor:
    if reduction == "none":
        return torch.scatter(x, axis, _from_zero_up(indices), updates)
    name = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}[reduction]
    return torch.scatter_reduce(x, axis, _from_zero_up(indices), updates, name)


def scatter_nd(x: Tensor, indices: Tensor, updates: Tensor, *, reduction: str) -> Tensor:
    if reduction not in ("none", "add") or indices.shape[-1] == 0:
        raise Unsupported("index_put replaces or adds, along one axis or more")
    return torch.index_put(x, indices.unbind(-1), updates, accumulate=reduction == "add")


def compress(x: Tensor, condition: Tensor, *, axis: int | None) -> Tensor:
    source = x.reshape(-1) if axis is None else x.movedim(axis, 0)
    if len(condition) != len(source):
        raise Unsupported("a mask is as long as its axis")
    return source[condition].movedim(0, axis or 0)


def nonzero(x: Tensor) -> Tensor:
    return torch.nonzero(x).T


def one_hot(indices: Tensor, depth: float | list[float], values: Tensor, *, axis: int) -> Tensor:
    classes = int(depth[0] if isinstance(depth, list) else depth)
    if indices.dtype != torch.int64 or bool(((indices < 0) | (indices >= classes)).any()):
        raise Unsupported("torch's one_hot takes int64 indices that name a class")
    return values[torch.nn.functional.one_hot(indices, classes).movedim(-1, axis)]
