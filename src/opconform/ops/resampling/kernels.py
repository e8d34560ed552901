"""Ops that read a tensor between its elements."""

from opconform.ops.resampling.grids import affine_grid, grid_sample
from opconform.ops.resampling.old_resizing import resize_10, upsample
from opconform.ops.resampling.resizing import resize

__all__ = ["affine_grid", "grid_sample", "resize", "resize_10", "upsample"]
