"""`convert:MODULE`, with faults planted at each stage."""

import textwrap

import pytest
from support.audits import faults, quick_audit, totals
from support.installed import needs
from support.processes import run_reproducer

import opconform
from opconform.errors import OpconformError


@pytest.fixture
def converter(tmp_path):
    def write(source, framework="tensorflow"):
        needs(framework)
        path = tmp_path / "mine.py"
        path.write_text(textwrap.dedent(source))
        return f"convert:{path},source={framework},as=mine"

    return write


RIGHT = {
    "torch": "import torch\ndef convert(function, inputs): return torch.export.export(function, inputs).module()",
    "tensorflow": "import tensorflow as tf\ndef convert(function, inputs): return tf.function(function)",
    "jax": "import jax\ndef convert(function, inputs): return jax.jit(function)",
}


@pytest.mark.parametrize("framework", RIGHT)
@pytest.mark.slow
def test_a_right_converter_passes_ops_and_patterns(converter, framework):
    results = quick_audit(
        ["gather", "roll", "split", "written_swish"], converter(RIGHT[framework], framework), "float32"
    )
    assert faults(results) == []
    assert len({count.op for count in results.counts if count.verdicts.get("pass")}) == 4
    assert [each.id for each in results.findings if each.verdict == "wrong"] == []


@pytest.mark.slow
def test_a_wrong_answer_is_found_and_its_reproducer_calls_the_converter(converter, tmp_path):
    source = "def convert(function, inputs): return lambda *given: [y + 1 for y in function(*given)]"
    (finding,) = [each for each in quick_audit("abs", converter(source), "int32").findings if each.verdict == "wrong"]
    assert finding.route.stage == "run"
    assert run_reproducer(finding, tmp_path).returncode == 1
    (tmp_path / "mine.py").write_text("def convert(function, inputs): return function")
    assert run_reproducer(finding, tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("source", "verdict", "stage"),
    [
        ("def convert(function, inputs): raise ValueError('no')", "error", "convert"),
        ("def convert(function, inputs): return lambda *given: 1 / 0", "error", "run"),
        (
            "import os\ndef convert(f, inputs): return os.abort() if inputs[0].shape.rank == 4 else f",
            "crash",
            "convert",
        ),
    ],
)
@pytest.mark.slow
def test_a_failure_names_its_stage(converter, source, verdict, stage):
    findings = [
        each for each in quick_audit("abs", converter(source) + ",pack=1", "int32").findings if each.verdict == verdict
    ]
    assert {each.route.stage for each in findings} == {stage}


SOURCE_IS_WRONG_FOR_ODD_LENGTHS = """
    import tensorflow as tf
    right = tf.raw_ops.Abs
    tf.raw_ops.Abs = lambda x: right(x=x) + int(x.shape.num_elements() % 2)
    def convert(function, inputs):
        return lambda *given: [y + {} for y in function(*given)]
"""


def test_a_bug_of_the_source_framework_is_not_the_routes(converter):
    results = quick_audit("abs", converter(SOURCE_IS_WRONG_FOR_ODD_LENGTHS.format(0)), "int32")
    assert [each.id for each in results.findings] == []
    assert totals(results)["pass"] and totals(results)["undecided"]
    assert "source" in [note.kind for note in results.notes]


@pytest.mark.slow
def test_a_bug_of_the_source_framework_hides_none_of_the_routes(converter):
    results = quick_audit("abs", converter(SOURCE_IS_WRONG_FOR_ODD_LENGTHS.format(5)), "int32")
    examples = [each.example for each in results.findings if each.verdict == "wrong"]
    assert examples and all(each.inputs[0].size % 2 == 0 for each in examples)


@pytest.mark.slow
def test_a_slow_first_compile_is_no_hang(converter):
    source = """
        import time
        waits = [4]
        def convert(function, inputs):
            time.sleep(waits.pop() if waits else 0)
            return function
    """
    results = quick_audit("abs", converter(source) + ",pack=1", "int32", timeout=3)
    assert "timeout" not in totals(results) and totals(results)["pass"]


def test_a_converter_needs_its_source_and_its_function(tmp_path):
    (tmp_path / "empty.py").write_text("")
    for options, said in (("", "add source="), (",source=torch", "has no function `convert")):
        with pytest.raises(OpconformError, match=said):
            opconform.audit("abs", backends=f"convert:{tmp_path / 'empty.py'}{options}")
