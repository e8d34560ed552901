"""Activation functions."""

import math

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array, Numeric
from opconform.numerics import nonlinear
from opconform.numerics.approx import Approx, approx
from opconform.numerics.kernel_output import NodeInfo, Output, RuleMasks, broadcasts_to, integer_overflowed, require
from opconform.numerics.precision import unit_roundoff
from opconform.ops.elementwise.shared import one_function, rounded_to

# SELU's alpha and gamma in full. ONNX's defaults are their float32 roundings.
_SELU = (1.6732632423543772, 1.0507009873554805)
_GELU = (2 / math.pi, 0.044715)


def _as_float32(value: float) -> float:
    return float(np.float32(value))


def _large(x: Array) -> dict[str, Array]:
    """Where exp(-|x|) is lost when added to 1."""
    return {"large-input": np.isfinite(x) & (np.abs(x) > -math.log(unit_roundoff()))}


def _self_gated(x: Array, gate: Array, *others: Array, steepness: float = 1.0) -> Output:
    """x times a gate that runs from 0 to 1, and so times the gate's absolute error."""
    # A gate that never quite shuts is excused only until it has cost a third of the digits.
    largest_excused = unit_roundoff() ** (-1 / 3) / abs(steepness) if steepness else 0.0
    floor = np.where(gate < 0.5, np.minimum(np.abs(x), largest_excused), 0)
    return Output(x * gate, _large(x), alternatives=[x * other for other in others], floor=floor)


def _gated(gate: Output, b: Array, dtype: str) -> Output:
    require(np.shape(gate.value) == b.shape, "a and b differ in shape")
    form = dtypes.float_format(dtype)
    # The gate may underflow before b scales it back up.
    floor = (gate.floor + form.smallest_normal / form.eps) * np.abs(b)
    return Output(
        gate.value * b, alternatives=[other * b for other in gate.alternatives], floor=np.minimum(floor, form.max)
    )


def relu(x: Array) -> Array:
    return np.where(x <= 0, 0, x)


def leaky_relu(x: Array, *, alpha: float, node: NodeInfo) -> Output:
    alternatives = [np.where(x < 0, 0.01 * x, x)] if node.dtype == "float64" and alpha == _as_float32(0.01) else []
    return Output(np.where(x < 0, alpha * x, x), {"steep-slope": alpha > 1}, alternatives=alternatives)


def prelu(x: Array, slope: Array) -> Output:
    require(broadcasts_to(slope.shape, x.shape), "slope does not broadcast to x", "slope-shape")
    y = np.where(x < 0, slope * x, x)
    rules: RuleMasks = {"slope-broadcast": slope.shape != x.shape}
    if x.dtype.kind == "i":
        rules["overflow"] = (x < 0) & integer_overflowed(y, slope.astype(float) * x)
    return Output(y, rules)


def thresholded_relu(x: Array, *, alpha: float, node: NodeInfo) -> Output:
    exact, cast = (np.where(x > limit, x, 0) for limit in (alpha, rounded_to(alpha, node.dtype)))
    return Output(exact, {"at-threshold": x == alpha}, alternatives=[cast])


def shrink(x: Array, *, lambd: float, bias: float, node: NodeInfo) -> Output:
    require(lambd >= 0, "lambd is negative, so the formula's branches overlap")

    def formula(x: Array, limit: Numeric, step: Numeric) -> Array:
        return np.where(x < -limit, x + step, np.where(x > limit, x - step, 0))

    real = x.astype(np.float64)
    rules = {"at-threshold": np.abs(real) == lambd}
    if x.dtype.kind == "f":
        cast = formula(x, rounded_to(lambd, node.dtype), rounded_to(bias, node.dtype))
        return Output(formula(x, lambd, bias), rules, alternatives=[cast])
    y = formula(x, lambd, np.asarray(int(bias)).astype(x.dtype))
    rules["overflow"] = integer_overflowed(y, formula(real, lambd, int(bias)))
    least, most = dtypes.integer_range(node.dtype)
    # Converting a bias that is out of range may fail, even if no element needs it.
    rules["unfit-bias"] = not least <= bias <= most or (bias % 1 != 0) & (np.abs(real) > lambd)
    return Output(y, rules)


