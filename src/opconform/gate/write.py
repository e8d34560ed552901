"""A baseline as sorted YAML, one key a line, with the user's comments back where they were."""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from opconform import dtypes, yamlfile
from opconform.errors import OpconformError
from opconform.gate import example_storage
from opconform.gate.baseline import Baseline, Entry, RunCounts
from opconform.gate.comments import END, HEADER, Comment, comments, spellings
from opconform.results.example_records import Example
from opconform.results.records import Signature
from opconform.results.store import replace_file
from opconform.yamlfile import Place

_GROUPS = ("integers", "signed", "unsigned", "floats", "float8")
_ONE_ITEM_A_LINE = ("conditions", "inputs", "expected")
_PLAIN = re.compile(r"[^\W\d]([\w./+=-]|[ ,:](?=[\w/(])|['()?&%~@;!]|(?<! )#)*")
_IN_FLOW = re.compile(r"[^\W\d][\w-]*( [\w-]+)*")
_NOT_TEXT = {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}

Lines = Iterator[tuple[Place, str]]
"""Lines without their indentation, each with the path of keys that leads to it."""


def commented_entries(path: Path) -> set[str]:
    places = (comment.place for comment in comments(path)) if path.exists() else ()
    return {str(place[1]) for place in places if place[0] == "findings" and len(place) > 1}


def write_baseline(path: Path, old: Baseline, new: Baseline, renamed: Mapping[str, str]) -> list[str]:
    """Returns what the user had written about entries that are gone, so that it is not lost in silence."""
    exists = path.exists()
    if exists and new == old:
        return []
    stored: dict[str, example_storage.WrittenExample | str] = {}
    files: dict[str, Example] = {}
    for name, entry in new.findings.items():
        if entry.example is None:
            continue
        if inline := example_storage.written(entry.example):
            stored[name] = inline
        else:
            file = example_storage.file_name(path, entry.digest)
            stored[name] = file
            files[file] = entry.example
    lines = dict(_lines(new, stored, spellings(path) if exists else {}))
    dropped = [
        f"{name}: {note}"
        for name, entry in old.findings.items()
        for note in (entry.reason, entry.link)
        if note and name not in renamed
    ]
    kept = []
    for comment in comments(path) if exists else ():
        place = comment.place
        if place[0] == "findings" and len(place) > 1:
            if place[1] not in renamed:
                dropped.append(f"{place[1]}: {comment.text}")
                continue
            place = ("findings", renamed[str(place[1])], *place[2:])
        kept.append(Comment(place, comment.text, comment.trailing))
    text = _with_comments(lines, kept)
    if len(text.encode(errors="backslashreplace")) > yamlfile.MAX_BYTES:
        raise OpconformError(f"{path}: it would be too large to read back. Keep a baseline for each backend.")
    example_storage.write_files(path, files)
    replace_file(path.resolve(), text)
    example_storage.remove_files(path, old.files - set(files))
    return dropped


def _with_comments(lines: dict[Place, str], kept: Sequence[Comment]) -> str:
    above: dict[Place, list[str]] = {}
    beside: dict[Place, str] = {}
    for comment in kept:
        place = comment.place
        while place and place not in lines:
            place = place[:-1]
        if comment.trailing and place and place not in beside and "\n" not in lines[place]:
            beside[place] = f"  {comment.text}"
        else:
            above.setdefault(place or END, []).append(comment.text)
    text = list(HEADER)
    for place, line in lines.items():
        indent = "  " * (len(place) - 1)
        text += [indent + comment for comment in above.get(place, ())]
        text.append(indent + line + beside.get(place, ""))
    return "\n".join([*text, *above.get(END, ())]) + "\n"


