"""Audits of whole models, and ONNX test-data folders."""

from pathlib import Path

import numpy as np
import onnx
import onnx.parser
import pytest
from onnx.backend.test.loader import load_model_tests
from support.audits import totals
from support.models import audit

import opconform

LIGHT = Path(onnx.__file__).parent / "backend/test/data/light"
TEXT = """
<ir_version: 8, opset_import: ["" : 17, "local" : 1, "unknown" : 1]>
net (float[batch, length, 4] x, bool flag) => (float[batch, length, 4] z, float[batch, length, 4] odd)
<float[4] w = {1, -2, 3, 0.5}>
{
    [scale] a = Mul(x, w)
    [first_tanh] b = Tanh(a)
    [call] c = local.Twice(b)
    [choose] d = If(flag) <
        then_branch = yes () => (float[batch, length, 4] t) { [inner] t = Relu(c) },
        else_branch = no () => (float[batch, length, 4] e) { [other] e = Neg(c) }
    >
    [middle] f = Softmax<axis = 1>(d)
    [last] z = Sigmoid(f)
    [mystery] odd = unknown.Mystery(z)
}
<domain: "local", opset_import: ["" : 17]>
Twice (p) => (q) { q = Add(p, p) }
"""
# ONNX Runtime, with a fault planted in Softmax.
FAULTY = """
    import onnxruntime.backend

    def prepare(model, *_):
        for node in model.graph.node:
            if node.op_type == "Softmax":
                del node.attribute[:]
        for output in model.graph.output:
            output.type.tensor_type.ClearField("shape")
        return onnxruntime.backend.prepare(model.SerializeToString())
"""


@pytest.fixture
def model(tmp_path):
    onnx.save(onnx.parser.parse_model(TEXT), tmp_path / "model.onnx")
    return tmp_path / "model.onnx"


def test_every_node_is_accounted_for(model):
    results = audit("onnxruntime", model=model, dims={"batch": 2})
    nodes = {node.name: node for node in results.model.nodes}
    assert results.model.dims == {"batch": 2, "length": 32}
    assert [node.op for node in nodes.values()] == [
        "mul",
        "tanh",
        "add",
        "whole-model",
        "relu",
        "neg",
        "softmax",
        "sigmoid",
        None,
    ]
    assert nodes["choose/then_branch/inner"].op == "relu"
    assert "no spec is bound to unknown.Mystery" in nodes["mystery"].note
    assert totals(results)["pass"]
    assert [line.split(":")[0] for line in opconform.check(results)] == ["unjudged"]


def test_a_planted_fault_is_traced_to_its_node(model, backend, tmp_path):
    np.savez(tmp_path / "inputs.npz", x=np.random.default_rng(0).standard_normal((2, 3, 4)), flag=True)
    results = audit(backend(FAULTY).replace("py:", "onnx:"), model=model, inputs=tmp_path / "inputs.npz")
    assert results.model.first_divergence == {"mine": "middle"}
    assert {name for finding in results.findings if finding.verdict == "wrong" for name in finding.nodes} == {"middle"}


@pytest.mark.parametrize("name", ["bvlc_alexnet", "squeezenet"])
@pytest.mark.slow
def test_a_cnn_at_opset_9_is_tested_whole_and_says_what_was_scaled_down(name):
    results = audit("onnxruntime", model=LIGHT / f"light_{name}.onnx", depth="quick")
    assert all(node.op for node in results.model.nodes)
    assert any("scaled down" in node.note for node in results.model.nodes if node.op == "conv")
    assert totals(results)["pass"] > 100
    assert not opconform.check(results)


def test_bad_files_get_a_clear_error(model, tmp_path):
    whole = model.read_bytes()
    for content, words in (
        (whole[: len(whole) // 2], "cut short"),
        (b"not a model\n", "not an ONNX"),
        (b"", "no nodes"),
    ):
        (tmp_path / "bad.onnx").write_bytes(content)
        with pytest.raises(opconform.OpconformError, match=words):
            audit("builtin", model=tmp_path / "bad.onnx")
    split = onnx.load(model)
    split.graph.initializer[0].CopyFrom(onnx.numpy_helper.from_array(np.ones(4, np.float32), "w"))
    onnx.save(split, tmp_path / "split.onnx", save_as_external_data=True, location="weights.bin", size_threshold=0)
    (tmp_path / "weights.bin").unlink()
    with pytest.raises(opconform.OpconformError, match=r"external data.*weights\.bin"):
        audit("builtin", model=tmp_path / "split.onnx")
    with pytest.raises(opconform.OpconformError, match="Did you mean 'batch'"):
        audit("builtin", model=model, dims={"bach": 1})
    for arrays, words in (
        ({"x": np.ones((1, 1, 4))}, "no array for the input 'flag'"),
        ({"x": np.ones(4), "flag": 1}, "shape"),
    ):
        np.savez(tmp_path / "inputs.npz", **arrays)
        with pytest.raises(opconform.OpconformError, match=words):
            audit("builtin", model=model, inputs=tmp_path / "inputs.npz")


@pytest.mark.slow
def test_exported_vectors_are_read_back_by_us_and_by_onnx(cli, tmp_path):
    done = cli("export", "reduce_sum", "top_k", "bincount", "--dtype", "float32", "--depth", "quick", "--out", "ours")
    assert "ONNX lacks the op" in done.stdout
    loaded = load_model_tests(str(tmp_path), kind="ours")
    assert len(loaded) > 20
    for test in loaded:
        onnx.checker.check_model(Path(test.model_dir) / "model.onnx")
    assert totals(audit("builtin", vectors=tmp_path / "ours")) == {"pass": len(loaded)}
    assert totals(audit("onnxruntime", vectors=tmp_path / "ours"))["pass"] > len(loaded) / 2
    assert "not empty" in cli("export", "tile", "--out", "ours", status=2).stderr


def test_vectors_are_judged_against_their_stored_outputs(cli, backend, tmp_path):
    choice = backend("def abs(x):\n    return x")
    opconform.audit("abs", backends=choice, dtypes="float32", depth="quick", out=tmp_path / "run")
    cli("export", "--results", "run", "mine.abs.formula.wrong", "--out", "bugs")
    (finding,) = audit(choice, vectors=tmp_path / "bugs").findings
    assert finding.nodes == ["test_mine_abs_formula_wrong"]
    assert totals(audit("builtin", vectors=tmp_path / "bugs")) == {"pass": 1}

    (stored,) = (tmp_path / "bugs").rglob("output_0.pb")
    onnx.save_tensor(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(onnx.load_tensor(stored)) + 1), stored)
    assert totals(audit("builtin", vectors=tmp_path / "bugs")) == {"wrong": 1}
    stored.unlink()
    with pytest.raises(opconform.OpconformError, match=r"output_0\.pb is missing"):
        audit("builtin", vectors=tmp_path / "bugs")
