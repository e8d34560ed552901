"""Every shipped backend, run for real. The live bugs here are found from generated cases alone."""

import math
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.audits import audit_generated, quick_audit, totals
from support.installed import REWRITERS, ROUTES, absent, needs
from support.processes import run_reproducer

import opconform
from opconform.backends import registry
from opconform.engine.make_plan import make_plan
from opconform.engine.run import RunOptions, run

OPS = ["prelu", "bincount", "dense_bincount", "clip", "cast", "left_shift", "right_shift", "tile"]
REAL = [known.name for known in registry.SHIPPED if known.name not in ("builtin", *REWRITERS, *ROUTES)]
EXAMPLE = Path(__file__).parents[2] / "examples" / "bincount_on_tvm"


def found(results, backend, op, verdict="wrong", rule=None, dtype=None):
    return [
        finding
        for finding in results.findings
        if (finding.backend, finding.op, finding.verdict) == (backend, op, verdict)
        and rule in (None, finding.rule)
        and dtype in (None, *finding.dtypes)
    ]


def passes(results, backend, op, dtype):
    """The number of cases that passed."""
    (count,) = (count for count in results.counts if (count.backend, count.op, count.dtype) == (backend, op, dtype))
    return count.verdicts.get("pass", 0)


def first_miss(finding):
    """The first input, the expected output and the actual one, at the example's first wrong element."""
    example = finding.example
    tensors = (example.inputs[0], example.expected[0], example.actual[0])
    return [float(tensor.data[example.elements[0]]) for tensor in tensors]


def reproduces(finding, folder):
    done = run_reproducer(finding, folder)
    return done.returncode == 1 and "actual:" in done.stdout and "Error" not in done.stdout + done.stderr


def test_all_is_every_installed_backend():
    installed = [name for name, known in registry.known_backends().items() if registry.is_installed(known)]
    assert [choice.name for choice in registry.choose(["all"])[0]] == installed


def test_eight_ops_run_on_every_runtime_and_tell_xla_from_tensorflow():
    needs(*REAL)
    results = audit_generated(OPS, ["builtin", *REAL], ["int32"])

    assert {backend.name for backend in results.backends} >= {"builtin", *REAL}
    passing = {(count.backend, count.op) for count in results.counts if "pass" in count.verdicts}
    shifts, counts = {"left_shift", "right_shift"}, {"bincount", "dense_bincount"}
    # In int32, these either have no such op or, for wasm's clip, get it all wrong.
    lacking = {
        "litert": {"clip", *shifts, *counts},
        "tvm": {"prelu"},
        "torch": {"prelu", *counts},
        "jax": {"dense_bincount"},
        "tfjs-cpu": {"prelu", *shifts},
        "tfjs-wasm": {"prelu", "clip", *shifts},
    }
    due = {(backend, op) for backend in REAL for op in set(OPS) - lacking.get(backend, set())}
    assert due - passing == set()

    # TensorFlow leaves the result to the implementation, so neither answer is wrong.
    assert not any(found(results, name, op) for name in ("tensorflow", "tensorflow-xla") for op in shifts)
    assert found(results, "tensorflow", "left_shift", "differs", "past-width")
    (xla,) = [count for count in results.counts if (count.backend, count.op) == ("tensorflow-xla", "left_shift")]
    assert set(xla.verdicts) == {"pass"}


# The tests that use this run are given to one process, so that it is made once.
shares_tfjs_run = pytest.mark.xdist_group("tfjs run")


@pytest.fixture(scope="module")
def tfjs():
    needs("tfjs-wasm", "tfjs-cpu")
    return audit_generated(
        ["prelu", "clip", "cast", "dense_bincount"], ["tfjs-wasm", "tfjs-cpu"], ["float32", "int32"], "standard"
    )


@shares_tfjs_run
def test_wasm_prelu_is_wrong_when_the_slope_varies_along_a_leading_axis(tfjs, tmp_path):
    (finding,) = found(tfjs, "tfjs-wasm", "prelu", rule="slope-broadcast")
    assert max(finding.example.inputs[1].shape[:-1]) > 1
    assert passes(tfjs, "tfjs-cpu", "prelu", "float32") and not found(tfjs, "tfjs-cpu", "prelu", dtype="float32")
    assert reproduces(finding, tmp_path)


