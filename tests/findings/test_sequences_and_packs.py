"""Failures that a case does not show by itself: those that need earlier calls, a pack, or a poisoned device."""

import base64
import gzip
import re
import textwrap
from types import SimpleNamespace

import numpy as np
import pytest
from support.audits import quick_audit, totals
from support.installed import needs
from support.processes import invoke, run_reproducer, worker_session

import opconform
from opconform.backends import requests
from opconform.backends.history import ProgramRun
from opconform.backends.session import Reply
from opconform.cases.case import Case, make_node
from opconform.findings.evidence import Evidence, no_answer_failure
from opconform.findings.isolation.delta_debugging import minimal_subset
from opconform.findings.reproducers.script import write_reproducer
from opconform.judge.expect import expect
from opconform.onnx_graph import validity
from opconform.spec.catalogue import Catalogue
from opconform.worker.device_errors import is_device_error

STATEFUL_NEG = """
    import ctypes, os, pathlib, signal

    with open(pathlib.Path(__file__).with_name("starts"), "a") as starts:
        starts.write(".")
    calls = []

    def neg(x):
        calls.append(x)
        {fault}
        return -x
"""

# ONNX Runtime, with a fault that can see the whole model.
RUNTIME = """
    import os, time
    import numpy as np
    import onnxruntime

    class prepare:
        def __init__(self, model):
            self.model, self.runs = model, 0
            self.session = onnxruntime.InferenceSession(model.SerializeToString())

        def run(self, x):
            nodes, self.runs = len(self.model.graph.node), self.runs + 1
            y = self.session.run(None, dict(zip((port.name for port in self.model.graph.input), x)))
            {fault}
            return y
"""


@pytest.fixture
def runtime(tmp_path):
    def write(fault):
        path = tmp_path / "runtime.py"
        path.write_text(textwrap.dedent(RUNTIME).format(fault=fault))
        return f"onnx:{path},pack=8,as=mine"

    return write


def audit(choice, ops="neg", dtypes="int32", **settings):
    return quick_audit(ops, choice, dtypes, **settings)


def ids(results):
    return [finding.id for finding in results.findings]


def statuses(finding, folder, choice):
    """Those of the reproducer, and of a replay from the run in `folder`/out."""
    replayed = invoke("replay", finding.id, "--results", folder / "out", "-b", choice, status=None).exit_code
    return run_reproducer(finding, folder).returncode, replayed


def page_data(folder):
    packed = re.search(r'id="data"[^>]*>([^<]*)', (folder / "report.html").read_text())[1]
    return gzip.decompress(base64.b64decode(packed)).decode()


def test_a_segfault_on_every_second_call_fails_check_and_costs_few_restarts(backend, tmp_path):
    choice = backend(STATEFUL_NEG.format(fault="len(calls) % 2 or ctypes.string_at(0)"))
    printed = invoke("check", "neg", "-b", choice, "-j", 1, "--out", tmp_path / "out", status=1).output
    assert len((tmp_path / "starts").read_text()) < 12
    (finding,) = opconform.load_results(tmp_path / "out").findings
    assert (finding.id, finding.flaky) == ("mine.neg.formula.crash.sequence", False)
    assert [(call.op, call.times) for call in finding.example.earlier] == [("neg", 1)]
    for report in (printed, (tmp_path / "out" / "report.md").read_text(), page_data(tmp_path / "out")):
        assert "1 earlier call in the same process" in report
    assert statuses(finding, tmp_path, choice) == (1, 1)
    backend(STATEFUL_NEG.format(fault="pass"))
    assert statuses(finding, tmp_path, choice) == (0, 0)


@pytest.mark.slow
def test_a_death_that_an_earlier_op_prepares_is_traced_to_that_one_call(backend, tmp_path):
    source = """
        import os

        damaged = []

        def abs(x):
            damaged.extend([x] if x.ndim == 2 else [])
            return np.abs(x)

        def neg(x):
            return os.abort() if damaged else -x
    """
    choice = backend(source)
    (finding,) = audit(choice, ["abs", "neg"], depth="standard", out=tmp_path / "out").findings
    (call,) = finding.example.earlier
    assert (finding.op, call.op, call.times, len(call.cases[0].inputs[0].shape)) == ("neg", "abs", 1, 2)
    assert "OPCONFORM_REQUEST_FD" not in finding.script
    assert statuses(finding, tmp_path, choice) == (1, 1)


