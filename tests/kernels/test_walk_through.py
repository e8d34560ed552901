"""docs/kernels.md, run as it is written, and the pytest plug-in."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.installed import absent

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "200"}
pytestmark = pytest.mark.slow


def test_the_page_finds_both_bugs_and_ends_in_a_gate_that_passes(tmp_path):
    if not shutil.which("cc"):
        absent("there is no C compiler")
    page = (ROOT / "docs/kernels.md").read_text(encoding="utf-8").partition("## In pytest")[0]
    _, *blocks = re.findall(r"```(sh|text|yaml)\n(.*?)```", page, re.S)
    folder = shutil.copytree(ROOT / "examples/tiled_kernel", tmp_path / "my_kernel")
    printed = ""
    for kind, text in blocks:
        if kind == "sh":
            done = subprocess.run(["bash", "-ec", text], cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
            printed = done.stdout
            assert done.returncode == 0, text + printed + done.stderr
        elif kind == "text":
            assert [line for line in text.splitlines() if line not in printed] == [], printed
        else:
            assert text == (folder / "specs/rmsnorm_silu.yaml").read_text()
    assert "1 passed" in printed


def test_pytest_gets_a_test_for_each_op_and_dtype_and_a_failure_shows_its_example(tmp_path):
    (tmp_path / "ops.py").write_text(
        "def neg(x):\n    return -x\n"
        "def abs(x):\n    if x.dtype.kind == 'f':\n        raise NotImplementedError('integers only')\n    return x\n"
    )
    (tmp_path / "test_ops.py").write_text(
        "import pytest\n@pytest.mark.opconform('py:ops.py', dtypes=['float32', 'int32'])\n"
        "def test_op(conforms):\n    conforms()\n"
    )

    def run(*options):
        command = [sys.executable, "-m", "pytest", "--strict-markers", "-rs", *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    printed = run("-n", "2")
    assert "1 failed, 2 passed, 1 skipped" in printed and "integers only" in printed
    assert "test_op[abs-int32]" in printed and re.search(r"input +x: int32\[1?\] = \[?-\d", printed)
    assert "2 passed, 2 deselected" in run("-k", "neg")