@shares_tfjs_run
def test_wasm_clip_is_wrong_for_int32(tfjs):
    assert found(tfjs, "tfjs-wasm", "clip", dtype="int32")
    assert passes(tfjs, "tfjs-cpu", "clip", "int32") and not found(tfjs, "tfjs-cpu", "clip", dtype="int32")


@shares_tfjs_run
def test_wasm_cast_to_bool_loses_fractions_and_multiples_of_256(tfjs):
    to_bool = [f for f in found(tfjs, "tfjs-wasm", "cast") if f.example.attributes["to"] == "bool"]
    assert {dtype for finding in to_bool for dtype in finding.dtypes} == {"float32", "int32"}
    assert all(first_miss(finding)[1:] == [1, 0] for finding in to_bool)


@shares_tfjs_run
def test_tfjs_cpu_ignores_binary_output_on_a_vector(tfjs, tmp_path):
    (finding,) = found(tfjs, "tfjs-cpu", "dense_bincount", rule="binary-output")
    assert len(finding.example.inputs[0].shape) == 1
    assert reproduces(finding, tmp_path)


def test_openvino_cuts_int64_to_32_bits(tmp_path):
    needs("openvino")
    results = audit_generated(["clip", "tile"], ["openvino"], ["int64"], "standard")
    assert found(results, "openvino", "clip", dtype="int64")
    (finding,) = found(results, "openvino", "tile", rule="wide-integers")
    example = finding.example
    due, got = (int(tensors[0].data[example.elements[0]]) for tensors in (example.expected, example.actual))
    assert (due - got) % 2**32 == 0
    assert reproduces(finding, tmp_path)


def test_litert_is_not_blamed_for_the_infinite_constants_that_its_converter_says_it_changes():
    needs("litert")
    results = audit_generated(["less"], ["litert"], ["float32"], "standard")
    assert totals(results)["pass"]
    assert results.findings == []
    assert any("infinite constants" in note.message for note in results.notes)


def test_openvino_never_loads_its_telemetry():
    needs("openvino")
    code = "import sys; from opconform.worker.adapters.openvino import start; start({}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "openvino" in loaded
    assert [name for name in loaded if "telemetry" in name] == []


def test_tvm_loses_a_nan_in_clip_and_wraps_shift_amounts():
    needs("tvm")
    results = audit_generated(["clip", "left_shift"], ["tvm"], ["float32", "uint32"], "standard")

    (clip, *_) = [f for f in results.findings if (f.op, f.rule) == ("clip", "nan")]
    _, due, got = first_miss(clip)
    assert math.isnan(due)
    assert got in [float(tensor.data[0]) for tensor in clip.example.inputs if tensor]

    (shift, *_) = [f.example for f in results.findings if (f.op, f.rule) == ("left_shift", "past-width")]
    (x,), (amount,) = (tensor.data for tensor in shift.inputs)
    assert shift.actual[0].data == [(x << amount % 32) % 2**32]


def test_a_plain_scatter_add_on_tvm_breaks_the_out_of_range_rule_and_the_mended_one_passes():
    needs("tvm")
    backends = [f"py:{EXAMPLE / name}.py,as={name}" for name in ("plain", "mended")]
    plan = make_plan(["dense_bincount"], backends, ["int32"], ())
    results = run(plan, RunOptions(jobs=1))
    assert found(results, "plain", "dense_bincount", rule="out-of-range")
    assert [set(count.verdicts) for count in results.counts if count.backend == "mended"] == [{"pass"}]


def test_an_old_onnxruntime_in_another_environment_alone_loses_prelu_infinities():
    python = os.environ.get("OPCONFORM_OLD_ORT_PYTHON")
    if not python:
        absent("set OPCONFORM_OLD_ORT_PYTHON to a Python that has onnxruntime 1.17.3 and NumPy 1.x")
    results = audit_generated(
        ["prelu"], ["onnxruntime", f"onnxruntime,python={python},as=old"], ["float32"], "standard"
    )
    assert {backend.name: backend.version for backend in results.backends}["old"] == "1.17.3"
    assert found(results, "old", "prelu", rule="infinity")
    assert passes(results, "onnxruntime", "prelu", "float32")
    assert not found(results, "onnxruntime", "prelu", rule="infinity")


