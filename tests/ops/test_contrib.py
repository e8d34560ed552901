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


@pytest.mark.parametrize(("op", "is_defined"), [("quick_gelu", True), ("simplified_layer_normalization", False)])
def test_another_runtime_that_answers_is_held_to_what_the_text_defines(backend, op, is_defined):
    choice = rewriting(backend, "[scale(model, node, 1.01) for node in list(model.graph.node)]")
    verdicts = totals(opconform.audit(op, backends=choice, dtypes="float32", depth="quick"))
    assert (verdicts["wrong"] + verdicts["differs"]) and ("wrong" in verdicts) == is_defined


def test_another_runtime_need_not_take_one(backend):
    choice = rewriting(backend, "raise RuntimeError('no kernel fits')")
    assert set(totals(opconform.audit("quick_gelu", backends=choice, dtypes="float32", depth="quick"))) == {"differs"}
