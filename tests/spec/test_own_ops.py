"""Mistakes and oddities in users' kernels, specs, backends and saved results."""

import json
import re
import subprocess
import sys

import pytest
from support.audits import totals
from support.installed import needs

import opconform
from opconform.engine.make_plan import make_plan
from opconform.engine.replay import replay
from opconform.engine.run import RunOptions, run
from opconform.errors import OpconformError
from opconform.lint.run import lint
from opconform.report.wording import subhead
from opconform.results.merge import merged
from opconform.results.store import load_results
from opconform.spec.catalogue import Catalogue

SPEC = """
format: 1
op: third
summary: A third of x.
inputs: {x: T}
outputs: {y: T}
dtypes: {T: [float32, float64]}
accuracy: rounded
elementwise: true
rules:
  formula: {says: y is x / 3., promised_by: all}
cases:
  - {name: six, rule: formula, inputs: {x: [6]}, expect: [2]}
"""
GENERATE = "generate: [{using: elementwise.same_shape, values: [ordinary]}]\n"
RIGHT = "def third(x):\n    return x / x.dtype.type(3)\n"


@pytest.fixture
def specs(tmp_path):
    def write(kernel=RIGHT, text=SPEC + GENERATE):
        folder = tmp_path / "specs"
        folder.mkdir(exist_ok=True)
        (folder / "third.yaml").write_text(text, "utf-8")
        (folder / "third.py").write_text(kernel)
        return folder

    return write


def audit(choice, folder, **settings):
    return opconform.audit("third", backends=choice, specs=folder, depth="quick", **settings)


def test_a_kernel_may_work_in_place(specs, backend):
    folder = specs("def third(x):\n    x /= 3\n    return x\n")
    assert totals(audit(backend(RIGHT), folder)).keys() == {"pass"}


def test_outputs_may_be_big_endian_and_strided(specs, backend):
    odd = "def third(x):\n    return np.array(x / x.dtype.type(3), x.dtype.newbyteorder('>'), order='F')\n"
    assert totals(audit(backend(odd), specs())).keys() == {"pass"}


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("raise NotImplementedError('later')", "NotImplementedError: later (third.py:4)"),
        ("return", "not an array"),
        ("return Output(x / 3, rules={'typo': x > 0})", "the rule typo"),
        ("return x.sum(-1) / 3", "the op is elementwise"),
    ],
)
@pytest.mark.slow
def test_a_kernels_mistake_is_a_fault_and_a_lint_problem(specs, backend, mistake, words):
    head = "from opconform.numerics.kernel_output import Output\ndef third(x):\n    if x.ndim == 2:\n"
    folder = specs(f"{head}        {mistake}\n    return x / 3\n")
    results = audit(backend(RIGHT), folder)
    assert not results.findings
    assert any(note.kind == "fault" and words in note.message for note in results.notes)
    assert any(words in problem for problem in lint(Catalogue([folder])["third"]))


def test_a_kernel_may_refuse_with_any_exception(specs):
    refusal = "  - {name: a matrix, rule: formula, inputs: {x: [[6]]}, expect: refusal}\n"
    folder = specs("def third(x):\n    if x.ndim > 1:\n        raise ValueError\n    return x / 3\n", SPEC + refusal)
    assert totals(audit("builtin", folder)) == {"pass": 2}
    assert not lint(Catalogue([folder])["third"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SPEC + "generate: [{using: elementwise.mismatched}]", "third.yaml:14: elementwise.mismatched does not fit"),
        (SPEC.replace("all}", "all, when: {dtype: flaot32}}"), "third.yaml:11: unknown dtype 'flaot32'"),
        (SPEC.replace("[6]", "[6, 6]"), "third.yaml:13: case 'six': the op is elementwise"),
        (SPEC.replace("[2]", "{shape: [1], data: [2], dtype: f64}"), "says f64, and the case runs in float32"),
        (SPEC + "bindings: {onnx: {op: Third, domain: my, opsets: 1, fixed: {a: }}}", "14: the fixed attribute a"),
        (SPEC.replace("format: 1", "format:\N{NO-BREAK SPACE}1"), "third.yaml:2: a no-break space"),
        (f"```yaml{SPEC}```", "third.yaml:1: a Markdown fence"),
    ],
)
def test_a_specs_mistake_stops_the_run_at_its_start(specs, text, words):
    with pytest.raises(OpconformError, match=words):
        make_plan(specs=[specs(text=text)])


def test_results_inside_the_specs_folder_do_not_make_another_run(specs):
    folder = specs()
    plan = make_plan(specs=[folder])
    before = plan.fingerprint()
    audit("builtin", folder, out=folder / "reports")
    assert plan.fingerprint() == before
    specs(RIGHT + "# changed\n")
    assert plan.fingerprint() != before


