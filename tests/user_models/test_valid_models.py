"""Models in every form that ONNX allows, and files that only claim to be something."""

import io
import zipfile

import numpy as np
import onnx
import onnx.helper
import onnx.numpy_helper
import pytest
from support.models import audit, deep_network, saved

import opconform
from opconform.report import wording

SCALED = "net (float[2, 4] x) => (float[2, 4] y) { y = Mul(x, w) }"
WEIGHTS = {"w": np.array([1, 0, 0, -2], np.float32)}


def assert_all_judged_and_right(model, **settings):
    results = audit("onnxruntime", model=model, **settings)
    assert results.model.runs[0].verdict == "pass", wording.headline(results)
    assert not opconform.check(results)
    return results


def test_loops_scans_and_branches_are_run_and_judged(tmp_path):
    graph = """net (float[3, 2] x, float[2] start)
    => (float[2] doubled, float[n, 2] steps, float[3, 2] sums, float[2] y)
    <int64 most = {100}, bool yes = {1}, float limit = {50}, float one = {1}> {
        first = Abs(start)
        [loop] doubled, steps = Loop(most, yes, first) <body = twice (int64 i, bool go, float[2] v)
            => (bool on, float[2] w, float[2] row) {
            u = Add(v, v) w = Add(u, one) row = Sqrt(v) top = ReduceMax<keepdims = 0>(w) on = Less(top, limit) }>
        last, sums = Scan<num_scan_inputs = 1, scan_input_directions = [1],
            body = total (float[2] s, float[2] e) => (float[2] t, float[2] o) {
            t = Add(s, e) o = Neg(t) }>(start, x)
        y = If(yes) <then_branch = a () => (float[2] p) { p = Tanh(last) },
            else_branch = b () => (float[2] q) { q = Sin(last) }>
    }"""
    results = assert_all_judged_and_right(saved(tmp_path, graph))
    assert all(node.op for node in results.model.nodes)


def test_a_loop_that_never_ends_is_given_up_at_the_timeout(tmp_path):
    graph = """net (float[2] x) => (float[2] y) <bool yes = {1}> {
        [forever] y = Loop("", yes, x) <body = b (int64 i, bool go, float[2] v) => (bool on, float[2] w) {
            on = Identity(go) w = Neg(v) }> }"""
    results = audit("onnxruntime", model=saved(tmp_path, graph), timeout=1)
    assert "at the node forever, it had not ended" in wording.headline(results)
    assert [node.op for node in results.model.nodes] == [None, "identity", "neg"]


def test_an_input_of_unknown_rank_gets_a_shape_that_fits(tmp_path):
    model = saved(tmp_path, "net (float[] x) => (float[] y) { y = MatMul(x, w) }", {"w": np.ones((5, 3), np.float32)})
    assert assert_all_judged_and_right(model).model.dims == {"x:0": 1, "x:1": 5}


def test_made_up_ids_span_their_table(tmp_path):
    table = {"table": np.arange(2000, dtype=np.float32).reshape(1000, 2)}
    model = saved(tmp_path, "net (int64[1, 16] ids) => (float[1, 16, 2] y) { y = Gather(table, ids) }", table)
    assert assert_all_judged_and_right(model).model.runs[0].outputs[0].largest > 1000


@pytest.mark.parametrize("body", ["q = Relu(p)", "q = Tanh(p)"])
def test_a_function_of_an_older_opset_is_inlined(tmp_path, body):
    graph = f"""net (float[2, 4] x) => (float[2, 4] y) {{ y = local.Inner(x) }}
    <domain: "local", opset_import: ["" : 13]> Inner (p) => (q) {{ {body} }}"""
    results = audit("onnxruntime", model=saved(tmp_path, graph, opsets='"" : 17, "local" : 1'))
    assert [node.op for node in results.model.nodes] == [body[4:8].lower()]


def test_a_recursive_function_is_refused(tmp_path):
    graph = """net (float[2] x) => (float[2] y) { y = local.Ping(x) }
    <domain: "local", opset_import: ["local" : 1]> Ping (p) => (q) { q = local.Pong(p) }
    <domain: "local", opset_import: ["local" : 1]> Pong (p) => (q) { q = local.Ping(p) }"""
    with pytest.raises(opconform.OpconformError, match="recursive"):
        audit("onnxruntime", model=saved(tmp_path, graph, opsets='"" : 17, "local" : 1'))


