"""A model's nodes, one at a time."""

import numpy as np
import pytest
from support.audits import totals
from support.models import audit, saved

from opconform.backends.worker_session import WorkerSession
from opconform.spec.catalogue import Catalogue
from opconform.trials import packing
from opconform.user_models import audit_cases
from opconform.user_models.lifting import Lifter
from opconform.user_models.tracing import traced


def audit_model(tmp_path, graph, choice="onnxruntime", opset=14, **arrays):
    model, inputs = saved(tmp_path, graph, opsets=f'"" : {opset}'), tmp_path / "inputs.npz"
    np.savez(inputs, **arrays)
    return audit(choice, model=model, inputs=inputs if arrays else None)


def test_nodes_that_cannot_be_computed_are_listed_and_the_rest_tested(tmp_path):
    results = audit_model(
        tmp_path,
        """net (float[n, 3] x, float[n, past] y, float s) => (float[n, 3] a, float[n, 3] b, float c) {
            [misfit] a = Add(x, y)
            [early] b = Mish(x)
            [text] t = Constant<value_string = "1">()
            [parse] u = Cast<to = 1>(t)
            [scalar] c = Relu(s)
        }""",
    )
    nodes = {node.name: node for node in results.model.nodes}
    assert "not valid for add" in nodes["misfit"].note
    assert "no Mish at opset 14" in nodes["early"].note
    assert [name for name, node in nodes.items() if node.op] == ["scalar"]


@pytest.mark.parametrize(("flag", "first"), [(True, "yes"), (False, "no")])
def test_real_inputs_replace_defaults_and_pick_the_branch(tmp_path, backend, flag, first):
    graph = """net (float[2] x, bool flag) => (float[2] y) <bool flag = {1}> {
        [if] y = If(flag) <
            then_branch = t () => (float[2] a) { [yes] a = Neg(x) },
            else_branch = e () => (float[2] b) { [no] b = Neg(x) }
        >
    }"""
    results = audit_model(tmp_path, graph, backend("def neg(x):\n    return x\n"), x=[1.0, 2.0], flag=flag)
    assert results.model.first_divergence["mine"].endswith(f"/{first}")


def test_the_bodies_of_loop_and_scan_are_tested(tmp_path):
    results = audit_model(
        tmp_path,
        """net (float[n, 3] x, float[3] s, int64 trips) => (float[3] y, float[3] z) {
            go = Constant<value = bool {1}>()
            y = Loop(trips, go, s) <body = l (int64 i, bool c, float[3] v) => (bool d, float[3] w) {
                d = Identity(c)
                w = Tanh(v)
            }>
            z = Scan(y, x) <num_scan_inputs = 1, body = b (float[3] t, float[3] r) => (float[3] u) { u = Add(t, r) }>
            last = Neg(z)
        }""",
    )
    assert {"tanh", "add", "neg"} <= {node.op for node in results.model.nodes}
    assert totals(results)["pass"] and not {"wrong", "error"} & totals(results).keys()


def test_large_tensors_are_not_all_sent_at_once(tmp_path, monkeypatch):
    sent, send = [], WorkerSession.run
    monkeypatch.setattr(packing, "_BYTES_A_BATCH", 1)
    monkeypatch.setattr(
        WorkerSession,
        "run",
        lambda self, packs: sent.append([len(batch) for pack in packs for batch in pack]) or send(self, packs),
    )
    graph = "net (float[32] x) => (float[32] c) { a = Neg(x) b = Neg(a) c = Neg(b) }"
    verdicts = totals(audit_model(tmp_path, graph, x=np.arange(32)))
    assert verdicts.keys() == {"pass"}
    assert len(sent) >= verdicts["pass"] and all(sizes == [1] for sizes in sent)


def test_scaling_down_leaves_room_for_the_window(tmp_path):
    graph = "net (float[1, 24, 66, 66] x) => (float[1, 24, 1, 1] y) { y = MaxPool<kernel_shape = [66, 66]>(x) }"
    results = audit_model(tmp_path, graph)
    assert totals(results)["pass"] and not {"wrong", "error", "unsupported"} & totals(results).keys()


def test_an_old_opsets_attribute_is_not_varied_as_if_it_were_an_input(tmp_path):
    graph = "net (float[2, 5] x) => (float[2, 5] y) { y = Clip<min = 0.0, max = 6.0>(x) }"
    verdicts = totals(audit_model(tmp_path, graph, opset=10))
    assert verdicts["pass"] and not {"wrong", "error"} & verdicts.keys()


@pytest.mark.parametrize(("mode", "extreme"), [("nearest", True), ("cubic", False)])
def test_a_node_gets_the_values_that_its_spec_gives_to_its_mode(tmp_path, mode, extreme):
    graph = f'net (float[4, 4] x) => (float[8, 8] y) <float[2] s = {{2, 2}}> {{ y = Resize<mode = "{mode}">(x, , s) }}'
    catalogue = Catalogue()
    trace = traced(catalogue, saved(tmp_path, graph, opsets='"" : 14'), None, {}, tmp_path, list, 10)
    (batch,) = audit_cases.batches(trace, list(trace.visits.values()), "standard")["resize"]
    cases, _ = audit_cases.cases_of(trace, Lifter(catalogue, trace.model), batch, "standard", 0)
    assert any((np.abs(case.inputs[0]) > 1e38).any() for case in cases) == extreme
