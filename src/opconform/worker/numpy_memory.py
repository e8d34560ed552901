"""What the checks on buffers need of NumPy."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any
from unittest import mock

import numpy as np

from opconform.worker.adapter import Array
from opconform.worker.buffer_checks import GUARD_BYTES


def aligned_bytes(size: int) -> Array:
    spare = np.zeros(size + 64, np.uint8)
    return spare[-spare.ctypes.data % 64 :][:size]


def placed(memory: Array, like: Array, start: int, strides: list[int]) -> tuple[Array, Array]:
    storage = aligned_bytes(memory.size)
    storage[:] = memory
    return storage, np.ndarray(like.shape, like.dtype, storage, start, [stride * like.itemsize for stride in strides])


@contextlib.contextmanager
def allocating(fill: int) -> Iterator[list[Array]]:
    """Inside, np.empty and np.empty_like give memory of this byte, with a guard band at each end."""
    allocations = []

    def guarded(allocate: Any) -> Any:
        def allocate_guarded(*arguments: Any, **keywords: Any) -> Array:
            like = allocate(*arguments, **keywords)
            if like.dtype.hasobject or type(like) is not np.ndarray or not like.size:
                return like
            allocations.append(aligned_bytes(like.nbytes + 2 * GUARD_BYTES))
            allocations[-1][:] = fill
            return np.ndarray(like.shape, like.dtype, allocations[-1], GUARD_BYTES, like.strides)

        return allocate_guarded

    with mock.patch.multiple(np, empty=guarded(np.empty), empty_like=guarded(np.empty_like)):
        yield allocations


def memory_functions() -> Any:
    return SimpleNamespace(placed=placed, allocating=allocating, to_array=np.asarray, overlap=np.may_share_memory)
