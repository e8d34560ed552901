"""Users' own patterns, and the graphs that are drawn from patterns."""

import re
from collections import Counter
from pathlib import Path

import pytest
from support.audits import quick_audit, totals
from support.judging import CATALOGUE

from opconform.errors import OpconformError
from opconform.generation.graphs.generate import graph_cases
from opconform.generation.graphs.mutations import MUTATIONS
from opconform.lint.run import lint
from opconform.onnx_graph.lower import lower
from opconform.spec.catalogue import Catalogue

MANUAL = (Path(__file__).parents[2] / "docs/graphs.md").read_text(encoding="utf-8")
HEAD = "format: 2\nop: mine\nsummary: Mine.\ngraph:\n  inputs: {x: [m, n]}\n"


def graphs(spec, depth="standard", **settings):
    return list({case.node: case.node.graph.graph for case in graph_cases(spec, depth, **settings)}.values())


def test_the_manuals_pattern_passes_lint_and_is_audited_with_the_family(tmp_path):
    (tmp_path / "mine.yaml").write_text(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])
    catalogue = Catalogue([tmp_path])
    assert "scaled_projection" in catalogue.matching(["graphs"])
    assert lint(catalogue["scaled_projection"]) == []
    assert totals(quick_audit("scaled_projection", "onnxruntime", specs=[tmp_path]))["pass"] > 30


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("  nodes:\n    - y = rellu(x)", 7, "unknown op 'rellu'. Did you mean"),
        ("  nodes:\n    - y = relu(z)", 7, "unknown name 'z'"),
        ("  nodes:\n    - relu(x)", 7, "is not a node"),
        ("  nodes:\n    - y = relu(x", 7, "does not parse"),
        ("  nodes:\n    - y = relu(x, alpha=1)", 7, "no attribute 'alpha'"),
        ("  nodes:\n    - y = relu(x, x)", 7, "takes 1 input"),
        ("  nodes:\n    - y = x + 1", 7, "use ops such as add"),
        ("  nodes:\n    - x = relu(x)", 7, "already means something"),
        ("  nodes:\n    - y = reshape(x, [1000])", 7, "no valid graph"),
        ("  nodes:\n    - y = add_zero(x)", 7, "is a pattern"),
        ("  nodes:\n    - y = __import__('os').getcwd()", 7, "expected a word"),
        ("  choices: {f: [relu(f)]}\n  nodes:\n    - y = f", 8, "no choice names itself"),
        ("  constants: {w: [9999, 9999]}\n  nodes:\n    - y = relu(x)", 6, "at most 65,536 elements"),
        ("  nodes: [y = relu(x)]\ninputs: {x: T}", 7, "Put it under `graph`"),
        ("", 4, "either `nodes` or `around`"),
    ],
)
def test_a_mistake_in_a_pattern_is_named_with_its_line(tmp_path, body, line, words):
    (tmp_path / "mine.yaml").write_text(HEAD + body + "\n")
    with pytest.raises(OpconformError, match=rf"mine\.yaml:{line}: .*{re.escape(words)}"):
        graph_cases(Catalogue([tmp_path])["mine"], "quick")


def test_a_users_op_takes_the_place_of_a_shipped_pattern_of_its_name(tmp_path):
    ports = (
        "inputs: {x: T}\noutputs: {y: T}\ndtypes: {T: [float32]}\nrules: {formula: {says: It is., promised_by: all}}"
    )
    (tmp_path / "bias_then_gelu.yaml").write_text(f"format: 1\nop: bias_then_gelu\nsummary: Fused.\n{ports}\n")
    catalogue = Catalogue([tmp_path])
    assert catalogue["bias_then_gelu"].pattern is None
    assert "bias_then_gelu" not in catalogue.matching(["graphs"])


def test_every_mutation_reaches_a_pattern_and_is_in_the_manual():
    drawn = Counter(graph.mutation for graph in graphs(CATALOGUE["written_rms_norm"]))
    assert drawn.keys() == {"", *MUTATIONS}
    assert [name for name in MUTATIONS if f"`{name}`" not in MANUAL] == []


def test_a_seed_settles_the_graphs():
    def models(seed):
        return [lower([case]).SerializeToString() for case in graph_cases(CATALOGUE["pad_conv"], "quick", seed)]

    assert models(1) == models(1) != models(2)


def test_random_graphs_have_2_to_12_nodes():
    drawn = graphs(CATALOGUE["random_layout"], "quick")
    assert len(drawn) == 48
    assert {len(graph.nodes) for graph in drawn} <= set(range(2, 13))


def test_an_opset_is_that_of_every_graph():
    assert {graph.opset for graph in graphs(CATALOGUE["reduction_chain"], "quick", opset=12)} == {12}


def test_only_a_length_that_is_free_is_symbolic():
    plain = [case for case in graph_cases(CATALOGUE["matmul_batch_norm"]) if not case.node.graph.graph.mutation]
    models = [lower([case]) for case in plain if case.node.graph.graph.declared == "symbolic"]
    lengths = [model.graph.input[0].type.tensor_type.shape.dim for model in models]
    assert any(rows.dim_param for rows, _ in lengths)
    assert not any(terms.dim_param for _, terms in lengths)
