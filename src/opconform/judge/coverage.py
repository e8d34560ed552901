"""Which rules are in play in a case, beyond those that its kernel marks."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.dtypes import Array


def case_rules(case: Case, output_shapes: Sequence[tuple[int, ...]]) -> set[str]:
    """`empty`, `broadcast`, and the rules whose `when` matches."""
    node, spec = case.node, case.node.spec
    shapes = [x.shape for x, how in zip(case.inputs, node.delivery, strict=True) if x is not None and how != "static"]
    rules = set()
    if any(0 in shape for shape in (*shapes, *output_shapes)):
        rules.add("empty")
    if spec.elementwise and len(set(shapes)) > 1 and "broadcast" in spec.stated_rules:
        rules.add("broadcast")
    conditional = {name: rule.when for name, rule in spec.stated_rules.items() if rule.when}
    if conditional:
        facts = {
            "dtype": node.dtype,
            "opset": node.opset,
            **node.types,
            **node.all_attributes(),
            **case.named_inputs(),
        }
        given = {*node.attributes, *case.named_inputs()}
        for name, when in conditional.items():
            if all(
                _matches(key, wanted, facts, given, key == "dtype" or key in node.types) for key, wanted in when.items()
            ):
                rules.add(name)
    return rules


def _matches(key: str, wanted: Any, facts: Mapping[str, Any], given: set[str], is_type: bool) -> bool:
    options = wanted if isinstance(wanted, list) else [wanted]
    value = facts.get(key)
    if is_type:
        return value in dtypes.expand(options)
    if wanted in ("given", "absent"):
        return (key in given) == bool(wanted == "given")
    if wanted == "negative":
        return key in given and bool(np.any(np.asarray(value) < 0))
    if isinstance(wanted, dict):
        return value is not None and bool(np.any(np.asarray(value) != wanted.get("not")))
    return not isinstance(value, np.ndarray) and value in options


def _magnitudes(x: Array) -> dict[str, Array]:
    """The common rules that an array's own elements bring into play, each with its mask."""
    name = dtypes.NAME_OF[x.dtype]
    if not x.size or (x.dtype.itemsize < 4 and not dtypes.is_float(name)):
        return {}
    size = np.abs(x.astype(np.float64, copy=False))
    peak, masks = size.max(), {}
    if dtypes.is_float(name):
        if not peak < np.inf:
            masks = {"nan": np.isnan(size), "infinity": np.isinf(size)}
        if not size.min() >= (normal := dtypes.float_format(name).smallest_normal):
            masks["subnormal"] = (size > 0) & (size < normal)
    elif peak > 2**24:
        masks["large-integers"] = size > 2**24
        if x.dtype.itemsize == 8:
            masks["wide-integers"] = (x >= 2**31) | (x < -(2**31))
    return {rule: mask for rule, mask in masks.items() if mask.any()}


def element_rules(case: Case, value: Array, rounded: Array) -> dict[str, Array]:
    """Masks of the common rules, from an output's elements and, where they line up, the inputs' too."""
    node = case.node
    masks = _magnitudes(rounded)
    if not node.spec.elementwise:
        # A subnormal result of a sum is judged by its bound, and a flushed copy shows as a departure.
        masks.pop("subnormal", None)
    elif value.dtype.kind == "f" and dtypes.is_float(dtypes.NAME_OF[rounded.dtype]) and not rounded.all():
        masks["subnormal"] = masks.get("subnormal", False) | ((value != 0) & (rounded.astype(np.float64) == 0))
    for x, how in zip(case.inputs, node.delivery, strict=True):
        if x is None or how == "static" or (x.dtype.kind not in "iu" and not node.spec.elementwise):
            continue
        for rule, mask in _magnitudes(x).items():
            if node.spec.elementwise:
                masks[rule] = masks.get(rule, False) | mask
            elif rule.endswith("-integers"):
                masks[rule] = np.True_
    shape = value.shape
    return {rule: mask if mask.shape == shape else np.broadcast_to(mask, shape) for rule, mask in masks.items()}
