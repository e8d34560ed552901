"""A graph's expected outputs: the built-in kernels one after another, each bound carried into the next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case, Node
from opconform.cases.graph import GraphNode, TypedGraph
from opconform.dtypes import Array
from opconform.judge import coverage
from opconform.judge.carried import (
    FROM_INFINITY,
    FROM_NAN,
    RULE_OF_MARK,
    UNKNOWN,
    Carried,
    marks_of_rules,
    merged,
)
from opconform.judge.node_result import NodeResult, Operands
from opconform.judge.propagation import propagate
from opconform.numerics.approx import Approx
from opconform.numerics.kernel_output import Output, RuleMasks, require
from opconform.numerics.precision import ProductUnit, tf32_units
from opconform.spec.common_rules import BROADCAST, INFINITY, LARGE_INTEGERS, WIDE_INTEGERS
from opconform.spec.spec import Spec

# Past this an integer is under rules of its own, which an op may leave unpromised.
_LARGE_INTEGER = 2**24


def graph_outputs(typed: TypedGraph, inputs: Sequence[Array | None]) -> list[Output]:
    """Raises Invalid if a node is, or if the inputs give other shapes than the model declares."""
    graph = typed.graph
    arrays = zip(graph.inputs, map(np.asarray, inputs), strict=True)
    tensors = {name: _input(typed.example[name].dtype, x.dtype, x.shape, x.tobytes()) for name, x in arrays}
    case_marks = 0
    poles: set[str] = set()
    with np.errstate(all="ignore"):
        for wiring, node in typed.steps:
            result = _step(node, tf32_units(), *[tensors[name] if name else None for name in wiring.inputs])
            case_marks |= result.case_marks
            for name, y in zip(wiring.outputs, result.outputs, strict=True):
                if name and y:
                    declared = typed.example[name].shape
                    is_as_declared = (
                        y.value.shape == declared if graph.declared == "all" else y.value.ndim == len(declared)
                    )
                    require(is_as_declared, "the model declares another shape")
                    tensors[name] = y
                    if y.is_float and y.peak == np.inf and _is_pole_of_inputs(typed, wiring, node):
                        poles.add(name)
        return [_output(tensors[name], case_marks, name in poles) for name in graph.outputs]


# A pattern's mutants have most of their nodes and inputs in common.
@lru_cache(512)
def _input(dtype: np.dtype[Any], given_as: np.dtype[Any], shape: tuple[int, ...], data: bytes) -> Carried:
    return Carried(dtypes.widen(np.frombuffer(data, given_as).reshape(shape)), dtypes.NAME_OF[dtype])


@lru_cache(1024)
def _step(node: Node, in_tf32: frozenset[ProductUnit], *given: Carried | None) -> NodeResult:
    """`in_tf32` is only for the cache, which must tell the arithmetics apart."""
    operands = [x and _as_operand(x) for x in given]
    result = propagate(node, operands)
    outputs = [y and _within_range(y) for y in result.outputs]
    return NodeResult(outputs, result.case_marks | _case_marks(node, operands, outputs))


def _as_operand(x: Carried) -> Carried:
    """A rewrite that holds for finite reals may change whatever is computed from a NaN or an infinity."""
    if not x.is_float or x.peak < np.inf:
        return x
    marks = np.where(np.isnan(x.value), FROM_NAN, np.where(np.isinf(x.value), FROM_INFINITY, 0))
    return replace(x, marks=x.marks | marks)


def _is_pole_of_inputs(typed: TypedGraph, wiring: GraphNode, node: Node) -> bool:
    """Whether its infinity is one op's promised answer to the graph's own inputs, which no reordering touches."""
    reads_inputs = all(name in typed.graph.inputs for name in wiring.inputs if name)
    return reads_inputs and INFINITY.name not in marks_of_rules(node.spec, node.opset)


def _within_range(y: Carried) -> Carried:
    """Where a finite value may overflow its dtype or has no bound, any value is right."""
    if y.is_float and y.interval:
        low, high = y.interval
        largest = dtypes.float_format(y.dtype).max
        inside = np.maximum(-low, high) <= largest
        if np.count_nonzero(inside) < y.value.size:
            is_certain = np.isnan(y.value) | ((low == y.value) & (high == y.value) & np.isinf(y.value))
            y.marks = y.marks | np.where(~inside & ~is_certain, UNKNOWN, 0)
            y.interval = np.where(inside, low, y.value), np.where(inside, high, y.value)
    return y


@cache
def _has_unpromised_condition(spec: Spec, opset: int | None) -> bool:
    marks = marks_of_rules(spec, opset)
    return any(spec.rules[rule].when or rule == BROADCAST.name for rule in marks)


def _case_marks(node: Node, operands: Operands, outputs: Operands) -> int:
    """For the unpromised rules that cover the whole node, beyond those that its kernel marks."""
    spec, known = node.spec, marks_of_rules(node.spec, node.opset)
    tensors = [x for x in (*operands, *outputs) if x]
    rules = {spec.base_rule}
    if _has_unpromised_condition(spec, node.opset) or not all(x.value.size for x in tensors):
        case = Case(node, [x.value if x else None for x in operands], "")
        rules |= coverage.case_rules(case, [y.value.shape for y in outputs if y])
    if any(not x.is_float and x.peak > _LARGE_INTEGER for x in tensors):
        rules |= {LARGE_INTEGERS.name, WIDE_INTEGERS.name}
    marks = 0
    for rule in rules:
        marks |= known.get(rule, 0)
    return marks


def _output(y: Carried, case_marks: int, is_pole: bool) -> Output:
    present = merged(y.marks)
    rules: RuleMasks = {}
    for mark, rule in RULE_OF_MARK.items() if present or case_marks else ():
        if case_marks & mark:
            rules[rule] = True
        elif present & mark:
            rules[rule] = np.asarray(y.marks & mark != 0)
    unspecified = np.asarray(y.marks & UNKNOWN != 0) if present & UNKNOWN else False
    if not y.is_float:
        return Output(y.value, rules, unspecified=unspecified, between=y.interval)
    overridden = {INFINITY.name: np.asarray(y.marks & FROM_INFINITY == 0)} if is_pole else {}
    # With an error, even one of 0, the sign of a zero is not judged. Few rewrites keep it.
    return Output(Approx(y.value, y.radius), rules, unspecified=unspecified, overridden=overridden)
