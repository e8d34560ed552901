"""The error that users see without a traceback."""

import difflib
from collections.abc import Iterable


class OpconformError(Exception):
    """Bad usage or bad input. The message names the place, the cause and the way out."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or else lists the choices."""
    known = sorted(choices)
    if near := difflib.get_close_matches(word.lower(), known, n=1):
        return f"Did you mean {near[0]!r}?"
    if not known:
        return "There are none to choose from."
    return f"Choose from: {', '.join(known[:30])}{', ...' if len(known) > 30 else ''}."
