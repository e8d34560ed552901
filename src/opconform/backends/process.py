"""A child process that speaks in frames, on pipes of its own that no print can reach."""

import contextlib
import fcntl
import os
import re
import select
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence

from opconform.worker import wire

# ONNX Runtime and OpenVINO send telemetry from the moment of import.
NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "OPENVINO_TELEMETRY_OPTOUT": "1"}
# Work is spread over processes, so threads inside one would only compete.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "TVM_NUM_THREADS"), "1")
# JAX and TensorFlow would each take most of a GPU's memory as they start, and leave none for the next worker.
NO_PREALLOCATION = {"XLA_PYTHON_CLIENT_PREALLOCATE": "false", "TF_FORCE_GPU_ALLOW_GROWTH": "true"}
# With these, the allocators of glibc and macOS fill new memory with a byte that is not 0.
DIRTY_MEMORY = {"MALLOC_PERTURB_": "165", "MallocScribble": "1"}
# Kills the process group $0 once its standard input is closed, as it is when this process dies in any way.
_WATCHER = ("/bin/sh", "-c", 'read -r line; kill -s KILL -- "-$0"')
_PIPE_BYTES = 2**20
_SECONDS_TO_FORK = 2
_LOG_TAIL, _LAST_WORDS = 2**16, 1500
# A native backtrace would crowd out the line that gives the cause.
_STACK_FRAME = re.compile(r"^ *\d+: +0x.*\n(?: +at .*\n)?", re.MULTILINE)


class ProcessDied(Exception):
    """The process ended, or broke the protocol."""

    def __init__(self, message: str, *, killed: bool = False) -> None:
        super().__init__(message)
        self.killed = killed
        """By SIGKILL, which is how a user, a scheduler or a system short of memory ends a process."""


class ProcessHung(Exception):
    """The process did not answer in time."""


class ChildProcess:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str] | None = None) -> None:
        their_requests, self._requests = os.pipe()
        self._replies, their_replies = os.pipe()
        for end in (self._requests, self._replies):
            os.set_blocking(end, False)
            with contextlib.suppress(AttributeError, OSError):
                fcntl.fcntl(end, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        channel = {wire.REQUEST_FD: str(their_requests), wire.REPLY_FD: str(their_replies)}
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._buffer = bytearray()
        self._deadline: float | None = None
        self._closed = self._fork_has_died = False
        try:
            # In a session of its own, it gets no Ctrl-C from the terminal, and its children die with it.
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                env={**ONE_THREAD, **NO_PREALLOCATION, **os.environ, **NO_TELEMETRY, **(environment or {}), **channel},
                pass_fds=(their_requests, their_replies),
                start_new_session=True,
            )
        except OSError as error:
            self._release()
            raise ProcessDied(f"{command[0]} cannot be run: {error.strerror}") from None
        finally:
            os.close(their_requests)
            os.close(their_replies)
        # A child that hangs would never notice that we were killed.
        self._watcher = subprocess.Popen(
            [*_WATCHER, str(self._child.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def _wait(self, end: int, event: int) -> None:
        poller = select.poll()
        poller.register(end, event)
        # A child of the worker can keep the pipe open after the worker itself has died.
        while not poller.poll(200):
            if self._child.poll() is not None:
                raise self._death()
            if self._deadline is not None and time.monotonic() > self._deadline:
                raise ProcessHung

    def send(self, data: bytes, timeout: float | None) -> None:
        self._deadline = timeout and time.monotonic() + timeout
        # The child shares this position, and would otherwise write on from where it was, after a gap of NULs.
        self._log.truncate(self._log.seek(0))
        rest = memoryview(data)
        while rest:
            try:
                rest = rest[os.write(self._requests, rest) :]
            except BlockingIOError:
                self._wait(self._requests, select.POLLOUT)
            except BrokenPipeError:
                raise self._death() from None

    def _read(self, size: int) -> bytearray:
        while len(self._buffer) < size:
            self._wait(self._replies, select.POLLIN)
            if not (chunk := os.read(self._replies, _PIPE_BYTES)):
                raise self._death()
            self._buffer += chunk
        data = self._buffer[:size]
        del self._buffer[:size]
        return data

    def receive(self, timeout: float | None) -> tuple[wire.Message, bytearray]:
        self._deadline = timeout and time.monotonic() + timeout
        try:
            header, payload = wire.read_frame(self._read)
        except wire.BadFrame as error:
            raise ProcessDied(f"broke the protocol: {error}") from None
        if header.get("type") == "died" and isinstance(status := header.get("status"), int):
            self._fork_has_died = True
            raise self._death_with(status)
        return header, payload

    def replace_fork(self) -> bool:
        """For a worker that serves in a fork. False if it cannot go on."""
        try:
            if not self._fork_has_died:
                self.send(wire.frame({"type": "exit"}), _SECONDS_TO_FORK)
                with contextlib.suppress(ProcessDied):
                    self.receive(_SECONDS_TO_FORK)
            if not self._fork_has_died:
                return False
            self._fork_has_died = False
            self.send(wire.frame({"type": "fork"}), _SECONDS_TO_FORK)
            return self.receive(_SECONDS_TO_FORK)[0].get("type") == "forked"
        except (ProcessDied, ProcessHung):
            return False

    def _death(self) -> ProcessDied:
        try:
            return self._death_with(self._child.wait(2))
        except subprocess.TimeoutExpired:
            return ProcessDied("closed its reply channel")

    def _death_with(self, code: int) -> ProcessDied:
        how = f"killed by {signal.Signals(-code).name}" if -code in signal.Signals.__members__.values() else ""
        self._log.seek(max(self._log.seek(0, os.SEEK_END) - _LOG_TAIL, 0))
        last_words = _STACK_FRAME.sub("", self._log.read().decode(errors="replace")).strip()[-_LAST_WORDS:]
        return ProcessDied(
            "\n".join(filter(None, [how or f"exited with status {code}", last_words])), killed=code == -signal.SIGKILL
        )

    def interrupt(self) -> None:
        """Asks the process to clean up and end. Safe from any thread."""
        self._child.terminate()

    def stop(self, patience: float = 0) -> None:
        """Waits this many seconds for the process to end, and then kills it and its children. Safe from any thread."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(patience)
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()

    def close(self) -> None:
        if not self._closed:
            self.stop()
            with self._watcher:
                self._watcher.kill()
            self._release()

    def _release(self) -> None:
        self._closed = True
        os.close(self._requests)
        os.close(self._replies)
        self._log.close()
