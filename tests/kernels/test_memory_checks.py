"""Each fault of a hand-written kernel, planted, and found under its own rule."""

import textwrap

import pytest
from support.audits import faults, quick_audit, totals
from support.installed import needs
from support.processes import run_reproducer

NUMPY = """
import ctypes
import numpy as np
empty = lambda x: np.empty(x.shape, x.dtype)
address = lambda x: x.ctypes.data
copy = lambda x: x.copy()
is_contiguous = lambda x: x.flags.c_contiguous
strides = lambda x: list(x.strides)
wrap = np.asarray
"""
TORCH = """
import ctypes
import numpy as np
import torch
empty = lambda x: torch.empty(x.shape, dtype=x.dtype)
address = lambda x: x.data_ptr()
copy = lambda x: x.clone(memory_format=torch.contiguous_format)
is_contiguous = lambda x: x.is_contiguous()
strides = lambda x: list(x.stride())
wrap = torch.as_tensor
"""
SHARED = """
__all__ = ["neg"]
state = {}
def raw(x, more=0):
    return np.ctypeslib.as_array((ctypes.c_float * (int(np.prod(x.shape)) + more)).from_address(address(x)))
def as_if_contiguous(x):
    return wrap(-raw(x).reshape(x.shape))
def neg(x):
    if 0 in x.shape:
        return -x
"""
FAULTS = {
    "transposed-input": "return as_if_contiguous(x) if x.ndim > 1 and 0 < strides(x)[0] < strides(x)[-1] else -x",
    "sliced-input": "return as_if_contiguous(x) if [*strides(x), 1] == sorted([*strides(x), 1])[::-1] else -x",
    "expanded-input": "return as_if_contiguous(x) if 0 in strides(x) else -x",
    "unaligned-input": "return -x + (address(x) % 16 > 0)",
    "input-unchanged": "y = -x\nraw(x)[0] = 77\nreturn y",
    "output-written": "y, z = empty(x), copy(x)\nraw(y)[:8] = -raw(z)[:8]\nreturn y",
    "fresh-output": "y = state.setdefault(tuple(x.shape), empty(x))\ny[...] = -x\nreturn y",
    "reads-in-bounds": "return -x - 0 * float(raw(x, 1)[-1]) if is_contiguous(x) else -x",
    "writes-in-bounds": "y = empty(x)\ny[...] = -x\nraw(y, 1)[-1] = 0\nreturn y",
    "independent-calls": "state['calls'] = state.get('calls', -1) + 1\nreturn -x + state['calls']",
}
KINDS = ["py", pytest.param("torch", marks=pytest.mark.slow)]


@pytest.fixture
def kernel(tmp_path):
    def write(kind, body, more="", options=None):
        if kind == "torch":
            needs("torch")
        path = tmp_path / "kernel.py"
        path.write_text({"py": NUMPY, "torch": TORCH}[kind] + more + SHARED + textwrap.indent(body, "    ") + "\n")
        return f"{kind}:{path},as=mine" + ({"py": ",checks=all", "torch": ""}[kind] if options is None else options)

    return write


def failing(choice):
    results = quick_audit("neg", choice, "float32")
    assert faults(results) == []
    assert totals(results)["pass"] or totals(results)["wrong"]
    return [each for each in results.findings if each.verdict not in ("differs", "imprecise")]


@pytest.mark.parametrize("rule", FAULTS)
def test_a_fault_is_found_under_its_rule_and_its_reproducer_follows_the_mend(kernel, tmp_path, rule):
    findings = failing(kernel("py", FAULTS[rule]))
    assert {(each.rule, each.verdict) for each in findings} == {(rule, "wrong")}
    assert run_reproducer(findings[0], tmp_path).returncode == 1
    kernel("py", "return -x")
    assert run_reproducer(findings[0], tmp_path).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("rule", FAULTS)
def test_on_torch_tensors_each_is_found_by_default(kernel, tmp_path, rule):
    findings = failing(kernel("torch", FAULTS[rule]))
    assert {each.rule for each in findings} == {rule}
    if rule in ("output-written", "sliced-input"):
        assert run_reproducer(findings[0], tmp_path).returncode == 1


@pytest.mark.slow
def test_an_answer_that_is_kept_for_the_next_call_of_its_shape_is_found(kernel, tmp_path):
    findings = failing(kernel("py", "return copy(state.setdefault(x.shape, -x))"))
    finding = next(each for each in findings if each.rule == "independent-calls")
    assert finding.example.earlier and run_reproducer(finding, tmp_path).returncode == 1


@pytest.mark.slow
def test_a_crash_on_a_layout_is_named_after_it(kernel):
    (finding,) = failing(kernel("py", "return ctypes.string_at(0) if address(x) % 16 and x.ndim == 3 else -x"))
    assert (finding.rule, finding.verdict) == ("unaligned-input", "crash")


@pytest.mark.parametrize("kind", KINDS)
def test_a_right_kernel_passes_every_check(kernel, kind):
    assert failing(kernel(kind, "y = empty(x)\ny[...] = -x\nreturn y")) == []


def test_a_plain_numpy_backend_gets_private_contiguous_copies(kernel):
    assert failing(kernel("py", "y = as_if_contiguous(x)\nraw(x)[0] = 77\nreturn y", options="")) == []


def test_a_declared_limit_leaves_out_its_own_checks_and_no_others(kernel):
    assert failing(kernel("py", "return as_if_contiguous(x)", "CONTIGUOUS_ONLY = True")) == []
    assert failing(kernel("py", "x *= -1\nreturn x", "IN_PLACE = ['neg']")) == []
    declared = "CONTIGUOUS_ONLY = True\nIN_PLACE = ['neg']"
    assert [each.rule for each in failing(kernel("py", FAULTS["reads-in-bounds"], declared))] == ["reads-in-bounds"]


@pytest.mark.slow
def test_torch_functions_get_torchs_own_narrow_dtypes(tmp_path):
    needs("torch")
    source = "import torch\ndef cast(x, *, to, **_):\n"
    source += "    if to != 'float32':\n        raise NotImplementedError\n    return x.float()\n"
    (tmp_path / "casts.py").write_text(source)
    narrow = ["bfloat16", "float8_e4m3fn", "float8_e5m2"]
    results = quick_audit("cast", f"torch:{tmp_path / 'casts.py'}", narrow, depth="standard")
    assert {count.dtype for count in results.counts if count.verdicts.get("pass")} == set(narrow)
    assert [each.id for each in results.findings if each.verdict != "differs"] == []
