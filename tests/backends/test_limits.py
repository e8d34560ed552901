"""The messages that are listed as each backend's limits."""

import os

import numpy as np
import pytest
from support.installed import REWRITERS, ROUTES, needs
from support.judging import CATALOGUE
from support.processes import worker_session

from opconform import dtypes, literals
from opconform.backends import limits, registry
from opconform.cases.case import Case, fits_opset, make_node
from opconform.judge.oracle import Oracle

OPS = CATALOGUE.matching(())
LISTED = {path.stem: limits.read(path) for path in sorted(limits.FOLDER.glob("*.yaml"))}
# These take seconds each to start.
SLOW = () if os.environ.get("OPCONFORM_ALL_LIMITS") else ("tensorflow-xla", "litert", "tvm", "torch", *ROUTES)

# Python's own, and real backends' answers to valid input.
BUGS = [
    "TypeError: unsupported operand type(s) for +: 'int' and 'NoneType'",
    "TypeError: 'tuple' object does not support item assignment",
    "TypeError: '<' not supported between instances of 'NoneType' and 'int'",
    "TypeError: unsupported format string passed to NoneType.__format__",
    "KeyError: 'num_heads'",
    "IndexError: tuple index out of range",
    "AssertionError: ",
    "Fail: pads[dim] < kernel_shape[dim] was false. Pad should be smaller than kernel.",
    "Fail: parameters.batch_size > 0 was false. Batch size must be greater than 0",
    "InvalidArgumentError: tensor_in must not be empty (2) [Op:MaxPoolWithArgmax]",
    "TractError: Applying rule inputs[2].rank == 1\n    2: Impossible to unify 0 with 1.",
    "TractError: Wrong number of outputs. Op says 3, node says 4.",
    "RuntimeError: Scalars are not supported as MatMul inputs.",
    "RuntimeError: Unexpected: CPU plug-in doesn't support NullNode operation with dynamic rank.",
    "RuntimeError: input image (T: 1 H: 1 W: 1) smaller than kernel size (kT: 3 kH: 3 kW: 3)",
    "RuntimeError: as_strided: Negative strides are not supported at the moment",
    "RuntimeError: memory access out of bounds",
]


def case_of(sample):
    spec = CATALOGUE[sample.op]
    inputs, weights = [], []
    for index, ((_, port), given) in enumerate(zip(spec.input_ports(len(sample.inputs)), sample.inputs, strict=True)):
        dtype = sample.types.get(port.type, port.type)
        if isinstance(given, dict):
            inputs.append(literals.parse(given["constant"], dtype))
            weights.append(index)
        else:
            inputs.append(None if given is None else dtypes.round_to(np.ones(given), dtype))
    attributes = {name: spec.attribute_value(name, value) for name, value in sample.attributes.items()}
    node = make_node(spec, sample.opset, sample.types, attributes, len(inputs), sample.outputs, weights)
    return Case(node, tuple(inputs), "sample")


def is_valid(case):
    return fits_opset(case) and any(not each.refusal for each in Oracle().expectations([case]))


def test_each_shipped_backend_has_a_list():
    assert LISTED.keys() == {known.name for known in registry.SHIPPED} - {"builtin"}
    assert {name for listed in LISTED.values() for name in listed.includes} <= LISTED.keys()


@pytest.mark.parametrize("backend", LISTED)
def test_each_limit_matches_its_sample_and_no_plain_bug(backend):
    assert LISTED[backend].limits or LISTED[backend].includes
    for limit in LISTED[backend].limits:
        assert limit.pattern.search(limit.sample.message), limit.reason
        assert limit.ops == [limits.ANY_OP] or (limit.ops and set(limit.ops) <= {*OPS, limits.GRAPHS}), limit.reason
        assert bool(limit.sample.op) != bool(limit.sample.source), limit.reason
        assert not [bug for bug in BUGS if limit.pattern.search(bug)], limit.reason


@pytest.mark.parametrize(
    "backend", [name for name in LISTED if LISTED[name].limits and name not in (*SLOW, *REWRITERS)]
)
@pytest.mark.slow
def test_the_real_backend_states_each_limit_for_a_valid_case(backend, monkeypatch):
    needs(backend)
    # On newer processors TensorFlow turns to oneDNN's kernels, which have other limits.
    monkeypatch.setenv("TF_ENABLE_ONEDNN_OPTS", "0")
    provoked = [limit for limit in LISTED[backend].limits if limit.sample.op]
    assert provoked
    with worker_session(backend) as session:
        for limit in provoked:
            case = case_of(limit.sample)
            assert is_valid(case), limit.reason
            reply = session.run_alone(case)
            assert (reply.kind, reply.message[: len(limit.reason)]) == ("unsupported", limit.reason)


def test_a_limit_holds_only_for_its_own_backend_and_ops():
    message = "GRU operator does not support double yet"
    assert limits.stated("onnxruntime", "gru", message)
    assert limits.stated("onnx:onnxruntime.backend", "gru", message)
    assert not limits.stated("onnxruntime", "add", message)
    for other in ("tract", "py:onnxruntime", "onnx:onnxruntime.py"):
        assert not limits.stated(other, "gru", message)


def test_on_a_route_the_runtimes_limits_hold_for_any_op_but_not_those_of_graphs():
    assert limits.stated_by_runtime("tvm", "power only applies to float")
    assert not limits.stated_by_runtime("tvm", "only statically known unit-size axes can be squeezed")
    assert not [bug for bug in BUGS for name in LISTED if limits.stated_by_runtime(name, bug)]