@pytest.mark.parametrize(
    ("backend", "said"),
    [
        ("onnxruntime,provider=abacus", "no provider 'abacus'"),
        ("openvino,device=AUTO", "no device 'AUTO'"),
        ("tfjs-cpu,device=gpu", "unknown option 'device'"),
        ("tfjs-cpu,python=python3", "only for backends that run in a Python worker"),
    ],
)
def test_a_device_or_option_that_is_not_there_is_an_error(cli, backend, said):
    needs(backend.partition(",")[0])
    assert said in " ".join(cli("backends", "test", backend, status=2).stderr.split())


def test_tvm_is_given_batch_normalization_in_the_mode_that_the_model_asks_for():
    needs("tvm")
    results = audit_generated(["batch_normalization"], ["tvm"], ["float32"])
    assert totals(results)["pass"]
    # Output 0 is y, which in inference mode would come from the stored statistics.
    assert [f.id for f in found(results, "tvm", "batch_normalization") if f.example.output == 0] == []


def test_a_composed_bincount_brings_no_empty_constant_of_its_own():
    needs("openvino")
    results = quick_audit("bincount", "openvino", "float32")
    assert totals(results)["pass"]
    assert [f.id for f in found(results, "openvino", "bincount", "error") if f.example.inputs[2] is None] == []


def test_tfjs_is_not_blamed_for_the_dtype_of_a_resized_image():
    needs("tfjs-wasm")
    results = audit_generated(["resize"], ["tfjs-wasm"], ["int32", "float32"])
    assert totals(results)["pass"]
    assert "dtype" not in [finding.symptom for finding in results.findings]


def test_tfjs_is_not_blamed_for_the_padding_of_a_dilated_pool():
    needs("tfjs-cpu")
    results = audit_generated(["max_pool"], ["tfjs-cpu"], ["float32"], "standard")
    assert totals(results)["pass"]
    assert found(results, "tfjs-cpu", "max_pool", rule="dilations") == []


def test_a_type_error_that_jax_raises_is_its_refusal_and_no_fault_of_ours():
    needs("jax")
    results = opconform.audit("erf", backends="jax", dtypes=["int32", "float32"], depth="quick", jobs=1)
    assert [note.kind for note in results.notes] == ["unsupported"]


def test_torch_puts_inputs_of_every_rank_on_the_default_device():
    needs("torch")
    program = """if True:
        import ml_dtypes, numpy as np, torch
        from opconform.worker.adapters.torch import to_tensor
        torch.set_default_device("meta")
        for dtype in (np.float32, np.uint64, ml_dtypes.bfloat16):
            for shape in ((), (0,), (2, 3)):
                tensor = to_tensor(np.zeros(shape, dtype))
                assert (tensor.device.type, tensor.shape) == ("meta", shape)
                assert tensor.dtype == getattr(torch, dtype.__name__)
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_litert_gets_prelu_and_an_int8_convolution_as_its_own_kernels():
    needs("litert")
    program = """if True:
        import numpy as np
        from ai_edge_litert.interpreter import Interpreter
        from opconform.worker.adapters.litert import convert
        from opconform.worker.adapters.tensorflow import to_tensor
        from opconform.worker.bindings.tensorflow import activation, convolution
        def kernels(function, x):
            interpreter = Interpreter(model_content=convert(lambda x: [function(x)], [x]))
            dtypes = {each["index"]: each["dtype"].__name__ for each in interpreter.get_tensor_details()}
            print(*(f"{op['op_name']}:{dtypes[op['inputs'][0]]}" for op in interpreter._get_ops_details()))
        kernels(lambda x: activation.prelu(x, to_tensor(np.float32([0.5, 2, 3]))), np.ones((2, 3), np.float32))
        scale, zero, w = np.float32(0.5), np.int8(0), np.int8([[[[3, -2]]]])
        window = dict(auto_pad="NOTSET", pads=None, group=1)
        constants = [scale, zero, w, scale, zero, scale, zero]
        layer = lambda x: convolution.qlinear_conv(x, *map(to_tensor, constants), None, **window)
        kernels(layer, np.ones((1, 1, 2, 3), np.int8))
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert {"PRELU:float32", "CONV_2D:int8"} <= set(done.stdout.split()), done.stdout + done.stderr[-1000:]
