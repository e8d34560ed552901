"""ONNX's ways to name the axes of a reduction, for the bindings of every framework."""

from __future__ import annotations

from opconform.worker.adapter import Tensor


def reduced_axes(x: Tensor, axes: list[int] | None, noop_with_empty_axes: bool) -> list[int]:
    return axes or ([] if noop_with_empty_axes else list(range(len(x.shape))))
