"""Cuts a function down to what it does for one case, by partial evaluation.

What depends only on attributes, options and shapes is worked out, and branches that are not taken go. No framework is
in scope while that is done, so nothing that a backend computes is folded, and no op is run.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import copy
import functools
import inspect
import itertools
import keyword
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NoReturn

_MUTATORS = frozenset(("append", "extend", "insert", "pop", "remove", "reverse", "setdefault", "sort", "update"))
_LONGEST_LITERAL = 200
_UNKNOWN: Any = object()


class Variable:
    """Stands for a tensor, of which only the shape is known, and the number that a constant holds."""

    def __init__(self, name: str, shape: Sequence[int], constant: Any = None) -> None:
        self.variable, self.shape, self.ndim, self._constant = name, tuple(shape), len(shape), constant

    def item(self) -> Any:
        return self._unknown() if self._constant is None else self._constant.item()

    def _unknown(self, *_: object) -> NoReturn:
        raise LookupError(self.variable)

    __getattr__ = __bool__ = __eq__ = __ne__ = __str__ = __format__ = __hash__ = _unknown


def literal(value: Any) -> str:
    """Raises TypeError for what has no literal."""
    kind = type(value)
    if kind is Variable:
        return str(value.variable)
    if kind is float and not math.isfinite(value):
        return f"float('{value}')"
    if kind in (bool, int, float, str, type(None)):
        return repr(value)
    if kind is dict:
        return "{" + ", ".join(f"{literal(key)}: {literal(item)}" for key, item in value.items()) + "}"
    if kind is list:
        return f"[{', '.join(map(literal, value))}]"
    if kind is tuple:
        return f"({''.join(f'{literal(item)}, ' for item in value)})"
    raise TypeError(f"a {kind.__name__} has no literal")


def _expression(value: Any) -> ast.expr:
    return ast.parse(literal(value), mode="eval").body


def names(*nodes: ast.AST) -> list[str]:
    """Every mention of a variable that is read."""
    return [n.id for node in nodes for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]


def bound(*nodes: ast.AST) -> set[str]:
    """The names that are assigned or defined, in any scope."""
    found = set()
    for node in itertools.chain.from_iterable(map(ast.walk, nodes)):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            found.add(node.id)
        elif isinstance(node, ast.arg):
            found.add(node.arg)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            found.add(node.name)
        elif isinstance(node, ast.alias):
            found.add(node.asname or node.name.partition(".")[0])
    return found


def _mutates(node: ast.AST) -> bool:
    return any(
        isinstance(n, ast.NamedExpr)
        or (isinstance(n, ast.Attribute) and n.attr in _MUTATORS)
        or (isinstance(n, (ast.Attribute, ast.Subscript)) and not isinstance(n.ctx, ast.Load))
        for n in ast.walk(node)
    )


class Renamed(ast.NodeTransformer):
    def __init__(self, replacements: Mapping[str, ast.expr]) -> None:
        self._replacements = replacements

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return copy.deepcopy(self._replacements.get(node.id, node))


class Module:
    """The definitions that a function may use. Each call of a function in `never` is taken to give False."""

    def __init__(self, definitions: Sequence[ast.stmt], never: Sequence[str] = ()) -> None:
        self.functions = {d.name: d for d in definitions if isinstance(d, ast.FunctionDef) and not d.decorator_list}
        self.never = never
        pure = {name: value for name, value in vars(builtins).items() if name not in ("__import__", "open", "print")}
        self.scope: dict[str, Any] = {"__builtins__": pure, "math": math, "functools": functools}
        for definition in definitions:
            # What needs a framework stays undefined.
            with contextlib.suppress(Exception):
                exec(ast.unparse(definition), self.scope)

    def specialised(self, function: ast.FunctionDef, known: Mapping[str, Any]) -> list[ast.stmt]:
        """The function's body, for these values of some of its parameters."""
        body = copy.deepcopy(function.body[1:] if ast.get_docstring(function) else function.body)
        statements = list(_Evaluator(self, known, bound(function) - {function.name}).block(body))
        used = names(*statements)
        return [each for each in statements if not _is_dead(each, used)]


