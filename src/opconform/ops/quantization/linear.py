"""Linear quantisation and its inverse."""

from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics.approx import approx
from opconform.numerics.kernel_output import NodeInfo, Output, RuleMasks, axis_of, require
from opconform.ops.conversion.kernels import narrow_float

# As for Div: enough for multiplying by a reciprocal.
_DIVISION_ULPS = 2.5


def is_power_of_two(x: Array) -> Array:
    return np.abs(np.frexp(x)[0]) == 0.5


def _is_tie(x: Array) -> Array:
    # This is several times quicker than a remainder.
    return np.abs(x - np.rint(x)) == 0.5


def quantized(quotient: Array, interval: tuple[Array, Array], zero: Array, dtype: str, saturate: bool = True) -> Output:
    """A quotient's code. Rounding errors can put the quotient anywhere in `interval`, so each code there is right."""
    if dtypes.is_float(dtype):
        return _float_codes(quotient, interval, zero, dtype, saturate)
    low, high = dtypes.integer_range(dtype)
    unclipped = np.rint(quotient) + zero
    least, most = (np.clip(np.rint(end) + zero, low, high) for end in interval)
    rules = {"saturation": (unclipped < low) | (unclipped > high)}
    # Whoever adds the zero point first, in float32, meets a tie in a quotient that is only close to one.
    tied = _is_tie(quotient) | _is_tie(dtypes.round_to(quotient + zero, "float32"))
    rules["ties-to-even"] = tied & ~rules["saturation"]
    unknown = np.isnan(quotient)
    code = np.clip(np.where(unknown, zero, unclipped), low, high).astype(np.int64)
    return Output(
        code, rules, unspecified=unknown, between=(least, most), overridden={"large-integers": rules["saturation"]}
    )


def _float_codes(quotient: Array, interval: tuple[Array, Array], zero: Array, dtype: str, saturate: bool) -> Output:
    def code(value: Array) -> Array:
        return narrow_float(value, dtype, saturate)

    past = np.abs(quotient + zero) > dtypes.float_format(dtype).max
    ends = [code(end + zero) for end in interval]
    # The text can be read as rounding the quotient to the dtype before the zero point is added.
    alternatives = [*ends, *(code(code(end) + zero) for end in interval if np.any(zero))]
    if dtype.endswith("fnuz"):
        # Cast's tables, to which the text points, changed their answer for this at opset 24.
        alternatives.append(np.where(np.isinf(interval[0]) | np.isinf(interval[1]), np.nan, ends[0]))
    return Output(
        code(quotient + zero),
        {"saturation": past, "float-codes": (zero == 0) & ~past, "float-zero-point": zero != 0},
        alternatives=alternatives,
        unspecified=np.isnan(quotient) & (dtype == "float4_e2m1fn"),
        between=(ends[0], ends[1]),
        overridden={"nan": ~np.isnan(quotient)},
    )


