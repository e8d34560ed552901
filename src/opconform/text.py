"""Words for people to read, whoever wrote them."""

import hashlib
import re
from collections.abc import Iterable


def printable(text: str, most: int | None = None) -> str:
    """One line, with whatever could steer a terminal or break XML spelt out."""
    line = text if text.isprintable() else "".join(c if c.isprintable() else _escaped(c) for c in text.strip())
    return line if most is None or len(line) <= most else f"{line[:most]}..."


def printable_lines(text: str) -> str:
    """As `printable`, but with the line breaks and indentation kept."""
    return "".join(c if c.isprintable() or c == "\n" else _escaped(c) for c in text)


def _escaped(character: str) -> str:
    return " " if character in "\n\t" else ascii(character)[1:-1]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], most: int = 8) -> str:
    words = [str(item) for item in items]
    return ", ".join(words) if len(words) <= most else f"{', '.join(words[:most])} and {len(words) - most:,} more"


def slug(text: str) -> str:
    """Fit for a file name and a link, and still distinct."""
    plain = re.sub(r"[^A-Za-z0-9_-]+", "-", text).strip("-")
    if plain == text and len(text) <= 60:
        return text
    return f"{plain[-40:]}-{hashlib.sha256(text.encode()).hexdigest()[:6]}"


def dotted_id(words: Iterable[str | None]) -> str:
    """It never starts with a dash, since a command would take it for an option."""
    return ".".join(slug(word) for word in words if word).lstrip("-")
