"""Graphs on the real backends: the bugs that they have, and what is made of each finding."""

import os
import subprocess
import sys

import onnx
import pytest
from support.audits import faults, quick_audit, totals
from support.installed import absent, needs
from support.judging import CATALOGUE
from support.processes import invoke, run_reproducer, worker_session

import opconform
from opconform.findings.graphs.experiments import GraphExperiments
from opconform.findings.reproducers.python_calls import named_inputs
from opconform.generation.graphs.generate import graph_cases
from opconform.judge.expect import expect
from opconform.report import detail
from opconform.trials.trial import try_alone

shares_the_run = pytest.mark.xdist_group("transpose_matmul run")


@pytest.fixture(scope="module")
def transposed(tmp_path_factory):
    """The folder of an audit, and ONNX Runtime's wrong product of a transposed matrix and a vector."""
    out = tmp_path_factory.mktemp("transposed")
    invoke("audit", "transpose_matmul", "-b", "onnxruntime", "--dtype", "float32", "-j", "1", "--out", out)
    results = opconform.load_results(out)
    finding = next(each for each in results.findings if each.graph.ops == ["Transpose", "MatMul"])
    return out, results, finding


@shares_the_run
def test_a_finding_names_its_pass_which_is_its_cause(transposed):
    _, results, finding = transposed
    assert finding.id == "onnxruntime.transpose_matmul.composition.wrong.MatmulTransposeFusion"
    assert (finding.graph.passes, finding.graph.cured_unoptimised) == (["MatmulTransposeFusion"], True)
    assert finding.cause == "onnxruntime.pass.MatmulTransposeFusion"
    assert sorted(x.shape for x in finding.example.inputs) == [[2], [2, 2]]
    lines = detail.lines(finding, results)
    assert [text.partition("(")[0].split()[-1] for label, text in lines if label == "graph"] == ["Transpose", "MatMul"]


@shares_the_run
def test_it_reproduces_replays_and_exports(transposed, tmp_path):
    out, _, finding = transposed
    assert run_reproducer(finding, tmp_path).returncode == 1
    assert "wrong" in invoke("replay", finding.id, "--results", out, status=1).output
    invoke("replay", finding.id, "--results", out, "-b", "onnxruntime,optimization=none")
    invoke("export", "--results", out, finding.id, "--out", tmp_path / "vectors")
    (model,) = (tmp_path / "vectors").glob("*/model.onnx")
    onnx.checker.check_model(model, full_check=True)
    assert [node.op_type for node in onnx.load(model).graph.node] == ["Transpose", "MatMul"]


@pytest.mark.slow
def test_the_gate_knows_a_graphs_bug_at_another_seed_and_sees_it_fixed(check):
    def gate(backend, *options):
        arguments = "relu_and_clip", "-b", backend, "--baseline", "known.yaml", *options
        status, results = check(*arguments, dtypes=["float64"], depth="standard")
        return status, {change.kind for change in results.gate.changes if change.verdict == "error"}

    gate("onnxruntime,optimization=none,as=ort", "--update-baseline")
    assert gate("onnxruntime,as=ort") == (1, {"new"})
    gate("onnxruntime,as=ort", "--update-baseline")
    assert gate("onnxruntime,as=ort", "--seed", "3", "--fail-on", "error") == (0, {"known"})
    assert gate("onnxruntime,optimization=none,as=ort")[1] == {"fixed"}


def test_a_node_that_fails_by_itself_makes_no_finding_of_the_graph(tmp_path):
    (tmp_path / "leaky.py").write_text(
        "from types import SimpleNamespace\n"
        "from onnx.reference import ReferenceEvaluator\n"
        "def prepare(model):\n"
        "    for node in model.graph.node:\n"
        "        node.op_type = node.op_type.replace('Neg', 'Abs')\n"
        "    names = [port.name for port in model.graph.input]\n"
        "    return SimpleNamespace(run=lambda xs: ReferenceEvaluator(model).run(None, dict(zip(names, xs))))\n"
    )
    results = quick_audit("whole_slice", f"onnx:{tmp_path / 'leaky.py'}", "float32")
    assert results.findings == []
    assert totals(results)["undecided"] > 5
    assert any(note.kind == "single-op" and "audit neg" in note.message for note in results.notes)


def test_a_bug_of_empty_tensors_does_not_stand_for_one_of_the_optimiser():
    results = opconform.audit("per_channel_conv", backends="onnxruntime", jobs=1)
    wrong = [each for each in results.findings if each.verdict == "wrong" and each.graph.cured_unoptimised]
    examples = [each.example for each in wrong if each.graph.passes == ["QDQSelectorActionTransformer"]]
    assert any(all(0 not in x.shape for x in example.inputs) for example in examples)


