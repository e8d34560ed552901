"""The error that users see without a traceback, and the record of a bug of ours, which keeps one."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from traceback import format_exception


class OpconformError(Exception):
    """Bad usage or bad input. The message names the place, the cause and the way out."""


@dataclass(frozen=True)
class Fault:
    """A bug in opconform, an adapter or a user's reference. It costs some cases their verdict, and the run goes on."""

    message: str
    traceback: str = ""

    @staticmethod
    def of(error: Exception, message: str | None = None) -> "Fault":
        return Fault(message or str(error), "".join(format_exception(error)))


def in_one_line(error: Exception) -> str:
    """Words for whatever ends a run."""
    if isinstance(error, OpconformError):
        return str(error)
    if isinstance(error, MemoryError):
        return "out of memory. Try fewer jobs with -j, or a smaller model or --shape."
    words = " ".join(str(error).split())[:300]
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return f"a fault in opconform: {type(error).__name__}: {words}. Please report it, with the traceback that -v gives."


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or else lists the choices."""
    known = sorted(choices)
    if near := difflib.get_close_matches(word.lower(), known, n=1):
        return f"Did you mean {near[0]!r}?"
    if not known:
        return "There are none to choose from."
    return f"Choose from: {', '.join(known[:30])}{', ...' if len(known) > 30 else ''}."
