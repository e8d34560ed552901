"""Backends' error messages, without the details that change from case to case."""

import re
from collections import Counter
from collections.abc import Iterable

_DETAIL = re.compile(r"[\[({][^\[\](){}]*[\])}]|'[^']*'|\w*\d\w*")
_LONGEST = 600


def gist(message: str) -> str:
    return " ".join(re.findall(r"[^\W\d]+", _DETAIL.sub(" ", message[:_LONGEST])))


def tidy(message: str) -> str:
    """Short, and with no folder of the machine that it came from."""
    text = re.sub(r"(?<![\w.])(/[\w.+@-]+){2,}/", "", message).strip()
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST // 2]} ... {text[-_LONGEST // 2 :]}"


def commonest(messages: Iterable[str], most: int) -> list[tuple[str, int]]:
    """One message of each of the commonest kinds, with how many there were of that kind."""
    kinds: Counter[str] = Counter()
    first: dict[str, str] = {}
    for message, count in Counter(filter(None, messages)).items():
        kinds[kind := gist(message)] += count
        first.setdefault(kind, message)
    return [(tidy(first[kind]), count) for kind, count in kinds.most_common(most)]
