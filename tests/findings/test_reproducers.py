"""A reproducer from every backend, run on its own."""

import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from support.audits import quick_audit
from support.installed import REWRITERS, needs
from support.processes import run_reproducer

from opconform.backends import registry
from opconform.backends.worker_session import WorkerSession
from opconform.engine.make_plan import make_plan
from opconform.engine.run import RunOptions, run
from opconform.findings.reproducers.javascript import javascript
from opconform.findings.reproducers.pass_test import PassTest
from opconform.trials import trial

# The spec is false on purpose, so that every backend fails it, whatever bugs it has today.
FALSE_SPEC = """
format: 1
op: difference
summary: Claims that 7 - 2.5 is 9.
inputs: {a: T, b: T}
outputs: {y: T}
dtypes: {T: [float32]}
bindings:
  onnx: {op: Sub, opsets: [14]}
  tensorflow: Sub
  torch: sub
  jax: numpy.subtract
  tfjs: sub
rules:
  formula: {says: A false claim., promised_by: all}
cases:
  - {name: untrue, rule: formula, inputs: {a: [7], b: [2.5]}, expect: [9]}
"""


def false_claim(backend, folder):
    (folder / "difference.yaml").write_text(FALSE_SPEC)
    return run(make_plan(["difference"], [backend], specs=[folder]), RunOptions(jobs=1))


@pytest.mark.parametrize("name", [known.name for known in registry.SHIPPED[1:] if known.name not in REWRITERS])
@pytest.mark.slow
def test_a_reproducer_runs_the_real_backend_and_exits_by_its_answer(name, tmp_path, monkeypatch):
    needs(name)
    # A route is not blamed for what its source framework fails too, so that answer is withheld.
    judge = trial._judge_answer
    monkeypatch.setattr(trial, "_judge_answer", lambda want, got, terms: judge(want, replace(got, source=None), terms))
    (finding,) = false_claim(name, tmp_path).findings
    failing = run_reproducer(finding, tmp_path)
    assert failing.returncode == 1
    assert "4.5" in failing.stdout.partition("actual:")[2]
    if name in ("onnxruntime", "torch", "tfjs-wasm"):
        # One of each kind of script: once the claim is what the backend gives, it passes.
        assert (
            run_reproducer(finding, tmp_path, re.sub(r"(?<=[\[ ])9(\.0)?(?=[\])])", "4.5", finding.script)).returncode
            == 0
        )


def test_an_ordinary_onnx_runtime_reproducer_is_short_and_names_what_it_was_seen_with(tmp_path, monkeypatch):
    needs("onnxruntime")
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX2")
    for name in ("VK_ICD_FILENAMES", "ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TF_VAR_password", "secret")
    results = false_claim("onnxruntime,optimization=basic", tmp_path)
    script = results.findings[0].script
    header = " ".join(line.removeprefix("# ") for line in script.splitlines() if line.startswith("#"))
    for detail in (results.backends[0].version, results.processor, "optimization=basic", "ONEDNN_MAX_CPU_ISA=AVX2"):
        assert detail in header
    assert "secret" not in script
    assert len([line for line in script.splitlines() if line and not line.startswith("#")]) <= 25


@pytest.mark.parametrize(
    ("name", "module"), [("onnxruntime", "import onnxruntime"), ("tfjs-cpu", "@tensorflow/tfjs-core")]
)
def test_a_reproducer_cannot_run_without_its_backend(name, module, tmp_path):
    needs(name)
    (finding,) = false_claim(name, tmp_path).findings
    assert run_reproducer(finding, tmp_path, finding.script.replace(module, f"{module}_gone")).returncode == 2


NEG = "import os, sys, time\ndef neg(x):\n    if x.ndim == 2:\n        {}\n    return -x\n"


def finding_of(choice, **settings):
    (finding,) = quick_audit("neg", choice, "int32", **settings).findings
    return finding


@pytest.mark.parametrize(
    ("fault", "verdict"),
    [
        ("return x * 0 + 77", "wrong"),
        ("return -x.ravel()", "wrong"),
        ("return -x.astype('int64')", "wrong"),
        ("return 'no tensor'", "wrong"),
        ("raise ValueError(f'two axes are one too many in {x.shape}')", "error"),
        ("os.abort()", "crash"),
        ("os._exit(0)", "crash"),
        ("os._exit(2)", "crash"),
        ("time.sleep(600)", "timeout"),
    ],
)
@pytest.mark.slow
def test_a_reproducer_exits_1_for_its_bug_alone_from_any_folder(fault, verdict, backend, tmp_path, monkeypatch):
    backend(NEG.format(fault))
    monkeypatch.chdir(tmp_path)
    finding = finding_of("py:./mine.py", timeout=1 if verdict == "timeout" else 60)
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    statuses = [run_reproducer(finding, elsewhere).returncode]
    for source in (NEG.format("pass"), NEG.format("raise ValueError('some other trouble')"), "raise SystemExit(0)"):
        backend(source)
        statuses.append(run_reproducer(finding, elsewhere).returncode)
    (tmp_path / "mine.py").unlink()
    statuses.append(run_reproducer(finding, elsewhere).returncode)
    assert (finding.verdict, statuses) == (verdict, [1, 0, 2, 2, 2])


