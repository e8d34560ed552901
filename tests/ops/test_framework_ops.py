"""The ops that ONNX lacks, against the frameworks that define them."""

import pytest
from support.audits import faults, quick_audit
from support.installed import needs
from support.judging import CATALOGUE


@pytest.mark.slow
def test_each_op_agrees_with_the_framework_that_it_comes_from():
    needs("torch", "tensorflow")
    results = quick_audit("framework", ["torch", "tensorflow"], ["float32", "int32"])
    assert faults(results) == []
    assert [each.id for each in results.findings if each.verdict == "wrong"] == []
    passing = {count.op for count in results.counts if count.verdicts.get("pass")}
    assert passing == {spec.op for spec in CATALOGUE.select(["framework"])}


@pytest.mark.parametrize(
    ("op", "source", "rule"),
    [
        ("trunc_div", "def trunc_div(a, b): return np.floor(a / b)", "negative-quotient"),
        ("log_add_exp", "def log_add_exp(a, b): return np.log(np.exp(a) + np.exp(b))", "no-overflow"),
        ("xlogy", "def xlogy(a, b): return a * np.log(b)", "zero-factor"),
        ("median", "def median(x, axis): return np.median(x, axis)", "even-length"),
        ("copysign", "def copysign(a, b): return np.where(b < 0, -abs(a), abs(a))", "negative-zero"),
        (
            "variance",
            "def variance(x, axes, keepdims, correction): return np.var(x, axes and tuple(axes), keepdims=keepdims)",
            "correction",
        ),
        (
            "sort",
            """
            def sort(x, axis, descending, stable):
                order = np.argsort(x, axis, stable=True)
                order = np.flip(order, axis) if descending else order
                return np.take_along_axis(x, order, axis), order
            """,
            "stable-ties",
        ),
    ],
)
def test_a_usual_way_to_take_an_op_apart_is_caught_under_its_rule(backend, op, source, rule):
    findings = quick_audit(op, backend(source), "float32").findings
    assert rule in [each.rule for each in findings if each.verdict == "wrong"]
