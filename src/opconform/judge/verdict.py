"""Verdicts, and what a backend is held to."""

from dataclasses import dataclass
from typing import Literal

from opconform.errors import suggest
from opconform.numerics.precision import ProductUnit

Verdict = Literal["crash", "timeout", "wrong", "error", "differs", "imprecise", "undecided", "unsupported", "pass"]
Symptom = Literal["value", "shape", "dtype", "outputs", "accepted", "refused", "died", "hung", "memory"]
Stage = Literal["convert", "compile", "run"]

WORST_FIRST: tuple[Verdict, ...] = (
    "crash",
    "timeout",
    "wrong",
    "error",
    "differs",
    "imprecise",
    "undecided",
    "unsupported",
    "pass",
)
FINDING_VERDICTS = WORST_FIRST[: WORST_FIRST.index("undecided")]
NOT_JUDGED: tuple[Verdict, ...] = ("undecided", "unsupported")
DEADLY: tuple[Verdict, ...] = ("crash", "timeout")
FAILING: tuple[Verdict, ...] = ("crash", "timeout", "wrong", "error")

FLUSH_TO_ZERO = "flush-to-zero"
NARROW_ACCUMULATOR = "narrow-accumulator"
LOWER_ARITHMETIC = {"bfloat16-arithmetic": "bfloat16", "float16-arithmetic": "float16"}
"""The liberties to compute float32 in another dtype."""
TF32: dict[str, ProductUnit] = {"tf32-matmul": "matmul", "tf32-convolution": "convolution"}
"""The liberties to round the operands of float32 products to TF32."""
LIBERTIES = {
    FLUSH_TO_ZERO: "treats subnormal inputs and results as zero",
    NARROW_ACCUMULATOR: "adds up float16 and bfloat16 in that type, not in float32",
    **{name: f"computes float32 in {dtype}" for name, dtype in LOWER_ARITHMETIC.items()},
    "tf32-matmul": "rounds the operands of float32 matrix products to TF32's 11 bits",
    "tf32-convolution": "rounds the operands of float32 convolutions and recurrent layers to TF32's 11 bits",
}


def finding_verdict(word: str) -> Verdict:
    for verdict in FINDING_VERDICTS:
        if word.lower() == verdict:
            return verdict
    raise ValueError(f"{word!r} is not a finding's verdict. {suggest(word, FINDING_VERDICTS)}")


@dataclass(frozen=True)
class Terms:
    """The standard whose promises bind a backend, and the liberties that it declares."""

    standard: str
    liberties: frozenset[str] = frozenset()
    runtime: str = ""
    """The runtime whose own promises bind it too."""