def test_sparse_initializers_and_the_long_name_of_the_domain(tmp_path):
    model = onnx.load(saved(tmp_path, SCALED))
    parts = (
        onnx.numpy_helper.from_array(np.array(x, kind), name)
        for x, kind, name in (([1, -2], "f4", "w"), ([0, 3], "i8", "i"))
    )
    model.graph.sparse_initializer.append(onnx.helper.make_sparse_tensor(*parts, [4]))
    model.graph.node[0].domain = model.opset_import[0].domain = "ai.onnx"
    onnx.save(model, tmp_path / "model.onnx")
    assert_all_judged_and_right(tmp_path / "model.onnx")


def test_an_initializer_that_is_also_an_input_is_its_default(tmp_path):
    model = saved(tmp_path, SCALED.replace("x) =>", "x, float[4] w) =>"), WEIGHTS)
    np.savez(tmp_path / "inputs.npz", x=np.ones((2, 4)), w=np.full(4, 7))
    assert_all_judged_and_right(model)
    assert assert_all_judged_and_right(model, inputs=tmp_path / "inputs.npz").model.runs[0].outputs[0].largest == 7


def test_external_data_is_followed_through_a_caches_links_and_no_further(tmp_path):
    blobs, snapshot = tmp_path / "blobs", tmp_path / "snapshot"
    for folder in (blobs, snapshot):
        folder.mkdir()
    model = onnx.load(saved(tmp_path, SCALED, WEIGHTS))
    onnx.save(model, blobs / "a1", format="protobuf", save_as_external_data=True, location="weights", size_threshold=0)
    (blobs / "weights").rename(blobs / "b2")
    (snapshot / "model.onnx").symlink_to("../blobs/a1")
    (snapshot / "weights").symlink_to("../blobs/b2")
    assert_all_judged_and_right(snapshot / "model.onnx")
    (blobs / "b2").rename(tmp_path / "private")
    (blobs / "b2").symlink_to(tmp_path / "private")
    with pytest.raises(opconform.OpconformError, match="outside the model's folder"):
        audit("onnxruntime", model=snapshot / "model.onnx")


def test_an_npz_whose_header_lies_is_refused(tmp_path):
    header = io.BytesIO()
    np.lib.format.write_array_header_1_0(header, {"descr": "<f4", "fortran_order": False, "shape": (2**20, 2**20)})
    with zipfile.ZipFile(tmp_path / "inputs.npz", "w") as archive:
        archive.writestr("x.npy", header.getvalue() + bytes(32))
    with pytest.raises(opconform.OpconformError, match=r"the header of x\.npy states"):
        audit("onnxruntime", model=saved(tmp_path, SCALED, WEIGHTS), inputs=tmp_path / "inputs.npz")


def test_random_numbers_and_sequences_cost_only_their_own_nodes(tmp_path):
    graph = """net (float[2, 4] x) => (float[2, 4] noisy, float[2, 4] y) {
        r = RandomUniformLike(x) noisy = Add(x, r)
        parts = SplitToSequence(x) whole = ConcatFromSequence<axis = 0>(parts) y = Exp(whole) }"""
    results = audit("onnxruntime", model=saved(tmp_path, graph))
    assert [node.op for node in results.model.nodes] == [None, "add", None, None, "exp"]
    assert [(run.verdict, [output.name for output in run.outputs]) for run in results.model.runs] == [("pass", ["y"])]


@pytest.mark.parametrize(
    ("opset", "node", "op"),
    [(9, "Upsample(x, w)", "upsample"), (10, "Resize(x, w)", "resize_10"), (13, 'Resize(x, "", w)', "resize")],
)
def test_each_opsets_resize_has_its_spec(tmp_path, opset, node, op):
    graph = f"net (float[1, 1, 2, 2] x) => (float[1, 1, 4, 4] y) {{ y = {node} }}"
    model = saved(tmp_path, graph, {"w": np.array([1, 1, 2, 2], np.float32)}, f'"" : {opset}')
    assert assert_all_judged_and_right(model).model.nodes[0].op == op


@pytest.mark.slow
def test_several_jobs_give_the_same_results(tmp_path):
    one, two = (audit("onnxruntime", jobs, model=deep_network(tmp_path)) for jobs in (1, 2))
    assert (one.counts, one.model) == (two.counts, two.model)
