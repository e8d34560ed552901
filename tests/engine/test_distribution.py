"""Job processes, packs, shards, clusters, deep runs and sweeps."""

import importlib.util
import json
import subprocess
import sys

import numpy as np
import pytest
from support.audits import totals
from support.installed import absent
from support.processes import wait_until

import opconform
from opconform.backends.worker_session import WorkerSession
from opconform.engine.backend_pool import BackendPool
from opconform.engine.make_plan import make_plan
from opconform.engine.plan import Unit
from opconform.engine.run import RunOptions, run
from opconform.engine.run_unit import UnitRunner

OPS = ["prelu", "cast", "tile", "reduce_max", "max_pool"]


def essence(results):
    return results.model_dump(exclude={"seconds", "op_seconds"})


@pytest.mark.slow
def test_verdicts_are_the_same_at_any_j_packed_or_not():
    plan = make_plan(OPS, ["onnxruntime"], ["float32", "int64"], depth="quick")
    one = run(plan, RunOptions(jobs=1))
    assert one.findings
    assert essence(run(plan, RunOptions(jobs=3))) == essence(one)
    unpacked = run(plan.model_copy(update={"packed": False}), RunOptions(jobs=1))
    assert unpacked.counts == one.counts
    assert [(f.id, f.cases) for f in unpacked.findings] == [(f.id, f.cases) for f in one.findings]


def test_a_missing_dtype_is_found_out_once(monkeypatch):
    sent, real = [], WorkerSession.run
    monkeypatch.setattr(WorkerSession, "run", lambda self, packs: sent.extend(packs) or real(self, packs))
    results = run(make_plan(["tile"], ["onnxruntime"], ["bfloat16"]), RunOptions(jobs=1))
    assert totals(results).keys() == {"unsupported"}
    assert len(sent) == 1 < totals(results).total()


@pytest.mark.slow
def test_merged_shards_equal_the_whole_run(cli, tmp_path):
    common = ["audit", "prelu", "tile", "clip", "-b", "builtin", "-b", "onnxruntime", "--depth", "quick", "-j", 1]
    common += ["--dtype", "float32"]
    cli(*common, "--out", "whole")
    for name, extra in {"a": ["1/2"], "b": ["2/2"], "other": ["2/2", "--seed", 1]}.items():
        cli(*common, "--out", name, "--shard", *extra)
    cli("merge", "b", "a/results.json", "--out", "merged")
    assert essence(opconform.load_results(tmp_path / "merged")) == essence(opconform.load_results(tmp_path / "whole"))
    assert "shard 2 of 2 is missing" in cli("merge", "a", status=2).stderr
    assert "also in" in cli("merge", "a", "b", "a/results.json", status=2).stderr
    assert "not from the same run" in cli("merge", "a", "other", status=2).stderr
    assert "not a shard" in cli("merge", "a", "b", "whole", status=2).stderr


@pytest.mark.slow
def test_a_deep_run_goes_further_and_its_findings_replay(cli, backend, tmp_path):
    choice = backend("def neg(x):\n    return x if x.ndim == 3 else -x")
    settings = {"backends": choice, "dtypes": "float32", "jobs": 1}
    deep = opconform.audit("neg", depth="deep", out=tmp_path / "out", **settings)
    assert totals(deep).total() > 9 * totals(opconform.audit("neg", **settings)).total()
    cli("replay", deep.findings[0].id, "--results", "out", "-b", choice, status=1)
    cli("audit", "neg", "-b", choice, "--dtype", "float32", "--depth", "deep", "--for", "3s", "-j", 1, "--out", "timed")
    assert opconform.load_results(tmp_path / "timed").complete


SLOW = """
    import os, pathlib, time

    def slowly(function):
        def op(x):
            if os.path.exists({gate!r}):
                pathlib.Path({gate!r}, str(os.getppid())).touch()
                while os.path.exists({gate!r}):
                    time.sleep(0.05)
            return function(x)
        return op

    neg, abs, floor, ceil = map(slowly, (np.negative, np.abs, np.floor, np.floor))
"""


