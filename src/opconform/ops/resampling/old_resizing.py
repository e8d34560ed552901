"""Upsample and Resize-10, as the modes of Resize that took their place."""

from dataclasses import replace

import numpy as np

from opconform.dtypes import Array
from opconform.numerics.approx import value_of
from opconform.numerics.kernel_output import NodeInfo, Output, require
from opconform.ops.resampling.resizing import resize

_FIRST_WITH_COORDINATES = 11


def _asymmetric(x: Array, scales: Array, mode: str, nearest_mode: str, node: NodeInfo) -> Output:
    return resize(
        x,
        None,
        scales,
        None,
        mode=mode,
        coordinate_transformation_mode="asymmetric",
        nearest_mode=nearest_mode,
        cubic_coeff_a=0,
        exclude_outside=False,
        extrapolation_value=0,
        antialias=False,
        axes=None,
        keep_aspect_ratio_policy="stretch",
        node=replace(node, opset=_FIRST_WITH_COORDINATES),
    )


def resize_10(x: Array, scales: Array, *, mode: str, node: NodeInfo) -> Output:
    require(mode in ("nearest", "linear"), f"mode is {mode!r}")
    y = _asymmetric(x, np.maximum(scales, 1) if mode == "nearest" else scales, mode, "floor", node)
    is_edge = y.rules["length-edge"]
    if mode == "nearest" and np.any(scales < 1):
        # The axes that grow are done, and those that shrink round the other way.
        grown = [value_of(each) for each in (y.value, *y.alternatives)]
        y, *others = (_asymmetric(each, np.minimum(scales, 1), mode, "ceil", node) for each in grown)
        is_edge = is_edge or y.rules["length-edge"]
        y = replace(y, alternatives=[*y.alternatives, *(each for o in others for each in (o.value, *o.alternatives))])
    only_repeats = mode == "nearest" and not np.any(scales % 1)
    return replace(y, rules={"coordinates": np.bool_(not only_repeats), "length-edge": is_edge})


def upsample(x: Array, scales: Array, *, mode: str, node: NodeInfo) -> Output:
    require(np.all(scales >= 1), "a scale is at least 1")
    return resize_10(x, scales, mode=mode, node=node)
