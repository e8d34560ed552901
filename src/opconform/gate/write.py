"""A baseline as sorted YAML, one fact a line, with the user's comments back where they were."""

import bisect
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from opconform import dtypes, yamlfile
from opconform.gate.baseline import Baseline, Entry
from opconform.results.store import replace_file
from opconform.yamlfile import Place

HEADER = (
    "# The findings that `opconform check` accepts, and the ops and dtypes that must keep running.",
    "# Written by --update-baseline, which keeps each entry's `reason`, `link` and comments until it is fixed.",
)
_END: Place = ("",)
_DEPTH = 3
_GROUPS = ("integers", "signed", "unsigned", "floats", "float8")
_PLAIN = re.compile(r"[^\W\d]([\w./+=-]|[ ,:](?=[\w/(])|['()?&%~@;!]|(?<! )#)*")
_IN_FLOW = re.compile(r"[^\W\d][\w-]*")
_NOT_TEXT = {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}


@dataclass(frozen=True)
class Comment:
    place: Place
    text: str
    trailing: bool


def write_baseline(path: Path, old: Baseline, new: Baseline, renamed: Mapping[str, str]) -> list[str]:
    """Returns what the user had written about entries that are gone, so that it is not lost in silence."""
    lines = dict(_lines(new))
    above: dict[Place, list[str]] = {}
    dropped = [
        f"{name}: {note}"
        for name, entry in old.findings.items()
        for note in (entry.reason, entry.link)
        if note and renamed.get(name, name) not in new.findings
    ]
    commented = set()
    for comment in _comments(path) if path.exists() else ():
        place = comment.place
        if place[0] == "findings" and len(place) > 1:
            place = ("findings", renamed.get(str(place[1]), place[1]), *place[2:])
            if place[:2] not in lines:
                dropped.append(f"{place[1]}: {comment.text}")
                continue
        while place and place not in lines:
            place = place[:-1]
        if comment.trailing and place and place not in commented and "\n" not in lines[place]:
            lines[place] += f"  {comment.text}"
            commented.add(place)
        else:
            above.setdefault(place or _END, []).append(comment.text)
    text = list(HEADER)
    for place, line in (lines | {_END: ""}).items():
        indent = "  " * (len(place) - 1)
        text += [indent + comment for comment in above.get(place, ())] + [indent + line] * bool(line)
    replace_file(path.resolve(), "\n".join(text) + "\n")
    return dropped


def _lines(baseline: Baseline) -> Iterator[tuple[Place, str]]:
    yield ("format",), f"format: {baseline.format}"
    if baseline.source != "specs":
        yield ("source",), f"source: {baseline.source}"
    if baseline.opset is not None:
        yield ("opset",), f"opset: {baseline.opset}"
    yield ("findings",), "findings:" if baseline.findings else "findings: {}"
    for name, entry in sorted(baseline.findings.items(), key=lambda item: (item[1].backend, item[1].op, item[0])):
        yield ("findings", name), f"{_text(name)}:"
        yield from ((("findings", name, key), f"{key}: {value}") for key, value in _fields(entry) if value)
    runs = {backend: ops for backend, ops in baseline.runs.items() if ops}
    yield ("runs",), "runs:" if runs else "runs: {}"
    for backend, ops in sorted(runs.items()):
        yield ("runs", backend), f"{_text(backend)}:"
        yield from ((("runs", backend, op), f"{_text(op)}: {_grouped(names)}") for op, names in sorted(ops.items()))


def _fields(entry: Entry) -> Iterator[tuple[str, str]]:
    yield from ((key, _text(getattr(entry, key))) for key in ("backend", "op", "rule", "verdict"))
    yield "dtypes", f"[{', '.join(entry.dtypes)}]"
    yield "opsets", str(entry.opsets) if entry.opsets else ""
    if seen := entry.seen:
        depth = seen.depth if _IN_FLOW.fullmatch(seen.depth) else _quoted(seen.depth)
        yield (
            "seen",
            f"{{cases: {seen.cases}, depth: {depth}, seed: {seen.seed}, fingerprint: {_quoted(seen.fingerprint)}}}",
        )
    yield "flaky", "true" if entry.flaky else ""
    yield from ((key, _paragraph(text)) for key in ("reason", "link") if (text := getattr(entry, key)))


def _grouped(names: list[str]) -> str:
    for group in _GROUPS:
        if set(members := dtypes.GROUPS[group]) <= set(names):
            names = list(dict.fromkeys(group if name in members else name for name in names))
    return f"[{', '.join(names)}]"


def _text(text: str) -> str:
    return text if _PLAIN.fullmatch(text.replace(", ", ",")) and text.lower() not in _NOT_TEXT else _quoted(text)


def _quoted(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()


def _paragraph(text: str) -> str:
    lines = text.removesuffix("\n").split("\n")
    if "\n" not in text or not text[0].strip() or not lines[-1].strip() or not "".join(lines).isprintable():
        return _text(text)
    return "\n".join(["|" if text.endswith("\n") else "|-", *(f"      {line}" if line else "" for line in lines)])


def _comments(path: Path) -> Iterator[Comment]:
    """Each comment, with the key that it stands above or beside."""
    keys: dict[int, Place] = {}
    for place, line in yamlfile.read(path).lines.items():
        if place:
            keys.setdefault(line - 1, place[:_DEPTH])
    starts = sorted(keys)
    raw = path.read_bytes()
    source = yaml.reader.Reader(raw)
    text = raw.decode(source.encoding or "utf-8").removeprefix("\ufeff")
    # A # inside a scalar is text. What remains of a line once its scalars are blanked holds only syntax and comments.
    bare = list(text)
    for token in yaml.scan(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            start = text.find("\n", start, end) % (end + 1) if token.style in ("|", ">") else start
            bare[start:end] = re.sub(r"[^\s]", "x", text[start:end])
    rows = "".join(bare).splitlines()
    for number, row in enumerate(rows):
        before, mark, after = row.partition("#")
        if not mark or (comment := (mark + after).rstrip()) in HEADER:
            continue
        following = bisect.bisect_right(starts, number)
        next_indent = len(rows[starts[following]]) - len(rows[starts[following]].lstrip()) if starts[following:] else 0
        if following and (before.strip() or len(before) > next_indent):
            yield Comment(keys[starts[following - 1]], comment, trailing=bool(before.strip()))
        else:
            yield Comment(keys[starts[following]] if starts[following:] else _END, comment, trailing=False)
