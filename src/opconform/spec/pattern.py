"""A pattern's graph as its spec writes it, parsed. docs/graphs.md has the notation."""

from __future__ import annotations

import ast
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from opconform.spec.schema import PatternBody, PatternTensor
from opconform.yamlfile import Document

if TYPE_CHECKING:
    from opconform.spec.spec import Spec

# What a line may write beside calls, in a pattern and in an op's body.
ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
}
NAMED_NUMBERS = {"inf": math.inf, "pi": math.pi, "true": True, "false": False, "end": 2**63 - 1}

MOST_NODES = 200
_LONGEST_LINE = 2000


@dataclass(frozen=True)
class Statement:
    """One line of `nodes`."""

    targets: tuple[str, ...]
    call: ast.expr
    where: str


@dataclass(frozen=True)
class Tensor:
    """An input, or a constant whose values are drawn."""

    shape: ast.expr
    dtype: ast.expr
    values: Sequence[Any]
    is_constant: bool
    where: str


@dataclass(frozen=True)
class Pattern:
    tensors: Mapping[str, Tensor]
    choices: Mapping[str, Sequence[ast.expr]]
    statements: Sequence[Statement]
    around: Sequence[str]
    """For random graphs: the ops, families or patterns that they grow around."""
    op: Callable[[str], Spec]
    ops_matching: Callable[[Sequence[str]], list[str]]


@dataclass(frozen=True)
class Body:
    """An op of a user's own, as lines of shipped ops."""

    statements: Sequence[Statement]
    op: Callable[[str], Spec]


def parse_body(document: Document, lines: Sequence[str], op: Callable[[str], Spec]) -> Body:
    if len(lines) > MOST_NODES:
        raise document.error(("body",), f"a body has at most {MOST_NODES} lines. Write a Python reference.")
    return Body([_statement(document, ("body", number), line) for number, line in enumerate(lines)], op)


def parse_pattern(
    document: Document,
    body: PatternBody,
    op: Callable[[str], Spec],
    ops_matching: Callable[[Sequence[str]], list[str]],
) -> Pattern:
    def expression(written: Any, *place: str | int) -> ast.expr:
        try:
            return _expression(written)
        except ValueError as error:
            raise document.error(("graph", *place), str(error)) from None

    def tensor(key: str, name: str, written: PatternTensor) -> Tensor:
        shape, dtype = expression(written.shape, key, name), expression(written.dtype, key, name)
        return Tensor(shape, dtype, written.values, key == "constants", document.where(("graph", key, name)))

    if bool(body.nodes) == bool(body.around):
        raise document.error(("graph",), "a graph has either `nodes` or `around`. Give one.")
    if len(body.nodes) > MOST_NODES:
        raise document.error(("graph", "nodes"), f"a pattern has at most {MOST_NODES} nodes. Split it.")
    for name in body.inputs.keys() & body.constants.keys():
        raise document.error(("graph", "constants", name), f"{name} is an input too. Rename one.")
    for name in (*body.inputs, *body.constants, *body.choices):
        if not (name.isidentifier() and name.isascii()):
            raise document.error(("graph",), f"{name!r} cannot be a name. Use ASCII letters, digits and _.")
    return Pattern(
        tensors={
            name: tensor(key, name, written)
            for key, group in (("inputs", body.inputs), ("constants", body.constants))
            for name, written in group.items()
        },
        choices={name: [expression(each, "choices", name) for each in body.choices[name]] for name in body.choices},
        statements=[_statement(document, ("graph", "nodes", n), line) for n, line in enumerate(body.nodes)],
        around=body.around,
        op=op,
        ops_matching=ops_matching,
    )


def _parsed(text: str) -> list[ast.stmt]:
    if len(text) > _LONGEST_LINE:
        raise ValueError(f"a line has at most {_LONGEST_LINE:,} characters. Split it into several nodes.")
    try:
        return ast.parse(text.strip()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise ValueError(f"{text!r} does not parse ({getattr(error, 'msg', 'it is nested too deeply')}).") from None


def _expression(written: Any) -> ast.expr:
    if isinstance(written, list):
        return ast.List([_expression(item) for item in written])
    if written is None or isinstance(written, int | float):
        return ast.Constant(written)
    match _parsed(str(written)):
        case [ast.Expr(value)]:
            return value
    raise ValueError(f"{written!r} is not a number, a list, a name or a call.")


def _statement(document: Document, place: tuple[str | int, ...], line: str) -> Statement:
    try:
        parsed = _parsed(line)
    except ValueError as error:
        raise document.error(place, str(error)) from None
    match parsed:
        case [ast.Assign([target], call)]:
            targets = target.elts if isinstance(target, ast.Tuple) else [target]
            names = tuple(each.id for each in targets if isinstance(each, ast.Name) and each.id.isascii())
            if len(names) == len(targets):
                return Statement(names, call, document.where(place))
    raise document.error(place, f"{line!r} is not a node. Write one as `y = relu(x)`.")
