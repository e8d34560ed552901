"""A user's own backend, in each of the ways to plug one in."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.installed import needs
from support.judging import CATALOGUE
from support.processes import worker_session

import opconform
from opconform.backends import tfjs
from opconform.backends.selftest import check_adapter
from opconform.backends.session import BackendLost
from opconform.errors import OpconformError

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples" / "backends"


def checks(backend):
    with worker_session(backend) as session:
        return {check.name: check for check in check_adapter(session, CATALOGUE)}


def results_of(folder):
    return json.loads((folder / "reports" / "latest" / "results.json").read_text())


@pytest.mark.parametrize(
    "backend", [f"py:{EXAMPLES / 'numpy_ops.py'}", "onnx:onnxruntime.backend,pack=8", "tract", "onnx-reference"]
)
@pytest.mark.slow
def test_a_sound_adapter_passes_its_self_test(backend):
    if backend == "tract":
        needs("tract")
    found = checks(backend)
    assert [check for check in found.values() if check.status == "failed"] == []
    assert {found[name].status for name in ("float32", "int64", "empty tensor", "rank-0 tensor")} == {"ok"}


def test_the_worker_in_javascript_passes_its_self_test_and_its_audit(cli, tmp_path):
    needs("tfjs-cpu")
    backend = f"cmd:node '{EXAMPLES / 'worker.mjs'}'"
    assert checks(backend)["float64"].status == "declined"
    cli("audit", "abs", "relu", "-b", backend, "--depth", "quick", "-j", 1)
    assert {name for count in results_of(tmp_path)["counts"] for name in count["verdicts"]} == {"pass", "unsupported"}


@pytest.mark.parametrize(
    ("body", "check", "advice"),
    [
        ("np.tile(x, repeats).astype('float32')", "int64", "Keep the dtype"),
        ("np.atleast_1d(np.tile(x, repeats))", "rank-0 tensor", "Keep the shape"),
        ("np.tile(x.ravel('F').reshape(x.shape), repeats)", "several axes", "row-major"),
        ("np.tile(x, repeats) if x.size else x.max()", "empty tensor", "decline it"),
    ],
)
def test_the_self_test_says_what_to_mend(tmp_path, body, check, advice):
    (tmp_path / "ops.py").write_text(f"import numpy as np\ndef tile(x, repeats): return {body}\n")
    failed = checks(f"py:{tmp_path / 'ops.py'}")[check]
    assert failed.status == "failed"
    assert advice in failed.detail


@pytest.mark.slow
def test_the_documented_walk_through_finds_the_bug_and_its_reproducer_follows_the_mend(cli, tmp_path):
    page = (ROOT / "docs" / "backends.md").read_text()
    source = re.sub(r"(?m)^   ", "", re.search(r"```python\n(.*?)   ```", page, re.DOTALL)[1])
    (tmp_path / "ops.py").write_text(source)
    assert "The adapter is sound" in cli("backends", "test", "py:ops.py").stdout
    cli("audit", "prelu", "-b", "py:ops.py", "--depth", "quick", "-j", 1)
    results = results_of(tmp_path)
    assert {count["dtype"] for count in results["counts"] if set(count["verdicts"]) != {"unsupported"}} == {"float32"}
    finding = next(finding for finding in results["findings"] if finding["verdict"] == "wrong")

    def reproducer():
        script = tmp_path / "reports" / "latest" / finding["reproducer"]
        return subprocess.run([sys.executable, "-B", script], cwd=tmp_path, capture_output=True).returncode

    assert reproducer() == 1
    (tmp_path / "ops.py").write_text((EXAMPLES / "numpy_ops.py").read_text())
    assert reproducer() == 0


def test_a_packaged_backend_is_listed_without_being_imported_and_then_runs(cli, tmp_path, monkeypatch):
    site = tmp_path / "site"
    (site / "mine-1.dist-info").mkdir(parents=True)
    (site / "mine-1.dist-info" / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    (site / "mine-1.dist-info" / "entry_points.txt").write_text("[opconform.backends]\nmine = mine_ops\n")
    module = "open('imported', 'w').close()\nfrom numpy import tile\n__version__ = '7'\nLIBERTIES = ['flush-to-zero']\n"
    (site / "mine_ops.py").write_text(module)
    monkeypatch.setenv("PYTHONPATH", str(site))

    assert re.search(r"^mine +installed", cli("backends").stdout, re.MULTILINE)
    assert not (tmp_path / "imported").exists()
    cli("audit", "tile", "-b", "mine", "--depth", "quick", "-j", 1)
    (backend,) = results_of(tmp_path)["backends"]
    assert (backend["version"], backend["liberties"]) == ("7", ["flush-to-zero"])


@pytest.mark.parametrize(
    ("backend", "said"),
    [
        ("py:nowhere.py", "there is no file nowhere.py"),
        ("py:no_such_module", "No module named 'no_such_module'"),
        ("py:math,standard=ieee", "standard cannot be 'ieee'"),
        ("onnx:math", "no function prepare"),
        ("onnx:onnxruntime.backend,device=ABACUS", "does not support the device"),
    ],
)
def test_a_module_that_cannot_serve_says_why(backend, said):
    with pytest.raises(BackendLost, match=said):
        checks(backend)


def test_a_failed_install_keeps_the_packages_that_were_there(tmp_path, monkeypatch):
    npm = tmp_path / "npm"
    npm.write_text("#!/bin/sh\necho 'no network' >&2\nexit 1\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tfjs, "tfjs_folder", lambda: tmp_path / "packages")
    kept = tmp_path / "packages" / "node_modules"
    kept.mkdir(parents=True)
    with pytest.raises(OpconformError, match="no network"):
        tfjs.install()
    assert kept.is_dir()


def test_an_edit_that_keeps_a_files_size_and_time_is_seen(backend, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    found = []
    for sign in "-+":
        choice = backend(f"def neg(x): return {sign}x")
        os.utime(tmp_path / "mine.py", (1e9, 1e9))
        found.append(bool(opconform.audit("neg", backends=choice, dtypes="int8", depth="quick").findings))
    assert found == [False, True]
