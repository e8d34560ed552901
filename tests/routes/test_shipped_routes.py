"""Every shipped converter, run for real."""

from dataclasses import replace

import numpy as np
import pytest
from support.audits import audit_generated, faults, quick_audit, totals
from support.installed import ROUTES, needs
from support.judging import expectation
from support.processes import run_reproducer, worker_session

from opconform.report import detail

pytestmark = pytest.mark.slow


def wrong(results, rule=None):
    return [each for each in results.findings if each.verdict == "wrong" and rule in (None, each.rule)]


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_runs_single_ops_and_graphs(route):
    needs(route)
    results = quick_audit(["neg", "written_swish"], route, "float32")
    assert faults(results) == []
    assert {count.op for count in results.counts if count.verdicts.get("pass")} == {"neg", "written_swish"}


@pytest.mark.parametrize("route", ["tf2onnx", "torch-onnx,exporter=legacy"])
def test_a_floored_quotient_that_is_truncated_is_laid_at_the_converter(route, tmp_path):
    needs(route.partition(",")[0])
    results = audit_generated(["floor_div"], [route], ["int32"])
    (finding,) = wrong(results, "negative-quotient")
    assert (finding.route.stage, finding.route.blame, finding.route.onnx_ops[0]) == ("run", "converter", "Div")
    assert next(cause for cause in results.causes if cause.id == finding.cause).blame == "converter"
    assert dict(detail.lines(finding, results))["blame"].startswith("the converter")
    assert run_reproducer(finding, tmp_path).returncode == 1


def test_the_exporters_dropped_epsilon_is_laid_at_the_converter():
    needs("torch-onnx")
    results = audit_generated(["guarded_by_epsilon", "add"], ["torch-onnx"], ["float32"])
    assert {(each.op, each.route.blame) for each in wrong(results)} >= {("add", "converter")}
    assert {each.route.blame for each in wrong(results)} == {"converter"}


def test_a_bug_of_the_runtime_is_laid_there_and_goes_with_another_runtime(tmp_path):
    needs("torch-onnx", "openvino")
    routes = [f"torch-onnx,exporter=legacy,runtime={name},as={name}" for name in ("openvino", "onnxruntime")]
    results = audit_generated(["tile"], routes, ["int64"])
    (finding,) = wrong(results, "wide-integers")
    assert (finding.backend, finding.route.blame) == ("openvino", "runtime")
    assert totals(results, "onnxruntime")["pass"]
    assert run_reproducer(finding, tmp_path).returncode == 1


def test_a_dtype_that_the_runtime_lacks_costs_the_rest_of_its_pack_nothing():
    needs("torch-onnx")
    results = quick_audit("relu", "torch-onnx,exporter=legacy", ["int16", "float32"])
    verdicts = {count.dtype: set(count.verdicts) - {"differs", "undecided"} for count in results.counts}
    assert verdicts == {"int16": {"unsupported"}, "float32": {"pass"}}


def test_dynamo_can_trace_bindings_that_work_out_shapes():
    needs("torch-compile")
    results = quick_audit(["transpose", "expand"], "torch-compile,backend=eager", "int8")
    assert totals(results).keys() == {"pass"}


def test_tvms_frontend_is_told_from_its_compiler():
    needs("tvm-torch")
    (finding, *_) = wrong(audit_generated(["matmul"], ["tvm-torch"], ["int32"]))
    assert (finding.symptom, finding.route.blame) == ("dtype", "converter")


def test_a_binding_may_assign_to_an_input_that_is_a_constant():
    needs("torch-onnx")
    q, k, v = (np.ones((1, 2, 4), np.float32) for _ in range(3))
    case = expectation("attention", [q, k, v], q_num_heads=2, kv_num_heads=2).case
    delivery = ("fed", "weight", "weight", *case.node.delivery[3:])
    with worker_session("torch-onnx,exporter=legacy") as session:
        reply = session.run_alone(replace(case, node=replace(case.node, delivery=delivery)))
    assert [y.tolist() for y in reply.outputs] == [v.tolist()], reply.message


def test_iree_refuses_in_the_words_of_its_first_complaint_and_keeps_float64():
    needs("iree")
    with worker_session("iree") as session:
        refusal = session.run_alone(expectation("erf", [[1]], "float64").case)
        (y,) = session.run_alone(expectation("neg", [[1 + 1e-12]], "float64").case).outputs
    assert refusal.message == "RuntimeError: failed to legalize operation math.erf that was explicitly marked illegal"
    assert y.tolist() == [-1 - 1e-12]


def test_an_output_that_is_not_asked_for_is_left_out_of_the_trace():
    needs("torch-onnx")
    case = expectation("dropout", [[1, 2]]).case
    with worker_session("torch-onnx") as session:
        reply = session.run_alone(replace(case, node=replace(case.node, outputs=("float32",))))
    assert [y.tolist() for y in reply.outputs] == [[1, 2]], reply.message


def test_a_recurrent_op_is_traced_unless_it_has_sequence_lengths():
    needs("torch-onnx")
    x, w, r = (np.ones((1, 1, 1), np.float32) for _ in range(3))
    cases = [
        expectation("rnn", [x, w, r, None, lengths], hidden_size=1).case for lengths in (None, np.ones(1, "int32"))
    ]
    with worker_session("torch-onnx") as session:
        assert [session.run_alone(case).kind for case in cases] == ["outputs", "unsupported"]


def test_one_index_tuple_is_traced_as_a_tensor():
    needs("torch-compile")
    case = expectation("gather_nd", [[[1, 2], [3, 4]], np.array([1, 0])]).case
    with worker_session("torch-compile,backend=eager") as session:
        reply = session.run_alone(case)
    assert [y.tolist() for y in reply.outputs] == [3], reply.message


def test_iree_is_not_blamed_for_an_output_whose_shape_nothing_gives_it():
    needs("iree")
    with worker_session("iree") as session:
        kinds = [session.run_alone(expectation(op, [[1, 2]]).case).kind for op in ("quick_gelu", "gelu")]
        case = expectation("group_normalization", [[[[1], [2]]], [1, 1], [0, 0]], opset=18, num_groups=2).case
        kinds.append(session.run_alone(case).kind)
    assert kinds == ["unsupported", "outputs", "unsupported"]
