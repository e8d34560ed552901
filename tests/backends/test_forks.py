"""A worker that serves in forks of itself is loaded once, and each fork starts as clean as a new worker."""

import os
import shlex
import signal
import sys

import numpy as np
import pytest
from support.judging import expectation
from support.processes import wait_until, worker_session

from opconform.backends import registry

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="workers fork only on Linux")

# Its answer to `neg` says which process loaded it, which one serves, and how many cases that one has had.
ADAPTER = """
import os, sys, threading, time
import numpy as np
from opconform.worker.adapter import Adapter

LOADED_BY, cases = os.getpid(), []

def run(inputs):
    cases.append(inputs)
    if inputs[0][0] == 1:
        print("last words", file=sys.stderr, flush=True)
        os.abort()
    if inputs[0][0] == 2:
        time.sleep(600)
    return [np.array([LOADED_BY, os.getpid(), len(cases)])]

def start(options):
    def warm_up():
        time.sleep(float(options.get("warm_up_seconds", 0)))
        if "threads" in options:
            threading.Thread(target=time.sleep, args=(600,), daemon=True).start()
    return Adapter("1", lambda program: run, ops=["neg"], warm_up=warm_up, converter=True)
"""
ANSWER, CRASH, HANG = (expectation("neg", [[x, 0, 0]], "int64").case for x in range(3))


@pytest.fixture
def choice(tmp_path, monkeypatch):
    (tmp_path / "forking_adapter.py").write_text(ADAPTER)
    monkeypatch.chdir(tmp_path)
    return "cmd:" + shlex.join([sys.executable, str(registry.NODE_FILES.parent / "launch.py"), "forking_adapter"])


def answer(session):
    return session.run_alone(ANSWER).outputs[0].tolist()


def test_a_crash_has_its_signal_and_last_words_and_costs_no_new_start(choice):
    with worker_session(choice) as session:
        loaded_by, served_by, _ = answer(session)
        for _ in range(2):
            reply = session.run_alone(CRASH)
            assert (reply.kind, reply.message) == ("crash", "killed by SIGABRT\nlast words")
        again = answer(session)
    assert (again[0], again[2]) == (loaded_by, 1)
    assert len({loaded_by, served_by, again[1]}) == 3


def test_a_restart_forgets_earlier_cases(choice):
    with worker_session(choice) as session:
        answer(session)
        loaded_by, _, cases = answer(session)
        session.restart()
        assert (cases, answer(session)[::2]) == (2, [loaded_by, 1])


def test_the_request_that_finds_a_fork_dead_is_not_answered_later(choice):
    with worker_session(choice) as session:
        loaded_by, served_by, _ = answer(session)
        os.kill(served_by, signal.SIGKILL)
        wait_until(lambda: not os.path.exists(f"/proc/{served_by}"))
        assert session.run_alone(ANSWER).killed
        assert answer(session)[::2] == [loaded_by, 1]


def test_a_fork_that_hangs_is_killed_with_its_worker(choice):
    with worker_session(choice) as session:
        loaded_by, _, _ = answer(session)
        session.timeout = 0.2
        assert session.run_alone(HANG).kind == "timeout"
        session.timeout = 60
        assert answer(session)[0] != loaded_by


def test_a_worker_that_has_threads_does_not_fork(choice):
    with worker_session(f"{choice},threads=2") as session:
        loaded_by, served_by, _ = answer(session)
        session.restart()
        assert loaded_by == served_by != answer(session)[0]


def test_a_large_first_request_waits_for_the_warm_up(choice):
    larger_than_the_pipe = expectation("neg", [np.zeros(2**18, np.int64)]).case
    with worker_session(f"{choice},warm_up_seconds=1") as session:
        session.timeout = 0.2
        assert session.run_alone(larger_than_the_pipe).kind == "outputs"
