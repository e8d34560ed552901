"""A run of the kernels in which each node rounds at random, by somewhat more than a right backend does."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np
import onnx

from opconform import dtypes
from opconform.cases.case import Case
from opconform.dtypes import Array, Numeric
from opconform.judge.expect import KernelFault, kernel_outputs
from opconform.numerics.approx import FUNCTION_ULPS, error_of, value_of
from opconform.numerics.kernel_output import Invalid, Output
from opconform.numerics.precision import Arithmetic, assuming
from opconform.numerics.summation import LongSums
from opconform.user_models.interpreter import Interpreter, is_settled
from opconform.user_models.values import Value

INT8 = "int8"
"""Among lower precisions: a product's first operand is quantised row by row."""

# The noise of a 32- or 64-bit node, over its usual error. It has to carry a value over every step, such as a
# quantiser's, that a backend's own rounding might carry it over. In 16 bits there are no digits to spare for that.
_EXAGGERATION = 4
# For a node of which nothing is known but its answer, in eps.
_UNKNOWN_ERROR = 16
# The bounds allow for a flush to zero, which is no reason to move an exact 0.
_UNDERFLOWS = 1e8


def _format(name: str) -> dtypes.Format:
    """TF32 has float16's digits and float32's range."""
    if name == "tf32":
        return replace(dtypes.float_format("float16"), max=dtypes.float_format("float32").max)
    return dtypes.float_format(name)


@dataclass(frozen=True)
class Precision:
    """What a backend declares of its arithmetic."""

    narrow_accumulator: bool = False
    lower: tuple[str, ...] = ()
    """The dtypes in which it may compute float32 nodes."""