def _is_dead(statement: ast.stmt, used: Sequence[str]) -> bool:
    if not isinstance(statement, ast.Assign) or _mutates(statement):
        return isinstance(statement, ast.Pass)
    return bound(statement).isdisjoint(used) and not any(isinstance(n, ast.Call) for n in ast.walk(statement))


def _as_one_statement(body: list[ast.stmt]) -> list[ast.stmt]:
    """Writes each variable that the last statement reads just once into that statement."""
    while len(body) > 1 and isinstance(step := body[-2], ast.Assign) and not _mutates(step):
        target, last = step.targets[0], body[-1]
        if len(step.targets) > 1 or not isinstance(target, ast.Name) or names(last).count(target.id) != 1:
            break
        if bound(last) & {target.id, *names(step.value)}:
            break
        body = [*body[:-2], Renamed({target.id: step.value}).visit(last)]
    return body


class _Evaluator(ast.NodeTransformer):
    def __init__(self, module: Module, known: Mapping[str, Any], variables: set[str]) -> None:
        self._module, self._known, self._variables = module, dict(known), variables

    def _value(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in self._module.never:
            return False
        if _mutates(node) or (isinstance(node, ast.Name) and node.id not in self._known):
            return _UNKNOWN
        scope = {name: value for name, value in self._module.scope.items() if name not in self._variables}
        if (set(names(node)) - bound(node)) & (self._variables - self._known.keys()):
            return _UNKNOWN
        try:
            value = eval(ast.unparse(node), {**scope, **self._known})
            return value if len(literal(value)) <= _LONGEST_LITERAL or isinstance(node, ast.Name) else _UNKNOWN
        except Exception:
            return _UNKNOWN

    def _truth(self, node: ast.expr) -> bool | None:
        value = self._value(node)
        return None if value is _UNKNOWN or type(value) is Variable else bool(value)

    def _forget(self, variables: set[str]) -> Iterator[ast.stmt]:
        """Assigns these variables in the code, and those that stand for them, since they are about to change."""
        stale = {n: v for n, v in self._known.items() if variables & {n, *names(_expression(v))}}
        for name, value in stale.items():
            del self._known[name]
            if literal(value) != name:
                yield from ast.parse(f"{name} = {literal(value)}").body

    def block(self, statements: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
        for statement in statements:
            for each in self._statement(statement):
                yield each
                if isinstance(each, (ast.Return, ast.Raise)):
                    return

    def _statement(self, node: ast.stmt) -> Iterator[ast.stmt]:
        if isinstance(node, ast.If) and (taken := self._truth(self.visit(copy.deepcopy(node.test)))) is not None:
            yield from self.block(node.body if taken else node.orelse)
        elif isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr)) and (yield from self._assignment(node)):
            return
        else:
            changed = bound(node)
            if _mutates(node):
                changed |= {name for name in names(node) if type(self._known.get(name)) in (list, dict)}
            yield from self._forget(changed)
            if isinstance(node, ast.Return) or not self._does_nothing(node):
                yield self.visit(node)

    def _assignment(self, node: ast.Assign | ast.AugAssign | ast.Expr) -> Any:
        """Carries out a plain assignment or call, as far as it can. Returns whether that dealt with it."""
        if _mutates(node):
            return False
        if isinstance(node, ast.Expr):
            return self._value(node.value) is not _UNKNOWN
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        if isinstance(node, ast.AugAssign):
            result = ast.parse(ast.unparse(node.target), mode="eval").body
            if (value := self._value(ast.BinOp(result, node.op, node.value))) is _UNKNOWN:
                return False
        elif (value := self._value(node.value)) is _UNKNOWN:
            yield from self._forget(bound(node.value))
            node.value = self.visit(node.value)
            value = self._value(node.value)
        assigned: dict[str, Any] = {}
        if value is not _UNKNOWN:
            with contextlib.suppress(Exception):
                exec(f"{' = '.join(map(ast.unparse, targets))} = value", {"value": value}, assigned)
        if assigned.keys() == bound(*targets):
            self._known.update(assigned)
            return True
        if isinstance(node, ast.AugAssign):
            return False
        for name in bound(*targets):
            self._known.pop(name, None)
        yield from self._forget(bound(*targets))
        yield node
        return True

    def _does_nothing(self, node: ast.stmt) -> bool:
        call = node.value if isinstance(node, ast.Expr) else None
        function = self._module.functions.get(ast.unparse(call.func)) if isinstance(call, ast.Call) else None
        return function is not None and not self._module.specialised(function, {})

    def visit(self, node: ast.AST) -> Any:
        is_value = isinstance(node, ast.expr) and not isinstance(node, (ast.Starred, ast.Slice, ast.FormattedValue))
        if not is_value or not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            return super().visit(node)
        assert isinstance(node, ast.expr)
        if (value := self._value(node)) is _UNKNOWN:
            node = super().visit(node)
            value = self._value(node)
        return node if value is _UNKNOWN else _expression(value)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        # A framework's shape has methods that a tuple lacks.
        is_of_shape = isinstance(node.value, ast.Attribute) and node.value.attr == "shape"
        self.generic_visit(node.value if is_of_shape else node)
        return node

    def visit_Starred(self, node: ast.Starred) -> Any:
        self.generic_visit(node)
        is_spelt_out = isinstance(node.value, (ast.List, ast.Tuple)) and isinstance(node.ctx, ast.Load)
        return getattr(node.value, "elts", []) if is_spelt_out else node

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        taken = self._truth(self.visit(copy.deepcopy(node.test)))
        return self.generic_visit(node) if taken is None else self.visit(node.body if taken else node.orelse)

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        self.generic_visit(node)
        while len(node.values) > 1 and (truth := self._truth(node.values[0])) is not None:
            node.values = node.values[:1] if truth == isinstance(node.op, ast.Or) else node.values[1:]
        return node if len(node.values) > 1 else node.values[0]

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = ast.unparse(node.func)
        if name == "getattr" and len(node.args) == 2 and isinstance(attribute := self._value(node.args[1]), str):
            is_name = attribute.isidentifier() and not keyword.iskeyword(attribute)
            return ast.Attribute(node.args[0], attribute, ast.Load()) if is_name else node
        is_ours = name in self._module.functions and name in self._module.scope and name not in self._variables
        return (self._inlined(name, node) if is_ours else None) or node

    def _inlined(self, name: str, call: ast.Call) -> ast.expr | None:
        """What the call comes to, if that is one expression that means the same here."""
        function, signature = self._module.functions[name], inspect.signature(self._module.scope[name])
        is_spread = any(isinstance(x, ast.Starred) for x in call.args) or any(not x.arg for x in call.keywords)
        if is_spread or function.args.vararg or function.args.kwarg or name in names(function):
            return None
        given = signature.bind(*call.args, **{str(x.arg): x.value for x in call.keywords}).arguments
        if given.keys() != signature.parameters.keys():
            return None
        known = {}
        for parameter, argument in given.items():
            if type(value := self._value(argument)) is Variable:
                known[parameter] = Variable(parameter, value.shape)
            elif value is not _UNKNOWN and not names(argument):
                known[parameter] = value
        body = _as_one_statement(self._module.specialised(function, known))
        if len(body) != 1 or not isinstance(body[0], ast.Return) or (result := body[0].value) is None:
            return None
        used = names(result)
        is_repeated = any(used.count(p) > 1 and not isinstance(argument, ast.Name) for p, argument in given.items())
        captured = bound(result) & {*given, *names(*given.values())}
        shadowed = (set(used) - given.keys() - bound(result)) & self._variables
        return None if is_repeated or captured or shadowed else Renamed(given).visit(result)
