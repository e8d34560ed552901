"""The built-in kernels against the installed onnx package's own single-node tests."""

import warnings
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import pytest
import yaml
from support.judging import CATALOGUE

from opconform.judge.blame import judge_outputs
from opconform.judge.expect import expect, kernel_expectation
from opconform.judge.verdict import NARROW_ACCUMULATOR, Terms
from opconform.onnx_graph.lift import NotCovered, lift, spec_for
from opconform.onnx_graph.types import DTYPE_OF
from opconform.spec.catalogue import SHIPPED

# By family: the name of each test that is itself wrong, with the clause that shows it.
EXCEPTIONS = Path(__file__).parents[1] / "onnx_exceptions"


@cache
def node_tests():
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from onnx.backend.test.case.node import collect_testcases

        return [test for test in collect_testcases(None) if len(test.model.graph.node) == 1]


def as_array(value):
    return onnx.numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else np.asarray(value)


def cases_of(spec, test):
    graph = test.model.graph
    node = graph.node[0]
    opset = next(each.version for each in test.model.opset_import if each.domain == "")
    try:
        if spec_for(CATALOGUE, node, opset) is not spec:
            return
    except NotCovered:
        return
    kinds = [info.type.tensor_type.elem_type for info in (*graph.input, *graph.output)]
    if not all(kind in DTYPE_OF for kind in kinds):
        return
    for inputs, outputs in test.data_sets:
        tensors = {tensor.name: as_array(tensor) for tensor in graph.initializer}
        tensors |= {info.name: as_array(value) for info, value in zip(graph.input, inputs, strict=True)}
        stored = {info.name: as_array(value) for info, value in zip(graph.output, outputs, strict=True)}
        declared = {info.name: DTYPE_OF[info.type.tensor_type.elem_type] for info in graph.output}
        dtypes = [declared.get(name) for name in node.output]
        try:
            yield lift(spec, node, opset, tensors, dtypes, test.name, stored=[stored.get(n) for n in node.output])
        except NotCovered as error:
            # The narrowest types are covered only in the ops that convert values.
            assert "does not cover" in str(error), f"{test.name}: {error}"


def agrees(case):
    outputs = [output.rounded for output in kernel_expectation(case).outputs]
    failures = judge_outputs(expect(case), outputs, Terms("onnx", frozenset([NARROW_ACCUMULATOR])))
    return all(failure.verdict == "imprecise" or failure.rules == {"signed-zero"} for failure in failures)


@pytest.mark.xdist_group("node tests")
@pytest.mark.parametrize("op", CATALOGUE.single_ops())
def test_kernel_agrees_with_onnx(op):
    spec = CATALOGUE[op]
    listed = EXCEPTIONS / f"{spec.family}.yaml"
    excused = (yaml.safe_load(listed.read_text()) if listed.exists() else {}).get(op, {})
    binding = spec.bindings.get("onnx")
    is_current = binding and not binding.is_custom and not binding.last_opset
    tests = [test for test in node_tests() if is_current and test.model.graph.node[0].op_type == spec.onnx_op]
    cases = [case for test in tests if not test.model.graph.node[0].domain for case in cases_of(spec, test)]
    assert cases or not tests
    assert {case.name for case in cases if not agrees(case)} == set(excused)


@pytest.mark.xdist_group("node tests")
def test_onnx_has_node_tests_for_most_ops():
    # An op that has none passes the test above with nothing compared.
    tested = {test.model.graph.node[0].op_type for test in node_tests()}
    assert len([spec for spec in CATALOGUE.select() if spec.onnx_op in tested]) > 150


def test_exceptions_name_families_and_give_reasons():
    for path in EXCEPTIONS.glob("*.yaml"):
        assert (SHIPPED / path.stem).is_dir()
        for op, reasons in yaml.safe_load(path.read_text()).items():
            assert CATALOGUE[op].family == path.stem
            assert all(len(reason) > 20 for reason in reasons.values())
