"""Ops that rescale a tensor by its own statistics."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def batch_normalization(
    x: Tensor,
    scale: Tensor,
    bias: Tensor,
    mean: Tensor,
    variance: Tensor,
    *,
    epsilon: float,
    momentum: float,
    training_mode: bool,
) -> Tensor:
    if training_mode:
        raise Unsupported("TensorFlow updates the running variance with the sample variance")
    if len(x.shape) in (4, 5) and x.dtype != tf.float64 and scale.dtype == mean.dtype == tf.float32:
        return tf.raw_ops.FusedBatchNormV3(
            x=x,
            scale=scale,
            offset=bias,
            mean=mean,
            variance=variance,
            epsilon=epsilon,
            data_format="NCHW" if len(x.shape) == 4 else "NCDHW",
            is_training=False,
        )[0]
    if not x.dtype == scale.dtype == mean.dtype:
        raise Unsupported("TensorFlow mixes dtypes only in its fused op")
    shape = [-1] + [1] * (len(x.shape) - 2)
    return tf.nn.batch_normalization(x, *(tf.reshape(each, shape) for each in (mean, variance, bias, scale)), epsilon)


def layer_normalization(
    x: Tensor,
    scale: Tensor,
    bias: Tensor | None,
    *,
    axis: int,
    epsilon: float,
    stash_type: str,
    outputs: list[str | None],
) -> list[Tensor]:
    if any(outputs[2:]):
        raise Unsupported("TensorFlow gives no inverse deviation")
    stashed = tf.cast(x, stash_type)
    mean, variance = tf.nn.moments(stashed, list(range(len(x.shape)))[axis:], keepdims=True)
    y = tf.cast(tf.nn.batch_normalization(stashed, mean, variance, None, None, epsilon), x.dtype) * scale
    return [y if bias is None else y + bias, mean]


def lp_normalization(x: Tensor, *, axis: int, p: int) -> Tensor:
    if p != 2:
        raise Unsupported("TensorFlow has only the 2-norm")
    # The least divisor is as small as the dtype allows, so that it acts on zero norms alone.
    least = {tf.float16: 2.0**-24, tf.float64: 2.0**-1022}.get(x.dtype, 2.0**-126)
    return tf.math.l2_normalize(x, axis, tf.constant(least, x.dtype))


def lrn(x: Tensor, *, size: int, alpha: float, beta: float, bias: float) -> Tensor:
    if len(x.shape) != 4 or size % 2 == 0:
        raise Unsupported("TensorFlow takes rank 4, and windows of odd size")
    last = tf.transpose(x, [0, 2, 3, 1])
    y = tf.raw_ops.LRN(input=last, depth_radius=size // 2, bias=bias, alpha=alpha / size, beta=beta)
    return tf.transpose(y, [0, 3, 1, 2])
