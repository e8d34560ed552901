"""`./run`, with a stand-in for Python that injects the faults."""

import shutil
import subprocess
from pathlib import Path

import pytest

PYTHON = """#!/bin/sh
case "$*" in
    -V) echo Python 3.10.4 ;;
    -c*) test ! -e old ;;
    "-m venv"*) mkdir -p "$4/bin" && cp "$0" "$4/bin/python" ;;
    "-m pip install"*) echo >>installs && test ! -e offline && cp "$0" .venv/bin/opconform ;;
esac
"""


@pytest.fixture
def run(tmp_path):
    for name in ("run", "pyproject.toml", "constraints.txt"):
        shutil.copy(Path(__file__).parents[2] / name, tmp_path)
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in ("bash", "cat", "cmp", "cp", "dirname", "mkdir"):
        (tools / name).symlink_to(shutil.which(name))
    (tools / "python3").write_text(PYTHON)
    (tools / "python3").chmod(0o755)
    return lambda: subprocess.run(["./run", "ops"], cwd=tmp_path, env={"PATH": tools}, capture_output=True, text=True)


def test_an_old_python_is_refused_before_anything_is_made(run, tmp_path):
    (tmp_path / "old").touch()
    done = run()
    assert done.returncode == 2
    assert done.stderr == "Error: ./run needs Python 3.11 to 3.13 on the PATH, and python3 is Python 3.10.4.\n"
    assert not (tmp_path / ".venv").exists()


def test_it_installs_again_only_after_a_failure_or_a_change(run, tmp_path):
    def status_and_installs():
        return run().returncode, (tmp_path / "installs").read_text().count("\n")

    (tmp_path / "offline").touch()
    assert status_and_installs() == (2, 1)
    (tmp_path / "offline").unlink()
    assert status_and_installs() == (0, 2)
    assert status_and_installs() == (0, 2)
    (tmp_path / "pyproject.toml").write_text("changed")
    assert status_and_installs() == (0, 3)
