"""Layer normalization, and its form without a mean, with the sum before it fused in."""

import numpy as np

from opconform.dtypes import Array
from opconform.numerics.approx import Approx, approx
from opconform.numerics.kernel_output import NodeInfo, Output, axis_of, require
from opconform.numerics.precision import working_dtype
from opconform.ops.normalization.kernels import by_variance, inverse_deviation, mean_square, moments_of


def _statistics_dtype(node: NodeInfo) -> str:
    return "float64" if node.dtype == "float64" else "float32"


def _layer_norm(x: Approx, gamma: Array, beta: Array | None, epsilon: float, node: NodeInfo) -> list[Output]:
    """y, the mean and the inverse deviation, over the last axis."""
    require(all(each is None or each.shape == x.shape[-1:] for each in (gamma, beta)), "gamma and beta are rows")
    with working_dtype(_statistics_dtype(node)):
        moments = moments_of(x, (len(x.shape) - 1,))
        inverse = inverse_deviation(moments.variance, epsilon)
        normalized = moments.deviation * inverse
    y, rules = normalized.rounded() * gamma, moments.rules(epsilon)
    return [by_variance(y if beta is None else y + beta, rules), Output(moments.mean), by_variance(inverse, rules)]


def _rms_norm(x: Approx, scale: Array, axis: int, epsilon: float, node: NodeInfo) -> list[Output]:
    """y, and the inverse root mean square."""
    require(scale.shape == x.shape[axis:], "scale has the shape of the normalised axes")
    with working_dtype(_statistics_dtype(node)):
        inverse = inverse_deviation(mean_square(x, tuple(range(axis, len(x.shape)))), epsilon)
        normalized = x * inverse
    return [Output(normalized.rounded() * scale), Output(inverse)]


def _residual_sum(x: Array, skip: Array, bias: Array | None) -> Approx:
    require(x.ndim in (2, 3) and skip.shape in (x.shape, x.shape[-2:], (1, *x.shape[1:])), "skip does not fit x")
    require(bias is None or bias.shape == x.shape[-1:], "bias is a row")
    if bias is None:
        return approx(x) + skip
    # The three terms may be added in any order.
    total, size = approx(x) + skip + bias, approx(np.abs(x)) + np.abs(skip) + np.abs(bias)
    return Approx(total.value, size.error)


def skip_layer_normalization(
    x: Array, skip: Array, gamma: Array, beta: Array | None, bias: Array | None, *, epsilon: float, node: NodeInfo
) -> tuple[Output, ...]:
    total = _residual_sum(x, skip, bias)
    y, *_ = _layer_norm(total, gamma, beta, epsilon, node)
    return y, *_training_outputs(total), Output(total)


def skip_simplified_layer_normalization(
    x: Array, skip: Array, gamma: Array, bias: Array | None, *, epsilon: float, node: NodeInfo
) -> tuple[Output, ...]:
    total = _residual_sum(x, skip, bias)
    y, _ = _rms_norm(total, gamma, x.ndim - 1, epsilon, node)
    return y, *_training_outputs(total), Output(total)


def _training_outputs(total: Approx) -> list[Output]:
    """The schemas say only that the mean and the inverse deviation are saved for training."""
    return [Output(np.zeros((*total.shape[:-1], 1)), {"statistics": True}, unspecified=True)] * 2


def simplified_layer_normalization(
    x: Array, scale: Array, *, axis: int, epsilon: float, stash_type: str, node: NodeInfo
) -> tuple[Output, ...]:
    require(stash_type == "float32", "only statistics in float32 are covered")
    return tuple(_rms_norm(approx(x), scale, axis_of(axis, x.ndim), epsilon, node))


def _rows(table: Array, ids: Array, width: int) -> Array:
    require(table.ndim == 2 and table.shape[1] == width, "each table has a row of one width for each id")
    require(np.all((ids >= 0) & (ids < len(table))), "an id is outside its table")
    return table[ids]


def embed_layer_normalization(
    input_ids: Array,
    segment_ids: Array | None,
    word_embedding: Array,
    position_embedding: Array,
    segment_embedding: Array | None,
    gamma: Array,
    beta: Array,
    mask: Array | None,
    position_ids: Array | None,
    *,
    epsilon: float,
    mask_index_type: int,
    node: NodeInfo,
) -> tuple[Output, ...]:
    shape = input_ids.shape
    require(len(shape) == 2 and gamma.ndim == 1, "input_ids is a matrix, and gamma a row")
    require(all(each is None or each.shape == shape for each in (segment_ids, mask)), "the ids have one shape")
    require((segment_ids is None) == (segment_embedding is None), "segment_ids goes with its table")
    require(position_ids is None or position_ids.shape in (shape, (1, shape[1])), "position_ids does not fit")
    require(mask is None or np.isin(mask, (0, 1)).all(), "the mask holds 0 and 1")
    require(mask_index_type == 0 or any(node.outputs[1:2]), "mask_index_type asks for mask_index")
    positions = np.broadcast_to(np.arange(shape[1]) if position_ids is None else position_ids, shape)
    words, places = _rows(word_embedding, input_ids, len(gamma)), _rows(position_embedding, positions, len(gamma))
    total, size = approx(words) + places, approx(np.abs(words)) + np.abs(places)
    if segment_ids is not None and segment_embedding is not None:
        segments = _rows(segment_embedding, segment_ids, len(gamma))
        total, size = total + segments, size + np.abs(segments)
    total = Approx(total.value, size.error)
    y, *_ = _layer_norm(total, gamma, beta, epsilon, node)
    if mask is None:
        return y, Output(np.zeros(len(input_ids), np.int64), unspecified=True), Output(total)
    # The text says both "the position of the first 0" and "the number of words".
    return y, Output(mask.sum(1), alternatives=[np.cumprod(mask, 1).sum(1)]), Output(total)
