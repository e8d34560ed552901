"""Conversions between dtypes."""

from __future__ import annotations

import jax

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.conversion import plain_conversion


def cast(x: Tensor, *, to: str, saturate: bool, round_mode: str) -> Tensor:
    plain_conversion(to, saturate, round_mode)
    return jax.lax.convert_element_type(x, to)


def bit_cast(x: Tensor, *, to: str) -> Tensor:
    if "bool" in (to, x.dtype.name):
        raise Unsupported("bitcast_convert_type takes no bool")
    return jax.lax.bitcast_convert_type(x, to)
