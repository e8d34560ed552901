"""Reads users' YAML into plain data, with line numbers, limits and unsurprising scalars.

Scalars follow YAML 1.2: `1e-5` is a number, `010` is ten, and `no` and `on` are words.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml

from opconform.errors import OpconformError, suggest

MAX_BYTES = 8 * 2**20
MAX_DEPTH = 40
MAX_VALUES = 2_000_000

Place = tuple[str | int, ...]
Model = TypeVar("Model", bound=pydantic.BaseModel)

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INTEGER = re.compile(r"[-+]?\d[\d_]{0,400}(?<!_)", re.ASCII)
_HEX = re.compile(r"[-+]?0x[\da-fA-F]{1,32}", re.ASCII)
_FLOAT = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None, "-0": -0.0}
_SLIPS = {
    rb" *\t": "a tab is used to indent, which YAML forbids. Indent with spaces.",
    rb"```": "a Markdown fence is not YAML. Remove the lines that start with ```.",
    rb"[ \w:-]*\xc2\xa0": "a no-break space stands where YAML needs a plain one. Type the line again.",
}


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    lines: dict[Place, int] = field(repr=False)

    def where(self, place: Sequence[str | int] = ()) -> str:
        """`file:line` of the deepest part of `place` that the file has."""
        found: Place = ()
        for step in place:
            if (*found, step) in self.lines:
                found = (*found, step)
        return f"{self.path}:{self.lines.get(found, 1)}"

    def error(self, place: Sequence[str | int], message: str) -> OpconformError:
        return OpconformError(f"{self.where(place)}: {message}")

    def validate(self, model: type[Model]) -> Model:
        try:
            return model.model_validate(self.data)
        except pydantic.ValidationError as invalid:
            # A misspelt key also shows as a missing one, and the spelling is the cause.
            first = min(invalid.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
            key = str(first["loc"][-1]) if first["loc"] else "the file"
            if first["type"] == "extra_forbidden":
                message = f"unknown key {key!r}. {suggest(key, _keys(model, first['loc'][:-1]))}"
            elif first["type"] == "missing":
                message = f"the key {key!r} is missing. Add it here."
            elif first["type"] in ("model_type", "dict_type"):
                message = f"{key} must be a mapping of `key: value` lines."
            else:
                message = f"{'.'.join(map(str, first['loc']))}: {first['msg'].removeprefix('Value error, ')}"
            raise self.error(first["loc"], message) from None


def _keys(model: type[pydantic.BaseModel], place: Place) -> list[str]:
    """The keys that the mapping at `place` may have."""
    schema = model.model_json_schema()

    def options(node: dict[str, Any]) -> list[dict[str, Any]]:
        if "$ref" in node:
            return options(schema["$defs"][node["$ref"].rpartition("/")[2]])
        return [leaf for option in node["anyOf"] for leaf in options(option)] if "anyOf" in node else [node]

    nodes = options(schema)
    for step in place:
        children = [n.get("properties", {}).get(step) or n.get("items") or n.get("additionalProperties") for n in nodes]
        nodes = [leaf for child in children if isinstance(child, dict) for leaf in options(child)] or nodes
    return [key for node in nodes for key in node.get("properties", {})]


def read(path: Path, text_keys: Collection[Place] = ()) -> Document:
    """Scalars at `text_keys` stay as typed, unless null. Each is a place without its second key and list positions."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise OpconformError(f"{path}: the file is over the limit of {MAX_BYTES >> 20} MiB. Split it.")
        raw = path.read_bytes()
    except OSError as error:
        raise OpconformError(f"{path}: cannot be read: {error.strerror}.") from None
    builder = _Builder(path, yaml.parse(raw, Loader=_LOADER), text_keys)
    try:
        return Document(path, builder.document(), builder.lines)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        # The parser may notice one line late.
        nearby = list(enumerate(raw.splitlines()))[max(line - 1, 0) : line + 1]
        slips = [(number, cause) for number, text in nearby for slip, cause in _SLIPS.items() if re.match(slip, text)]
        usual = f"not valid YAML: {error.problem}. Check indentation and brackets, and quote text that has ': '."
        line, cause = slips[-1] if slips else (line, usual)
        raise OpconformError(f"{path}:{line + 1}: {cause}") from None
    except yaml.reader.ReaderError as error:
        line = raw[: error.position].count(b"\n") + 1
        raise OpconformError(f"{path}:{line}: not UTF-8 text ({error.reason}). Save it as UTF-8.") from None