def test_a_death_at_a_count_of_calls_is_one_call_repeated(backend):
    results = audit(backend(STATEFUL_NEG.format(fault="len(calls) == 20 and os.abort()")), depth="standard")
    (finding,) = results.findings
    assert [call.times for call in finding.example.earlier] == [19]


@pytest.mark.slow
@pytest.mark.parametrize(("most_bytes", "is_kept"), [(2**20, True), (0, False)])
def test_a_flaky_sequence_is_kept_only_if_it_is_small(backend, tmp_path, monkeypatch, most_bytes, is_kept):
    monkeypatch.setattr("opconform.findings.isolation.sequences._MOST_FLAKY_BYTES_TO_SAVE", most_bytes)
    # It dies once in the audit, and once when a call is repeated.
    mark = f"{str(tmp_path / 'died')!r} + str(len({{(each.shape, each.tobytes()) for each in calls}}) == 1)"
    twice = f"if calls[5:] and not os.path.exists({mark}): os.mkdir({mark}); os.abort()"
    (finding,) = audit(backend(STATEFUL_NEG.format(fault=twice))).findings
    assert (finding.verdict, finding.flaky, bool(finding.example.earlier)) == ("crash", True, is_kept)


@pytest.mark.parametrize(("name", "found"), [("SIGABRT", ["mine.neg.formula.crash.sequence"]), ("SIGKILL", [])])
def test_a_death_that_nothing_brings_back_is_a_flaky_crash_unless_it_was_a_kill(backend, tmp_path, name, found):
    mark = repr(str(tmp_path / "died"))
    once = f"if calls[2:] and not os.path.exists({mark}): os.mkdir({mark}); os.kill(os.getpid(), signal.{name})"
    results = audit(backend(STATEFUL_NEG.format(fault=once)))
    assert [finding.id for finding in results.findings if finding.flaky] == ids(results) == found
    assert [note.message for note in results.notes] == ([] if found else ["killed by SIGKILL"])
    assert bool(opconform.check(results)) == bool(found)


def test_a_death_met_while_shrinking_another_finding_is_a_finding_too(backend, tmp_path):
    (tmp_path / "same.yaml").write_text(
        "format: 1\nop: same\nsummary: Gives x.\ninputs: {x: T}\noutputs: {y: T}\ndtypes: {T: [int32]}\n"
        "rules:\n  formula: {says: y is x., promised_by: all}\n"
        f"cases:\n  - {{name: long, rule: formula, inputs: {{x: {[*range(20)]}}}, expect: {[*range(20)]}}}\n"
    )
    (tmp_path / "same.py").write_text("def same(x):\n    return x\n")
    choice = backend("def same(x):\n    return __import__('os').abort() if x.size == 1 else x + 1")
    results = audit(choice, "same", specs=tmp_path)
    assert sorted(ids(results)) == ["mine.same.formula.crash", "mine.same.formula.wrong"]
    assert [each.signature.complete for each in results.findings if each.verdict == "crash"] == [True]


@pytest.mark.slow
def test_a_wrong_answer_from_stale_state_comes_with_the_call_that_left_it(backend, tmp_path):
    choice = backend("cache = {}\ndef neg(x):\n    return cache.setdefault(x.shape, -x)")
    finding = audit(choice, out=tmp_path / "out").findings[0]
    (call,) = finding.example.earlier
    assert (finding.verdict, finding.flaky, call.times) == ("wrong", False, 1)
    assert call.cases[0].inputs[0].shape == finding.example.inputs[0].shape
    assert statuses(finding, tmp_path, choice) == (1, 1)