def test_a_spec_takes_the_place_of_a_shipped_one_and_the_run_says_so(tmp_path, backend):
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs" / "mine.yaml").write_text(SPEC.replace("op: third", "op: fast_gelu"))
    choice = backend(RIGHT.replace("third", "fast_gelu"))
    results = opconform.audit("fast_gelu", backends=choice, specs=tmp_path / "specs", depth="quick")
    assert totals(results) == {"pass": 1}
    assert "your own spec in the place of the shipped fast_gelu" in subhead(results)


def test_two_specs_of_one_name_are_refused(specs):
    folder = specs()
    (folder / "twin.yaml").write_text(SPEC)
    with pytest.raises(OpconformError, match=r"third is already defined in .*extends: third"):
        Catalogue([folder])


def test_a_timeout_of_zero_is_refused():
    with pytest.raises(OpconformError, match="timeout"):
        opconform.audit("relu", timeout=0)


@pytest.mark.parametrize(
    ("broken", "values"),
    [
        # Every result is a little over 1 ULP from the true value, and exactly 1 ULP from the rounded one.
        ("np.where(x == 6, y, np.nextafter(y, x.dtype.type(9)))", "{among: [1]}"),
        ("np.abs(y)", "{among: [-0.0]}"),
    ],
)
def test_a_reproducer_fails_on_the_smallest_of_faults(specs, backend, tmp_path, broken, values):
    text = SPEC.replace(
        "cases:",
        "  signed-zero: {promised_by: all}\n  zero: {says: Any., promised_by: [], when: {dtype: float32}}\ncases:",
    )
    folder = specs(text=text + GENERATE.replace("ordinary", values))
    choice = backend(f"def third(x):\n    y = x / x.dtype.type(3)\n    return {broken}\n")
    (finding,) = audit(choice, folder, dtypes="float32", out=tmp_path / "out").findings
    command = [sys.executable, "-B", tmp_path / "out" / finding.reproducer]
    assert subprocess.run(command, capture_output=True).returncode == 1
    backend(RIGHT)
    assert subprocess.run(command, capture_output=True).returncode == 0


def test_a_crash_on_input_that_nobody_promises_is_mended_by_a_refusal(specs, backend, tmp_path):
    source = "import os\ndef third(x):\n    if np.isnan(x).any():\n        {}\n    return x / x.dtype.type(3)\n"
    folder = specs(text=SPEC + "  - {name: no number, rule: nan, inputs: {x: [nan]}, expect: [nan]}\n")
    (finding,) = audit(backend(source.format("os._exit(9)")), folder, out=tmp_path / "out").findings
    command = [sys.executable, "-B", tmp_path / "out" / finding.reproducer]
    assert (finding.verdict, subprocess.run(command, capture_output=True).returncode) == ("crash", 1)
    backend(source.format("raise ValueError"))
    assert subprocess.run(command, capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"seconds": [^,]*', '"seconds": NaN', "not a results file"),
        ('"name": "builtin"', '"name": "renamed"', "'builtin' is none of its backends"),
        ('"dtype": "float32"', '"dtype": "real"', "'real' is none of its backends or dtypes"),
    ],
)
def test_a_shard_that_was_edited_by_hand_is_refused(specs, tmp_path, old, new, words):
    shard = run(make_plan(["third"], ["builtin"], specs=[specs()], depth="quick"), RunOptions(shard=(1, 1)))
    (tmp_path / "results.json").write_text(re.sub(old, new, json.dumps(shard.model_dump(mode="json"))))
    with pytest.raises(OpconformError, match=words):
        merged({"one": load_results(tmp_path)})


def test_a_written_case_replays_against_its_own_answer(tmp_path):
    case = "{name: mistaken, rule: formula, inputs: {x: [7], min: 0, max: 6}, expect: [7]}"
    (tmp_path / "more.yaml").write_text(f"format: 1\nextends: clip\ncases: [{case}]\n")
    results = opconform.audit("clip", backends="builtin", specs=tmp_path, dtypes="float32", depth="quick")
    (finding,) = results.findings
    assert [again.verdict for again in replay(results, finding, (), [tmp_path], 30)] == ["wrong"]


def test_a_misspelt_binding_is_not_blamed_on_the_backend(tmp_path):
    needs("torch")
    (tmp_path / "same.yaml").write_text(
        "format: 2\nop: same\nsummary: Gives x.\ninputs: {x: T}\noutputs: {y: T}\ndtypes: {T: [int32]}\n"
        "bindings: {torch: clonee}\nrules:\n  formula: {says: y is x., promised_by: all}\n"
        "cases:\n  - {name: one, rule: formula, inputs: {x: [1]}, expect: [1]}\n"
    )
    with pytest.raises(OpconformError, match=r"a fault in opconform.*the spec binds same to torch\.clonee"):
        opconform.audit("same", backends="torch", specs=tmp_path, jobs=1)
