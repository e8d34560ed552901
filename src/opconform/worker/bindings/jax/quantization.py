"""Products of quantised matrices."""

from __future__ import annotations

import jax

from opconform.worker.adapter import Tensor, Unsupported


def matmul_integer(a: Tensor, b: Tensor, a_zero_point: Tensor | None, b_zero_point: Tensor | None) -> Tensor:
    if a_zero_point is not None or b_zero_point is not None:
        raise Unsupported("matmul takes no zero points")
    return jax.numpy.matmul(a, b, preferred_element_type="int32")
