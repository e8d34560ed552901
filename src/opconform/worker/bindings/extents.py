"""ONNX's ways to say which part of each axis an op works on, in the forms that the frameworks take."""

from __future__ import annotations

from opconform.worker.adapter import Unsupported


def pad_widths(rank: int, pads: list[int], axes: list[int] | None) -> list[tuple[int, int]]:
    """For every axis, the width before it and after it."""
    widths, count = [(0, 0)] * rank, len(pads) // 2
    for place, before in enumerate(pads[:count]):
        widths[place if axes is None else axes[place]] = before, pads[count + place]
    return widths


def slice_bounds(
    shape: tuple[int, ...], starts: list[int], ends: list[int], axes: list[int] | None, steps: list[int] | None
) -> list[tuple[int, int, int]]:
    """For every axis, a start, an end and a step. Clamping them is left to the framework."""
    bounds = [(0, length, 1) for length in shape]
    for place, start in enumerate(starts):
        bounds[place if axes is None else axes[place]] = start, ends[place], 1 if steps is None else steps[place]
    return bounds


def part_sizes(length: int, split: list[int] | None, count: int) -> list[int] | int:
    """The length of each part, or the number of equal parts."""
    if split is None and length % count:
        raise Unsupported("a number of parts must divide the axis")
    return count if split is None else split
