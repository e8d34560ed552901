"""Backends' error messages, without the details that change from case to case."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePosixPath

from opconform.results.source_places import crash_place

_BRACKETED = re.compile(r"[\[({][^\[\](){}]*[\])}]")
_DETAIL = re.compile(r"'[^']*'|\w*\d\w*")
# TensorFlow's stack traces leave out the slash that a path starts with.
_FOLDERS = re.compile(r'(?<![\w.])(/[\w.+@-]+){2,}/|(?<=File ")([\w.+@-]+/)+')
_LONGEST = 600
_MOST_WORDS = 80


@lru_cache(4096)
def normalised_message(message: str) -> str:
    text, found = message[: 3 * _LONGEST], 1
    while found:
        text, found = _BRACKETED.subn(" ", text)
    # Counted in words, since a longer number moves a cut. Each once, since some backends repeat their earlier errors.
    return " ".join(dict.fromkeys(re.findall(r"[^\W\d]+", _DETAIL.sub(" ", text))[:_MOST_WORDS]))


def clauses(message: str) -> list[list[str]]:
    """The plain words of each sentence or clause that has at least two."""
    parts = re.split(r"[.:;]\s|\n|\]\s", message.lower())
    plain = [re.findall(r"(?<!\S)(?:[a-z][a-z_]*|\dd)(?![^\s.,])", part) for part in parts]
    return [words for words in plain if len(words) > 1]


def crash_site(message: str) -> str:
    """As `file:line` with no folder, or empty if the worker named no place as it died."""
    place = crash_place(message)
    return f"{PurePosixPath(place[0]).name}:{place[1]}" if place else ""


def tidy_message(message: str) -> str:
    """Short, and with no folder of the machine that it came from."""
    text = _FOLDERS.sub("", message).strip()
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST // 2]} ... {text[-_LONGEST // 2 :]}"


def commonest_messages(messages: Iterable[str], most: int) -> list[tuple[str, int]]:
    """One message of each of the commonest kinds, with how many there were of that kind."""
    kinds: Counter[str] = Counter()
    first: dict[str, str] = {}
    for message, count in Counter(filter(None, messages)).items():
        kinds[kind := normalised_message(message)] += count
        first.setdefault(kind, message)
    return [(tidy_message(first[kind]), count) for kind, count in kinds.most_common(most)]
