"""Conversions between dtypes."""

from __future__ import annotations

import jax

from opconform.worker.adapter import Tensor


def cast(x: Tensor, *, to: str) -> Tensor:
    return jax.lax.convert_element_type(x, to)
