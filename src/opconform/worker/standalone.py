"""Copies functions out of our modules, with what they use, so that a reproducer runs the very same code."""

from __future__ import annotations

import ast
import importlib
import inspect
from collections.abc import Callable
from functools import cache
from typing import Any


class _Plain(ast.NodeTransformer):
    """Drops annotations, which would pull in names that the code does not need."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return ast.copy_location(self.generic_visit(plain), node)


@cache
def _definitions(module: str) -> dict[str, list[ast.stmt]]:
    found: dict[str, list[ast.stmt]] = {}
    for node in _Plain().visit(ast.parse(inspect.getsource(importlib.import_module(module)))).body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            found[node.name] = [node]
        elif isinstance(node, ast.Assign):
            names = (n.id for target in node.targets for n in ast.walk(target) if isinstance(n, ast.Name))
            found.update({name: [node] for name in names})
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                alone = ast.Import([alias]) if isinstance(node, ast.Import) else ast.ImportFrom(node.module, [alias], 0)
                found.setdefault(alias.asname or alias.name.partition(".")[0], []).append(alone)
    return found


def standalone(*wanted: Callable[..., Any] | tuple[str, str]) -> str:
    """Source that defines each function, or each (module, name), and imports nothing of ours."""
    imports: dict[str, None] = {}
    bodies: dict[str, None] = {}
    seen: set[tuple[str, str]] = set()

    def copy(module: str, name: str) -> None:
        if (module, name) in seen:
            return
        seen.add((module, name))
        for node in _definitions(module).get(name, []):
            if isinstance(node, ast.ImportFrom) and str(node.module).startswith("opconform"):
                copy(str(node.module), node.names[0].name)
                if node.names[0].asname:
                    bodies[f"{name} = {node.names[0].name}"] = None
            elif isinstance(node, (ast.Import, ast.ImportFrom)):
                imports[ast.unparse(node)] = None
            else:
                for used in ast.walk(node):
                    if isinstance(used, ast.Name):
                        copy(module, used.id)
                bodies[ast.unparse(node)] = None

    for item in wanted:
        copy(*(item if isinstance(item, tuple) else (item.__module__, item.__name__)))
    return "\n\n\n".join(["\n".join(sorted(imports)), *bodies]).strip() + "\n"