@pytest.mark.slow
def test_a_model_that_is_wrong_from_its_second_run_on_is_reproduced_on_one_model(runtime, tmp_path):
    choice = runtime("y = [each + 1 for each in y] if self.runs > 1 else y")
    finding = audit(choice, out=tmp_path / "out").findings[0]
    assert (len(finding.example.earlier), finding.example.same_program, finding.example.pack) == (1, True, [])
    assert statuses(finding, tmp_path, choice) == (1, 1)
    runtime("pass")
    assert run_reproducer(finding, tmp_path).returncode == 0


def test_a_backend_that_is_wrong_on_every_model_of_several_nodes_fails_check(runtime, tmp_path):
    choice = runtime("y = [each + 1 for each in y] if nodes > 1 else y")
    arguments = ("neg", "--dtype", "int32", "-b", choice, "-j", 1, "--out", tmp_path / "out")
    printed = invoke("check", *arguments, status=1).output
    results = opconform.load_results(tmp_path / "out")
    (finding,) = (finding for finding in results.findings if finding.verdict == "wrong")
    assert (finding.id, len(finding.example.pack), finding.flaky) == ("mine.neg.formula.wrong.pack", 1, False)
    assert totals(results)["wrong"] == finding.cases > 10
    assert "of 2 in one model" in printed
    assert statuses(finding, tmp_path, choice) == (1, 1)
    runtime("pass")
    assert statuses(finding, tmp_path, choice) == (0, 0)


@pytest.mark.parametrize(
    ("fault", "ending", "cases"),
    [
        ("y = [each[None] for each in y] if nodes > 1 else y", "wrong.shape.pack", 2),
        ("y = y[:1]", "wrong.outputs.pack", 2),
        ("assert nodes < 3, 'out of registers'", "error.pack", 3),
        ("nodes > 1 and os.abort()", "crash.pack", 2),
    ],
)
@pytest.mark.slow
def test_any_failure_that_needs_a_pack_comes_with_the_smallest(runtime, tmp_path, fault, ending, cases):
    results = audit(runtime(fault), depth="standard")
    (finding,) = (finding for finding in results.findings if finding.verdict != "differs")
    assert (finding.id, len(finding.example.pack) + 1) == (f"mine.neg.formula.{ending}", cases)
    assert run_reproducer(finding, tmp_path).returncode == 1


def test_a_pack_that_is_declined_is_no_finding(runtime):
    results = audit(runtime("if nodes > 1: raise NotImplementedError('one node at a time')"), depth="standard")
    assert (ids(results), totals(results).keys()) == ([], {"pass"})


def test_harm_from_a_neighbour_that_fails_by_itself_is_laid_at_that_neighbour(runtime):
    results = audit(runtime("y = [each + 1 for each in y] if any(a.ndim == 2 for a in x) else y"), depth="standard")
    wrong = [finding for finding in results.findings if finding.verdict == "wrong"]
    assert [(len(f.example.inputs[0].shape), f.example.pack) for f in wrong] == [(2, [])]


def test_an_answer_that_is_flaky_by_itself_too_is_not_laid_at_the_pack(runtime):
    fault = "prepare.count = getattr(prepare, 'count', 0) + 1; y = [a + (prepare.count % 3 == 0) for a in y]"
    results = audit(runtime(fault), depth="standard")
    assert opconform.check(results)
    assert not [name for name in ids(results) if name.endswith(".pack")]


def test_a_model_that_we_pack_badly_is_our_fault(monkeypatch):
    def clashing(cases, lower=requests.lower):
        model = lower(cases)
        model.graph.node[-1].output[0] = model.graph.output[-1].name = model.graph.node[0].output[0]
        return model

    monkeypatch.setattr(requests, "lower", clashing)
    monkeypatch.setattr(validity, "lower", clashing)
    results = audit("onnxruntime", depth="standard")
    assert ids(results) == []
    assert "invalid model" in "".join(opconform.check(results))