def test_a_backend_of_plain_functions_gets_no_graph(backend):
    results = quick_audit(["relu", "unary_twice"], backend("def relu(x):\n    return np.maximum(x, 0)"), "int32")
    assert {count.op for count in results.counts} == {"relu"}


def failing(pattern, backend, depth="standard"):
    results = quick_audit(pattern, backend, depth=depth)
    assert faults(results) == []
    assert totals(results)["pass"]
    return [finding for finding in results.findings if finding.verdict in ("wrong", "error")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "pattern", "ops", "verdict", "blamed"),
    [
        ("onnxscript", "guarded_by_epsilon", ["Add"], "wrong", "add_0_or_mul_by_1"),
        ("onnxoptimizer", "pad_pool", ["Pad", "MaxPool"], "wrong", "fuse_pad_into_pool"),
        ("onnxslim", "conv_mul", ["Conv", "Mul"], "error", "FusionConvMul"),
        ("onnxsim", "conv_mul", ["Conv", "Mul"], "error", None),
        ("openvino", "pad_conv_transpose", ["Pad", "ConvTranspose"], "wrong", None),
        ("tract", "pad_conv_integer", ["Pad", "ConvInteger"], "wrong", None),
    ],
)
def test_a_live_bug_is_found_and_reproduces(backend, pattern, ops, verdict, blamed, tmp_path):
    needs(backend)
    found = failing(pattern, backend)
    finding = next(each for each in found if (each.graph.ops, each.verdict) == (ops, verdict))
    assert blamed is None or finding.graph.passes[0] == blamed
    assert run_reproducer(finding, tmp_path).returncode == 1


@pytest.mark.slow
def test_a_bug_of_the_runtime_is_not_the_rewriters():
    needs("onnxoptimizer")
    results = quick_audit("random_reduction", "onnxoptimizer", depth="standard")
    assert any(note.kind == "single-op" and "The runtime fails" in note.message for note in results.notes)
    assert all(finding.graph.cured_unoptimised for finding in results.findings)


@pytest.mark.slow
def test_an_old_runtime_has_a_bug_that_its_optimiser_switch_does_not_cure():
    if not (python := os.environ.get("OPCONFORM_OLD_ORT_PYTHON")):
        absent("OPCONFORM_OLD_ORT_PYTHON names no Python that has onnxruntime 1.17.3")
    found = [each for each in failing("cast_chain", f"onnxruntime,python={python}") if each.verdict == "wrong"]
    assert (["Cast", "Cast"], False) in [(each.graph.ops, each.graph.cured_unoptimised) for each in found]


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["tensorflow", "tensorflow-xla", "litert", "jax"])
def test_a_framework_runs_a_graph_with_and_without_its_optimiser_and_its_script_gives_the_same(backend):
    needs(backend)
    cases = graph_cases(CATALOGUE["conv_activation"], "quick")[:1] + graph_cases(CATALOGUE["gated_unit"], "quick")[:1]
    with worker_session(backend) as session:
        for case in cases:
            trial = try_alone(session, expect(case))
            assert trial.verdict == "pass"
            for passes in filter(None, (session.hello.passes[:1], session.hello.passes[1:])):
                assert GraphExperiments(session, frozenset()).without(trial, passes).verdict == "pass"
        source = session.script([case])[1]
        inputs = {name: x.tolist() for name, x in named_inputs(session, [case]).items()}
    call = f"print(run({{k: np.array(v, 'float32') for k, v in {inputs}.items()}})[0].ravel().tolist())"
    done = subprocess.run(
        [sys.executable, "-c", f"import numpy as np\n{source}\n{call}"], capture_output=True, text=True
    )
    assert done.stdout.strip() == str(trial.reply.outputs[0].ravel().tolist()), done.stderr[-2000:]


def test_a_node_that_is_declined_by_itself_excuses_no_graph(tmp_path):
    (tmp_path / "picky.py").write_text("""
from types import SimpleNamespace
from onnx.reference import ReferenceEvaluator

def prepare(model):
    if sum(node.op_type != "Constant" for node in model.graph.node) == 1:
        raise NotImplementedError("one node")
    names = [port.name for port in model.graph.input]
    return SimpleNamespace(run=lambda xs: [y + 1 for y in ReferenceEvaluator(model).run(None, dict(zip(names, xs)))])
""")
    results = quick_audit("transpose_chain", f"onnx:{tmp_path / 'picky.py'}", "float32")
    assert "wrong" in {finding.verdict for finding in results.findings}
    assert [note for note in results.notes if note.kind == "single-op"] == []
