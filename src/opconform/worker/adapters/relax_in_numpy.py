"""Evaluates a module of TVM's Relax IR with NumPy, to tell a frontend's faults from the compiler's.

It has the ops that Relax documents as NumPy's, and declines a module with any other.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from tvm import relax, runtime

from opconform.worker import wire
from opconform.worker.adapter import Array, Unsupported

_SAME_NAME = (
    "abs add subtract multiply negative maximum minimum floor ceil trunc sign sqrt square exp log sin cos tan sinh cosh"
    " tanh equal not_equal less less_equal greater greater_equal isnan isinf isfinite logical_and logical_or"
    " logical_not logical_xor bitwise_and bitwise_or bitwise_xor bitwise_not left_shift right_shift where matmul clip"
    " power floor_divide reshape broadcast_to"
)
_PLAIN: dict[str, Callable[..., Array]] = {
    **{name: getattr(np, name) for name in _SAME_NAME.split()},
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "tan2")},
    "floor_mod": np.mod,
    "mod": np.fmod,
    "round": np.rint,
    "divide": lambda a, b: a / b if a.dtype.kind not in "iu" else (a - np.fmod(a, b)) // b,
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "nn.relu": lambda x: np.maximum(x, 0),
    "flatten": np.ravel,
    "astype": lambda x: x,
    "full": np.full,
    "full_like": lambda x, fill: np.full(x.shape, fill),
    "zeros": np.zeros,
    "ones": np.ones,
    "zeros_like": np.zeros_like,
    "ones_like": np.ones_like,
}


def _axes(given: Any) -> tuple[int, ...] | None:
    return None if given is None else tuple(map(int, given))


def _reduction(reduce: Callable[..., Array]) -> Callable[..., Array]:
    return lambda attrs, x: reduce(x, _axes(attrs.axis), keepdims=bool(attrs.keepdims))


def _axis(given: Any) -> int | None:
    return None if given is None else int(given)


def _strided_slice(attrs: Any, x: Array, axes: Any, starts: Any, ends: Any, steps: Any = None) -> Array:
    for position, axis in enumerate(axes):
        cut = slice(starts[position], ends[position], steps[position] if steps else 1)
        x = x[(*[slice(None)] * (axis % x.ndim), cut)]
    return x


_WITH_ATTRIBUTES: dict[str, Callable[..., Array]] = {
    **{name: _reduction(getattr(np, name)) for name in ("sum", "prod", "mean", "max", "min", "std")},
    "variance": _reduction(np.var),
    "argmax": lambda attrs, x: np.argmax(x, _axis(attrs.axis), keepdims=bool(attrs.keepdims)),
    "argmin": lambda attrs, x: np.argmin(x, _axis(attrs.axis), keepdims=bool(attrs.keepdims)),
    "permute_dims": lambda attrs, x: np.transpose(x, _axes(attrs.axes)),
    "expand_dims": lambda attrs, x: np.expand_dims(x, _axes(attrs.axis) or ()),
    "squeeze": lambda attrs, x: np.squeeze(x, _axes(attrs.axis)),
    "concat": lambda attrs, parts: np.concatenate(parts, _axis(attrs.axis)),
    "tile": lambda attrs, x: np.tile(x, _axes(attrs.repeats) or ()),
    "flip": lambda attrs, x: np.flip(x, _axis(attrs.axis)),
    "take": lambda attrs, x, indices: np.take(x, indices, _axis(attrs.axis)),
    "strided_slice": _strided_slice,
}


def evaluate(module: Any, arrays: list[Array]) -> list[Array]:
    main = module["main"]
    values = dict(zip(main.params, arrays, strict=True))
    with np.errstate(all="ignore"):
        for block in main.body.blocks:
            for binding in block.bindings:
                values[binding.var] = _value(binding.value, values)
    result = _value(main.body.body, values)
    return result if isinstance(result, list) else [result]


def _value(expression: Any, values: dict[Any, Any]) -> Any:
    if isinstance(expression, relax.Var):
        return values[expression]
    if isinstance(expression, relax.Tuple):
        return [_value(field, values) for field in expression.fields]
    if isinstance(expression, relax.TupleGetItem):
        return _value(expression.tuple_value, values)[expression.index]
    if isinstance(expression, relax.ShapeExpr):
        return tuple(map(int, expression.values))
    if isinstance(expression, relax.Call):
        return _call(expression, [_value(argument, values) for argument in expression.args])
    constant = getattr(expression, "value", None)
    if isinstance(constant, (int, float)):
        return constant
    if isinstance(constant, runtime.Tensor):
        return constant.numpy()
    raise Unsupported(f"a {type(expression).__name__} cannot be evaluated")


def _call(call: Any, arguments: list[Any]) -> Array:
    name = getattr(call.op, "name", "").removeprefix("relax.")
    if name not in _PLAIN and name not in _WITH_ATTRIBUTES:
        raise Unsupported(f"the op {name} cannot be evaluated")
    try:
        result = _PLAIN[name](*arguments) if name in _PLAIN else _WITH_ATTRIBUTES[name](call.attrs, *arguments)
    except (ValueError, TypeError, IndexError) as error:
        raise Unsupported(f"NumPy's {name} does not take these operands: {error}") from None
    return np.asarray(result).astype(wire.numpy_dtype(str(call.ty.dtype)))
