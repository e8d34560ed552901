"""NaN and infinity are promised where IEEE 754 settles them, and no formula's order of evaluation excuses either."""

import numpy as np
import pytest
from support.installed import needs
from support.judging import blame, expectation, verdicts

inf, nan = np.inf, np.nan
NANSUM = """
def reduce_sum(x, axes, keepdims, noop_with_empty_axes):
    listed = () if axes is None else tuple(axes.tolist())
    return np.nansum(x, listed if listed or noop_with_empty_axes else None, keepdims=keepdims)
"""


def found(results):
    return {(finding.verdict, finding.rule) for finding in results.findings}


@pytest.mark.parametrize(
    ("op", "source"),
    [
        ("add", "def add(a, b): return np.where(np.isnan(a + b), np.float32(0), a + b)"),
        # An unordered comparison, as in OpenVINO's kernel on some processors.
        ("greater", "def greater(a, b): return ~(a <= b)"),
        ("sqrt", "def sqrt(x): return np.sqrt(np.where(x < 0, np.float32(0), x))"),
        ("reduce_sum", NANSUM),
    ],
)
@pytest.mark.slow
def test_a_lost_nan_fails_the_gate(check, backend, op, source):
    status, results = check(op, "-b", backend(source))
    assert {finding.rule for finding in results.findings if finding.verdict == "wrong"} == {"nan"}
    assert status == 1


@pytest.mark.parametrize(
    ("op", "source"),
    [
        ("relu", "def relu(x): return np.where(x > 0, x, np.float32(0))"),
        ("max", "import functools\ndef max(*x): return functools.reduce(np.fmax, x)"),
    ],
)
def test_a_maximum_that_drops_nan_only_differs(check, backend, op, source):
    status, results = check(op, "-b", backend(source))
    assert ("differs", "nan") in found(results)
    assert status == 0


def test_a_softplus_that_overflows_on_tract_fails_the_gate(check):
    needs("tract")
    status, results = check("softplus", "-b", "tract")
    assert ("wrong", "exp-overflow") in found(results)
    assert status == 1


@pytest.mark.parametrize(
    ("standard", "verdict"),
    [*((name, "wrong") for name in ("onnx", "tensorflow", "torch", "jax")), ("tfjs", "differs")],
)
def test_the_standards_that_name_ieee_754_promise_its_nan_and_infinity(standard, verdict):
    def judged(op, inputs, actual, **settings):
        return verdicts(expectation(op, inputs, opset=13, **settings), actual, standard)

    assert judged("log", [[-1]], [0]) == {verdict}
    assert judged("mul", [[1e30], [1e30]], [3.4028235e38]) == {verdict}
    assert judged("div", [[1], [0]], [0]) == {verdict}
    assert judged("cast", [[1e6]], [65504], types={"U": "float16"}, to="float16") == {verdict}


@pytest.mark.parametrize(
    ("op", "inputs", "actual", "rule"),
    [
        ("div", [[1], [-0.0]], inf, "negative-zero"),
        ("reciprocal", [[-0.0]], inf, "negative-zero"),
        ("pow", [[-0.0], [-1]], inf, "negative-zero"),
        ("log", [[1e-40]], -inf, "subnormal"),
        ("sqrt", [[-1e-40]], 0, "subnormal"),
        ("mul", [[inf], [1e-40]], nan, "subnormal"),
        ("pow", [[nan], [0]], nan, "indeterminate"),
        ("pow", [[1], [nan]], nan, "indeterminate"),
    ],
)
def test_an_answer_that_hangs_on_an_open_point_only_differs(op, inputs, actual, rule):
    assert blame(expectation(op, inputs, opset=13), [actual]) == {("differs", rule)}


def test_a_subnormal_in_one_row_does_not_excuse_a_lost_infinity_in_another():
    expected = expectation("matmul", [[[inf, 1], [1e-40, 1]], [[1], [1]]], opset=13)
    assert blame(expected, [[0], [1]]) == {("wrong", "infinity")}


@pytest.mark.parametrize("op", ["sinh", "cosh"])
@pytest.mark.parametrize(
    ("dtype", "x", "actual", "standard", "verdict"),
    [
        ("float32", 89, inf, "torch", "differs"),
        ("float64", 710, inf, "torch", "differs"),
        ("float32", 89, inf, "onnx", "wrong"),
        ("float32", 88, inf, "torch", "wrong"),
        ("float64", 89, inf, "torch", "wrong"),
        ("float16", 11.5, inf, "torch", "wrong"),
        ("float32", 89, -inf, "torch", "wrong"),
        ("float32", 89, nan, "torch", "wrong"),
        ("float32", 89, 1e38, "torch", "wrong"),
    ],
)
def test_torch_may_overflow_early_only_where_sleef_does(op, dtype, x, actual, standard, verdict):
    assert verdicts(expectation(op, [[x]], dtype, opset=22), [actual], standard) == {verdict}


@pytest.mark.parametrize(
    ("op", "inputs", "dtype", "opset", "attributes", "actual"),
    [
        ("softplus", [[100]], "float32", 11, {}, inf),
        ("celu", [[8000]], "float16", 28, {"alpha": 0.1}, inf),
        ("mod", [[1000], [0.003]], "float16", 28, {}, -inf),
    ],
)
def test_an_overflow_on_the_way_is_wrong_for_ordinary_inputs(op, inputs, dtype, opset, attributes, actual):
    assert verdicts(expectation(op, inputs, dtype, opset=opset, **attributes), [actual]) == {"wrong"}


@pytest.mark.parametrize(
    ("op", "actual", "verdict"),
    [
        ("log", inf, "wrong"),
        ("asinh", inf, "wrong"),
        ("erf", nan, "wrong"),
        ("sigmoid", nan, "wrong"),
        ("cos", -inf, "wrong"),
        ("softplus", inf, "differs"),
        ("gelu", inf, "differs"),
    ],
)
def test_a_huge_input_excuses_an_overflow_only_where_the_definition_has_steps(op, actual, verdict):
    assert verdicts(expectation(op, [[3e38]]), [actual]) == {verdict}


@pytest.mark.parametrize(("standard", "verdict"), [("torch", "wrong"), ("onnx", "differs")])
def test_only_torch_promises_that_a_median_keeps_a_nan(standard, verdict):
    assert verdicts(expectation("median", [[1, nan, 3]]), 3, standard) == {verdict}


def test_finite_terms_that_overflow_both_ways_may_give_nan_where_the_true_answer_overflows():
    most = 3.4e38
    blend = expectation("grid_sample", [[[[[most, -most, -most, most]]]], [[[[0, 0]]]]], opset=22, mode="cubic")
    assert verdicts(blend, [[[[-inf]]]]) == set()
    assert verdicts(blend, [[[[nan]]]]) == {"differs"}
    assert verdicts(blend, [[[[1]]]]) == {"wrong"}
    assert verdicts(expectation("matmul", [[[inf, 1e30]], [[1], [1]]], opset=13), [[nan]]) == {"wrong"}
    assert verdicts(expectation("pow", [[1e5], [10]], opset=13), [nan]) == {"wrong"}