def _per_element(
    x: Array, scale: Array, zero: Array | None, axis: int, block_size: int, node: NodeInfo
) -> tuple[Array, Array, RuleMasks]:
    """The scale and zero point of each element of x, and the rules of their granularity."""
    zero = np.zeros(scale.shape) if zero is None else zero.astype(np.float64)
    scale = scale.astype(np.float64)
    require(np.all(np.isfinite(scale) & (scale != 0)) and np.isfinite(zero).all(), "a scale is finite and not 0")
    if scale.size == zero.size == 1 and max(scale.ndim, zero.ndim) <= 1 and not block_size:
        return scale.reshape(()), zero.reshape(()), {"loose-granularity": scale.ndim + zero.ndim > 0}
    require(zero.shape == scale.shape, "the scale and the zero point have one shape")
    require(not node.before(13), "there is only one scale before opset 13")
    axis = axis_of(axis, x.ndim)
    if not block_size:
        require(scale.shape == (x.shape[axis],), "there is one scale for each position on the axis")
        shape = (-1,) + (1,) * (x.ndim - 1 - axis)
        return scale.reshape(shape), zero.reshape(shape), {"per-axis": True, "loose-granularity": x.ndim == 1}
    blocks = (*x.shape[:axis], -(-x.shape[axis] // block_size), *x.shape[axis + 1 :])
    require(block_size > 0 and scale.shape == blocks, "there is one scale for each block")
    block = np.arange(x.shape[axis]) // block_size
    return scale.take(block, axis), zero.take(block, axis), {"blocked": True, "loose-granularity": x.ndim == 1}


def _quotient_interval(x: Array, scale: Array, zero: Array, working: str, code_dtype: str) -> tuple[Array, Array]:
    """The least and the most that x / scale can be, if it is computed in the dtype `working`."""
    form = dtypes.float_format(working)
    quotient = x / scale
    narrowed = dtypes.widen(dtypes.round_to(x, working)) / dtypes.widen(dtypes.round_to(scale, working))
    # Dividing by a power of two is exact by any method, unless the quotient underflows.
    exact = is_power_of_two(scale) & (np.abs(narrowed) >= form.smallest_normal)
    slack = np.where(exact | np.isinf(narrowed), 0, _DIVISION_ULPS * form.ulp(narrowed))
    if dtypes.is_float(code_dtype):
        slack = slack + np.where((zero != 0) & np.isfinite(narrowed), form.ulp(narrowed + zero), 0)
    low, high = np.fmin(quotient, narrowed - slack), np.fmax(quotient, narrowed + slack)
    return np.where(low < -form.max, -np.inf, low), np.where(high > form.max, np.inf, high)


def quantize_linear(
    x: Array,
    scale: Array,
    zero_point: Array | None,
    *,
    axis: int,
    block_size: int,
    output_dtype: str | None,
    precision: str | None,
    saturate: bool,
    node: NodeInfo,
) -> Output:
    dtype, scale_dtype = node.types["Q"], node.types["S"]
    require(zero_point is not None or dtype == (output_dtype or "uint8"), "nothing names the dtype of y")
    require(node.before(19) or not node.before(23) or scale_dtype == node.dtype, "x and the scale share a dtype")
    scale, zero, rules = _per_element(x, scale, zero_point, axis, block_size, node)
    x = x.astype(np.float64)
    working = next(name for name in (precision, scale_dtype, node.dtype, "float32") if name in dtypes.FLOATS)
    out = quantized(x / scale, _quotient_interval(x, scale, zero, working, dtype), zero, dtype, saturate)

    form = dtypes.float_format(working)
    rules |= {
        "integer-scale": scale_dtype == "int32",
        "infinity": np.isinf(x),
        "subnormal": (np.abs(scale) < form.smallest_normal) | (np.abs(scale) * form.smallest_normal > 1),
    }
    return replace(out, rules={**out.rules, **rules})


def dequantize_linear(
    x: Array,
    scale: Array,
    zero_point: Array | None,
    *,
    axis: int,
    block_size: int,
    output_dtype: str | None,
    node: NodeInfo,
) -> Output:
    require(node.types["U"] == (output_dtype or node.types["S"]), "y has the dtype of the scale unless told")
    scale, zero, rules = _per_element(x, scale, zero_point, axis, block_size, node)
    require(node.dtype != "int32" or not zero.any(), "int32 has no zero point")
    y = approx(x - zero).rounded() * approx(scale).rounded()
    if dtypes.is_float(node.dtype):
        rules["float-zero-point"] = zero != 0
    # The text gives the difference no dtype, so x and the zero point may each be converted to y's first.
    too_large = np.maximum(np.abs(x.astype(np.float64)), np.abs(zero)) > dtypes.float_format(node.types["U"]).max
    return Output(y, rules, unspecified=too_large & np.isfinite(x), floor=np.abs(zero * scale))


def dynamic_quantize_linear(x: Array) -> tuple[Output, Output, Output]:
    require(x.size and np.isfinite(x).all(), "x has no finite range")
    form, least = dtypes.float_format("float32"), min(x.min(), 0)
    span = max(x.max(), 0) - least
    require(span <= form.max and not 0 < span < 255 * form.smallest_normal, "float32 cannot hold the scale")
    scale = np.asarray(span / 255 or 1, np.float64)
    # The scale carries a subtraction and a division, and each quotient one division more.
    relative_error = 0 if is_power_of_two(scale) else (1 + 2 * _DIVISION_ULPS) * form.eps
    steps, zero = x / scale, -least / scale
    zeros = np.rint(zero * (1 - relative_error)), np.rint(zero * (1 + relative_error))
    low = np.clip(np.rint(steps - relative_error * np.abs(steps)) + zeros[0], 0, 255)
    high = np.clip(np.rint(steps + relative_error * np.abs(steps)) + zeros[1], 0, 255)
    tied = np.bool_(zero % 1 == 0.5)
    rules = {"all-zero": np.asarray(span == 0), "ties-to-even": np.asarray(tied | _is_tie(steps))}
    return (
        Output(np.clip(np.rint(steps) + np.rint(zero), 0, 255), rules, between=(low, high)),
        Output(scale, {"all-zero": rules["all-zero"]}),
        Output(np.rint(zero), {"ties-to-even": tied}, between=zeros),
    )
