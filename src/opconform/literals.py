"""Tensors as people write them in YAML and as results store them in JSON."""

import math
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array

MAX_ELEMENTS = 1_000_000
MAX_RANK = 16


def number(item: object) -> int | float:
    """A number from a scalar, which may be spelt `nan`, `.NaN`, `-inf` or `Infinity`."""
    if isinstance(item, int | float):
        return item
    if isinstance(item, str):
        word = item.lower().replace(".nan", "nan").replace(".inf", "inf")
        if word.lstrip("+-") in ("nan", "inf", "infinity"):
            return float(word)
        raise ValueError(f"{item!r} is not a number. Write numbers without quotes, with commas between them.")
    raise ValueError(f"expected a number, found {'nothing' if item is None else repr(item)}.")


def parse(literal: object, dtype: str) -> Array:
    """A scalar, nested lists, or `{shape: [...], data: [...]}` as an array."""
    if isinstance(literal, dict):
        if literal.keys() - {"dtype"} != {"shape", "data"} or not isinstance(literal["shape"], list):
            raise ValueError("a tensor is a number, nested lists, or {shape: [...], data: [...]}.")
        if dtypes.canonical(str(literal.get("dtype", dtype))) != dtype:
            raise ValueError(
                f"the tensor says {literal['dtype']}, and the case runs in {dtype}. Set the case's `dtype`."
            )
        shape, items = literal["shape"], _flatten(literal["data"])[1]
        if not all(type(length) is int and length >= 0 for length in shape):
            raise ValueError(f"shape {shape} must hold whole numbers from 0 up.")
    else:
        shape, items = _flatten(literal)
    if len(shape) > MAX_RANK or math.prod(max(length, 1) for length in shape) > MAX_ELEMENTS:
        raise ValueError(f"a written tensor has at most {MAX_ELEMENTS:,} elements and {MAX_RANK} axes.")
    if len(items) != math.prod(shape):
        raise ValueError(f"shape {shape} needs {math.prod(shape)} values, but data has {len(items)}.")
    return _fit([number(item) for item in items], dtype).reshape(shape)


def _flatten(literal: object) -> tuple[list[int], list[Any]]:
    shape: list[int] = []
    level: list[Any] = [literal]
    while any(isinstance(item, list) for item in level):
        if not all(isinstance(item, list) and len(item) == len(level[0]) for item in level):
            raise ValueError(f"the tensor is ragged at axis {len(shape)}. Give every row the same length.")
        shape.append(len(level[0]))
        level = [item for row in level for item in row]
    return shape, level


def _fit(numbers: list[int | float], dtype: str) -> Array:
    if dtypes.is_float(dtype):
        form = dtypes.float_format(dtype)
        overflow_threshold = form.max + float(form.ulp(form.max)) / 2
        for value in numbers:
            if overflow_threshold <= abs(value) < math.inf or (isinstance(value, int) and value.bit_length() > 1023):
                raise ValueError(f"{value} does not fit {dtype}, which ends at {form.max:g}. Write inf if meant.")
        return dtypes.round_to(np.array(numbers, np.float64), dtype)
    low, high = dtypes.integer_range(dtype)
    for value in numbers:
        if not low <= value <= high or value != int(value):
            raise ValueError(f"{value} does not fit {dtype}, which holds whole numbers from {low} to {high}.")
        if isinstance(value, float) and abs(value) >= 2**53:
            raise ValueError(f"{value} is not exact as a float. Write all its digits, with no point or exponent.")
    carrier = np.uint64 if dtype == "uint64" else np.int64
    return np.array([int(value) for value in numbers], carrier).astype(dtypes.NUMPY[dtype])


def to_scalars(array: Array) -> list[Any]:
    """The elements as strict JSON. What JavaScript would lose is a string: nan, inf, -0.0, long integers."""
    name = dtypes.NAME_OF[array.dtype]
    if not dtypes.is_float(name):
        return [str(v) if abs(v) > 2**53 else v for v in dtypes.widen(array).ravel().tolist()]
    # float32's shortest digits read back exactly. The narrower types are written in full.
    with np.errstate(invalid="ignore"):
        flat = array.ravel() if name == "float32" else array.astype(np.float64).ravel()
    values = [float(str(v)) for v in flat]
    return [v if math.isfinite(v) and str(v) != "-0.0" else str(v) for v in values]


def from_scalars(items: list[Any], shape: list[int], dtype: str) -> Array:
    """The inverse of `to_scalars`."""
    if dtypes.is_float(dtype):
        return dtypes.round_to(np.array([float(item) for item in items], np.float64), dtype).reshape(shape)
    return _fit([int(item) for item in items], dtype).reshape(shape)
