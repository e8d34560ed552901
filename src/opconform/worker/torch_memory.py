"""What the checks on buffers need of torch."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from opconform.worker.adapter import Array, Tensor
from opconform.worker.adapters.torch import to_array, to_tensor
from opconform.worker.buffer_checks import GUARD_BYTES


def placed(memory: Array, like: Array, start: int, strides: list[int]) -> tuple[Tensor, Tensor]:
    storage = torch.tensor(memory)
    return storage, storage.view(to_tensor(like.ravel()[:0]).dtype).as_strided(
        like.shape, strides, start // like.itemsize
    )


@contextlib.contextmanager
def allocating(fill: int) -> Iterator[list[Tensor]]:
    """Inside, torch.empty and its like give memory of this byte, with a guard band at each end. So do C++'s."""
    allocations = []

    class Guarded(TorchDispatchMode):  # type: ignore[misc]
        def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
            like = op(*args, **(kwargs or {}))
            if (
                op.overloadpacket.__name__.removeprefix("new_") not in ("empty", "empty_like", "empty_strided")
                or not like.numel()
            ):
                return like
            size = like.untyped_storage().nbytes() + 2 * GUARD_BYTES
            allocations.append(torch.full([size], fill, dtype=torch.uint8, device=like.device))
            return allocations[-1].view(like.dtype).as_strided(like.shape, like.stride(), GUARD_BYTES // like.itemsize)

    with Guarded():
        yield allocations


def overlap(a: Tensor, b: Tensor) -> bool:
    is_comparable = torch.is_tensor(a) and torch.is_tensor(b) and a.numel() and b.numel()
    return bool(is_comparable and a.data_ptr() == b.data_ptr())


def from_torch(result: Any) -> Array:
    return to_array(result) if torch.is_tensor(result) else result


def memory_functions() -> Any:
    return SimpleNamespace(placed=placed, allocating=allocating, to_array=from_torch, overlap=overlap)
