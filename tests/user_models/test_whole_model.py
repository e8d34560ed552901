"""A model's own outputs are judged, and what is wrong with them is traced to the fewest nodes."""

import json
import subprocess
import sys

import numpy as np
import pytest
from support.installed import needs
from support.models import audit, deep_network, rewriting, saved
from support.processes import invoke

import opconform
from opconform.report import wording

# ONNX Runtime takes this for a layer normalization, whatever the exponent.
FOURTH_POWER = """
    four = Constant<value = float {{4}}>()
    tiny = Constant<value = float {{1e-5}}>()
    [mean] a = ReduceMean<axes = [-1]>({x})
    [centre] b = Sub({x}, a)
    [power] c = Pow(b, four)
    [moment] d = ReduceMean<axes = [-1]>(c)
    [pad] e = Add(d, tiny)
    [root] f = Sqrt(e)
    [divide] g = Div(b, f)
    [gain] k = Mul(g, gain)
    [shift] m = Add(k, gain)
"""
PLANTED = ["mean", "centre", "power", "moment", "pad", "root", "divide", "gain", "shift"]
TWO_SIGNS = "[first] k = Neg({x})\n[second] m = Abs(k)"


def part_findings(results):
    return [finding for finding in results.findings if finding.op == "whole-model"]


@pytest.mark.parametrize("quantised", [False, True])
def test_a_right_backend_gets_a_first_line_that_says_so(tmp_path, quantised):
    results = audit("onnxruntime", model=deep_network(tmp_path, quantised=quantised))
    assert wording.headline(results).startswith("model.onnx on onnxruntime: the outputs are right: y is off by")
    assert not part_findings(results)
    assert all(node.op for node in results.model.nodes)


def test_a_planted_subgraph_is_cut_out_with_its_pass(tmp_path, monkeypatch):
    model = deep_network(tmp_path, middle=FOURTH_POWER)
    monkeypatch.chdir(tmp_path)
    done = invoke("check", "--model", model, "-b", "onnxruntime", "--depth", "quick", "-j1", "--out", "out", status=1)
    assert "the outputs are wrong" in done.output.splitlines()[0]
    results = opconform.load_results(tmp_path / "out")
    (finding,) = part_findings(results)
    assert (finding.nodes, finding.graph.passes[0], finding.on_model_inputs) == (PLANTED, "LayerNormFusion", True)
    assert subprocess.run([sys.executable, tmp_path / "out" / finding.reproducer], capture_output=True).returncode == 1
    assert "wrong" in invoke("replay", finding.id, "--results", "out", status=1).output
    invoke("replay", finding.id, "--results", "out", "-b", "onnxruntime,optimization=none")
    assert "1 finding written" in invoke("export", "--results", "out", finding.id, "--out", "vectors").output
    assert not opconform.check(audit("onnxruntime,optimization=none", model=model))


@pytest.mark.parametrize("quantised", [False, True])
def test_a_fault_of_one_percent_that_needs_two_nodes_fails(tmp_path, backend, quantised):
    choice = rewriting(backend, 'for node in fused(model, "Neg", "Abs"): scale(model, node, 1.01)')
    results = audit(choice, model=deep_network(tmp_path, middle=TWO_SIGNS, quantised=quantised))
    (finding,) = part_findings(results)
    assert (finding.verdict, finding.nodes, finding.graph.ops) == ("wrong", ["first", "second"], ["Neg", "Abs"])


def test_a_node_that_fails_by_itself_is_one_finding_of_its_op(tmp_path, backend):
    choice = rewriting(backend, 'for n in [n for n in model.graph.node if n.op_type == "Abs"]: scale(model, n, 1.01)')
    results = audit(choice, model=deep_network(tmp_path, middle=TWO_SIGNS))
    assert "Abs (second), which fails by itself" in wording.headline(results)
    assert {(f.op, f.on_model_inputs) for f in results.findings if f.verdict == "wrong"} == {("abs", True)}


def test_small_errors_that_add_up_are_said_to_and_plotted(tmp_path, backend):
    steps = "\n".join(f"x{i + 1} = Sin(x{i})" for i in range(120))
    np.savez(tmp_path / "inputs.npz", x0=np.linspace(0.01, 0.02, 64))
    model = saved(tmp_path, f"net (float[64] x0) => (float[64] x120) {{ {steps} }}")
    choice = rewriting(backend, "for node in list(model.graph.node): scale(model, node, 1 + 4e-6)")
    results = audit(choice, model=model, inputs=tmp_path / "inputs.npz")
    (run,) = results.model.runs
    assert (run.verdict, run.adds_up, run.parts) == ("imprecise", True, [])
    assert run.growth[-1].error > 5 * run.growth[0].error > 0
    assert "no part is wrong, and small errors add up" in wording.headline(results)
    assert not opconform.check(results)


def test_a_model_that_does_not_load_is_an_error_of_the_fewest_nodes(tmp_path, backend):
    choice = rewriting(backend, 'if fused(model, "Neg", "Abs"): raise RuntimeError("the fusion has no kernel")')
    (finding,) = part_findings(audit(choice, model=deep_network(tmp_path, middle=TWO_SIGNS)))
    assert (finding.verdict, finding.nodes) == ("error", ["first", "second"])


def test_an_invalid_model_is_no_fault_of_the_backend(tmp_path):
    model = saved(tmp_path, "net (float[2, 3] x) => (float[2, 3] y) { a = Relu(x)\n [product] y = MatMul(a, x) }")
    results = audit("onnxruntime", model=model)
    assert "the outputs were not judged: at the node product" in wording.headline(results)
    assert not part_findings(results)
    assert any("unjudged" in line and "product" in line for line in opconform.check(results))


