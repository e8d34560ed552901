"""Finds spec files, shipped and the user's own, and loads those that a run asks for."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from opconform import yamlfile
from opconform.errors import OpconformError, suggest

# Listing ops needs none of these, and they bring in NumPy, which is slow to load.
if TYPE_CHECKING:
    from opconform.spec.merge import Source
    from opconform.spec.pattern import Body, Pattern
    from opconform.spec.spec import Spec

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has the specs inside the package, and a checkout has them at its root.
SHIPPED = _PACKAGE / "specs" if (_PACKAGE / "specs").is_dir() else _PACKAGE.parent.parent / "specs"
_SHARED = "_shared"
_USER_FAMILY = "custom"
GRAPHS = "graphs"
"""The family of the patterns."""
WHOLE_MODEL = "whole-model"
"""In the place of an op's name, for a user's model. No op can have this name."""
_PATTERN_PART, _MODEL_PART, _OWN_OP_PART = "graph", "whole_model", "own_op"
# Patterns get these from their shared part, or have none.
_NOT_IN_A_PATTERN = (
    "inputs",
    "outputs",
    "attributes",
    "accuracy",
    "ulps",
    "elementwise",
    "bindings",
    "cases",
    "generate",
    "body",
    "lengths",
)


def yaml_files(folder: Path) -> list[Path]:
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [Path(parent, name) for name in names if name[0] != "." and name.lower().endswith((".yaml", ".yml"))]
    return sorted(files, key=lambda path: path.parts)


_shipped_files = cache(partial(yaml_files, SHIPPED))


@dataclass(frozen=True)
class Entry:
    """What listing and choosing ops needs of a spec."""

    op: str
    family: str
    onnx_op: str | None
    summary: str


class Catalogue:
    """Every op by name. A shipped file is named after its op, so it is parsed only when needed."""

    def __init__(self, user_folders: Sequence[Path] = ()) -> None:
        self.replaced: list[str] = []
        """The shipped specs whose place a user's spec of the same name has taken."""
        self._paths: dict[str, Path] = {}
        self._families: dict[str, str] = {}
        self._shared: dict[str, Path] = {}
        self._users_shared: dict[str, Path] = {}
        self._extensions: dict[str, list[Source]] = {}
        self._sources: dict[Path, Source] = {}
        self._specs: dict[str, Spec] = {}
        self._entries: dict[str, Entry] = {}
        for path in _shipped_files():
            if path.parent.name == _SHARED:
                self._shared[path.stem] = path
            else:
                self._paths[path.stem], self._families[path.stem] = path, path.parent.name
        self._shipped = frozenset(self._paths)
        for folder in user_folders:
            self._add_folder(folder)
        for op, (source, *_) in self._extensions.items():
            if op not in self._paths:
                raise source.document.error(("extends",), f"unknown op {op!r}. {suggest(op, self._paths)}")

    def _add_folder(self, folder: Path) -> None:
        if not (paths := yaml_files(folder)):
            raise OpconformError(f"--specs {folder}: no .yaml or .yml file there. Name a folder of specs.")
        for path in paths:
            if path.parent.name == _SHARED:
                self._users_shared.setdefault(path.stem, path)
                continue
            source = self._source(path)
            op, extended = source.file.op, source.file.extends
            if bool(op) == bool(extended):
                raise source.document.error((), "a spec has either `op: NAME` or `extends: NAME`. Give one.")
            if extended:
                self._extensions.setdefault(extended.lower(), []).append(source)
            elif op in self._paths and op not in self._shipped:
                hint = f"To add cases to it, write `extends: {op}`."
                raise source.document.error(("op",), f"{op} is already defined in {self._paths[op]}. {hint}")
            elif op:
                # What a later release ships must not take the place of a user's op.
                if op in self._shipped:
                    self.replaced.append(op)
                    self._shipped -= {op}
                self._paths[op] = path
                self._families[op] = _USER_FAMILY if path.parent == folder else path.parent.name
                if source.file.graph:
                    self._families[op] = GRAPHS

    def _source(self, path: Path) -> Source:
        from opconform.spec.merge import Source
        from opconform.spec.schema import SpecFile

        if path not in self._sources:
            document = yamlfile.read(path)
            self._sources[path] = Source(document, document.validate(SpecFile))
        return self._sources[path]

    def _parts(self, source: Source) -> list[Source]:
        # A part that a later release ships must not take the place of a user's.
        parts = self._shared if source.document.path.is_relative_to(SHIPPED) else self._shared | self._users_shared
        for name in source.file.uses:
            if name not in parts:
                raise source.document.error(("uses",), f"unknown part {name!r}. {suggest(name, parts)}")
        return [self._source(parts[name]) for name in source.file.uses]

    def __getitem__(self, op: str) -> Spec:
        from opconform.spec.merge import assemble

        if op == WHOLE_MODEL:
            return self.whole_model
        if op not in self._specs:
            if op not in self._paths:
                raise OpconformError(f"unknown op {op!r}. {suggest(op, self._paths)}")
            own = self._source(self._paths[op])
            extensions = self._extensions.get(op, [])
            parts = [*([self._source(self._shared[_PATTERN_PART])] if own.file.graph else []), *self._parts(own)]
            if any(port.shape is not None for port in own.file.inputs.values()):
                parts.insert(0, self._source(self._shared[_OWN_OP_PART]))
            spec = assemble(own, parts, extensions, self._families[op], op in self._shipped)
            self._specs[op] = replace(spec, pattern=self._pattern(own, extensions), body=self._body(own))
        return self._specs[op]

    def _body(self, own: Source) -> Body | None:
        from opconform.spec.pattern import parse_body

        return parse_body(own.document, own.file.body, self._as_shipped.__getitem__) if own.file.body else None

    def _pattern(self, own: Source, extensions: Sequence[Source]) -> Pattern | None:
        from opconform.spec.pattern import parse_pattern

        for source in extensions:
            if source.file.graph or own.file.graph:
                raise source.document.error(("extends",), "a graph cannot extend or be extended. Write a new pattern.")
        if own.file.graph is None:
            return None
        for key in own.file.model_fields_set.intersection(_NOT_IN_A_PATTERN):
            hint = "Put it under `graph`." if key == "inputs" else "It follows from the nodes, so leave it out."
            raise own.document.error((key,), f"a pattern has no top-level `{key}`. {hint}")
        if own.file.rules or set(own.file.dtypes) - {"T"}:
            raise own.document.error((), "a pattern has its nodes' rules, and one type variable, T. Remove the others.")
        ops = self._as_shipped if self.replaced and own.document.path.is_relative_to(SHIPPED) else self
        return parse_pattern(own.document, own.file.graph, ops.__getitem__, ops.matching)

    @cached_property
    def _as_shipped(self) -> Catalogue:
        """For the shipped patterns and for bodies, whose nodes mean the shipped ops."""
        return Catalogue()

    def entry(self, op: str) -> Entry:
        """Parsing every shipped spec would take seconds, so only the lines that are needed are."""
        if op not in self._entries:
            if op in self._shipped and op not in self._extensions:
                head = yamlfile.skim(self._paths[op], ("summary", "bindings"))
                onnx_op = head.get("bindings", {}).get("onnx", {}).get("op")
                self._entries[op] = Entry(op, self._families[op], onnx_op, head["summary"])
            else:
                self._entries[op] = Entry(op, self._families[op], self[op].onnx_op, self[op].summary)
        return self._entries[op]

    def names(self) -> list[str]:
        return sorted(self._paths, key=lambda op: (self._families[op], op))

    def single_ops(self) -> list[str]:
        """The names, without the patterns."""
        return [op for op in self.names() if self._families[op] != GRAPHS]

    def user_ops(self) -> list[str]:
        """The ops that the user's folders define or extend."""
        return [op for op in self.names() if op not in self._shipped or op in self._extensions]

    def select(self, patterns: Sequence[str] = ()) -> list[Spec]:
        return [self[op] for op in self.matching(patterns)]

    def matching(self, patterns: Sequence[str]) -> list[str]:
        """The ops that match any pattern: a name, an ONNX name, a family or a glob, in any letter case."""
        chosen = {op for pattern in patterns for op in self._matching(pattern)} if patterns else self._paths
        return [op for op in self.names() if op in chosen]

    def _matching(self, pattern: str) -> list[str]:
        word = pattern.lower()
        found = [op for op in self._paths if word == op.lower()]
        found = found or [op for op in self._paths if word == self._families[op].lower()]
        found = found or [
            op
            for op in self._paths
            if any(fnmatchcase(name.lower(), word) for name in (op, self._families[op], self.entry(op).onnx_op or op))
        ]
        if not found:
            hint = suggest(pattern, [*self._paths, *set(self._families.values())])
            raise OpconformError(f"no op matches {pattern!r}. {hint} `opconform ops` lists them all.")
        return found

    def for_onnx(self, op_type: str, domain: str = "") -> list[Spec]:
        """The specs bound to an ONNX operator, the user's first. BitShift has two, and so has Resize."""
        bound = (self[op] for op in self._by_onnx_op.get(op_type, ()))
        return [spec for spec in bound if spec.bindings["onnx"].domain == domain]

    @cached_property
    def _by_onnx_op(self) -> dict[str | None, list[str]]:
        found: dict[str | None, list[str]] = {}
        for op in sorted(self.single_ops(), key=lambda op: op in self._shipped):
            found.setdefault(self.entry(op).onnx_op, []).append(op)
        return found

    @cached_property
    def whole_model(self) -> Spec:
        """What a user's model, or a part of it, is a case of. No plain audit has it."""
        from opconform.spec.merge import assemble
        from opconform.spec.pattern import Pattern

        own, part = (self._source(self._shared[name]) for name in (_MODEL_PART, _PATTERN_PART))
        no_graph = Pattern({}, {}, [], [], self.__getitem__, self.matching)
        return replace(assemble(own, [part], [], GRAPHS, shipped=True), op=WHOLE_MODEL, pattern=no_graph)
