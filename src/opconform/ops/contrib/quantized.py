"""Products with quantised weights that give floats."""

import numpy as np

from opconform.dtypes import Array
from opconform.numerics.approx import Approx, approx, contract, value_of
from opconform.numerics.kernel_output import NodeInfo, Output, require
from opconform.numerics.precision import working_dtype
from opconform.ops.quantization.linear import dynamic_quantize_linear
from opconform.ops.quantization.products import matmul_integer

_LEAST_BLOCK = 16
_DTYPE_OF_LEVEL = {2: "float16", 3: "bfloat16"}
_INT8_LEVEL = 4


def _one_value(parameter: Array | None) -> Array:
    require(parameter is None or (parameter.size == 1 and parameter.ndim <= 1), "a has one scale and one zero point")
    return np.zeros(()) if parameter is None else parameter.reshape(())


def _by_column(parameter: Array | None, b: Array) -> Array:
    if parameter is None or (parameter.size == 1 and parameter.ndim <= 1):
        return _one_value(parameter)
    require(parameter.shape == b.shape[-1:], "b has one value, or one for each column")
    return parameter


def _scaled_product(
    a: Array, a_zero: Array, a_scale: Approx, b: Array, b_zero: Array | None, b_scale: Array, bias: Array | None
) -> tuple[Approx, Array]:
    """The result, and where its sums pass 16 bits."""
    require(b.ndim == 2 and (bias is None or bias.shape == b.shape[1:]), "b is a matrix, and bias a row")
    sums = matmul_integer(a, b, a_zero, _by_column(b_zero, b))
    require(not np.any(sums.rules["overflow"]), "a sum overflows int32")
    y = approx(value_of(sums.value)).rounded() * (a_scale * _by_column(b_scale, b))
    return y if bias is None else y + bias, np.asarray(sums.rules["wide-sums"])


def matmul_integer_to_float(
    a: Array,
    b: Array,
    a_scale: Array,
    b_scale: Array,
    a_zero_point: Array | None,
    b_zero_point: Array | None,
    bias: Array | None,
) -> Output:
    scale = approx(_one_value(a_scale))
    y, wide = _scaled_product(a, _one_value(a_zero_point), scale, b, b_zero_point, b_scale, bias)
    return Output(y, {"wide-sums": wide, "per-column": b_scale.size > 1})


def dynamic_quantize_matmul(
    a: Array, b: Array, b_scale: Array, b_zero_point: Array | None, bias: Array | None
) -> Output:
    codes, scale, zero = dynamic_quantize_linear(a)
    step = approx(value_of(scale.value))
    # The scale is a rounded difference over 255.
    step = Approx(step.value, (step.rounded() / 1.0).error)
    whole = value_of(codes.value).astype(np.uint8)
    y, wide = _scaled_product(whole, value_of(zero.value), step, b, b_zero_point, b_scale, bias)
    assert codes.between
    # An element that lies next to a tie may get either code.
    doubt = (codes.between[1] - codes.between[0]) @ np.abs(b - _by_column(b_zero_point, b).astype(np.float64))
    error = y.error + doubt * step.value * np.abs(_by_column(b_scale, b))
    return Output(Approx(y.value, error), {"wide-sums": wide, "per-column": b_scale.size > 1})


def _unpacked(packed: Array, bits: int) -> Array:
    """Along the last axis, with a byte's low bits first."""
    shifts = np.arange(0, 8, bits, dtype=np.uint8)
    return ((packed.astype(np.uint8)[..., None] >> shifts) & (2**bits - 1)).reshape(*packed.shape[:-1], -1)


def _zero_points(given: Array | None, columns: int, blocks: int, bits: int) -> Array:
    if given is None:
        return np.full((columns, blocks), 2.0 ** (bits - 1))
    is_packed = given.dtype.kind != "f"
    width = -(-blocks * bits // 8) if is_packed else blocks
    require(given.shape in ((columns, width), (columns * width,)), "zero_points has one value for each block")
    rows = given.reshape(columns, width)
    return _unpacked(rows, bits)[:, :blocks].astype(np.float64) if is_packed else rows


def _at_accuracy_level(a: Array, level: int, block_size: int) -> Approx:
    """With the error of the rounding that the level allows."""
    if level in _DTYPE_OF_LEVEL:
        with working_dtype(_DTYPE_OF_LEVEL[level]):
            return approx(a).rounded()
    if level != _INT8_LEVEL or not a.size:
        return approx(a)
    peaks = np.maximum.reduceat(np.abs(a), np.arange(0, a.shape[-1], block_size), axis=-1)
    return Approx(a, peaks.repeat(block_size, -1)[..., : a.shape[-1]] / 254)


def matmul_nbits(
    a: Array,
    b: Array,
    scales: Array,
    zero_points: Array | None,
    g_idx: Array | None,
    bias: Array | None,
    *,
    K: int,
    N: int,
    bits: int,
    block_size: int,
    accuracy_level: int,
    node: NodeInfo,
) -> Output:
    require(bits in (2, 4, 8) and block_size >= _LEAST_BLOCK and block_size.bit_count() == 1, "the blocks are invalid")
    require(node.types["Z"] in ("uint8", node.dtype) or zero_points is None, "zero_points is packed, or like a")
    blocks = -(-K // block_size)
    require(min(K, N) > 0 and a.shape[-1:] == (K,), "the last axis of a has length K")
    require(b.shape == (N, blocks, block_size * bits // 8), "b has a row of blocks for each column")
    require(scales.shape in ((N, blocks), (N * blocks,)), "scales has one value for each block")
    require(bias is None or bias.shape == (N,), "bias has length N")
    block = np.arange(K) // block_size if g_idx is None else g_idx[:K]
    require(block.shape == (K,) and np.all((block >= 0) & (block < blocks)), "g_idx names a block for each row")
    codes = _unpacked(b, bits).reshape(N, -1)[:, :K]
    zeros, steps = _zero_points(zero_points, N, blocks, bits)[:, block], scales.reshape(N, blocks)[:, block]
    left = _at_accuracy_level(a, accuracy_level, block_size)
    y = contract(np.matmul, left, ((codes - zeros) * steps).T, terms=K, start=bias, extra_roundings=2, unit="matmul")
    # Kernels may multiply the codes as they are, and take the zero points' share off afterwards.
    with working_dtype("float32"):
        offsets = contract(np.matmul, a, (np.maximum(np.abs(zeros), 2 ** (bits - 1)) * steps).T, terms=K)
    return Output(Approx(y.value, y.error + 2 * offsets.error), {"ragged-block": K % block_size != 0})
