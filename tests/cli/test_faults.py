"""A fault of ours or of the set-up exits 2 with one line, since 1 means that the gate fails."""

import errno
import os
import resource
import subprocess
import sys

import pytest
from support.processes import invoke

from opconform import load_results
from opconform.cli import execution, publishing
from opconform.errors import OpconformError

SMALL = ("neg", "-b", "builtin", "--depth", "quick", "--dtype", "int8", "-j", "1")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def raising(error):
    def fail(*arguments, **settings):
        raise error

    return fail


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (MemoryError(), "out of memory"),
        (OSError(errno.EMFILE, "Too many open files"), "Too many open files"),
        (KeyError("two\nlines"), "a fault in opconform: KeyError"),
    ],
)
def test_any_exception_is_one_line(monkeypatch, error, words):
    monkeypatch.setattr(execution, "run", raising(error))
    (line,) = invoke("check", *SMALL, status=2).stderr.splitlines()
    assert words in line


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ("[tool.opconform]\ntimeout = nan", "timeout: nan is not"),
        ("[[tool.opconform]]\nseed = 1", "in one table"),
        ("[tool.opconform]\nbackends = ['builtin']\nbackend = 'tvm'", "sets backends twice"),
    ],
)
def test_bad_settings_are_one_line(tmp_path, table, words):
    (tmp_path / "pyproject.toml").write_text(table)
    (line,) = invoke("check", "neg", status=2).stderr.splitlines()
    assert words in line


def test_a_journal_that_cannot_be_written_is_one_line():
    done = subprocess.run(
        [sys.executable, "-B", "-m", "opconform", "check", *SMALL],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)),
        capture_output=True,
        text=True,
    )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert "journal cannot be written" in line


def test_a_run_whose_files_cannot_be_written_can_be_resumed(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(publishing, "write_outputs", raising(OpconformError("no space")))
        invoke("check", *SMALL, status=2)
    invoke("check", *SMALL, "--resume")
    assert load_results("reports/latest").complete


def test_a_reader_that_has_gone_is_no_failed_gate():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([sys.executable, "-m", "opconform", "check", *SMALL], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.returncode == 2
    assert b"Traceback" not in done.stderr


def test_a_tilde_in_the_settings_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    (tmp_path / "pyproject.toml").write_text("[tool.opconform]\nout = '~/x'")
    invoke("audit", *SMALL)
    assert load_results(tmp_path / "home/x").complete
    assert not (tmp_path / "~").exists()


def test_an_id_is_no_option_whatever_the_label(backend):
    choice = backend("def neg(x):\n    return x", name="我的后端")
    invoke("audit", "neg", "-b", choice, *SMALL[3:])
    results = load_results("reports/latest")
    assert all(item.id[0].isalnum() for item in (*results.findings, *results.causes))
    invoke("replay", results.findings[0].id, "-b", choice, status=1)
