"""An op of one's own in a few lines: named axes, a reference or a body, and bounds that can fail."""

import pytest
from support.audits import faults, quick_audit, totals
from support.installed import needs
from support.processes import invoke

from opconform.engine.make_plan import make_plan
from opconform.errors import OpconformError
from opconform.lint.run import lint
from opconform.report import wording
from opconform.spec.catalogue import Catalogue

SPEC = "format: 2\nop: fused\ninputs: {x: [..., n], w: [n]}\nattributes: {eps: 1e-6}\n"
REFERENCE = """import numpy as np
def fused(x, w, *, eps):
    z = x / np.sqrt((x * x).mean(-1, keepdims=True) + eps) * w
    return z / (1 + np.exp(-z))
"""
IN_TORCH = """import torch
def fused(x, w, *, eps):
    return torch.nn.functional.silu(torch.nn.functional.rms_norm(x, w.shape, w, eps))
"""
BODY = "body: ['y = swish(rms_normalization(x, w, epsilon=eps))']\n"
# It rounds to its dtype after each step, and adds up in float32, one term at a time.
KERNEL = """
    def fused(x, w, *, eps):
        wide, rounded = x.astype(np.float32), lambda y: y.astype(x.dtype).astype(np.float32)
        squares = wide * wide
        mean = {mean}
        z = rounded(rounded(wide * rounded(1 / np.sqrt(mean + np.float32(eps)))) * w.astype(np.float32))
        return (z * rounded((1 + np.tanh(z / 2)) / 2) * np.float32({factor})).astype(x.dtype)
"""
BY_ROW = "np.cumsum(squares, -1)[..., -1:] / np.float32(x.shape[-1])"


@pytest.fixture
def specs(tmp_path):
    def write(text=SPEC, reference=REFERENCE, op="fused"):
        folder = tmp_path / "specs"
        folder.mkdir(exist_ok=True)
        (folder / f"{op}.yaml").write_text(text)
        if reference:
            (folder / f"{op}.py").write_text(reference)
        return folder

    return write


def kernel(backend, mean=BY_ROW, factor=1):
    return backend(KERNEL.format(mean=mean, factor=factor))


@pytest.mark.parametrize(
    ("text", "reference"),
    [
        (SPEC, REFERENCE),
        pytest.param(SPEC + BODY, "", marks=pytest.mark.slow),
        pytest.param(SPEC + "reference: torch\n", IN_TORCH, marks=pytest.mark.slow),
    ],
    ids=["numpy", "body", "torch"],
)
def test_a_right_kernel_passes_and_one_that_is_a_little_off_is_wrong(specs, backend, text, reference):
    if "torch" in text:
        needs("torch")
    assert len((text + reference).splitlines()) <= 15
    folder = specs(text, reference)
    right = quick_audit("fused", kernel(backend), specs=folder)
    assert faults(right) == [] and "wrong" not in totals(right)
    assert totals(right)["pass"] > 0.8 * totals(right).total()
    for dtype, factor in (("float32", 1.0001), ("float16", 1.01), ("bfloat16", 1.06)):
        assert totals(quick_audit("fused", kernel(backend, factor=factor), dtype, specs=folder))["wrong"], dtype


def test_a_mean_over_all_rows_is_wrong(specs, backend):
    assert totals(quick_audit("fused", kernel(backend, "squares.mean()"), "float16", specs=specs()))["wrong"]


@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])
def test_a_lost_last_tile_is_wrong_and_the_finding_names_the_axis(specs, backend, dtype):
    lossy = "squares[..., : x.shape[-1] // 512 * 512 or None].sum(-1, keepdims=True) / np.float32(x.shape[-1])"
    findings = quick_audit("fused", kernel(backend, lossy), dtype, specs=specs()).findings
    assert any("when n exceeds" in words for each in findings if each.verdict == "wrong" for words in each.conditions)


def test_a_16_bit_accumulator_passes_only_where_it_is_declared(specs, backend):
    source = KERNEL.format(mean="np.cumsum(squares.astype(x.dtype), -1)[..., -1:] / np.float32(x.shape[-1])", factor=1)
    assert totals(quick_audit("fused", backend(source), "bfloat16", specs=specs()))["wrong"]
    declared = backend(source + "    LIBERTIES = ['narrow-accumulator']\n")
    assert "wrong" not in totals(quick_audit("fused", declared, "bfloat16", specs=specs()))


def test_squares_that_overflow_float32_are_not_wrong(specs, backend):
    folder = specs(SPEC.replace("x: [..., n]", "x: {shape: [..., n], values: [{between: [1e24, 2e24]}, ordinary]}"))
    assert "wrong" not in totals(quick_audit("fused", kernel(backend), "float32", specs=folder))


