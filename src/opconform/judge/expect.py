"""What a case should give: the kernel's answer, or the stated one, with its bounds and the rules in play."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import count
from pathlib import Path

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.dtypes import Array, Numeric
from opconform.errors import OpconformError
from opconform.judge import accuracy, coverage
from opconform.judge.chain import graph_outputs
from opconform.judge.model_bounds import model_outputs
from opconform.numerics.approx import error_of, value_of
from opconform.numerics.kernel_output import Invalid, NodeInfo, Output
from opconform.numerics.precision import Arithmetic, assuming
from opconform.ops.lookup import compute, kernel_for
from opconform.spec.common_rules import COMMON_RULES, EMPTY


class KernelFault(OpconformError):
    """A kernel failed on a case, or its answer does not fit its spec."""


@dataclass(frozen=True, eq=False)
class Expected:
    """One output. Bounds and masks are worked out on demand, since most answers match bit for bit."""

    case: Case
    index: int
    dtype: str
    out: Output
    value: Array
    """Unrounded: float64, or integers."""
    error: Numeric | None
    rounded: Array

    @cached_property
    def bounds(self) -> accuracy.Bounds:
        return self.bounds_from(self.error)

    def bounds_from(self, error: Numeric | None) -> accuracy.Bounds:
        spec = self.case.node.spec
        stated = self.case.stated
        inexact_oracle = self.dtype == "float64" or bool(stated and stated.rounded)
        return accuracy.bounds(
            spec,
            self.value,
            error,
            self.out.error_is_known,
            self.out.floor,
            self.dtype,
            inexact_oracle,
            self._sensitivity,
        )

    def error_assuming(self, arithmetic: Arithmetic) -> Numeric | None:
        """The error that the kernel carries for an implementation with another range or accumulator."""
        if self.error is None or arithmetic == Arithmetic():
            return self.error
        if arithmetic not in self._other_errors:
            with assuming(arithmetic):
                out = kernel_outputs(self.case, self.case.inputs)[self.index]
            self._other_errors[arithmetic] = error_of(out.value)
        return self._other_errors[arithmetic]

    @cached_property
    def _other_errors(self) -> dict[Arithmetic, Numeric | None]:
        return {}

    def _sensitivity(self) -> Array:
        """How far the result moves when each input moves by one ULP: the condition number, in effect."""
        total = np.zeros(self.value.shape)
        for position, x in enumerate(self.case.inputs):
            if x is None or (name := dtypes.NAME_OF[x.dtype]) not in dtypes.FLOATS:
                continue
            moves = []
            for nudge in (1 - dtypes.float_format(name).eps, 1 + dtypes.float_format(name).eps):
                inputs = list(self.case.inputs)
                inputs[position] = dtypes.widen(x) * nudge
                other = self.recomputed(inputs)
                moves.append(np.abs(other - self.value) if other is not None else np.zeros(()))
            total += np.fmax(*(np.where(np.isfinite(move), move, 0) for move in moves))
        return total

    def recomputed(self, inputs: Sequence[Array | None]) -> Array | None:
        """This output for other inputs, if the kernel takes them and the shape stays."""
        if kernel_for(self.case.node.spec) is None and not self.case.node.graph:
            return None
        try:
            value = value_of(kernel_outputs(self.case, inputs)[self.index].value)
        except Invalid:
            return None
        return value if value.shape == self.value.shape else None

    @cached_property
    def masks(self) -> dict[str, Array]:
        """Where each rule is in play, apart from those that cover the whole case."""
        # A NaN or a subnormal somewhere in a model's inputs excuses nothing. Its rules are stated.
        masks = {} if self.case.node.model else coverage.element_rules(self.case, self.value, self.rounded)
        for rule, mask in self.out.rules.items():
            if not isinstance(mask, bool) and np.count_nonzero(mask):
                masks[rule] = masks.get(rule, False) | np.broadcast_to(mask, self.value.shape)
        for rule in masks.keys() & self.out.overridden.keys():
            masks[rule] = masks[rule] & np.logical_not(self.out.overridden[rule])
        return {rule: mask for rule, mask in masks.items() if mask.any()}


@dataclass(frozen=True, eq=False)
class Expectation:
    case: Case
    outputs: tuple[Expected, ...]
    """The outputs that the case asks for."""
    refusal: str | None = None
    """The rule under which a refusal is due."""

    @cached_property
    def case_rules(self) -> frozenset[str]:
        """The rules that cover the whole case, the base rule apart."""
        case, spec = self.case, self.case.node.spec
        if self.refusal:
            return frozenset([self.refusal])
        if case.node.model:
            return frozenset(case.stated.rules if case.stated else ())
        rules = coverage.case_rules(case, [output.value.shape for output in self.outputs])
        rules |= {rule for output in self.outputs for rule, mask in output.out.rules.items() if mask is True}
        if case.stated:
            # A user's kernel need not mark its rules, so a written case vouches for those that it names.
            marked = {rule for output in self.outputs for rule in (*output.out.rules, *output.out.departures)}
            rules |= set(case.stated.rules) - marked - COMMON_RULES.keys()
        return frozenset(rules - {spec.base_rule})

    @cached_property
    def rules(self) -> frozenset[str]:
        """Every rule in play anywhere in the case, the base rule apart."""
        with np.errstate(all="ignore"):
            return self.case_rules.union(*(output.masks for output in self.outputs))

    @property
    def has_empty_tensor(self) -> bool:
        return EMPTY.name in self.case_rules


def kernel_outputs(case: Case, inputs: Sequence[Array | None]) -> list[Output]:
    node = case.node
    if node.graph:
        return graph_outputs(node.graph, inputs)
    kernel = kernel_for(node.spec)
    if kernel is None:
        raise Invalid(f"{node.spec.op} has no kernel")
    return compute(kernel, inputs, node.all_attributes(), NodeInfo(node.dtype, node.types, node.opset, node.outputs))


def _expected(case: Case, index: int, dtype: str, out: Output) -> Expected:
    value, error = value_of(out.value), error_of(out.value)
    if value.dtype.kind in "OUSc":
        raise TypeError(f"its answer is {value.dtype}, not an array of real numbers")
    if dtypes.is_float(dtype):
        value = value.astype(np.float64, copy=False)
    return Expected(case, index, dtype, out, value, error, dtypes.round_to(value, dtype))


def kernel_expectation(case: Case) -> Expectation:
    """What the kernel says. Raises Invalid if the case is invalid, and KernelFault if the kernel fails."""
    spec = case.node.spec
    try:
        expectation = _run_kernel(case)
        if spec.shipped:
            return expectation
        # Lint has seen to the shipped kernels. A user's must not fail later, in the midst of judging.
        case.require_elementwise(output.value for output in expectation.outputs)
        unstated = expectation.rules - spec.rules.keys()
    except (Invalid, OpconformError):
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = [f" ({Path(f.filename).name}:{f.lineno})" for f in frames if Path(f.filename).stem == spec.path.stem]
        raise KernelFault(f"the reference raised {type(error).__name__}: {error}{''.join(places[-1:])}") from error
    if unstated:
        raise KernelFault(f"the reference marks the rule {min(unstated)}, which the spec does not state.")
    return expectation


def _run_kernel(case: Case) -> Expectation:
    try:
        outs = kernel_outputs(case, case.inputs)
    except Invalid as invalid:
        if invalid.rule is None:
            raise
        return Expectation(case, (), invalid.rule)
    wanted = enumerate(case.node.outputs)
    return Expectation(case, tuple(_expected(case, i, dtype, outs[i]) for i, dtype in wanted if dtype))


def expect(case: Case) -> Expectation:
    """The stated answer if the case has one, under the kernel's bounds and rules, and else the kernel's."""
    stated = case.stated
    if stated is None:
        return kernel_expectation(case)
    if stated.outputs is None:
        return Expectation(case, (), stated.rules[0])
    if case.node.model:
        outs = model_outputs(stated)
        return Expectation(case, tuple(map(partial(_expected, case), count(), map(str, case.node.outputs), outs)))
    try:
        computed = {output.index: output for output in kernel_expectation(case).outputs}
    except Invalid:
        computed = {}
    outputs = []
    for index, (dtype, literal) in enumerate(zip(case.node.outputs, stated.outputs, strict=True)):
        if dtype and literal is not None:
            outputs.append(_stated_output(case, index, dtype, literal, computed.get(index)))
    return Expectation(case, tuple(outputs))


def _stated_output(case: Case, index: int, dtype: str, literal: Array, computed: Expected | None) -> Expected:
    """`computed` is the kernel's output, unless there is no kernel or it finds the case invalid."""
    with np.errstate(invalid="ignore"):
        value = dtypes.widen(literal)
    if computed is None or computed.value.shape != value.shape:
        error_is_known = computed.out.error_is_known if computed else kernel_for(case.node.spec) is not None
        return _expected(case, index, dtype, Output(value, error_is_known=error_is_known))
    if value.dtype.kind == "f":
        # The literal was rounded to the dtype. Where it is the kernel's answer, keep the unrounded one.
        value = np.where(literal == computed.rounded, computed.value, value)
    return replace(computed, value=value, rounded=literal)
