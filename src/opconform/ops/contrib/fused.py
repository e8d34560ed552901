"""Products and convolutions with a scale, a transpose or an activation fused in, and the forms of GELU."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.numerics import nonlinear
from opconform.numerics.approx import Approx, approx, contract, with_intermediate
from opconform.numerics.kernel_output import NodeInfo, Output, require
from opconform.ops.activation.kernels import gelu, swish
from opconform.ops.convolution.kernels import conv
from opconform.ops.linear.kernels import gemm, matmul

_PARAMETERS = {"LeakyRelu": 1, "Elu": 1, "HardSigmoid": 2, "Selu": 2, "Clip": 2}
# FastGelu's text has sqrt(2 / pi) and 0.044715 sqrt(2 / pi) to six places.
_FAST_GELU_AS_WRITTEN = (0.797885, 0.035677)


def _elu(x: Approx, alpha: float) -> Approx:
    return (
        nonlinear.clipped(x, 0, np.inf) + nonlinear.near_one(nonlinear.clipped(x, -np.inf, 0).apply(np.expm1)) * alpha
    )


def _activated(x: Approx, activation: str | None, parameters: Sequence[float]) -> Approx:
    require(len(parameters) >= _PARAMETERS.get(activation or "", 0), f"{activation} lacks a parameter")
    match activation:
        case None:
            return x
        case "Relu":
            return nonlinear.clipped(x, 0, np.inf)
        case "Clip":
            require(parameters[0] <= parameters[1], "the ends of a Clip are in the wrong order")
            return nonlinear.clipped(x, parameters[0], parameters[1])
        case "LeakyRelu":
            return nonlinear.clipped(x, 0, np.inf) + nonlinear.clipped(x, -np.inf, 0) * parameters[0]
        case "HardSigmoid":
            return nonlinear.clipped(x * parameters[0] + parameters[1], 0, 1)
        case "Sigmoid":
            return nonlinear.sigmoid(x)
        case "Tanh":
            return nonlinear.tanh(x)
        case "Softsign":
            return x.apply(lambda z: z / (1 + np.abs(z)))
        case "Softplus":
            return nonlinear.near_one(x.apply(lambda z: np.logaddexp(0, z)))
        case "Elu":
            return _elu(x, parameters[0])
    require(activation == "Selu", f"the activation {activation} is not covered")
    return _elu(x, parameters[0]) * parameters[1]


def _transposed(x: Array, last_two: int, batch: int) -> Array:
    if batch:
        x = np.moveaxis(x, 0, -2)
    return x.swapaxes(-1, -2) if last_two and x.ndim > 1 else x


def fused_matmul(
    a: Array, b: Array, *, alpha: float, transA: int, transB: int, transBatchA: int, transBatchB: int
) -> Output:
    require(not (transBatchA or transBatchB) or a.ndim == b.ndim > 2, "only stacks of one rank have batches to move")
    a, b = _transposed(a, transA, transBatchA), _transposed(b, transB, transBatchB)
    plain = matmul(a, b)
    if alpha == 1:
        return plain
    # alpha may be rounded to the dtype, and applied first or last.
    y = contract(np.matmul, approx(a) * approx(alpha).rounded(), b, terms=a.shape[-1], unit="matmul")
    return Output(with_intermediate(y, np.nan_to_num(np.abs(a)) @ np.nan_to_num(np.abs(b))), plain.rules)


def fused_gemm(
    a: Array,
    b: Array,
    c: Array | None,
    *,
    activation: str | None,
    activation_alpha: float | None,
    activation_beta: float | None,
    activation_gamma: float | None,
    node: NodeInfo,
    **scales_and_transposes: Any,
) -> Output:
    require(activation is not None, "there is no activation")
    product = gemm(a, b, c, node=node, **scales_and_transposes)
    second = activation_gamma if activation == "Selu" else activation_beta
    parameters = [each for each in (activation_alpha, second) if each is not None]
    return Output(_activated(approx(product.value), activation, parameters))


def fused_conv(
    x: Array,
    w: Array,
    bias: Array | None,
    z: Array | None,
    *,
    activation: str | None,
    activation_params: Sequence[float] | None,
    node: NodeInfo,
    **attributes: Any,
) -> Output:
    plain = conv(x, w, bias, node=node, **attributes)
    y = approx(plain.value)
    if z is not None:
        require(z.shape == y.shape, "z has the shape of y")
        # z may be the first value of the accumulator, so that every addition rounds at its size.
        y = y + contract(np.multiply, z, 1.0, terms=w[0].size + 1)
    return replace(plain, value=_activated(y, activation, activation_params or ()))


def contrib_gelu(x: Array, *, node: NodeInfo) -> Output:
    return replace(gelu(x, approximate="none", node=node), rules={})


def _with_bias(x: Array, bias: Array | None) -> Array:
    require(bias is None or (x.ndim and bias.shape == x.shape[-1:]), "bias is as long as the last axis")
    return x if bias is None else x + bias


def bias_gelu(x: Array, bias: Array, *, node: NodeInfo) -> Output:
    return contrib_gelu(_with_bias(x, bias), node=node)


def fast_gelu(x: Array, bias: Array | None, *, node: NodeInfo) -> Output:
    x = _with_bias(x, bias)
    linear, cubic = _FAST_GELU_AS_WRITTEN
    as_written = x * nonlinear.logistic(2 * (linear * x + cubic * x * x * x))
    return replace(gelu(x, approximate="tanh", node=node), rules={}, alternatives=[as_written])


def quick_gelu(x: Array, *, alpha: float) -> Output:
    return replace(swish(x, alpha=alpha), rules={})