POISONED = """
    poisoned = []

    def neg(x):
        if {at_once}:
            poisoned.append(x)
        if poisoned:
            raise RuntimeError("CUDA error: an illegal memory access was encountered")
        if {later}:
            poisoned.append(x)
        return -x
"""


def test_after_a_device_error_later_cases_get_their_own_verdicts(backend):
    # One written case of tile, which runs early, is the only one with this input.
    source = POISONED.format(at_once="x.tolist() == [4294967297]", later=False)
    source = source.replace("neg(x)", "tile(x, repeats)").replace("-x", "np.tile(x, repeats)")
    counts = totals(audit(backend(source), "tile", "int64", opset=13, depth="standard"))
    assert counts["error"] == 1 < 10 < counts["pass"]


def test_device_errors_that_keep_coming_cost_a_bounded_number_of_workers(backend):
    results = audit(backend(POISONED.format(at_once=True, later=False)), depth="standard")
    (skipped,) = (note.cases for note in results.notes if note.kind == "skipped")
    assert totals(results)["error"] < 8 < skipped


@pytest.mark.slow
def test_a_device_error_that_is_raised_a_call_late_is_traced_to_the_call_before(backend):
    (finding,) = audit(backend(POISONED.format(at_once=False, later="x.ndim == 2")), depth="standard").findings
    (call,) = finding.example.earlier
    assert (finding.id, len(call.cases[0].inputs[0].shape)) == ("mine.neg.formula.error.sequence", 2)


@pytest.mark.parametrize(
    ("message", "poisons"),
    [
        ("CUDA error: device-side assert triggered", True),
        ("INTERNAL: Failed to launch CUDA kernel: CUDA_ERROR_ILLEGAL_ADDRESS", True),
        ("CUDA failure 719: unspecified launch failure ; GPU=0", True),
        ("CUDA error cudaErrorMisalignedAddress:misaligned address", True),
        ("CUDAError: cuModuleUnload failed with error: CUDA_ERROR_LAUNCH_FAILED", True),
        ("CUDA out of memory. Tried to allocate 2.00 GiB", False),
        ("CUDA error: invalid configuration argument", False),
    ],
)
def test_only_errors_that_poison_a_context_are_device_errors(message, poisons):
    wrapped = ValueError("the op failed")
    wrapped.__cause__ = RuntimeError(message)
    assert is_device_error(wrapped) == is_device_error(wrapped.__cause__) == poisons


def test_removing_items_keeps_just_those_that_matter():
    assert minimal_subset(range(50), lambda kept: {7, 31, 32} <= set(kept)) == [7, 31, 32]


def test_the_reproducer_of_a_pack_builds_one_program_in_a_frameworks_own_api(tmp_path):
    needs("jax")
    spec = Catalogue()["prelu"]
    x, slope = np.float32([-2, 4]), np.float32([0.5])
    cases = tuple(
        Case(make_node(spec, 16, {"T": "float32"}, {}, 2, [True], weights), (x * scale, slope), "scaled")
        for scale, weights in ((1, ()), (10, (1,)), (100, ()))
    )
    trial, failure = no_answer_failure(expect(cases[1]), Reply("refused"))
    with worker_session("jax") as session:
        path, script = write_reproducer(session, "pack", "formula", Evidence(trial, failure, (ProgramRun(cases),)))
    done = run_reproducer(SimpleNamespace(reproducer=path, script=script), tmp_path)
    assert "OPCONFORM_REQUEST_FD" not in script
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "actual:   float32 (2,) [-10.0, 40.0]")


@pytest.mark.slow
def test_an_output_that_is_never_written_is_flaky_and_is_not_blamed_on_earlier_calls(backend):
    source = """
        memory = np.empty(2**24, np.int32)

        def neg(x):
            y = memory[: x.size].reshape(x.shape)
            np.negative(x, out=y, where=x != 0)
            return y.copy()
    """
    (finding,) = opconform.audit("neg", backends=backend(source), dtypes="int32", depth="quick", jobs=1).findings
    assert (finding.verdict, finding.flaky) == ("wrong", True)
    assert "only after earlier calls" not in finding.conditions
