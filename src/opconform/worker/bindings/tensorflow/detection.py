"""Choosing among boxes."""

from __future__ import annotations

import math

import tensorflow as tf

from opconform.worker.adapter import Tensor, Unsupported


def non_max_suppression(
    boxes: Tensor, scores: Tensor, limit: int | None, iou: float | None, score: float | None, *, center_point_box: bool
) -> Tensor:
    if center_point_box or scores.shape[:2] != (1, 1):
        raise Unsupported("NonMaxSuppressionV3 takes the corners of one image's boxes, in one class")
    picked = tf.raw_ops.NonMaxSuppressionV3(
        boxes=boxes[0],
        scores=scores[0, 0],
        max_output_size=limit or 0,
        iou_threshold=iou or 0.0,
        score_threshold=-math.inf if score is None else score,
    )
    return tf.pad(tf.cast(picked, tf.int64)[:, None], [[0, 0], [2, 0]])
