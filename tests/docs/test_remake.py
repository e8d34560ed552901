"""The scripts behind reports/remake, on two quick backends and a folder of their own."""

import importlib
from pathlib import Path

import pytest


@pytest.fixture
def remake(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    audits, stored = (importlib.import_module(f"reports.scripts.{name}") for name in ("audits", "stored"))
    monkeypatch.setattr(stored, "FOLDER", tmp_path / "results")
    monkeypatch.setattr(audits, "JOURNALS", tmp_path / "journals")
    monkeypatch.setattr(audits, "GROUPS", [audits.Group("quick", "builtin onnxruntime")])
    return audits, stored


@pytest.mark.slow
def test_it_runs_only_what_is_not_stored_and_an_op_that_is_run_again_replaces_the_old(remake, capsys):
    audits, stored = remake
    audits.run_missing(["builtin", "onnxruntime"], ["relu", "tanh"])
    whole = stored.load("onnxruntime")
    assert {count.backend for count in whole.counts} == {"onnxruntime"}
    assert "relu" in {finding.op for finding in whole.findings}

    stored.drop("onnxruntime", ["relu"])
    assert "relu" not in {row.op for row in (*stored.load("onnxruntime").counts, *stored.load("onnxruntime").findings)}
    capsys.readouterr()
    audits.run_missing(["builtin", "onnxruntime"], ["relu", "tanh"])
    assert capsys.readouterr().out.splitlines()[0] == "1 op at quick on onnxruntime"
    again = stored.load("onnxruntime")
    assert (again.counts, again.causes, again.backends[0].run.ops) == (whole.counts, whole.causes, 2)
