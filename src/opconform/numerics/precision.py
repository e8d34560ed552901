"""The floating-point arithmetic that a backend is assumed to use: its precision, its range and its accumulator.

Kernels always compute in float64. The settings here say whose rounding errors they bound while they do. They are
context variables, so that a kernel can be written as a plain formula and be run again under other assumptions.

- The *working dtype* is the one in which each step is rounded. It is the case's dtype, unless the kernel changes it.
- An `Arithmetic` adds what the dtype does not settle: where intermediate results overflow, and how long sums are
  accumulated. The default is the most lenient about sums, and lets nothing overflow that fits in float64. The judge
  asks for others (see judge/overflow.py and `hard_bound` in judge/compare.py).
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Literal

from opconform.dtypes import Format, Numeric, float_format
from opconform.numerics import summation


@dataclass(frozen=True)
class Arithmetic:
    """What an implementation is assumed to compute with, beyond the working dtype's precision."""

    range: Literal["float64", "float32 at least", "working dtype"] = "float64"
    """The format whose largest value an intermediate result may not pass."""
    long_sums: summation.LongSums = "any order"


ProductUnit = Literal["matmul", "convolution", "recurrent"]
"""The kind of library routine that adds up some products. A recurrent layer may use either of the first two."""

_tf32: ContextVar[frozenset[ProductUnit]] = ContextVar("tf32", default=frozenset())
_working: ContextVar[Format] = ContextVar("working")
_assumed: ContextVar[Arithmetic] = ContextVar("assumed", default=Arithmetic())  # noqa: B039
_FLOAT32_MAX, _FLOAT64_MAX = float_format("float32").max, float_format("float64").max


@contextmanager
def working_dtype(dtype: str) -> Iterator[None]:
    """Steps inside are rounded as in `dtype`. A kernel starts in the dtype of its case."""
    token = _working.set(float_format(dtype))
    try:
        yield
    finally:
        _working.reset(token)


@contextmanager
def assuming(arithmetic: Arithmetic) -> Iterator[None]:
    """Steps inside are bounded for an implementation with this range and accumulator."""
    token = _assumed.set(arithmetic)
    try:
        yield
    finally:
        _assumed.reset(token)


@contextmanager
def using_tf32(units: frozenset[ProductUnit]) -> Iterator[None]:
    """In steps inside, these routines may round their float32 operands to TF32."""
    token = _tf32.set(units)
    try:
        yield
    finally:
        _tf32.reset(token)


def tf32_units() -> frozenset[ProductUnit]:
    return _tf32.get()


def is_in_tf32(unit: ProductUnit) -> bool:
    units = _tf32.get()
    return bool(units) and (unit in units or unit == "recurrent") and _working.get().name == "float32"


@contextmanager
def in_place() -> Iterator[None]:
    """For an op whose standard keeps the running result in the output, so that no wider accumulator is required."""
    arithmetic = _assumed.get()
    if arithmetic.range == "float32 at least":
        arithmetic = replace(arithmetic, range="working dtype")
    if arithmetic.long_sums == "float32 accumulator":
        arithmetic = replace(arithmetic, long_sums="usual order")
    with assuming(arithmetic):
        yield


def working_format() -> Format:
    return _working.get()


def assumed_arithmetic() -> Arithmetic:
    return _assumed.get()


def unit_roundoff() -> float:
    """u = 2^-p, for p significant bits: the largest relative error of one rounding to nearest."""
    return _working.get().eps / 2


def growth(roundings: Numeric) -> Numeric:
    """The largest relative error after so many roundings in the working dtype."""
    return summation.growth(roundings, _working.get())


def underflow_error() -> float:
    """The absolute error that one step can add near zero.

    Processors may flush a subnormal float32, bfloat16 or float64 to 0, which loses up to the smallest normal number.
    float16 is taken to underflow gradually, which loses less than the smallest subnormal.
    """
    form = _working.get()
    return form.smallest_subnormal if form.name == "float16" else form.smallest_normal


def overflow_threshold() -> float:
    """The magnitude past which an intermediate result overflows."""
    assumed = _assumed.get().range
    if assumed == "float64":
        return _FLOAT64_MAX
    if assumed == "working dtype":
        return _working.get().max
    return max(_working.get().max, _FLOAT32_MAX)
