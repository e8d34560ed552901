"""torch's own ways to pool and to resize."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import partial, reduce

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics.approx import Approx, accumulate, approx, contract
from opconform.numerics.kernel_output import NodeInfo, Output, RuleMasks, require


def _require_image(x: Array, lengths: Sequence[float]) -> None:
    require(1 <= len(lengths) == x.ndim - 2 <= 3, "x must have 1 to 3 spatial axes, with a length given for each")
    require(0 not in x.shape[1:] and min(lengths) > 0, "only the batch may be empty")


def _folded(fold: np.ufunc, x: Array, windows: Sequence[Sequence[range]]) -> Array:
    """`windows` has those of each spatial axis."""
    for axis, own in enumerate(windows, 2):
        x = np.stack([fold.reduce(x.take(window, axis), axis) for window in own], axis)
    return x


def _window_sums(x: Array, windows: Sequence[Sequence[range]]) -> tuple[Approx, Array]:
    sizes = reduce(np.multiply.outer, [np.array([len(window) for window in own]) for own in windows])
    return accumulate(
        lambda array: _folded(np.add, array, windows), x, terms=sizes, extra_roundings=2 * len(windows)
    ), sizes


def _adaptive_windows(x: Array, counts: Sequence[int]) -> tuple[list[list[range]], RuleMasks]:
    _require_image(x, counts)
    pairs = list(zip(x.shape[2:], counts, strict=True))
    windows = [[range(i * length // n, -(-(i + 1) * length // n)) for i in range(n)] for length, n in pairs]
    return windows, {"uneven-windows": any(length % n for length, n in pairs)}


def adaptive_average_pool(x: Array, *, output_size: Sequence[int]) -> Output:
    windows, rules = _adaptive_windows(x, output_size)
    sums, sizes = _window_sums(x, windows)
    return Output(sums / sizes, rules)


def adaptive_max_pool(x: Array, *, output_size: Sequence[int]) -> Output:
    windows, rules = _adaptive_windows(x, output_size)
    return Output(_folded(np.maximum, x, windows), rules)


def sum_pool(
    x: Array,
    *,
    kernel_shape: Sequence[int],
    strides: Sequence[int],
    padding: Sequence[int],
    divisor: int,
    count_include_pad: bool,
) -> Approx:
    _require_image(x, kernel_shape)
    require(len(strides) == len(padding) == len(kernel_shape) > 1 and divisor, "it needs two or three spatial axes")
    windows = []
    for length, kernel, stride, pad in zip(x.shape[2:], kernel_shape, strides, padding, strict=True):
        require(
            0 <= 2 * pad <= kernel <= length and stride > 0, "the kernel must fit the image, and be twice the padding"
        )
        starts = range(-pad, length + pad - kernel + 1, stride)
        windows.append([range(max(start, 0), min(start + kernel, length)) for start in starts])
    return _window_sums(x, windows)[0] / divisor


def _along(axis: int, x: Array, matrix: Array) -> Array:
    return (x.swapaxes(axis, -1) @ matrix).swapaxes(axis, -1)


def _blend(x: Approx, axis: int, coordinates: Array, dtype: str) -> Approx:
    length = x.shape[axis]
    distances = np.abs(np.arange(length)[:, None] - np.clip(coordinates, 0, length - 1))
    # A coordinate is a few roundings off, and each weight is off by as much.
    slip = 4 * dtypes.float_format("float64" if dtype == "float64" else "float32").eps * (coordinates + 1)
    weights = Approx(np.maximum(1 - distances, 0), np.where(distances <= 1 + slip, slip, 0))
    return contract(partial(_along, axis), x, weights, terms=2, extra_roundings=2)


def interpolate(
    x: Array,
    *,
    scale_factor: Sequence[float],
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    node: NodeInfo,
) -> Output:
    _require_image(x, scale_factor)
    require(mode == "linear" or not align_corners, "only linear takes align_corners")
    counts = [math.floor(length * factor) for length, factor in zip(x.shape[2:], scale_factor, strict=True)]
    require(min(counts) > 0 and np.isfinite(x).all(), "the result must not be empty, and x must be finite")
    if mode == "area":
        return Output(adaptive_average_pool(x, output_size=counts).value)
    y = approx(x)
    rules: RuleMasks = dict.fromkeys(("given-factor", "shortcut-length", "coordinate-edge"), False)
    for axis, (length, count, factor) in enumerate(zip(x.shape[2:], counts, scale_factor, strict=True), 2):
        step = Fraction(length, count) if recompute_scale_factor or align_corners else 1 / Fraction(factor)
        if step != Fraction(length, count):
            rules["shortcut-length" if count in (length, 2 * length) else "given-factor"] = True
        centres = [(i + Fraction(mode != "nearest", 2)) * step for i in range(count)]
        if mode == "linear":
            coordinates = np.linspace(0, length - 1, count) if align_corners else np.array(centres, float) - 0.5
            y = _blend(y, axis, coordinates, node.dtype)
            continue
        is_edge = np.array([float(step) != step and centre % 1 == 0 < centre for centre in centres])
        rules["coordinate-edge"] = rules["coordinate-edge"] | is_edge.reshape(-1, *[1] * (x.ndim - axis - 1))
        y = y.moved(partial(np.take, indices=[min(int(centre), length - 1) for centre in centres], axis=axis))
    return Output(y if mode == "linear" else y.value, rules)