def test_a_cluster_that_loses_a_worker_gives_the_same_results(backend, tmp_path):
    if not importlib.util.find_spec("distributed"):
        absent("Dask is not installed")
    gate, address = tmp_path / "gate", tmp_path / "scheduler.json"
    choice = backend(SLOW.format(gate=str(gate)))
    arguments = [
        sys.executable,
        "-m",
        "opconform",
        "audit",
        "neg",
        "abs",
        "floor",
        "ceil",
        "-b",
        choice,
        "--timeout",
        "300",
    ]
    arguments += ["--depth", "quick", "--dtype", "float32"]
    subprocess.run([*arguments, "--out", tmp_path / "local", "-j", "1"], check=True, capture_output=True)

    def start(*words):
        local = [
            "--host",
            "127.0.0.1",
            "--no-dashboard",
            "--dashboard-address",
            "127.0.0.1:0",
            "--scheduler-file",
            address,
        ]
        return subprocess.Popen([sys.executable, "-m", "dask", *words, *local], stderr=subprocess.DEVNULL, cwd=tmp_path)

    gate.mkdir()
    processes = [start("scheduler", "--port", "0")]
    try:
        wait_until(lambda: address.exists() and address.read_text().strip().endswith("}"))
        processes += [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        scheduler = json.loads(address.read_text())["address"]
        audit = subprocess.Popen(
            [*arguments, "--out", tmp_path / "cluster", "--scheduler", scheduler], stdout=subprocess.DEVNULL
        )
        processes.append(audit)
        wait_until(lambda: (gate / str(processes[1].pid)).exists() or (gate / str(processes[2].pid)).exists())
        next(worker for worker in processes[1:3] if (gate / str(worker.pid)).exists()).kill()
        gate.rename(tmp_path / "open")
        assert audit.wait(180) == 0
    finally:
        for process in processes:
            process.kill()
            process.wait()
    local = opconform.load_results(tmp_path / "local")
    assert local.findings
    assert essence(opconform.load_results(tmp_path / "cluster")) == essence(local)


@pytest.mark.slow
def test_a_scheduler_without_opconform_is_named(cli, tmp_path):
    if not importlib.util.find_spec("distributed"):
        absent("Dask is not installed")
    address = tmp_path / "scheduler.json"
    program = "import sys; sys.modules['opconform'] = None; from dask.__main__ import main; main()"
    local = ["--host", "127.0.0.1", "--port", "0", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    command = [sys.executable, "-c", program, "scheduler", *local, "--scheduler-file", address]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=tmp_path) as scheduler:
        try:
            wait_until(lambda: address.exists() and address.read_text().strip().endswith("}"))
            done = cli("check", "neg", "--scheduler", json.loads(address.read_text())["address"], status=2)
        finally:
            scheduler.kill()
    assert "the scheduler cannot import opconform" in done.stderr
    assert done.stderr.count("\n") == 1


def test_a_sweep_finds_one_bad_input_and_one_bad_interval(cli, backend, tmp_path):
    source = """
        def exp(x):
            y = np.exp(x.astype(np.float64))
            return np.where((x == 0.333251953125) | ((x >= -3) & (x <= -2)), 2 * y, y).astype(x.dtype)
    """
    cli("sweep", "exp", "--dtype", "float16", "-b", backend(source), "--out", "out")
    results = opconform.load_results(tmp_path / "out")
    (sweep,) = results.sweeps
    assert sweep.verdicts == {"wrong": 514, "pass": 65536 - 514}
    assert [(i.low, i.high, i.inputs) for i in sweep.intervals] == [(-3, -2, 513), (0.333251953125, 0.333251953125, 1)]
    assert 1024 < sweep.worst_ulps <= 2048
    assert -3 <= sweep.worst_at[0] <= -2
    assert [finding.id for finding in results.findings] == ["mine.exp.formula.wrong"]


def test_a_nan_answer_is_a_sweeps_worst(backend):
    choice = backend("def exp(x):\n    return np.where(x == 2, np.nan, np.exp(x.astype('float32'))).astype(x.dtype)")
    (sweep,) = run(make_plan(["exp"], [choice], ["float16"], sweep=True), RunOptions(jobs=1)).sweeps
    assert (sweep.worst_ulps, sweep.worst_at) == (1e300, [2])
    assert [at for at, ulps in sweep.curve if ulps > 1] == [2]


def test_a_sweep_tries_every_pair_of_bytes(backend):
    choice = backend("def add(a, b):\n    return np.where((a == 17) & (b == -5), a, a + b)")
    (sweep,) = run(make_plan(["add"], [choice], ["int8"], sweep=True), RunOptions(jobs=1)).sweeps
    assert (sweep.verdicts, sweep.worst_at) == ({"wrong": 1, "pass": 65535}, [17, -5])


def test_a_stretch_of_a_float32_sweep_has_every_value(backend):
    choice = backend("def neg(x):\n    return np.where(x == np.float32(1.2345678), x, -x)")
    pool = BackendPool(make_plan(["neg"], [choice], sweep=True))
    try:
        (sweep,) = UnitRunner(pool).run(Unit(op="neg", dtype="float32", part=0x3F)).sweeps
    finally:
        pool.close()
    assert sweep.verdicts == {"wrong": 1, "pass": 2**24 - 1}
    assert np.float32(sweep.worst_at[0]) == np.float32(1.2345678)
