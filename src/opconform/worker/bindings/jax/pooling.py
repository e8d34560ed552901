"""Pooling."""

from __future__ import annotations

from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from opconform.worker.adapter import Tensor, Unsupported
from opconform.worker.bindings.jax.convolution import padding
from opconform.worker.bindings.windows import decline, steps


def _reduced(x: Tensor, identity: float, combine: Any, window: dict[str, Any]) -> Tensor:
    decline(window, "ceil_mode")
    rank = x.ndim - 2
    strides, dilations = ((1, 1, *steps(window, name, rank)) for name in ("strides", "dilations"))
    start, kernel = np.array(identity, x.dtype), (1, 1, *window["kernel_shape"])
    return lax.reduce_window(x, start, combine, kernel, strides, padding(window, rank, 2), window_dilation=dilations)


def max_pool(x: Tensor, *, outputs: list[str | None], **window: Any) -> Tensor:
    if any(outputs[1:]):
        raise Unsupported("reduce_window gives no indices")
    return _reduced(x, np.iinfo(x.dtype).min if x.dtype.kind in "iu" else -np.inf, lax.max, window)


def average_pool(x: Tensor, *, count_include_pad: bool, **window: Any) -> Tensor:
    count = (
        int(np.prod(window["kernel_shape"])) if count_include_pad else _reduced(jnp.ones_like(x), 0, lax.add, window)
    )
    return _reduced(x, 0, lax.add, window) / count


def global_average_pool(x: Tensor) -> Tensor:
    return jnp.mean(x, tuple(range(2, x.ndim)), keepdims=True)


def global_max_pool(x: Tensor) -> Tensor:
    return jnp.max(x, tuple(range(2, x.ndim)), keepdims=True)
