"""Layouts for ops that give a running result along an axis."""

import numpy as np

from opconform.cases.draw import Draw, Layout
from opconform.cases.generators.reduction import blocked_shape


def scan(draw: Draw) -> Layout:
    shape = blocked_shape(draw, 1)
    return Layout([shape, np.array(draw.axis(len(shape)))])
