"""Backends that misbehave, as real child processes."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support.audits import totals
from support.processes import wait_until

import opconform
from opconform.engine import audit_unit

# One written case of tile is the only one with this input.
TILE = """
    import ctypes, os, sys, time

    def tile(x, repeats):
        if x.tolist() == [4294967297] and repeats.tolist() == [2]:
            {fault}
        if len(repeats) != x.ndim:
            raise ValueError("repeats")
        return np.tile(x, repeats)
"""
REPLIES = 'int(os.environ["OPCONFORM_REPLY_FD"])'


def audit_tile(choice, **settings):
    return opconform.audit("tile", backends=choice, depth="quick", opset=13, dtypes=["int64", "float32"], **settings)


@pytest.mark.parametrize(
    ("fault", "verdict", "words"),
    [
        ("ctypes.string_at(0)", "crash", "SIGSEGV"),
        ("print('last words', flush=True); os.abort()", "crash", "last words"),
        ("os._exit(3)", "crash", "status 3"),
        ("time.sleep(600)", "timeout", "no answer"),
        (f"os.write({REPLIES}, b'no frame at all, just text')", "crash", "broke the protocol"),
        ("return 'text'", "wrong", "not a tensor"),
        ("return None", "wrong", ""),
        ("return np.zeros((2, 2), np.int64)", "wrong", ""),
        ("return np.zeros(2, np.complex64)", "wrong", ""),
        ("raise RuntimeError('no')", "error", "RuntimeError: no"),
    ],
)
def test_a_fault_costs_one_case_its_verdict(backend, fault, verdict, words):
    results = audit_tile(backend(TILE.format(fault=fault)), timeout=3 if verdict == "timeout" else 60)
    counts = totals(results)
    assert results.complete
    assert counts.keys() == {verdict, "pass"}
    assert counts[verdict] == 1
    assert counts["pass"] > 20
    (finding,) = results.findings
    assert words in finding.example.message


def test_prints_do_not_disturb_the_channel(backend):
    noisy = "print('loading')\n" + TILE.format(fault="print('x' * 300_000); os.write(1, b'OPCF')").replace(
        "\n    ", "\n"
    )
    assert totals(audit_tile(backend(noisy))).keys() == {"pass"}


@pytest.mark.slow
def test_cases_like_those_that_keep_crashing_are_skipped_and_counted(backend):
    source = "import os\ndef tile(x, repeats):\n    return os.abort() if x.dtype == np.int64 else np.tile(x, repeats)"
    results = opconform.audit("tile", backends=backend(source), dtypes=["int64", "float32"])
    (skipped,) = (note for note in results.notes if note.kind == "skipped")
    healthy = opconform.audit("tile", backends=backend(TILE.format(fault="pass")), dtypes=["int64", "float32"])
    assert totals(results)["crash"] < 10 < skipped.cases
    assert totals(results).total() + skipped.cases == totals(healthy).total()


@pytest.mark.slow
def test_deaths_in_other_dtypes_do_not_keep_a_dtype_from_being_tried(backend):
    source = "def neg(x):\n    return __import__('os').abort() if x.dtype.kind == 'i' else -x"
    results = opconform.audit("neg", backends=backend(source), dtypes=["signed", "float32"])
    (floats,) = (count.verdicts for count in results.counts if count.dtype == "float32")
    assert floats["pass"] > 50


@pytest.mark.parametrize("body", ["os.abort()", "time.sleep(600)"])
@pytest.mark.slow
def test_a_backend_that_fails_on_everything_is_given_up_on(cli, backend, body):
    source = f"import os, time\ndef cast(*inputs, **attributes):\n    {body}"
    done = cli("audit", "cast", "-b", backend(source), "--timeout", 1 if "sleep" in body else 60, status=2)
    assert "disabled: no case succeeded" in done.stderr


def test_a_backend_that_cannot_start_says_why(cli, backend, tmp_path):
    done = cli("audit", "tile", "clip", "-b", backend("import no_such_runtime"), status=2)
    assert "no_such_runtime" in done.stderr
    assert not list((tmp_path / "reports").rglob("*.*"))


def test_a_backend_that_judges_no_case_is_an_error(cli, backend):
    assert "no case was judged" in cli("audit", "clip", "-b", backend("def tile(x, r): pass"), status=2).stderr


STALLING = """
    import os, pathlib, time

    def neg(x):
        pathlib.Path("ran-neg").touch()
        return -x

    def tile(x, repeats):
        if not os.path.exists("go"):
            pathlib.Path("pid").write_text(str(os.getpid()))
            time.sleep(600)
        return np.tile(x, repeats)
"""


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


@pytest.mark.parametrize(
    ("jobs", "how"), [(1, signal.SIGINT), (2, signal.SIGINT), (1, signal.SIGKILL), (2, signal.SIGKILL)]
)
@pytest.mark.slow
def test_a_stopped_run_leaves_no_child_and_can_be_resumed(cli, backend, tmp_path, jobs, how):
    out = tmp_path / "out"
    out.mkdir()
    (out / "mine.txt").write_text("keep")
    arguments = ["audit", "neg", "tile", "--depth", "quick", "-b", backend(STALLING), "-j", str(jobs), "--out", "out"]
    arguments += ["--dtype", "float32"]
    run = subprocess.Popen(
        [sys.executable, "-m", "opconform", *arguments, "--timeout", "500"],
        cwd=tmp_path,
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    pid = tmp_path / "pid"
    wait_until(lambda: pid.exists() and pid.read_text() and next(out.glob(".*journal*")).read_text().endswith("\n"))
    assert "already going on" in cli(*arguments, status=2).stderr
    os.kill(run.pid, how)
    if how == signal.SIGINT:
        assert run.wait(60) == 2
        assert not is_alive(int(pid.read_text()))
        saved = opconform.load_results(out)
        assert not saved.complete
        assert [op.op for op in saved.ops] == ["neg"]
    else:
        run.wait(60)
        wait_until(lambda: not is_alive(int(pid.read_text())))

    assert "other options" in cli(*arguments, "--resume", "--seed", 1, status=2).stderr
    cli("audit", "abs", "--depth", "quick", "--dtype", "int8", "-b", "builtin", "--out", "out")
    (tmp_path / "go").touch()
    (tmp_path / "ran-neg").unlink()
    cli(*arguments, "--resume")
    assert not (tmp_path / "ran-neg").exists()
    resumed = json.loads((out / "results.json").read_text())
    cli(*arguments)
    no_times = {"seconds": 0, "op_seconds": {}}
    assert resumed | no_times == json.loads((out / "results.json").read_text()) | no_times
    assert (out / "mine.txt").read_text() == "keep"
    written = {
        "mine.txt",
        "results.json",
        "report.md",
        "report.html",
        "junit.xml",
        "repro",
        "issues",
        ".opconform-files",
    }
    assert {Path(path).name for path in out.iterdir()} <= written


def test_a_bug_of_ours_is_reported_as_ours_and_the_run_goes_on(monkeypatch):
    real = audit_unit.confirm
    monkeypatch.setattr(audit_unit, "confirm", lambda spec, *rest: real(spec, *rest) if spec.op == "tile" else 1 / 0)
    results = opconform.audit(["clip", "tile"], backends="onnxruntime", depth="quick", jobs=1)
    assert {count.op for count in results.counts} == {"tile"}
    assert "not judged: clip: ZeroDivisionError" in "\n".join(opconform.check(results))