class NoisyRun(Interpreter):
    """Runs 2 k and 2 k + 1 have the same noise with opposite signs, so one of them crosses any step that is near."""

    def __init__(
        self, kernels: Interpreter, shape_arithmetic: Collection[str], precision: Precision, number: int
    ) -> None:
        """The nodes `shape_arithmetic` get no noise, which would only change shapes."""
        super().__init__(kernels.lifter, kernels.substitute, kernels.seconds)
        self._shape_arithmetic = shape_arithmetic
        self._precision, self._number = precision, number
        self._rng, self._sign = np.random.default_rng(number // 2), -1 if number % 2 else 1
        self._lower = [_format(name) for name in precision.lower if name != INT8]

    def too_large(self, node: onnx.NodeProto, inputs: Mapping[str, Value]) -> list[Value] | None:
        # Only nodes that the trace has computed are run.
        return None

    def substitute(self, node: onnx.NodeProto, inputs: Mapping[str, Value]) -> list[Value]:
        outputs = super().substitute(node, inputs)
        for position, value in enumerate(outputs):
            if value.is_tensor and value.real and (dtype := dtypes.NAME_OF[value.array.dtype]) in dtypes.FLOATS:
                wide = dtypes.widen(value.array)
                noisy = self._moved(wide, _UNKNOWN_ERROR * self._eps(dtype) * np.abs(wide))
                outputs[position] = Value(dtypes.round_to(noisy, dtype))
        return outputs

    def compute(self, case: Case, name: str) -> list[tuple[Array, bool]]:
        if name in self._shape_arithmetic:
            return super().compute(case, name)
        long_sums: LongSums = "typical, narrow" if self._precision.narrow_accumulator else "typical"
        with np.errstate(all="ignore"):
            try:
                with assuming(Arithmetic(long_sums=long_sums)):
                    outs = kernel_outputs(case, self._operands(case))
            except (ArithmeticError, LookupError, TypeError, ValueError, MemoryError) as error:
                raise KernelFault(str(error)) from None
            if len(outs) < len(case.node.outputs):
                raise Invalid("the kernel gives fewer outputs")
            asked = [(out, dtype) for out, dtype in zip(outs, case.node.outputs, strict=False) if dtype]
            return [self._output(case, out, dtype) for out, dtype in asked]

    def _eps(self, dtype: str) -> float:
        lower = self._lower if dtype == "float32" else []
        return max(form.eps for form in (dtypes.float_format(dtype), *lower))

    def _moved(self, value: Array, size: Numeric) -> Array:
        noise = (self._rng.random(value.shape, np.float32) - 0.5) * (2.0 * self._sign) * size
        return np.where(np.isfinite(noise), value + noise, value)

    def _operands(self, case: Case) -> list[Array | None]:
        """In a lower precision, a sum's terms are rounded before they cancel."""
        inputs, spec = list(case.inputs), case.node.spec
        if not self._precision.lower or spec.accuracy == "exact":
            return inputs
        for position, (x, how) in enumerate(zip(inputs, case.node.delivery, strict=True)):
            is_data = x is not None and how != "static" and x.dtype == np.float32 and x.size > 1
            if x is not None and is_data and (spec.accuracy != "function" or not position):
                size = np.abs(x) * max((form.eps for form in self._lower), default=0)
                if INT8 in self._precision.lower and spec.accuracy == "accumulation" and not position:
                    size = size + np.abs(x).max(-1, keepdims=True) / 127
                inputs[position] = self._moved(dtypes.widen(x), size)
        return inputs

    def _output(self, case: Case, out: Output, dtype: str) -> tuple[Array, bool]:
        choices = [out.value, *out.alternatives]
        value = value_of(choices[self._number % len(choices)])
        if out.between and self._number < 2:
            value = np.broadcast_to(out.between[self._number], value.shape)
        if dtype not in dtypes.FLOATS:
            return dtypes.round_to(value, dtype), is_settled(out, dtypes.round_to(value, dtype))
        value = value.astype(np.float64, copy=False)
        size = self._error(case, out, value, dtype)
        moved = self._moved(value, size) if np.any(size) else value
        largest = dtypes.float_format(dtype).max
        # Noise takes nothing over the end of the range. One run of each pair keeps finite what does overflow.
        stays_finite = np.abs(value) <= largest if self._sign > 0 else np.isfinite(value)
        moved = np.where(stays_finite, np.clip(moved, -largest, largest), moved)
        is_open = out.unspecified
        for form in self._lower if dtype == "float32" else ():
            is_open = is_open | (np.isfinite(value) & (np.abs(value) > form.max) & (form.max < 2.0**64))
        return dtypes.round_to(np.where(is_open, np.nan, moved) if np.any(is_open) else moved, dtype), not out.arrange

    def _error(self, case: Case, out: Output, value: Array, dtype: str) -> Numeric:
        """How far the noise may move each element."""
        spec, form, error = case.node.spec, dtypes.float_format(dtype), error_of(out.value)
        in_lower = (self._eps(dtype) if self._eps(dtype) > form.eps else 0) * np.abs(value)
        if error is not None:
            own = np.where(error > _UNDERFLOWS * form.smallest_normal * (form.max > 2.0**64), error, 0)
        elif spec.accuracy in ("exact", "rounded") or (out.error_is_known and spec.accuracy != "function"):
            # A backend may keep a converted value as wide as it was.
            is_rounded = dtypes.round_to(value, dtype) != value
            first = np.asarray(case.inputs[0])
            if spec.accuracy == "exact" and case.node.dtype != dtype and first.shape == value.shape:
                is_rounded |= dtypes.widen(first) != value
            own = form.eps * np.abs(value) * is_rounded if is_rounded.any() else np.zeros(())
        elif spec.accuracy == "function":
            own = form.eps * ((spec.ulps or FUNCTION_ULPS) / (1 if form.digits > 16 else 2) * np.abs(value))
        else:
            own = _UNKNOWN_ERROR * form.eps * np.max(np.abs(value), initial=0, where=np.isfinite(value))
        cancelling = out.floor * form.eps * (2 if spec.accuracy == "function" and form.digits > 16 else 0.5)
        return np.asarray(own * (_EXAGGERATION if form.digits > 16 else 1) + cancelling + in_lower)
