"""ONNX Runtime's own ops."""

import pytest
from support.audits import totals
from support.judging import CATALOGUE
from support.models import rewriting

import opconform


@pytest.mark.parametrize("op", [spec.op for spec in CATALOGUE.select(["contrib"])])
def test_no_standard_promises_them(op):
    spec = CATALOGUE[op]
    assert spec.rules[spec.base_rule].promised_by == ["onnxruntime"]


def test_another_runtime_that_gets_one_wrong_only_differs(backend):
    choice = rewriting(backend, "[scale(model, node, 1.01) for node in list(model.graph.node)]")
    verdicts = totals(opconform.audit("quick_gelu", backends=choice, dtypes="float32", depth="quick"))
    assert verdicts["differs"] and "wrong" not in verdicts
