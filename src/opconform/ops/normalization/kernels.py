"""Ops that rescale a tensor by its own statistics."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array, Mask
from opconform.numerics.approx import Approx, accumulate, approx, contract, where, with_intermediate
from opconform.numerics.kernel_output import NodeInfo, Output, RuleMasks, axis_of, broadcasts_to, require
from opconform.numerics.precision import unit_roundoff, working_dtype

# Up to this ratio of the squared mean to the variance, E[x^2] - E[x]^2 stays inside the hard bound.
_HARMLESS_MEAN = 8
_CENTRED = "centred-variance"
_SQUARE_UNDERFLOWS = 2.0**-500


@dataclass(frozen=True)
class Moments:
    mean: Approx
    deviation: Approx
    variance: Approx

    def rules(self, epsilon: float) -> dict[str, Array]:
        return {_CENTRED: self.mean.value**2 > _HARMLESS_MEAN * (self.variance.value + epsilon)}


def _attribute(value: float) -> Approx:
    """Attributes are float32's. A backend may hold a default such as 1e-5, or a ratio of two, more or less exactly."""
    return Approx(np.asarray(value), abs(value) * dtypes.float_format("float32").eps / 2)


def _terms(x: Approx, axes: tuple[int, ...]) -> int:
    return math.prod(x.shape[axis] for axis in axes)


def _sum_of_squares(x: Approx, axes: tuple[int, ...]) -> Approx:
    return contract(lambda a, b: np.sum(a * b, axes, keepdims=True), x, x, terms=_terms(x, axes))


def mean_square(x: Approx, axes: tuple[int, ...]) -> Approx:
    terms = _terms(x, axes)
    require(terms, "the statistics of no elements are undefined")
    return _sum_of_squares(x, axes) / terms


def moments_of(x: Approx, axes: tuple[int, ...]) -> Moments:
    mean = x.mean(axes, keepdims=True)
    deviation = x - mean
    return Moments(mean, deviation, mean_square(deviation, axes))


def inverse_deviation(variance: Approx, epsilon: float) -> Approx:
    """However wrong a sum of squares is, it is not negative. So this is bounded unless epsilon underflows."""
    inverse = 1 / (variance + _attribute(epsilon)).sqrt()
    least = _attribute(epsilon).rounded()
    if least.error > least.value / 2 or np.isfinite(inverse.error).all():
        return inverse
    capped = np.fmin(inverse.error, 2 / np.sqrt(epsilon))
    return Approx(inverse.value, np.where(np.isfinite(variance.error), capped, inverse.error))


def by_variance(y: Approx, rules: Mapping[str, Mask]) -> Output:
    return Output(y, rules, precision_rules=[_CENTRED])


def _by_channel(x: Array, *vectors: Array) -> list[Array]:
    channels = x.shape[1] if x.ndim > 1 else 1
    require(all(vector.shape == (channels,) for vector in vectors), "each parameter has one element a channel")
    return [vector.reshape(channels, *[1] * (x.ndim - 2)) for vector in vectors]


def _stashed(x: Array, dtype: str, stash_type: str) -> Approx:
    """x after its conversion to the working dtype, which is stash_type."""
    exact = stash_type in (dtype, "float64") or (stash_type == "float32" and dtype in ("float16", "bfloat16"))
    return approx(x) if exact else approx(x).rounded()


def _wider(stash_type: str, dtype: str) -> bool:
    return dtypes.float_format(stash_type).digits > dtypes.float_format(dtype).digits


def _coarsest(node: NodeInfo) -> str:
    return dtypes.coarsest(*node.types.values())


def _by_given_statistics(x: Array, scale: Array, bias: Array, mean: Array, padded: Approx) -> Output:
    # Runtimes fold the parameters into x * a + b, where x and the mean each round, or overflow, before they cancel.
    size, deviation = np.where(np.isfinite(x), np.abs(x), 0) + np.abs(mean), padded.sqrt()
    y = (Approx(x, 2 * unit_roundoff() * size) - mean) / deviation * scale + bias
    largest_step = np.maximum(size, 1) * np.abs(scale) / deviation.value + np.abs(bias)
    return Output(with_intermediate(y, 2 * largest_step))


