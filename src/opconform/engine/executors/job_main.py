"""The program of a job process. It is sent one unit after another, and replies with log records and then the result."""

import contextlib
import logging
import os
import signal
import sys
from collections.abc import Callable

from opconform.engine.executors.this_process import ThisProcess
from opconform.engine.garbage_collection import collect_seldom
from opconform.engine.plan import Plan, Unit
from opconform.errors import in_one_line
from opconform.worker import wire


class _LogToParent(logging.Handler):
    def __init__(self, send: Callable[[wire.Message], None]) -> None:
        super().__init__()
        self._send = send

    def emit(self, record: logging.LogRecord) -> None:
        fields = {key: getattr(record, key) for key in ("name", "levelno", "levelname", "process")}
        self._send({"log": {**fields, "msg": self.format(record)}})


def _stop(*_: object) -> None:
    # Leaving by an exception closes the backends, and a second signal must not cut that short.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    collect_seldom()
    signal.signal(signal.SIGTERM, _stop)
    requests = os.fdopen(int(os.environ[wire.REQUEST_FD]), "rb")
    replies = os.fdopen(int(os.environ[wire.REPLY_FD]), "wb")

    def read(size: int) -> bytearray:
        data = requests.read(size)
        if len(data) < size:
            sys.exit(0)
        return bytearray(data)

    def send(message: wire.Message) -> None:
        replies.write(wire.frame(message))
        replies.flush()

    request, _ = wire.read_frame(read)
    logger = logging.getLogger("opconform")
    logger.setLevel(request["log_level"])
    logger.addHandler(_LogToParent(send))
    try:
        with contextlib.closing(ThisProcess(Plan.model_validate(request["plan"]))) as executor:
            while True:
                send({"result": executor.run(Unit.model_validate(request["unit"])).model_dump(mode="json")})
                request, _ = wire.read_frame(read)
    except Exception as error:
        logger.info("the job failed", exc_info=True)
        send({"error": in_one_line(error)})


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main()