def test_the_gate_fails_on_unjudged_nodes_until_the_baseline_accepts_them(tmp_path, monkeypatch):
    graph = "net (float[2, 8] x) => (float[2, 8] y) { a = com.microsoft.Trilu(x) y = Exp(a) }"
    model = saved(tmp_path, graph, opsets='"" : 17, "com.microsoft" : 1')
    monkeypatch.chdir(tmp_path)
    arguments = "check", "--model", model, "-b", "onnxruntime", "--depth", "quick", "-j1", "--out", "out"
    assert "1 Trilu node (Trilu_0): no spec is bound to com.microsoft.Trilu" in invoke(*arguments, status=1).output
    results = opconform.load_results(tmp_path / "out")
    assert [node.op for node in results.model.nodes] == [None, "exp"]
    assert results.model.runs[0].verdict == "pass"
    assert 'failures="1"' in (tmp_path / "out/junit.xml").read_text()
    invoke(*arguments, "--baseline", "known.yaml", "--update-baseline")
    invoke(*arguments, "--baseline", "known.yaml")


def test_a_node_that_the_backend_declines_is_not_tested(tmp_path):
    model = saved(tmp_path, "net (double[4] x) => (double[4] y) { [known] a = Neg(x)\n [lacking] y = Erf(a) }")
    results = audit("onnxruntime", model=model)
    known, lacking = results.model.nodes
    assert (known.op, lacking.op, results.model.runs[0].verdict) == ("neg", None, "unsupported")
    assert "declined" in lacking.unjudged["onnxruntime"]
    assert opconform.check(results)


def test_a_baseline_accepts_a_parts_finding_without_its_weights_and_sees_it_fixed(tmp_path, monkeypatch):
    model = deep_network(tmp_path, layers=2, middle=FOURTH_POWER)
    monkeypatch.chdir(tmp_path)
    arguments = "check", "graphs", "--model", model, "--depth", "quick", "-j1", "--baseline", "known.yaml"
    invoke(*arguments, "-b", "onnxruntime", "--update-baseline")
    assert "example" not in (tmp_path / "known.yaml").read_text().partition("findings:")[2]
    assert "1 known" in invoke(*arguments, "-b", "onnxruntime").output
    assert "1 fixed" in invoke(*arguments, "-b", "onnxruntime,optimization=none,as=onnxruntime").output


def test_shape_arithmetic_meets_only_its_own_values(tmp_path):
    graph = """net (float[2, 6] x) => (float[12] y) <int64[1] first = {0}, int64[1] second = {1}> {
        s = Shape(x)
        a = Gather(s, first) b = Gather(s, second) n = Mul(a, b)
        y = Reshape(x, n) }"""
    counts = {count.op: count.verdicts for count in audit("onnxruntime", model=saved(tmp_path, graph)).counts}
    assert (counts["mul"], counts["gather"]) == ({"pass": 1}, {"pass": 2})


def test_a_shortcut_in_the_backends_own_settings_is_named_with_its_cure(tmp_path):
    rng = np.random.default_rng(0)
    weights = {"w": rng.integers(-100, 100, (64, 32)).astype(np.int8), "s": np.full((2, 32), 0.01, np.float32)}
    graph = """net (float[8, 64] x) => (float[8, 32] y) {
        d = DequantizeLinear<axis = 0, block_size = 32>(w, s) y = MatMul(x, d) }"""
    model = saved(tmp_path, graph, weights, opsets='"" : 21')
    results = audit("onnxruntime", model=model)
    (run,) = results.model.runs
    assert (run.verdict, run.precision.dtypes, run.parts) == ("imprecise", ["int8"], [])
    assert f"because of int8; {run.precision.cure} cures it" in wording.headline(results)
    cured = audit(f"onnxruntime,{run.precision.cure},threads=2", model=model).model.runs[0]
    assert (cured.verdict, cured.settings["threads"]) == ("pass", "2")


@pytest.mark.slow
def test_openvino_runs_a_model_in_its_own_precision_and_is_judged_in_it(tmp_path):
    needs("openvino")
    results = audit("openvino", model=deep_network(tmp_path))
    (run,) = results.model.runs
    # Its own choice depends on the processor.
    assert run.verdict == ("pass" if run.settings["precision"] == "f32" else "imprecise")
    assert run.verdict == "pass" or "precision=f32 cures it" in wording.headline(results)
    assert audit("openvino,precision=f32", model=tmp_path / "model.onnx").model.runs[0].verdict == "pass"


def test_saved_results_do_not_load_a_library_unasked(tmp_path, monkeypatch):
    model = deep_network(tmp_path, layers=2, middle=FOURTH_POWER)
    monkeypatch.chdir(tmp_path)
    invoke("audit", "graphs", "--model", model, "-b", "onnxruntime", "-j1", "--out", "out")
    data = json.loads((tmp_path / "out/results.json").read_text())
    data["backends"][0]["choice"] = "onnxruntime,custom_ops=theirs.so"
    (tmp_path / "out/results.json").write_text(json.dumps(data))
    assert "To run it, name it" in invoke("replay", data["findings"][0]["id"], "--results", "out", status=2).output
    assert "does not load" in invoke("audit", "abs", "-b", "onnxruntime,custom_ops=theirs.so", "-j1", status=2).output