def test_a_label_and_a_message_stay_text(backend, tmp_path):
    message = "\"\"\"''' $x \\\nraise SystemExit(7) # and so on"
    choice = backend(NEG.format(f"raise ValueError({message!r})")).replace("as=mine", "as=coding:nothing\nexit(7)")
    done = run_reproducer(finding_of(choice), tmp_path)
    assert (done.returncode, done.stderr) == (1, "")


# A worker that knows only the first release's protocol: its messages are its own, and its script is a function.
WORKER = """
import os, pathlib
from opconform.worker import wire

requests, replies = open(int(os.environ[wire.REQUEST_FD]), "rb"), open(int(os.environ[wire.REPLY_FD]), "wb", 0)
SOURCE = "from __future__ import annotations\\ndef run(inputs):\\n    raise KeyError('in other words')\\n"
while requests.peek():
    request, payload = wire.read_frame(lambda size: bytearray(requests.read(size)))
    if request["type"] == "hello":
        replies.write(wire.frame({{"type": "hello", "protocol": 1, "version": "1", "ops": ["neg"]}}))
    elif request["type"] == "script":
        replies.write(wire.frame({{"type": "{script}", "language": "python", "source": SOURCE}}))
    else:
        for (tensor,) in (run for program in request["programs"] for run in program["runs"]):
            x, data = wire.tensor(tensor, payload), wire.Payload()
            reply = {{"type": "outputs", "outputs": [data.add((-x.ravel()).reshape(x.shape))]}}
            if x.ndim == 2:
                {fault}
            replies.write(wire.frame(reply, data))
"""
REFUSAL = "reply = {'type': 'refused', 'message': 'no room for two axes'}"


@pytest.mark.parametrize(
    ("script", "fault"), [("script", REFUSAL), ("unsupported", REFUSAL), ("unsupported", "exit()")]
)
@pytest.mark.slow
def test_a_worker_of_the_first_protocol_gets_a_reproducer(script, fault, tmp_path):
    worker = tmp_path / "worker.py"
    worker.write_text(WORKER.format(script=script, fault=fault))
    finding = finding_of(f"cmd:{shlex.join([sys.executable, str(worker)])},as=mine")
    assert run_reproducer(finding, tmp_path).returncode == 1
    if script == "unsupported":
        worker.write_text(WORKER.format(script=script, fault="pass"))
        assert run_reproducer(finding, tmp_path).returncode == 0
        worker.unlink()
        assert run_reproducer(finding, tmp_path).returncode == 2


@pytest.mark.parametrize("name", ["onnxruntime", "tfjs-cpu"])
def test_a_shipped_worker_is_found_without_a_path_of_this_machine(name, tmp_path, monkeypatch):
    needs(name)
    monkeypatch.setattr(WorkerSession, "script", lambda *_, **__: None)
    (finding,) = false_claim(name, tmp_path).findings
    done = run_reproducer(finding, tmp_path)
    assert (done.returncode, "4.5" in done.stdout) == (1, True)
    assert not [path for path in (sys.prefix, registry.NODE_FILES.parent, Path.home()) if f"{path}/" in finding.script]


@pytest.mark.parametrize(
    ("verdict", "fault", "status"),
    [
        ("crash", "process.exit(0)", 1),
        ("crash", "throw new Error('other')", 2),
        ("crash", "", 0),
        ("timeout", "for (;;);", 1),
    ],
)
def test_a_javascript_reproducer_outlives_its_backend(verdict, fault, status, tmp_path):
    needs("tfjs-cpu")
    x = np.float32([1])
    check = PassTest("shape", [x], slice(0, 1), 1, 0, [], "cannot run", [])
    script = javascript(f"async function run(inputs) {{ {fault}\nreturn [inputs.x]; }}", {"x": x}, check, verdict, 0)
    assert run_reproducer(SimpleNamespace(reproducer="a.mjs", script=script), tmp_path).returncode == status


def test_a_rule_that_reads_like_an_encoding_line_leaves_the_script_valid(tmp_path):
    (tmp_path / "difference.yaml").write_text(FALSE_SPEC.replace("A false claim.", "'encoding: y'"))
    (finding,) = run(make_plan(["difference"], ["onnxruntime"], specs=[tmp_path]), RunOptions(jobs=1)).findings
    done = run_reproducer(finding, tmp_path)
    assert (done.returncode, "4.5" in done.stdout) == (1, True)
