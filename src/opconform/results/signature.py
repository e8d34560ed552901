"""Whether a signature explains a failing case."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.results.records import Condition, Signature

ABSENT = "absent"
"""The setting of an attribute, input or output that a case leaves out."""

LARGE_VALUE, TINY_VALUE = 16, 2.0**-6

VALUE_KINDS: dict[str, Callable[[Array], Array]] = {
    "nan": np.isnan,
    "infinity": np.isinf,
    "large": lambda x: np.isfinite(x) & (np.abs(x) > LARGE_VALUE),
    "tiny": lambda x: (x != 0) & (np.abs(x) < TINY_VALUE),
    "zero": lambda x: x == 0,
    "negative": lambda x: x < 0,
    "fraction": lambda x: np.isfinite(x) & (x != np.rint(x)),
}
"""The kinds of value that a failure may need, each with its mask over an array in float64."""


@dataclass(frozen=True)
class InputProperties:
    shape: tuple[int, ...]
    delivery: str
    values: Callable[[], Array]
    """In float64. For an elementwise op, only those that lead to a failing element."""


@dataclass(frozen=True)
class CaseProperties:
    """What conditions can speak of in a failing case."""

    dtype: str
    types: Mapping[str, str]
    opset: int | None
    attributes: Mapping[str, Any]
    """Those that the case sets."""
    inputs: Mapping[str, InputProperties]
    """Those that are given."""
    outputs: int
    """How many are asked for."""
    rules: frozenset[str]
    graph_ops: tuple[str, ...] = ()
    """For a graph, the op of each node."""
    declared: str = ""
    passes: frozenset[str] | None = None
    """Those that its failure was shown to need, if that was tried."""


def setting_text(setting: Any) -> str:
    """A setting as conditions list it."""
    if setting is None:
        return ABSENT
    if isinstance(setting, list | tuple):
        return f"[{', '.join(map(setting_text, setting))}]"
    if isinstance(setting, float):
        return str(np.float32(setting))
    return str(setting).lower() if isinstance(setting, bool) else str(setting)


def explains(signature: Signature, properties: CaseProperties) -> bool:
    """Whether the case has all that the signature's failure was shown to need. Symptom and verdict are not compared."""
    return (
        properties.dtype not in signature.passing_dtypes
        and properties.rules.issuperset(signature.rules)
        and all(holds(condition, properties) for condition in signature.conditions)
    )


def has_named_setting(signature: Signature) -> bool:
    """Whether the failure needs a certain attribute, optional input or output."""
    return any(each.name and each.kind in ("attribute", "input", "outputs") for each in signature.conditions)


def holds(condition: Condition, properties: CaseProperties) -> bool:
    """A setting that no experiment tried is taken to fail like the example's."""
    subject, operand = condition.subject, properties.inputs.get(condition.subject)
    match condition.kind:
        case "opset":
            return setting_text(properties.opset) not in condition.passes
        case "type":
            return setting_text(properties.types.get(subject)) not in condition.passes
        case "attribute":
            return setting_text(properties.attributes.get(subject)) not in condition.passes
        case "input":
            return setting_text(operand.delivery if operand else None) not in condition.passes
        case "outputs":
            return setting_text(properties.outputs) not in condition.passes
        case "rank":
            if operand is None or setting_text(len(operand.shape)) in condition.passes:
                return False
            return condition.above is None or len(operand.shape) > condition.above
        case "length":
            return operand is not None and _length(operand.shape, condition.axis) > (condition.above or 0)
        case "values":
            is_kind = VALUE_KINDS.get(condition.name)
            return operand is not None and (is_kind is None or bool(is_kind(operand.values()).any()))
        case "nodes":
            return Counter(subject.split()) <= Counter(properties.graph_ops)
        case "declared":
            return properties.declared not in condition.passes
        case "pass":
            return properties.passes is None or subject in properties.passes
        case "other-cases":
            return False


def _length(shape: tuple[int, ...], axis: int | None) -> int:
    return shape[axis] if axis is not None and -axis <= len(shape) else int(np.prod(shape))