def skim(path: Path, keys: Sequence[str]) -> dict[str, Any]:
    """Some top-level keys of a file that is known to be valid, with every scalar as text."""
    blocks = re.findall(rf"^(?:{'|'.join(keys)}):.*\n(?: .*\n)*", path.read_text(encoding="utf-8"), re.MULTILINE)
    data: dict[str, Any] = yaml.load("".join(blocks), Loader=_LOADER)
    return data


def _scalar(text: str) -> object:
    if (word := text.lower()) in _WORDS:
        return _WORDS[word]
    if _INTEGER.fullmatch(text):
        return int(text.replace("_", ""))
    if _HEX.fullmatch(text):
        return int(text, 16)
    return float(text) if _FLOAT.fullmatch(text) else text


class _Builder:
    """Consumes parser events, so that limits apply before anything large is built."""

    def __init__(self, path: Path, events: Iterator[Any], text_keys: Collection[Place]) -> None:
        self.path, self.events, self.text_keys = path, events, text_keys
        self.lines: dict[Place, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def refuse(self, event: Any, message: str) -> OpconformError:
        return OpconformError(f"{self.path}:{event.start_mark.line + 1}: {message}")

    def document(self) -> Any:
        data = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), ())
                if data is not None and value is not None:
                    raise self.refuse(event, "a second YAML document starts here. Keep one to a file.")
                data = value if data is None else data
        return data

    def value(self, event: Any, place: Place) -> Any:
        before = self.count
        self.count += 1
        if len(place) > MAX_DEPTH:
            raise self.refuse(event, f"nested deeper than the limit of {MAX_DEPTH} levels.")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style else _scalar(event.value)
            if self.text_keys and value is not None and self.is_text(place):
                value = event.value
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(event, f"the alias *{event.anchor} has no finished anchor before it.")
            value, size = self.anchors[event.anchor]
            self.count += size
        else:
            self.lines.setdefault(place, event.start_mark.line + 1)
            value = self.items(place) if isinstance(event, yaml.SequenceStartEvent) else self.mapping(place)
        if self.count > MAX_VALUES:
            raise self.refuse(event, f"over the limit of {MAX_VALUES:,} values, with aliases expanded.")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = value, self.count - before
        return value

    def is_text(self, place: Place) -> bool:
        keys = [step for step in place if isinstance(step, str)]
        return len(keys) > 2 and (keys[0], *keys[2:]) in self.text_keys

    def items(self, place: Place) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            # An item that has a line to itself can be pointed to. Recording each of a tensor's would be slow.
            if event.start_mark.line + 1 != self.lines.get(place):
                self.lines[(*place, len(items))] = event.start_mark.line + 1
            items.append(self.value(event, (*place, len(items))))
        return items

    def mapping(self, place: Place) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refuse(event, "a key must be a plain name.")
            key = event.value
            if key in pairs:
                first = self.lines[(*place, key)]
                raise self.refuse(event, f"the key {key!r} is repeated from line {first}. Keep one of them.")
            self.lines[(*place, key)] = line
            pairs[key] = self.value(next(self.events), (*place, key))
        merged = pairs.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, dict):
                raise self.refuse(event, "`<<` merges mappings only.")
            pairs |= {key: value for key, value in other.items() if key not in pairs}
        return pairs
