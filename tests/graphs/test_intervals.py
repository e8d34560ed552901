"""What the oracle accepts for small graphs whose right answers are known."""

from dataclasses import replace

import numpy as np
import pytest
from support.judging import CATALOGUE

from opconform.backends.session import Reply
from opconform.cases.graph import GraphInput
from opconform.generation.graphs.builder import GraphBuilder
from opconform.generation.graphs.evaluate import graph_case
from opconform.judge.expect import expect
from opconform.judge.verdict import Terms
from opconform.numerics.kernel_output import Invalid
from opconform.trials.trial import judge_reply


def verdict(build, x, answer, dtype="float32", standard="onnx"):
    builder = GraphBuilder.empty(19, dtype, CATALOGUE.__getitem__)
    y = build(builder.apply, builder.add_input("x", GraphInput(np.array(x, dtype))))
    case = graph_case(CATALOGUE["add_zero"], builder.finished(replace(builder.graph, outputs=(y,))), "test")
    reply = Reply("outputs", [np.array(answer, case.node.outputs[0])])
    return judge_reply(expect(case), reply, Terms(standard)).verdict


def test_an_added_1e_8_keeps_a_logarithm_finite():
    def build(op, x):
        return op("log", op("add", x, 1e-8))

    assert verdict(build, [0], [-18.420681]) == "pass"
    assert verdict(build, [0], [-np.inf]) == "wrong"


@pytest.mark.parametrize("index", [0, 1])
def test_a_tie_that_rounding_to_float16_makes_may_go_either_way(index):
    def build(op, x):
        return op("argmax", op("cast", op("add", x, 500), to="float64"), keepdims=False)

    assert verdict(build, [6, 6.1, 3], index, "float16") == "undecided"
    assert verdict(build, [6, 60, 3], 0, "float16") == "wrong"


def test_each_side_of_a_step_is_right_only_where_rounding_can_reach_it():
    def build(op, x):
        return op("cast", op("floor", op("mul", op("div", x, 3), 3)), to="int32")

    assert [verdict(build, [7, 50.5], [n, 50]) for n in (5, 6, 7, 8)] == ["wrong", "pass", "pass", "wrong"]
    assert verdict(build, [7, 50.5], [7, 49]) == "wrong"


def test_a_step_after_exact_arithmetic_has_one_side():
    def build(op, x):
        return op("floor", op("add", op("mul", x, 2), 1))

    assert [verdict(build, [3], [n]) for n in (6, 7)] == ["wrong", "pass"]


def test_constants_may_be_added_first():
    def build(op, x):
        return op("add", op("add", x, 1000.3), 1e-6)

    assert verdict(build, [-1000.3, 1], [0, 1001.3]) == "pass"
    assert verdict(build, [-1000.3, 1], [0.01, 1001.3]) == "wrong"


def test_an_infinity_that_is_read_makes_only_what_it_reaches_differ():
    def build(op, x):
        return op("add", op("sub", x, x), 1)

    assert verdict(build, [np.inf, 2], [1, 1]) == "differs"
    assert verdict(build, [np.inf, 2], [np.nan, 2]) == "wrong"


def test_a_rule_that_a_node_relies_on_binds_only_the_standards_that_promise_it():
    def build(op, x):
        return op("neg", op("clip", x, 2, 1))

    assert verdict(build, [5], [-2], standard="onnx") == "wrong"
    assert verdict(build, [5], [-2], standard="tensorflow") == "differs"


def test_a_result_that_may_overflow_is_undecided():
    assert verdict(lambda op, x: op("div", op("mul", x, x), x), [300], [np.inf], "float16") == "undecided"


def test_a_graph_whose_shape_rounding_could_change_is_dropped():
    def build(op, x):
        return op("constant_of_shape", op("cast", op("mul", op("div", x, 3), 3), to="int64"))

    with pytest.raises(Invalid):
        verdict(build, [2], [0, 0])


def test_an_integer_mean_may_be_rounded_either_way_and_no_further():
    def build(op, x):
        return op("mul", op("reduce_mean", x), 10)

    assert [verdict(build, [4, 1], [y], "int32") for y in (10, 20, 30, 40)] == ["wrong", "pass", "pass", "wrong"]
    assert verdict(build, [4, 2], [40], "int32") == "wrong"
