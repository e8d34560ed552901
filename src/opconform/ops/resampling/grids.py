"""Sampling at a grid of normalised positions, and making such a grid."""

import itertools
from dataclasses import dataclass
from functools import reduce

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.numerics.approx import Approx, contract
from opconform.numerics.kernel_output import NodeInfo, Output, require
from opconform.numerics.precision import unit_roundoff
from opconform.numerics.sampling import carried_share, slopes
from opconform.ops.resampling.filters import STEEPEST, keys, triangle

_TAPS = {"nearest": 1, "linear": 2, "cubic": 4}


def _padded(index: Array, length: int, padding_mode: str, align_corners: bool) -> tuple[Array, Array]:
    """The element that stands at each whole position, and whether it counts."""
    if padding_mode == "reflection":
        period = max(2 * length - 2, 1) if align_corners else 2 * length
        index = index % period
        index = np.minimum(index, (period if align_corners else period - 1) - index)
    inside = np.clip(index, 0, length - 1)
    return inside.astype(np.intp), (inside == index) | (padding_mode != "zeros")


def _gathered(x: Array, places: list[Array], padding_mode: str, align_corners: bool) -> Array:
    """x at whole positions, one array of them for each spatial axis. The channels come last."""
    indices, counted = [], []
    for place, length in zip(places, x.shape[2:], strict=True):
        index, counts = _padded(place, length, padding_mode, align_corners)
        indices.append(index)
        counted.append(counts)
    batch = np.arange(len(x)).reshape(-1, *[1] * (places[0].ndim - 1))
    taken = np.moveaxis(x, 1, -1)[(batch, *indices)]
    return np.where(reduce(np.logical_and, counted)[..., None], taken, x.dtype.type(0))


@dataclass(frozen=True)
class _Points:
    """Where a grid samples the image."""

    coordinates: Array
    """In elements of the image, as (N, points, axes)."""
    error: Array
    """How far rounding can move each coordinate."""
    eps: float
    grid_shape: tuple[int, ...]
    padding_mode: str
    align_corners: bool

    def gather(self, x: Array, places: Array) -> Array:
        return _gathered(x, list(np.moveaxis(places, -1, 0)), self.padding_mode, self.align_corners)

    def as_image(self, values: Array) -> Array:
        """From (N, points, C) to (N, C, D1, ...)."""
        return np.moveaxis(values, -1, 1).reshape(len(values), -1, *self.grid_shape)

    def on_any_axis(self, mask: Array) -> Array:
        return self.as_image(np.asarray(mask.any(-1, keepdims=True)))


def grid_sample(x: Array, grid: Array, *, mode: str, padding_mode: str, align_corners: bool, node: NodeInfo) -> Output:
    require(mode == "nearest" or mode.startswith("bi") == node.before(20), f"the opset has no mode {mode}")
    mode, rank = mode.removeprefix("bi"), x.ndim - 2
    require(rank >= 1 and (rank == 2 or not node.before(20)), "x has 2 spatial axes, or from opset 20 any number")
    require(grid.ndim == x.ndim and grid.shape[-1] == rank and len(grid) == len(x), "the grid does not fit x")
    require(min(x.shape[2:]) > 0 and np.isfinite(grid).all(), "there is nothing to sample")
    lengths, shape = np.array(x.shape[2:]), (len(x), x.shape[1], *grid.shape[1:-1])
    if 0 in shape:
        return Output(np.zeros(shape, x.dtype))
    positions = grid.reshape(len(x), -1, rank)[..., ::-1]
    # -1 and 1 are the centres of the outer elements with align_corners, and otherwise their outer edges.
    along = (positions + 1) * (lengths - 1) / 2 if align_corners else ((positions + 1) * lengths - 1) / 2
    eps = max(dtypes.float_format(name if dtypes.is_float(name) else "float32").eps for name in node.types.values())
    error = eps * (np.abs(positions) + 1) * lengths
    if padding_mode != "reflection":
        error = np.where(np.abs(along - lengths / 2) - error > lengths / 2 + 3, 0, error)
        along = np.clip(along, -4, lengths + 3)

    points = _Points(along, error, eps, grid.shape[1:-1], padding_mode, align_corners)
    rules = {padding_mode: points.on_any_axis((along < 0) | (along > lengths - 1))}
    if mode == "nearest":
        return _sample_nearest(x, points, positions, rules)
    return _sample_interpolated(x, points, mode, rules, node.dtype)