def _lines(
    baseline: Baseline, stored: Mapping[str, example_storage.WrittenExample | str], typed: Mapping[str, str]
) -> Lines:
    yield ("format",), f"format: {baseline.format}"
    if baseline.source != "specs":
        yield ("source",), f"source: {baseline.source}"
    if baseline.opset is not None:
        yield ("opset",), f"opset: {baseline.opset}"
    yield ("backends",), "backends:" if baseline.versions else "backends: {}"
    for backend, version in sorted(baseline.versions.items()):
        yield ("backends", backend), f"{_yaml_string(backend)}: {_flow({'version': version})}"
    yield ("findings",), "findings:" if baseline.findings else "findings: {}"
    for name, entry in sorted(baseline.findings.items(), key=lambda item: (item[1].backend, item[1].op, item[0])):
        yield ("findings", name), f"{_yaml_string(name)}:"
        for place, line in _entry_lines(entry, stored.get(name), typed):
            yield ("findings", name, *place), line
    if baseline.unjudged:
        yield ("unjudged",), "unjudged:"
    for backend, names in sorted(baseline.unjudged.items()):
        yield ("unjudged", backend), f"{_yaml_string(backend)}:"
        yield from (
            (("unjudged", backend, number), f"- {_yaml_string(name)}") for number, name in enumerate(sorted(names))
        )
    yield ("runs",), "runs:" if baseline.runs else "runs: {}"
    for backend, ops in sorted(baseline.runs.items()):
        yield ("runs", backend), f"{_yaml_string(backend)}:"
        for op, ran in sorted(ops.items()):
            for place, line in _op_lines(op, ran):
                yield ("runs", backend, *place), line


def _op_lines(op: str, ran: Mapping[str, RunCounts]) -> Lines:
    if any(counts.is_counted for counts in ran.values()):
        yield (op,), f"{_yaml_string(op)}:"
        for dtype, counts in ran.items():
            yield (op, dtype), f"{dtype}: {_flow(counts)}"
    else:
        yield (op,), f"{_yaml_string(op)}: {_dtype_list(list(ran))}"


def _entry_lines(entry: Entry, example: example_storage.WrittenExample | str | None, typed: Mapping[str, str]) -> Lines:
    for key in ("backend", "op", "rule", "verdict"):
        yield (key,), f"{key}: {_yaml_string(getattr(entry, key))}"
    yield ("dtypes",), f"dtypes: {_flow(entry.dtypes)}"
    for key in ("reason", "link"):
        if text := getattr(entry, key):
            yield (key,), f"{key}: {typed.get(text) or _paragraph(text)}"
    for key in ("opsets", "seen", "flaky"):
        if value := getattr(entry, key):
            yield (key,), f"{key}: {_flow(value)}"
    if entry.signature:
        yield from _block_lines("signature", entry.signature)
    if isinstance(example, str):
        yield ("example_file",), f"example_file: {_yaml_string(example)}"
    elif example:
        yield from _block_lines("example", example)


def _block_lines(name: str, part: Signature | example_storage.WrittenExample) -> Lines:
    yield (name,), f"{name}:"
    for key, value in part.model_dump(exclude_defaults=True).items():
        if key in _ONE_ITEM_A_LINE and value:
            yield (name, key), f"{key}:"
            for number, item in enumerate(value):
                yield (name, key, number), f"- {_flow(item)}"
        elif (key, value) != ("complete", True):
            yield (name, key), f"{key}: {_flow(value)}"


def _flow(value: Any) -> str:
    """In YAML's flow style, on one line."""
    if isinstance(value, BaseModel):
        return _flow(value.model_dump(exclude_defaults=True))
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, str):
        return value if _IN_FLOW.fullmatch(value) and value.lower() not in _NOT_TEXT else _quoted(value)
    return "null" if value is None else str(value).lower()


def _dtype_list(names: list[str]) -> str:
    for group in _GROUPS:
        if set(members := dtypes.GROUPS[group]) <= set(names):
            names = list(dict.fromkeys(group if name in members else name for name in names))
    return f"[{', '.join(names)}]"


def _yaml_string(text: str) -> str:
    return text if _PLAIN.fullmatch(text.replace(", ", ",")) and text.lower() not in _NOT_TEXT else _quoted(text)


def _quoted(text: str) -> str:
    if text.isascii() and text.isprintable():
        return json.dumps(text)
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()


def _paragraph(text: str) -> str:
    lines = text.removesuffix("\n").split("\n")
    if "\n" not in text or not text[0].strip() or not lines[-1].strip() or not "".join(lines).isprintable():
        return _yaml_string(text)
    return "\n".join(["|" if text.endswith("\n") else "|-", *(f"      {line}" if line else "" for line in lines)])