def batch_normalization(
    x: Array,
    scale: Array,
    bias: Array,
    mean: Array,
    variance: Array,
    *,
    epsilon: float,
    momentum: float,
    training_mode: bool,
    node: NodeInfo,
) -> tuple[Output, ...]:
    require(x.ndim > 0, "x must have a batch axis")
    require(node.types["S"] == node.dtype or not node.before(15), "scale has x's dtype before opset 15")
    require(node.types["M"] == node.dtype or not node.before(14), "mean has x's dtype before opset 14")
    require(sum(map(bool, node.outputs)) == (3 if training_mode else 1), "only training_mode has running statistics")
    scale, bias, mean, variance = _by_channel(x, scale, bias, mean, variance)
    require((variance >= 0).all(), "a variance cannot be negative")
    with working_dtype(_coarsest(node)):
        if not training_mode:
            return (_by_given_statistics(x, scale, bias, mean, approx(variance) + _attribute(epsilon)),)
        with working_dtype("float32" if _coarsest(node) == "float16" and not node.before(15) else _coarsest(node)):
            batch = moments_of(approx(x), (0, *range(2, x.ndim)))
        y = (approx(x) - batch.mean.rounded()) * inverse_deviation(batch.variance, epsilon) * scale + bias
        running_mean, running_variance = (
            (_attribute(momentum) * old + new * (1 - _attribute(momentum))).reshape(-1)
            for old, new in ((mean, batch.mean), (variance, batch.variance))
        )
    rules = batch.rules(epsilon)
    return (
        by_variance(y, rules),
        Output(running_mean),
        by_variance(running_variance, {_CENTRED: rules[_CENTRED].ravel()}),
    )


def instance_normalization(x: Array, scale: Array, bias: Array, *, epsilon: float) -> Output:
    require(x.ndim >= 3, "x must have a batch, a channel and a spatial axis")
    scale, bias = _by_channel(x, scale, bias)
    moments = moments_of(approx(x), tuple(range(2, x.ndim)))
    return by_variance(
        moments.deviation * scale * inverse_deviation(moments.variance, epsilon) + bias, moments.rules(epsilon)
    )


def layer_normalization(
    x: Array, scale: Array, bias: Array | None, *, axis: int, epsilon: float, stash_type: str, node: NodeInfo
) -> tuple[Output, ...]:
    axis = axis_of(axis, x.ndim)
    require(stash_type == node.types["U"], "stash_type is the dtype of the statistics")
    shapes = {parameter.shape for parameter in (scale, bias) if parameter is not None}
    require(all(broadcasts_to(shape, x.shape) for shape in shapes), "scale and bias must broadcast to x")
    with working_dtype(stash_type):
        moments = moments_of(_stashed(x, node.dtype, stash_type), tuple(range(axis, x.ndim)))
        inverse = inverse_deviation(moments.variance, epsilon)
        normalized = moments.deviation * inverse
    y = normalized.rounded() * scale
    rules: RuleMasks = {"stash-type": _wider(stash_type, node.dtype), "parameter-broadcast": shapes != {x.shape[axis:]}}
    rules |= moments.rules(epsilon) | {"statistics": any(node.outputs[1:])}
    return by_variance(y if bias is None else y + bias, rules), Output(moments.mean), by_variance(inverse, rules)