def _sample_nearest(x: Array, points: _Points, positions: Array, rules: dict[str, Array]) -> Output:
    along = points.coordinates
    # Positions with few bits are exact in float32, and so are their ties. Reflection may flip which way is even.
    tie = (along % 1 == 0.5) & (64 * positions % 1 == 0) & (np.abs(positions) < 1) & (points.eps < 1e-6)
    error = np.where(tie, 0, points.error)

    def nearest(coordinates: Array) -> Array:
        return points.as_image(points.gather(x, np.rint(coordinates)))

    alternatives = []
    if np.any(np.rint(along - error) != np.rint(along + error)):
        for signs in itertools.product((-1, 1), repeat=x.ndim - 2):
            alternatives.append(nearest(along + np.array(signs) * error))
    rules = rules | {"ties-to-even": points.on_any_axis(tie)}
    return Output(nearest(along), rules, alternatives=alternatives, unspecified=points.on_any_axis(error >= 0.5))


def _sample_interpolated(x: Array, points: _Points, mode: str, rules: dict[str, Array], dtype: str) -> Output:
    require(dtype != "bool", "bools cannot be blended")
    along, rank = points.coordinates, x.ndim - 2
    finite, taps = np.isfinite(x), _TAPS[mode]
    x = np.where(finite, x, 0).astype(np.float64)
    offsets = np.indices([taps] * rank).reshape(rank, -1).T - (taps // 2 - 1)
    places = np.floor(along)[:, :, None] + offsets
    distance = places - along[:, :, None]
    weights = (triangle(distance) if mode == "linear" else keys(distance, -0.75)).prod(-1)
    y = points.as_image((weights[:, :, None] @ points.gather(x, places))[:, :, 0])

    bound = _interpolation_error(x, points, mode)
    if mode == "cubic" and points.padding_mode == "border":
        rules["cubic-border"] = rules["border"]
    if dtypes.is_float(dtype):
        return Output(Approx(y, carried_share(points.eps / 2) * bound), rules, unspecified=not finite.all())
    low, high = dtypes.integer_range(dtype)
    rules["overflow"] = (y - bound <= low - 1) | (y + bound >= high + 1)
    return Output(np.clip(y, low, np.nextafter(high + 1, 0)), rules, between=(np.floor(y - bound), np.ceil(y + bound)))


def _interpolation_error(x: Array, points: _Points, mode: str) -> Array:
    """How far the error of the coordinates and the rounding of the blend can move each sample."""
    along, error = points.coordinates, points.error
    lengths, rank, taps = np.array(x.shape[2:]), x.ndim - 2, _TAPS[mode]
    # The surface through a channel is no steeper than its largest step, or at an edge than the step down to zeros.
    largest = np.abs(x).max(tuple(range(2, x.ndim)), keepdims=True)
    at_edge = (np.minimum(along, lengths - 1 - along) < error + taps // 2 - 1) & (points.padding_mode == "zeros")
    moved = sum(
        points.as_image(error[..., [axis]]) * np.maximum(slope, largest * points.as_image(at_edge[..., [axis]]))
        for axis, slope in enumerate(slopes(x))
    )
    return moved * (1 if mode == "linear" else STEEPEST**rank) + largest * taps**2 * rank * points.eps / 2


def affine_grid(theta: Array, size: Array, *, align_corners: bool) -> Output:
    rank = size.size - 2
    require(size.ndim == 1 and rank in (2, 3) and size.min() >= 0, "size is N, C and 2 or 3 lengths")
    require(theta.shape == (size[0], rank, rank + 1), "theta has a matrix for each of the N images")
    lengths = size[2:].tolist()
    steps = [(2 * np.arange(n) + 1 - n) / max(n - align_corners, 1) for n in lengths]
    points = np.stack([*reversed(np.meshgrid(*steps, indexing="ij")), np.ones(lengths)], -1).reshape(-1, rank + 1)
    # ONNX's function body makes the positions in float32, with a Range that may add up its steps.
    error = np.array([3 * unit_roundoff() + (n + 3) * 2.0**-24 for n in reversed(lengths)] + [0])
    grid = contract(np.matmul, Approx(points, error), theta.transpose(0, 2, 1), terms=rank + 1, unit="matmul")
    return Output(grid.reshape(len(theta), *lengths, rank), {"single-corner": align_corners and 1 in lengths})
