"""What keeps a run on a device from misleading. No test here needs a GPU."""

import importlib.util
import os

import pytest
from support.audits import quick_audit, totals
from support.installed import absent, needs

from opconform.backends.choice import parse_choice
from opconform.errors import OpconformError
from opconform.report import wording

IN_TF32 = """
    LIBERTIES = {liberties}
    def cut(x):
        return (x.view(np.int32) & ~(2 ** {dropped} - 1)).view(np.float32)
    def matmul(a, b):
        return np.matmul(cut(a), cut(b)) * np.float32({factor})
    def reduce_sum(x, axes=None, *, keepdims, noop_with_empty_axes):
        axes = tuple(axes) if axes is not None and len(axes) else () if noop_with_empty_axes else None
        return cut(x).sum(axes, keepdims=keepdims)
"""


def verdicts(backend, op="matmul", liberties=("tf32-matmul",), dropped=13, factor=1):
    source = IN_TF32.format(liberties=list(liberties), dropped=dropped, factor=factor)
    return totals(quick_audit(op, backend(source), "float32"))


def test_a_tf32_product_passes_only_where_it_is_declared(backend):
    declared = verdicts(backend)
    assert declared["pass"] and "wrong" not in declared
    assert verdicts(backend, liberties=())["wrong"]
    assert verdicts(backend, liberties=["tf32-convolution"])["wrong"]


def test_declaring_tf32_excuses_no_coarser_operand_no_fault_and_no_other_op(backend):
    assert verdicts(backend, dropped=16)["wrong"]
    assert verdicts(backend, factor=1.0001)["wrong"]
    assert verdicts(backend, "reduce_sum")["wrong"]


ANY_ORDER = """
    rng = np.random.default_rng()
    def sum(*terms):
        terms = np.broadcast_arrays(*terms)
        total = np.zeros_like(terms[0])
        for position in rng.permutation(len(terms)):
            total = total + terms[position]
        return total + {}
"""


def test_a_sum_whose_order_changes_is_not_flaky_and_a_wrong_answer_that_changes_is(backend):
    in_any_order = quick_audit("sum", backend(ANY_ORDER.format("np.float32(len(terms) > 2)")), "float32").findings
    assert "wrong" in [each.verdict for each in in_any_order]
    assert not any(each.flaky for each in in_any_order if each.verdict == "wrong")
    at_random = quick_audit("sum", backend(ANY_ORDER.format("np.float32(rng.uniform(1, 9))")), "float32").findings
    assert any(each.flaky for each in at_random)


def test_a_provider_that_ran_nothing_gets_no_credit():
    with pytest.raises(OpconformError, match=r"no case was judged.*the provider ran nothing"):
        quick_audit(["shape", "size", "range", "relu"], "onnxruntime,provider=azure", "float32")


@pytest.mark.parametrize(("name", "op", "dtype"), [("onnxruntime", "det", "float16"), ("openvino", "abs", "float64")])
def test_a_dtype_that_ran_on_another_dtypes_kernel_is_recorded(name, op, dtype):
    needs(name)
    results = quick_audit(op, name, [dtype, "float32"])
    assert {count.dtype: count.kernel_dtype for count in results.counts} == {dtype: "float32", "float32": None}
    assert f"runs {dtype} as float32 in 1 op" in wording.notes(results)[-1]


def test_only_a_choice_of_another_device_limits_the_jobs():
    on_devices = [
        "torch,device=cuda:1",
        "onnxruntime,provider=webgpu",
        "tf2onnx,runtime.provider=cuda",
        "tvm,target=cuda",
    ]
    assert all(parse_choice(text).uses_device for text in on_devices)
    assert not any(
        parse_choice(text).uses_device for text in ["torch", "openvino,device=CPU", "tvm,target=llvm -mcpu=x"]
    )


def test_webgpu_runs_and_names_its_adapter():
    if not importlib.util.find_spec("onnxruntime_ep_webgpu") or "VK_ICD_FILENAMES" not in os.environ:
        absent("WebGPU needs its plugin, and VK_ICD_FILENAMES set to a driver. See docs/devices.md")
    results = quick_audit(["relu", "written_swish"], "onnxruntime,provider=webgpu", "float32")
    assert {count.op for count in results.counts if count.verdicts.get("pass")} == {"relu", "written_swish"}
    assert "driver" in results.backends[0].options["adapter"]
