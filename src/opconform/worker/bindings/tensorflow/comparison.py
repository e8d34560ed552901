"""Ops that compare or classify each element."""

from __future__ import annotations

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def is_inf(x: Tensor, detect_negative: bool, detect_positive: bool) -> Tensor:
    if not (detect_negative and detect_positive):
        raise Unsupported("IsInf detects both signs")
    return tf.raw_ops.IsInf(x=x)
