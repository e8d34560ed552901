"""Linear quantisation, and products of quantised matrices."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def _parameters(
    x: Tensor, scale: Tensor, zero_point: Tensor | None, axis: int, block_size: int, dtype: str
) -> dict[str, Any]:
    if block_size or scale.dtype != tf.float32 or dtype not in ("int8", "uint8", "int32"):
        raise Unsupported(
            "the uniform ops take float32 scales, for a tensor or an axis, and int8, uint8 or int32 codes"
        )
    if scale.shape == (1,):
        raise Unsupported("a vector of scales has the length of its axis")
    return {
        "scales": scale,
        "zero_points": tf.zeros(scale.shape, tf.int32) if zero_point is None else tf.cast(zero_point, tf.int32),
        "quantization_axis": axis % len(x.shape) if len(scale.shape) else -1,
        "quantization_min_val": tf.as_dtype(dtype).min,
        "quantization_max_val": tf.as_dtype(dtype).max,
    }


def quantize_linear(
    x: Tensor,
    scale: Tensor,
    zero_point: Tensor | None,
    *,
    axis: int,
    block_size: int,
    precision: str | None,
    outputs: list[str],
    **_: Any,
) -> Tensor:
    if precision not in (None, "float32"):
        raise Unsupported("UniformQuantize works in float32")
    parameters = _parameters(x, scale, zero_point, axis, block_size, outputs[0])
    return tf.bitcast(tf.raw_ops.UniformQuantize(input=x, Tout=f"q{outputs[0]}", **parameters), outputs[0])


def dequantize_linear(
    x: Tensor, scale: Tensor, zero_point: Tensor | None, *, axis: int, block_size: int, outputs: list[str], **_: Any
) -> Tensor:
    parameters = _parameters(x, scale, zero_point, axis, block_size, x.dtype.name)
    return tf.raw_ops.UniformDequantize(input=tf.bitcast(x, f"q{x.dtype.name}"), Tout=outputs[0], **parameters)


def matmul_integer(a: Tensor, b: Tensor, a_zero_point: Tensor | None, b_zero_point: Tensor | None) -> Tensor:
    if a_zero_point is not None or b_zero_point is not None or min(len(a.shape), len(b.shape)) < 2:
        raise Unsupported("BatchMatMulV3 takes no zero points and no vectors")
    return tf.raw_ops.BatchMatMulV3(x=a, y=b, Tout=tf.int32)