def elu(x: Array, *, alpha: float) -> Output:
    return Output(np.where(x < 0, alpha * np.expm1(x), x), _large(x), floor=np.where(x <= 0, abs(alpha), 0))


def selu(x: Array, *, alpha: float, gamma: float, node: NodeInfo) -> Output:
    unit = elu(x, alpha=alpha)
    in_full = node.dtype == "float64" and (alpha, gamma) == tuple(map(_as_float32, _SELU))
    alternatives = [_SELU[1] * elu(x, alpha=_SELU[0]).value] if in_full else []
    return Output(gamma * unit.value, unit.rules, alternatives=alternatives, floor=abs(gamma) * unit.floor)


def celu(x: Array, *, alpha: float, node: NodeInfo) -> Output:
    require(alpha != 0, "alpha is 0")
    y = np.where(x < 0, alpha * np.expm1(x / alpha), x)
    overflows = np.isfinite(x) & (np.abs(y / alpha) > 0.99 * dtypes.float_format(node.dtype).max)
    return Output(y, _large(x) | {"scaled-overflow": overflows}, floor=abs(alpha))


def sigmoid(x: Array) -> Output:
    return one_function(nonlinear.logistic(x), _large(x), floor=1.0)


def hard_sigmoid(x: Array, *, alpha: float, beta: float) -> Approx:
    slope = Approx(np.asarray(alpha, np.float64), abs(alpha - 0.2) if alpha == _as_float32(0.2) else 0)
    return nonlinear.clipped(slope.rounded() * x + approx(beta).rounded(), 0, 1)


def softplus(x: Array, *, node: NodeInfo) -> Output:
    y = np.logaddexp(0, x)
    overflows = x > 0.99 * math.log(dtypes.float_format(node.dtype).max)
    # Range reduction gives x + softplus(-x) or the like, whose terms cancel for a negative x.
    floor = np.clip(-x, 1, -math.log(unit_roundoff()))
    return Output(y, _large(x), {"exp-overflow": np.where(overflows, np.inf, y)}, floor=floor)


def softsign(x: Array) -> Output:
    return Output(x / (1 + np.abs(x)), _large(x))


def hard_swish(x: Array, *, node: NodeInfo) -> Output:
    y = x * np.clip((x + 3) / 6, 0, 1)
    # ONNX's function body has 1/6 as a float32 attribute.
    alternatives = [x * np.clip(_as_float32(1 / 6) * x + 0.5, 0, 1)] if node.dtype == "float64" else []
    return Output(y, _large(x), alternatives=alternatives, floor=np.where(np.abs(x + 3) < 1, 1.5, 0))


def swish(x: Array, *, alpha: float) -> Output:
    return _self_gated(x, nonlinear.logistic(alpha * x), steepness=alpha)


def mish(x: Array) -> Output:
    return _self_gated(x, np.tanh(np.logaddexp(0, x)))


def _tanh_gate(x: Array, squared_scale: float, cubic: float) -> Array:
    # (1 + tanh(z)) / 2 is logistic(2 * z), which does not cancel.
    return nonlinear.logistic(2 * math.sqrt(squared_scale) * (x + cubic * x * x * x))


def gelu(x: Array, *, approximate: str, node: NodeInfo) -> Output:
    from scipy.special import ndtr

    require(approximate in ("none", "tanh"), f"approximate is {approximate!r}")
    if approximate == "none":
        return _self_gated(x, ndtr(x), steepness=2)
    # ONNX's function body has float32 constants.
    others = [_tanh_gate(x, *map(_as_float32, _GELU))] if node.dtype == "float64" else []
    return _self_gated(x, _tanh_gate(x, *_GELU), *others, steepness=2)


def swiglu(a: Array, b: Array, *, alpha: float, node: NodeInfo) -> Output:
    return _gated(swish(a, alpha=alpha), b, node.dtype)


def geglu(a: Array, b: Array, *, approximate: str, node: NodeInfo) -> Output:
    return _gated(gelu(a, approximate=approximate, node=node), b, node.dtype)
