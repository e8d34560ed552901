"""Serves requests in a fork of the loaded worker, so that a crash does not cost the seconds that loading takes."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable

from opconform.worker import wire

_THREADS = "/proc/self/task"


def _has_one_thread() -> bool:
    return os.path.isdir(_THREADS) and len(os.listdir(_THREADS)) == 1


def continue_in_fork(read: Callable[[int], bytearray], send: Callable[[bytes], None]) -> None:
    """Returns once in each fork. The process that called it only reports their deaths."""
    # A fork would wait for ever on threads that it does not have.
    if not _has_one_thread():
        return
    gc.freeze()
    while fork := os.fork():
        _, status = os.waitpid(fork, 0)
        send(wire.frame({"type": "died", "status": os.waitstatus_to_exitcode(status)}))
        # A fork that died while it was idle leaves a request behind.
        while wire.read_frame(read)[0]["type"] != "fork":
            pass
        send(wire.frame({"type": "forked"}))
