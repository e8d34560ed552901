"""Copies functions out of our modules, with what they use, so that a reproducer runs the very same code."""

from __future__ import annotations

import ast
import copy
import importlib
import inspect
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from opconform.worker.adapter import beyond_numpy
from opconform.worker.specialise import Module, Renamed, bound, names

_DECLINES = ("Unsupported(", "NotImplementedError(")


class _Plain(ast.NodeTransformer):
    """Drops annotations, and the checks that decline a case, since one that has a reproducer got past them."""

    def visit_If(self, node: ast.If) -> Any:
        if _declines(node.body) or _declines(node.orelse):
            rest = node.orelse if _declines(node.body) else node.body
            return self.generic_visit(ast.Module(rest, [])).body or ast.Pass()  # type: ignore[attr-defined]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return ast.copy_location(self.generic_visit(plain), node)


def _declines(block: Sequence[ast.stmt]) -> bool:
    raised = block[0].exc if block and isinstance(block[0], ast.Raise) else None
    return raised is not None and ast.unparse(raised).startswith(_DECLINES)


@cache
def _definitions(module: str) -> dict[str, list[ast.stmt]]:
    found: dict[str, list[ast.stmt]] = {}
    for node in _Plain().visit(ast.parse(inspect.getsource(importlib.import_module(module)))).body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            found[node.name] = [node]
        elif isinstance(node, ast.Assign):
            found.update({name: [node] for name in bound(*node.targets)})
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                alone = ast.Import([alias]) if isinstance(node, ast.Import) else ast.ImportFrom(node.module, [alias], 0)
                found.setdefault(alias.asname or alias.name.partition(".")[0], []).append(alone)
    return found


def _needed(module: str, name: str, seen: set[tuple[str, str]]) -> Iterator[ast.stmt]:
    """The statements that define a name of a module, after those that they use."""
    if (module, name) in seen:
        return
    seen.add((module, name))
    for node in _definitions(module).get(name, []):
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith("opconform"):
            yield from _needed(str(node.module), node.names[0].name, seen)
            if node.names[0].asname:
                yield from ast.parse(f"{name} = {node.names[0].name}").body
        else:
            for used in names(node):
                yield from _needed(module, used, seen)
            yield node


def _defines(statement: ast.stmt) -> set[str]:
    return {statement.name} if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) else bound(statement)


def _text(statements: Sequence[ast.stmt]) -> str:
    return "\n".join(ast.unparse(ast.fix_missing_locations(each)) for each in statements)


def define(signature: str, *lines: str) -> str:
    return f"def {signature}:\n" + textwrap.indent("\n".join(filter(None, lines)), "    ")


class Library:
    """Our functions, or each (module, name), for a script whose tensors have these dtypes."""

    def __init__(self, wanted: Sequence[Callable[..., Any] | tuple[str, str]], dtypes: Sequence[str]) -> None:
        seen: set[tuple[str, str]] = set()
        places = [item if isinstance(item, tuple) else (item.__module__, item.__name__) for item in wanted]
        self._definitions = [each for module, name in places for each in _needed(module, name, seen)]
        is_plain = bool(dtypes) and not beyond_numpy(*dtypes)
        self._module = Module(self._definitions, [beyond_numpy.__name__] if is_plain else [])

    def variables(self, function: str) -> set[str]:
        return bound(self._function(function))

    def _function(self, name: str) -> ast.FunctionDef:
        return next(each for each in self._definitions if isinstance(each, ast.FunctionDef) and each.name == name)

    def body(self, function: str, known: Mapping[str, Any], returns: str = "{}") -> str:
        """What a function does, given some of its arguments. Its result takes the place of {} in `returns`."""
        statements = self._module.specialised(self._function(function), known)

        def wrap(node: ast.AST) -> None:
            if isinstance(node, ast.Return) and node.value:
                node.value = ast.parse(returns.format(f"({ast.unparse(node.value)})"), mode="eval").body
            elif not isinstance(node, ast.FunctionDef):
                for child in ast.iter_child_nodes(node):
                    wrap(child)

        wrap(ast.Module(statements, []))
        return _text(statements)

    def compile_and_run(self, function: str, known: Mapping[str, Any], **renamed: str) -> str:
        """The body of a function that returns a closure, and then that closure's body."""
        outer = copy.deepcopy(self._function(function))
        last = outer.body.pop()
        assert isinstance(last, ast.Return)
        if isinstance(last.value, ast.Lambda):
            outer.body.append(ast.Return(last.value.body))
            outer.args.args += last.value.args.args
        else:
            inner = outer.body.pop()
            assert isinstance(inner, ast.FunctionDef)
            outer.body += inner.body
            outer.args.args += inner.args.args
        statements = self._module.specialised(ast.fix_missing_locations(outer), known)
        rename = Renamed({old: ast.Name(new, ast.Load()) for old, new in renamed.items()})
        return _text([rename.visit(each) for each in statements])

    def folded(self, line: str) -> str:
        """A statement, with the short functions that it calls written out."""
        function = ast.parse(define("_()", line)).body[0]
        assert isinstance(function, ast.FunctionDef)
        return _text(self._module.specialised(function, {}))

    def script(self, *parts: str) -> str:
        """The parts, after the definitions that they use. It imports nothing of ours."""
        own = ast.parse("\n".join(parts))
        used = set(names(own)).difference(*(_defines(each) for each in own.body if not isinstance(each, ast.Import)))
        kept: dict[int, ast.stmt] = {}
        while more := {i: d for i, d in enumerate(self._definitions) if i not in kept and used & _defines(d)}:
            for index, definition in more.items():
                kept[index] = short = copy.copy(definition)
                if isinstance(short, ast.FunctionDef):
                    short.body = self._module.specialised(short, {}) or [ast.Pass()]
                used.update(names(short))
        texts = {_text([kept[index]]): isinstance(kept[index], (ast.Import, ast.ImportFrom)) for index in sorted(kept)}
        imports = {text for text, is_import in texts.items() if is_import}
        others = [text for text, is_import in texts.items() if not is_import]
        for part in parts:
            lines = part.split("\n")
            imports.update(line for line in lines if line.startswith("import "))
            others.append("\n".join(line for line in lines if line not in imports))
        return "\n\n".join(filter(None, ["\n".join(sorted(imports)), *others])) + "\n"