def group_normalization(
    x: Array, scale: Array, bias: Array, *, num_groups: int, epsilon: float, stash_type: str, node: NodeInfo
) -> Output:
    require(x.ndim >= 3 and num_groups > 0 and x.shape[1] % num_groups == 0, "num_groups must divide the channels")
    if node.before(21):
        require(scale.shape == bias.shape == (num_groups,), "scale and bias have one element a group")
        scale, bias = (parameter.repeat(x.shape[1] // num_groups) for parameter in (scale, bias))
        stash_type = node.dtype
    scale, bias = _by_channel(x, scale, bias)
    groups = x.reshape(len(x), num_groups, int(np.prod(x.shape[1:])) // num_groups)
    with working_dtype(stash_type):
        moments = moments_of(_stashed(groups, node.dtype, stash_type), (2,))
        normalized = moments.deviation * inverse_deviation(moments.variance, epsilon)
        # The function body sums the squares of x itself, which can overflow where those of the deviations do not.
        normalized = with_intermediate(normalized, 2 * np.sum(groups**2, 2, keepdims=True, where=np.isfinite(groups)))
    uncentred = np.broadcast_to(moments.rules(epsilon)[_CENTRED], groups.shape).reshape(x.shape)
    rules: RuleMasks = {_CENTRED: uncentred, "stash-type": _wider(stash_type, node.dtype)}
    return by_variance(normalized.reshape(*x.shape).rounded() * scale + bias, rules)


def rms_normalization(x: Array, scale: Array, *, axis: int, epsilon: float, stash_type: str, node: NodeInfo) -> Output:
    axis = axis_of(axis, x.ndim)
    require(broadcasts_to(scale.shape, x.shape[axis:]), "scale must broadcast to the normalised axes")
    with working_dtype(stash_type):
        stashed = _stashed(x, node.dtype, stash_type)
        normalized = stashed / (mean_square(stashed, tuple(range(axis, x.ndim))) + _attribute(epsilon)).sqrt()
    rules = {"stash-type": _wider(stash_type, node.dtype), "parameter-broadcast": scale.shape != x.shape[axis:]}
    with working_dtype(node.types["V"]):
        return Output(normalized.rounded() * scale, rules | {"mixed-types": node.types["V"] != node.dtype})


def lp_normalization(x: Array, *, axis: int, p: int) -> Output:
    axis = axis_of(axis, x.ndim)
    require(p in (1, 2), "p must be 1 or 2")
    zero = ~x.any(axis, keepdims=True)
    # Squares of such float64 values underflow. The result does not depend on a slice's scale.
    is_tiny = ~zero & (np.abs(x).max(axis, keepdims=True, initial=0) < _SQUARE_UNDERFLOWS) & (p == 2)
    x = np.where(is_tiny, x * _SQUARE_UNDERFLOWS**-1.5, x)
    size = approx(np.abs(x))
    norm = size.sum(axis, keepdims=True) if p == 1 else _sum_of_squares(size, (axis,)).sqrt()
    rules = {"zero-norm": zero, "small-norm": ~zero & (is_tiny | (norm.value < 1 / 8)), "subnormal": is_tiny}
    return Output(where(zero, 0.0, approx(x) / norm), rules | {"infinity": np.isinf(x).any(axis, keepdims=True)})


def lrn(x: Array, *, size: int, alpha: float, beta: float, bias: float) -> Output:
    require(x.ndim >= 3 and size > 0, "x must have a batch, a channel and a spatial axis, and size must be positive")
    channels, before = x.shape[1], (size - 1) // 2

    def window_sums(squares: Array) -> Array:
        padded = np.zeros((len(x), channels + size - 1, *x.shape[2:]))
        padded[:, before : before + channels] = squares
        return np.asarray(sum(padded[:, offset : offset + channels] for offset in range(size)))

    squares = accumulate(window_sums, approx(x) * x, terms=min(size, channels))
    y = approx(x) / (squares * _attribute(alpha / size) + bias).apply(lambda base: base**beta)
    # A square that overflows is an infinity, which a weight of 0 can spread outside its window as NaN.
    departures = {"nan": np.nan} if np.isinf(squares.error).any() else {}
    return Output(
        y, {"even-size": size % 2 == 0, "any-rank": x.ndim != 4, "infinity": np.isinf(squares.value)}, departures
    )


def _uncentred_variance(x: Array, axes: tuple[int, ...], moments: Moments) -> Approx:
    """The variance as opsets before 29 define it. E[x^2] - E[x]^2 may round to below 0 and have no root."""
    error = (mean_square(approx(x), axes) - moments.mean * moments.mean).error + moments.variance.error
    return Approx(moments.variance.value, np.where(error >= moments.variance.value, np.inf, error))


def mean_variance_normalization(x: Array, *, axes: tuple[int, ...], epsilon: float, node: NodeInfo) -> Output:
    chosen = tuple(axis_of(axis, x.ndim) for axis in axes) or tuple(range(x.ndim))
    require(len(set(chosen)) == len(chosen), "an axis is listed twice")
    require(all(x.shape[axis] for axis in chosen), "the statistics of no elements are undefined")
    require(axes or not node.before(29), "an empty list of axes has no meaning before opset 29")
    # The default epsilon shows only beside a small deviation.
    rules = {"empty-axes": not axes, "epsilon": x.std(chosen, keepdims=True) < epsilon * 2**24}
    if not node.before(29):
        with working_dtype("float64" if node.dtype == "float64" else "float32"):
            moments = moments_of(approx(x), chosen)
            return Output(moments.deviation / (moments.variance.sqrt() + _attribute(epsilon)), rules | moments.rules(0))
    moments = moments_of(approx(x), chosen)
    variance = _uncentred_variance(x, chosen, moments)
    # Before opset 13, only the function body has the epsilon.
    padding = Approx(np.asarray(epsilon), epsilon) if node.before(13) else _attribute(epsilon)
    return Output(moments.deviation / (variance.sqrt() + padding), rules)
