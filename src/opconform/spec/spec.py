"""A spec with its shared parts merged in, and the questions that the rest of the program asks of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from opconform import dtypes, literals
from opconform.errors import suggest
from opconform.spec.buffer_rules import BUFFER_RULES
from opconform.spec.common_rules import COMMON_RULES
from opconform.spec.pattern import Body, Pattern
from opconform.spec.schema import Accuracy, Attribute, Binding, Port, Propagation, Recipe, Rule, WrittenCase

BUILTIN = "builtin"
"""The standard of the built-in kernels, which promises every rule."""
HOME = "spec"
"""The standard that the op takes its meaning from: ONNX where it has the op, else TensorFlow."""


@dataclass(frozen=True)
class Located:
    """Where a part of a spec was written, as `file:line`."""

    rules: Mapping[str, str]
    cases: tuple[str, ...]
    generate: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Spec:
    op: str
    family: str
    path: Path
    shipped: bool
    """Says where the kernel is, whether it is trusted not to fail, and how strict lint is. It changes no verdict."""
    summary: str
    inputs: Mapping[str, Port]
    outputs: Mapping[str, Port]
    attributes: Mapping[str, Attribute]
    dtypes: Mapping[str, list[str]]
    accuracy: Accuracy
    ulps: float | None
    elementwise: bool
    effort: float
    bindings: Mapping[str, Binding]
    stated_rules: Mapping[str, Rule]
    general_first: tuple[str, ...]
    """The stated rules: those of the shared parts in the order of `uses`, then the op's own."""
    cases: tuple[WrittenCase, ...]
    generate: tuple[Recipe, ...]
    located: Located
    propagation: Propagation | None = None
    pattern: Pattern | None = None
    """For a spec whose cases are graphs of other ops."""
    body: Body | None = None
    reference: str = "numpy"
    lengths: Mapping[str, Sequence[int]] = field(default_factory=dict)

    @cached_property
    def main_variable(self) -> str:
        return next(iter(self.dtypes))

    @cached_property
    def base_rule(self) -> str:
        return next(iter(self.stated_rules))

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        """The stated rules, then the common ones that the spec leaves as they are."""
        base = self.stated_rules[self.base_rule].promised_by
        common = {
            name: Rule(says=each.says, promised_by=base if each.implied else []) for name, each in COMMON_RULES.items()
        }
        common |= {name: Rule(says=says, promised_by=["all"]) for name, says in BUFFER_RULES.items()}
        return dict(self.stated_rules) | {name: rule for name, rule in common.items() if name not in self.stated_rules}

    @cached_property
    def onnx_op(self) -> str | None:
        return self.bindings["onnx"].op if "onnx" in self.bindings else None

    @cached_property
    def opsets(self) -> tuple[int | None, ...]:
        return tuple(self.bindings["onnx"].opsets) if "onnx" in self.bindings else (None,)

    def in_force(self, opset: int) -> int | None:
        """The opset of the variant that a model at `opset` gets."""
        if "onnx" in self.bindings and opset > (self.bindings["onnx"].last_opset or opset):
            return None
        return max((own for own in self.opsets if own and own <= opset), default=None)

    def is_legacy(self, opset: int | None) -> bool:
        """Whether the op meant something else at this opset, so that only ONNX backends can run it."""
        return opset is not None and "onnx" in self.bindings and opset < self.bindings["onnx"].legacy_below

    def promises(self, standard: str, rule: str, opset: int | None) -> bool:
        if standard == BUILTIN:
            return True
        promised_by = self.rules[rule].promised_by
        if standard == HOME and self.pattern:
            standard = "onnx"
        elif standard == HOME:
            if not self.onnx_op and "tensorflow" not in self.bindings:
                return bool(promised_by)
            standard = "onnx" if self.onnx_op else "tensorflow"
        for promise in promised_by:
            name, _, since = promise.partition(">=")
            if name in ("all", standard) and (not since or (opset or 0) >= int(since)):
                return True
        return False

    def input_ports(self, count: int) -> list[tuple[str, Port]]:
        return _spread(self.inputs, count)

    def output_ports(self, count: int) -> list[tuple[str, Port]]:
        return _spread(self.outputs, count)

    def defaults(self, opset: int | None) -> dict[str, Any]:
        """The value of each attribute that a case leaves out."""
        return _defaults(self, opset)

    def attribute_value(self, name: str, value: Any) -> Any:
        if name not in self.attributes:
            raise ValueError(f"{self.op} has no attribute {name!r}. {suggest(name, self.attributes)}")
        return typed_value(self.attributes[name].type, value)


@cache
def _defaults(spec: Spec, opset: int | None) -> dict[str, Any]:
    values = {}
    for name, attribute in spec.attributes.items():
        later = [first for first in attribute.default_below if opset is not None and opset < first]
        values[name] = attribute.default_below[min(later)] if later else attribute.default
    return values


def _spread(ports: Mapping[str, Port], count: int) -> list[tuple[str, Port]]:
    """Names for `count` tensors. Those of a variadic port are numbered."""
    listed = list(ports.items())
    name, last = listed[-1]
    if not last.variadic:
        return listed[:count]
    fixed = listed[:-1]
    return (fixed + [(f"{name}{i}", last) for i in range(count - len(fixed))])[:count]


def typed_value(kind: str, value: Any) -> Any:
    """An attribute's value in its one canonical form. Floats are float32's, as ONNX stores them."""
    if value is None:
        return None
    if kind in ("ints", "floats", "strings"):
        if not isinstance(value, list | tuple | np.ndarray):
            raise ValueError(f"expected a list of {kind}, found {value!r}.")
        return tuple(typed_value(kind[:-1], item) for item in value)
    if kind in ("string", "dtype"):
        return dtypes.canonical(str(value)) if kind == "dtype" else str(value)
    number = literals.number(value.item() if isinstance(value, np.generic) else value)
    if kind == "float":
        return float(literals.parse(number, "float32"))
    if number % 1 != 0 or (kind == "bool" and number not in (0, 1)):
        raise ValueError(f"expected {'true or false' if kind == 'bool' else 'a whole number'}, found {value!r}.")
    return bool(number) if kind == "bool" else int(number)
