"""Calls a user's function on tensors that lie in memory of ours, to see how it uses that memory.

Reproducers copy these functions, so they use only NumPy and the standard library.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np

from opconform.worker.adapter import Array

LAYOUTS = {
    "transposed-input": ["transposed"],
    "sliced-input": ["padded rows", "every other"],
    "expanded-input": ["expanded"],
    "unaligned-input": ["unaligned"],
}
OF_BUFFERS = ["writes-in-bounds", "input-unchanged", "fresh-output", "output-written", "reads-in-bounds"]
REPEATED = "independent-calls"
GUARD_BYTES = 4096
POISON = 255
"""A float whose bytes are all this is NaN."""


def strides_of(x: Array, layout: str) -> list[int]:
    """In elements."""
    lengths = list(x.shape)
    if layout == "padded rows" and x.ndim > 1:
        lengths[-1] += 3
    order = range(x.ndim) if layout == "transposed" else reversed(range(x.ndim))
    strides, step = [0] * x.ndim, 2 if layout == "every other" else 1
    for axis in order:
        if not (layout == "expanded" and x.tobytes() == np.repeat(x.take([0], axis), x.shape[axis], axis).tobytes()):
            strides[axis], step = step, step * lengths[axis]
    return strides


def call_on(
    framework: Any,
    function: Callable[..., list[Any]],
    arrays: Sequence[Array],
    layout: str = "",
    around: int = 0,
    new: int = 0,
) -> Any:
    """`around` is the byte that lies around each input, and `new` the one that fills new tensors."""
    tensors, memories = [], []
    for x in arrays:
        strides = strides_of(x, layout if x.size else "")
        start = GUARD_BYTES + x.itemsize * (layout == "unaligned")
        # It has room for the whole tensor, so that a function which ignores strides reads nothing of another's.
        memory = np.full(2 * GUARD_BYTES + 4 * x.nbytes + 8 * x.itemsize, around, np.uint8)
        steps = [stride * x.itemsize for stride in strides]
        np.ndarray(x.shape, x.dtype, memory, start, steps)[...] = x
        is_own = np.zeros(memory.size, bool)
        np.ndarray((*x.shape, x.itemsize), bool, is_own, start, [*steps, 1])[...] = True
        storage, tensor = framework.placed(memory, x, start, strides)
        tensors.append(tensor)
        memories.append((storage, memory, is_own))
    with framework.allocating(new) as allocations:
        results = function(*tensors)
    changes = [(framework.to_array(storage) != before, is_own) for storage, before, is_own in memories]
    bands = [np.r_[each[:GUARD_BYTES], each[-GUARD_BYTES:]] for each in map(framework.to_array, allocations)]
    return SimpleNamespace(
        results=results,
        outputs=[np.array(framework.to_array(y)) for y in results],
        writes_input=any((changed & is_own).any() for changed, is_own in changes),
        writes_outside=any((changed & ~is_own).any() for changed, is_own in changes)
        or any((each != new).any() for each in bands),
    )


def shows_poison(plain: Sequence[Array], poisoned: Sequence[Array]) -> bool:
    """Whether an element has become NaN, or an integer has become the poison itself."""
    for a, b in zip(plain, poisoned, strict=False):
        poison = np.full(b.itemsize, POISON, np.uint8).view(b.dtype)[0]
        if a.shape == b.shape and ((a == a) & ((b != b) | ((b == poison) & (a != b)))).any():
            return True
    return False


def check(
    framework: Any, function: Callable[..., list[Any]], arrays: Sequence[Array], first: Any, rule: str
) -> Iterator[list[Array]]:
    """The outputs of further calls, which have to be right too. `first` is what came of a plain call.

    Raises AssertionError where it can tell that the rule is broken.
    """
    if rule == "writes-in-bounds":
        is_kept = (
            not first.writes_outside and not call_on(framework, function, arrays, "", POISON, POISON).writes_outside
        )
        assert is_kept, "it writes outside a tensor"
    if rule == "input-unchanged":
        assert not first.writes_input, "it writes to an input"
    if rule == "fresh-output":
        pairs = zip(first.results, call_on(framework, function, arrays).results, strict=False)
        assert not any(framework.overlap(a, b) for a, b in pairs), "two calls give outputs in the same memory"
    if rule == "output-written":
        outputs = call_on(framework, function, arrays, "", 0, POISON).outputs
        assert not shows_poison(first.outputs, outputs), "an output has elements from memory that was never written"
        yield outputs
    if rule == "reads-in-bounds":
        outputs = call_on(framework, function, arrays, "", POISON).outputs
        assert not shows_poison(first.outputs, outputs), "it reads outside an input"
        yield outputs
    if rule == REPEATED:
        yield call_on(framework, function, arrays).outputs
    for layout in LAYOUTS.get(rule, []):
        if layout == "unaligned" or any(x.size > 1 and strides_of(x, layout) != strides_of(x, "") for x in arrays):
            yield call_on(framework, function, arrays, layout).outputs
