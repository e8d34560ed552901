"""The accuracy model's calibration points, and blame."""

import numpy as np
import pytest
from support.judging import blame, expectation

from opconform import dtypes, literals
from opconform.judge.blame import judge_refusal, verdict_of
from opconform.judge.verdict import FLUSH_TO_ZERO, Terms


def failures(op, inputs, actual, dtype="float32", standard="onnx", liberties=(), opset=None):
    return blame(expectation(op, inputs, dtype, opset=opset), actual, standard, liberties)


def test_a_saturating_op_near_its_floor_is_imprecise():
    assert failures("sigmoid", [[-17.53]], [1.2e-7]) == {("imprecise",)}
    assert {verdict for verdict, *_ in failures("sigmoid", [[-17.53]], [1e-4])} == {"wrong"}


def test_unstable_formulas_are_wrong():
    assert failures("log1p", [[4e-9]], [0]) == {("wrong", "small-argument")}
    assert {verdict for verdict, *_ in failures("softplus", [[120]], [88.37627])} == {"wrong"}


def test_float64_computed_in_float32_is_wrong():
    assert failures("exp", [[1]], [np.exp(np.float32(1))], "float64") == {("wrong", "double-precision")}
    assert failures("exp", [[1]], [np.float32(2.71829)], "float64") == {("wrong", "double-precision")}
    assert failures("exp", [[1]], [2.71829], "float64") == {("wrong",)}


def test_an_unpromised_nan_neither_is_wrong_nor_hides_a_wrong_neighbour():
    assert failures("clip", [[np.nan, 5], 0, 1], [0, 1]) == {("differs", "nan")}
    assert failures("clip", [[np.nan, 5], 0, 1], [0, 5]) == {("differs", "nan"), ("wrong",)}


def test_a_promise_depends_on_the_standard_and_the_opset():
    shift = ("left_shift", [[3], [33]], [6], "uint32")
    assert failures(*shift, opset=28) == {("wrong", "past-width")}
    assert failures(*shift, opset=11) == failures(*shift, standard="tensorflow") == {("differs", "past-width")}


def test_an_unpromised_rule_that_speaks_only_of_the_answer_excuses_no_refusal():
    types = {"I": "int32", "F": "float32"}
    bands = expectation("mel_weight_matrix", [1, 16, 10000, 0, 4900], types=types)
    assert bands.rules == {"corners"}
    assert verdict_of(judge_refusal(bands, "no kernel", Terms("onnx"))) == "error"


def test_tensorflow_may_refuse_a_range_whose_count_overflows_its_dtype():
    halves = expectation("range", [0, 24864, 0.375], "float16")
    assert verdict_of(judge_refusal(halves, "too long", Terms("tensorflow"))) == "differs"


def test_flushing_passes_only_where_it_is_declared():
    assert failures("mul", [[1e-40], [1e30]], [0], liberties=[FLUSH_TO_ZERO]) == set()
    assert failures("mul", [[1e-40], [1e30]], [0]) == {("differs", "subnormal")}


def test_a_sum_may_take_any_order_but_not_lose_a_term():
    terms = [1e8, 1, -1e8]
    assert failures("reduce_sum", [terms, None], [0]) == failures("reduce_sum", [terms, None], [1]) == set()
    assert failures("reduce_sum", [[1, 1, 1e-4], None], [2]) == {("wrong", "all-axes")}


def test_rounding_to_bfloat16_happens_once():
    assert dtypes.round_to(np.array(1 + 2.0**-8 + 2.0**-40), "bfloat16") == 1 + 2.0**-7


@pytest.mark.parametrize("dtype", dtypes.NAMES[1:])
def test_stored_tensors_read_back_bit_for_bit(dtype):
    kind = dtypes.NUMPY[dtype]
    raw = np.random.default_rng(0).integers(0, 16 if "t4" in dtype else 256, 400 * kind.itemsize, np.uint8)
    with np.errstate(invalid="ignore"):
        array = raw.view(kind)[~np.isnan(raw.view(kind).astype(float))]
    assert literals.from_scalars(literals.to_scalars(array), list(array.shape), dtype).tobytes() == array.tobytes()
