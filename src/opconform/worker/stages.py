"""The step that a worker is at. A converter's worker announces each, so that even a crash has its step."""

from __future__ import annotations

from collections.abc import Callable

SOURCE, CONVERT, COMPILE, RUN = "source", "convert", "compile", "run"

_current = RUN
_listeners: list[Callable[[str], None]] = []


def enter(stage: str) -> None:
    global _current
    if stage != _current:
        _current = stage
        for listener in _listeners:
            listener(stage)


def current() -> str:
    return _current


def listen(listener: Callable[[str], None]) -> None:
    _listeners.append(listener)
