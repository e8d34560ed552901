"""The graph oracle leaves right backends alone, and catches bad rewrites."""

from pathlib import Path

import pytest
from support.audits import faults, quick_audit, totals

TESTS = Path(__file__).parents[1]
# Between them they have long chains, cancellation, steps, casts, sums, composite ops and quantization.
HARD_PATTERNS = [
    "written_layer_norm",
    "written_attention",
    "rounded_quotient",
    "cast_around_op",
    "conv_batch_norm",
    "monotone_before_argmax",
    "quantized_matmul",
    "random_elementwise",
]


@pytest.fixture(autouse=True)
def support_is_importable_in_workers(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(TESTS))


@pytest.mark.slow
@pytest.mark.parametrize("intermediates", ["narrow", "wide"])
def test_real_evaluation_node_by_node_has_no_finding(intermediates):
    results = quick_audit(HARD_PATTERNS, f"onnx:support.node_by_node:{intermediates}", ["float32", "float16"])
    assert faults(results) == []
    assert totals(results)["pass"] > 0.85 * totals(results).total()
    assert [finding.id for finding in results.findings] == []


def rewritten(pattern, rewrite, depth):
    results = quick_audit(pattern, f"onnx:support.bad_rewrites:with_{rewrite},as=bad", depth=depth)
    assert faults(results) == []
    return results.findings


@pytest.mark.parametrize(
    ("pattern", "rewrite", "ops"),
    [
        ("guarded_by_epsilon", "drop_small_addend", {"Add"}),
        *(
            pytest.param(*each, marks=pytest.mark.slow)
            for each in [
                ("mul_one", "drop_factor_near_one", {"Mul"}),
                ("mul_one", "drop_one_of_any_rank", {"Mul"}),
                ("cast_chain", "skip_the_middle_cast", {"Cast"}),
                ("clip_chain", "intersect_clips", {"Clip"}),
                ("written_variance_norm", "square_any_power", {"Sub", "Pow"}),
                ("activation_before_quantize", "drop_relu_before_quantize", {"Relu", "QuantizeLinear"}),
                ("quantized_twice", "lose_the_second_zero_point", {"DequantizeLinear", "QuantizeLinear"}),
                ("monotone_before_argmax", "drop_relu_before_argmax", {"Relu", "ArgMax"}),
            ]
        ),
    ],
)
def test_a_bad_rewrite_is_wrong_and_shrinks_to_the_nodes_that_it_needs(pattern, rewrite, ops):
    found = rewritten(pattern, rewrite, "standard")
    assert ops in [set(finding.graph.ops) for finding in found if finding.verdict == "wrong"]


@pytest.mark.slow
def test_a_rewrite_that_holds_for_finite_values_only_differs():
    found = rewritten("same_operand", "cancel_a_tensor_less_itself", "deep")
    assert {finding.verdict for finding in found} == {"differs"}
    assert {finding.rule for finding in found} <= {"nan", "infinity"}
