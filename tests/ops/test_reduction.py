"""Reductions, recurrent layers and quantisation accuse no backend of what its standard leaves open."""

import numpy as np
import pytest
from support.judging import expectation, refusal_verdict, verdict


@pytest.mark.parametrize("shape", [(), (0,)])
@pytest.mark.parametrize(("opset", "due"), [(12, "differs"), (13, "error")])
def test_onnx_promises_scalars_and_empty_sets_from_opset_13(shape, opset, due):
    assert refusal_verdict(expectation("reduce_max", [np.zeros(shape, np.float32)], opset=opset)) == due


@pytest.mark.parametrize("opset", [13, 18, 29])
@pytest.mark.parametrize(("x", "due"), [(200, "wrong"), (1000, "wrong"), (1e30, "differs")])
def test_log_sum_exp_may_overflow_only_for_huge_inputs(opset, x, due):
    assert verdict(expectation("reduce_log_sum_exp", [np.float32([x, x])], opset=opset), np.float32([np.inf])) == due


@pytest.mark.parametrize(("y", "due"), [(np.inf, "pass"), (np.nan, "pass"), (0, "wrong")])
def test_a_sum_of_squares_of_nan_and_infinity_is_either(y, due):
    assert verdict(expectation("reduce_sum_square", [np.float32([np.nan, np.inf])], opset=18), np.float32([y])) == due


@pytest.mark.parametrize(("x", "y", "on_torch"), [(1e30, np.inf, "differs"), (1e-30, 0, "wrong")])
def test_a_float64_norm_may_leave_float32_as_onnx_s_own_body_does(x, y, on_torch):
    expected = expectation("reduce_l2", [np.float64([x, x])], opset=18)
    assert verdict(expected, np.float64([y])) == "differs"
    assert verdict(expected, np.float64([y]), standard="torch") == on_torch


@pytest.mark.parametrize(("shape", "due"), [((0, 1, 1), "differs"), ((1, 0, 1), "error")])
def test_a_layer_may_refuse_no_steps_but_not_an_empty_batch(shape, due):
    inputs = [np.ones(each, np.float32) for each in (shape, (1, 1, 1), (1, 1, 1))]
    assert refusal_verdict(expectation("rnn", inputs, opset=14, hidden_size=1)) == due


def test_a_sum_of_exponentials_must_not_overflow_where_none_of_them_does():
    expected = expectation("reduce_log_sum_exp", [np.full(20, 9, np.float16)], opset=13)
    assert verdict(expected, np.float16([np.inf])) == "wrong"


def test_codes_may_overflow_the_dtype_that_they_are_dequantised_to():
    inputs = [np.uint16([50000, 3]), np.ones((), np.float16), np.array(65535, np.uint16)]
    infinite = np.float16([-np.inf, -np.inf])
    assert (
        verdict(expectation("dequantize_linear", inputs, opset=21, types={"S": "float16", "U": "float16"}), infinite)
        == "pass"
    )
    assert (
        verdict(
            expectation("dequantize_linear", inputs[:2], opset=21, types={"S": "float16", "U": "float16"}), infinite
        )
        == "wrong"
    )


def test_a_quotient_that_float32_takes_to_a_tie_is_judged_as_one():
    inputs = [np.float32([-2773.501]), np.ones((), np.float32), np.array(32765, np.uint16)]
    expected = expectation("quantize_linear", inputs, opset=21, types={"S": "float32", "Q": "uint16"})
    assert verdict(expected, np.uint16([29992]), standard="torch") == "differs"
    assert verdict(expected, np.uint16([29992])) == "wrong"


@pytest.mark.parametrize(("alphas", "due"), [((0.5,), "differs"), ((0.5, 0.5), "error")])
def test_a_layer_may_ask_for_one_alpha_for_each_function(alphas, due):
    inputs = [np.ones(each, np.float32) for each in ((1, 1, 1), (2, 1, 1), (2, 1, 1))]
    attributes = {"hidden_size": 1, "direction": "bidirectional", "activations": ("Elu", "Tanh")}
    assert refusal_verdict(expectation("rnn", inputs, opset=14, activation_alpha=alphas, **attributes)) == due


@pytest.mark.parametrize(("answer", "due"), [(-1073741825, "pass"), (1073741822, "pass"), (7, "differs")])
def test_an_integer_mean_whose_sum_overflows_may_be_the_true_mean(answer, due):
    mean = expectation("reduce_mean", [np.array([-3, -(2**31)], np.int32)])
    assert verdict(mean, [answer]) == due


@pytest.mark.parametrize(("answer", "due"), [([0.6, -0.8], "pass"), ([0, 0], "differs")])
def test_a_float64_vector_whose_squares_underflow_still_has_a_unit_norm(answer, due):
    assert verdict(expectation("lp_normalization", [np.array([3e-215, -4e-215])]), answer) == due
