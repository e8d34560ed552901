"""Whether every right backend passes a case under the comparison of ONNX's own test runner."""

import numpy as np

from opconform import dtypes
from opconform.judge.blame import is_promised
from opconform.judge.expect import Expectation, Expected
from opconform.judge.overflow import has_huge_input
from opconform.judge.verdict import Terms
from opconform.numerics.approx import value_of
from opconform.numerics.precision import Arithmetic

# Those of onnx.backend.test. It takes NaN as equal to NaN.
_RELATIVE, _ABSOLUTE = 1e-3, 1e-7
_ONNX = Terms("onnx", runtime="onnxruntime")


def has_one_answer(expectation: Expectation) -> bool:
    """ONNX promises all that the case meets, and every answer that it allows is within the runner's tolerance."""
    with np.errstate(all="ignore"):
        return is_promised(expectation, _ONNX) and all(map(_is_settled, expectation.outputs))


def _is_settled(expected: Expected) -> bool:
    out, node = expected.out, expected.case.node
    if out.arrange or np.any(out.unspecified):
        return False
    stored = dtypes.widen(expected.rounded)
    tolerance = _ABSOLUTE + _RELATIVE * np.abs(stored) if dtypes.is_float(expected.dtype) else 0
    unpromised = [answer for rule, answer in out.departures.items() if not node.spec.promises("onnx", rule, node.opset)]
    for other in map(value_of, (*out.alternatives, *(out.between or ()), *unpromised)):
        other = dtypes.widen(dtypes.round_to(other, expected.dtype))
        if not np.all(
            (other == stored) | (np.abs(other - stored) <= tolerance) | ((other != other) & (stored != stored))
        ):
            return False
    if expected.bounds.is_zero:
        return True
    # An intermediate result that overflows the dtype leaves any answer open, and a huge input may lead to one.
    if node.spec.accuracy not in ("exact", "rounded") and has_huge_input(expected).any():
        return False
    error = expected.error_assuming(Arithmetic(range="working dtype"))
    reach = expected.bounds_from(error).hard + np.abs(expected.value - stored)
    return bool(np.all((reach <= tolerance) | (~np.isfinite(expected.value) & np.isfinite(expected.bounds.hard))))
