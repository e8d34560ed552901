"""What `export` writes, under the comparison of ONNX's own test runner."""

import numpy as np
import onnx
import onnx.numpy_helper
import onnxruntime
from support.processes import invoke


def tensors(folder, kind):
    paths = sorted(folder.glob(f"test_data_set_0/{kind}_*.pb"))
    return [onnx.numpy_helper.to_array(onnx.load_tensor(path)) for path in paths]


def test_onnx_runtime_passes_each_vector_of_ops_with_ties_nan_and_cancelling_sums(tmp_path):
    ops = ["hardmax", "relu", "reduce_sum", "sigmoid", "softmax", "top_k"]
    said = invoke("export", *ops, "--dtype", "float32", "--depth", "quick", "--out", tmp_path / "out").output
    assert "a right backend could fail" in said
    folders = sorted((tmp_path / "out").iterdir())
    assert {op for op in ops for folder in folders if folder.name.startswith(f"test_{op}_")} == set(ops)
    for folder in folders:
        session = onnxruntime.InferenceSession(folder / "model.onnx")
        feeds = dict(zip([port.name for port in session.get_inputs()], tensors(folder, "input"), strict=True))
        for actual, expected in zip(session.run(None, feeds), tensors(folder, "output"), strict=True):
            np.testing.assert_allclose(actual, expected, rtol=1e-3, atol=1e-7, err_msg=folder.name)


def test_no_vector_of_a_formula_has_a_huge_input(tmp_path):
    invoke("export", "lrn", "--dtype", "float32", "--depth", "quick", "--out", tmp_path / "out")
    inputs = [x for folder in (tmp_path / "out").iterdir() for x in tensors(folder, "input")]
    assert inputs
    assert max(np.abs(x[np.isfinite(x)]).max(initial=0) for x in inputs) < 1e18