ATTENTION = """format: 2
op: attend
inputs: {q: [b, m, d], k: [b, n, d], v: [b, n, d]}
lengths: {d: [16, 64]}
body:
  - y = softmax(q @ transpose(k, perm=[0, 2, 1]) / sqrt(d), axis=-1) @ v
"""
FLASH = """
    def attend(q, k, v):
        assert q.shape[-1] in (16, 64)
        dtype, (q, k, v) = q.dtype, (each.astype(np.float32) for each in (q, k, v))
        peak, total, y = np.full((*q.shape[:2], 1), -np.inf, np.float32), 0, 0
        for start in range(0, k.shape[1], 64):
            scores = q @ k[:, start : start + 64].swapaxes(1, 2) * np.float32(q.shape[-1] ** -0.5)
            new = np.maximum(peak, scores.max(-1, keepdims=True))
            weights, decay, peak = np.exp(scores - new), np.exp(peak - new), new
            total = total * decay + weights.sum(-1, keepdims=True)
            y = y * {} + weights.astype(dtype).astype(np.float32) @ v[:, start : start + 64]
        return (y / total).astype(dtype)
"""


@pytest.mark.slow
def test_flash_attention_passes_unless_it_forgets_to_rescale(specs, backend):
    folder = specs(ATTENTION, "", "attend")
    right = totals(quick_audit("attend", backend(FLASH.format("decay")), specs=folder))
    assert right.keys() <= {"pass", "imprecise", "undecided"} and right["pass"] > 0.9 * right.total()
    broken = quick_audit("attend", backend(FLASH.format("1")), specs=folder)
    assert {count.dtype for count in broken.counts if count.verdicts.get("wrong")} == {"float32", "float16", "bfloat16"}


def test_a_shape_is_tested_with_its_neighbours(specs, backend):
    choice = kernel(backend, factor="1 + (x.shape[-1] == 1001)")
    assert "wrong" not in totals(quick_audit("fused", choice, "float32", specs=specs()))
    assert totals(quick_audit("fused", choice, "float32", specs=specs(), shapes=[{"n": 1000}]))["wrong"] == 1


def test_matmul_takes_a_shape_too(backend):
    choice = backend("def matmul(a, b):\n    return a @ b + (a.shape[-1:] == (777,))")
    results = quick_audit("matmul", choice, "float32", shapes=[{"m": 3, "k": 777}])
    assert totals(results)["wrong"] == 3


@pytest.mark.parametrize(
    ("shape", "said"), [("k=4", "fused has n"), ("n=0", "NAME=LENGTH"), ("n=99999999999", "limit")]
)
def test_a_shape_that_fits_no_op_is_refused(specs, shape, said):
    assert said in invoke("audit", "fused", "--specs", specs(), "--shape", shape, status=2).output


def test_a_short_spec_has_no_lint_problem(specs):
    assert lint(Catalogue([specs(SPEC + BODY, "")])["fused"]) == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (SPEC.replace("w: [n]", "w: T"), r"fused.yaml:3: .*w needs one shape too"),
        (SPEC.replace("[..., n]", "[n, ...]"), r"fused.yaml:3: '...' is no axis"),
        (SPEC + "lengths: {m: [4]}", "fused.yaml:5: unknown axis 'm'"),
        (SPEC + "body: ['y = swsh(x)']", "fused.yaml:5: unknown op 'swsh'"),
        (SPEC + "body: ['z = x * w']", "no line gives the output y"),
    ],
)
def test_a_mistake_in_a_short_spec_stops_the_run_at_its_start(specs, text, said):
    with pytest.raises(OpconformError, match=said):
        make_plan(["fused"], specs=[specs(text)])


def test_an_error_in_the_reference_is_said_to_be_the_users(specs, backend):
    reference = REFERENCE.replace("    z =", "    assert x.ndim != 3, 'not yet'\n    z =")
    lines = wording.notes(quick_audit("fused", kernel(backend), "float32", specs=specs(reference=reference)))
    assert lines[0].startswith("your reference failed") and "not yet (fused.py:3)" in lines[0]
    assert not [line for line in lines if "our fault" in line or "kernel" in line]


def test_only_the_functions_in_all_are_ops_and_the_run_lists_them(backend):
    choice = backend("__all__ = ['neg']\ndef tile(n): ...\ndef neg(x): return -x")
    results = quick_audit(["tile", "neg"], choice, "float32")
    assert {count.op: set(count.verdicts) for count in results.counts} == {"neg": {"pass"}, "tile": {"unsupported"}}
    assert "ops taken from mine: neg" in wording.notes(results)
