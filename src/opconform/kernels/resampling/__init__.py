"""Ops that read a tensor between its elements."""

from opconform.kernels.resampling.grids import affine_grid, grid_sample
from opconform.kernels.resampling.resizing import resize

__all__ = ["affine_grid", "grid_sample", "resize"]
