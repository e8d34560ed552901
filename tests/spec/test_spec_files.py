"""Specs as people really type them."""

import json
from pathlib import Path

import jsonschema
import numpy as np
import pytest
from support.audits import totals

import opconform
from opconform import yamlfile
from opconform.cases.written import written_cases
from opconform.errors import OpconformError
from opconform.spec.catalogue import SHIPPED, Catalogue
from opconform.spec.schema import SpecFile

ROOT = Path(__file__).parents[2]
CLEAN = """\
format: 1
op: twice
summary: Doubles x.
inputs: {x: T}
outputs: {y: T}
dtypes:
  T: [float32, int64, uint64]
rules:
  formula:
    says: y is 2 * x.
    promised_by: all
cases:
  - name: one
    rule: formula
    dtype: float32
    inputs: {x: [1.5]}
    expect: [3]
"""


def load(tmp_path, text, name="twice.yaml"):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return written_cases(Catalogue([tmp_path])["twice"])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (CLEAN.encode("utf-8-sig"), "twice.yaml"),
        (CLEAN.encode("utf-16"), "twice.yaml"),
        (CLEAN.replace("\n", "\r\n"), "twice.yaml"),
        (CLEAN.replace("op: twice", "op:\ttwice\t# a tab"), "twice.yaml"),
        (f"---\n{CLEAN}...\n", "twice.yml"),
        (CLEAN, "opérations/doublé.YAML"),
        *((CLEAN.replace("float32", alias), "twice.yaml") for alias in ("Float32", "fp32", "f32", "FLOAT")),
    ],
)
def test_the_way_a_file_is_saved_makes_no_difference(tmp_path, text, name):
    (case,) = load(tmp_path, text, name)
    assert (case.node.dtype, case.inputs[0].tolist(), case.stated.outputs[0].tolist()) == ("float32", [1.5], [3])


@pytest.mark.parametrize(
    ("typed", "dtype", "meant"),
    [
        ("1e-5", "float32", 1e-5),
        ("1E5", "float32", 1e5),
        *((word, "float32", np.nan) for word in ("nan", "NaN", ".nan", ".NaN")),
        *((word, "float32", -np.inf) for word in ("-inf", "-.inf", "-Infinity")),
        ("Infinity", "float32", np.inf),
        ("-0.0", "float32", -0.0),
        ("-0", "float32", -0.0),
        ("010", "int64", 10),
        ("0x10", "int64", 16),
        ("1e3", "int64", 1000),
        ("-9223372036854775807", "int64", -(2**63) + 1),
        ("18446744073709551615", "uint64", 2**64 - 1),
    ],
)
def test_numbers_mean_what_was_typed(tmp_path, typed, dtype, meant):
    (case,) = load(tmp_path, CLEAN.replace("1.5", typed).replace("dtype: float32", f"dtype: {dtype}"))
    assert case.inputs[0].tobytes() == np.array([meant], dtype).tobytes()


@pytest.mark.parametrize("word", ["no", "on", "nan", "déjà vu", "2024-01-01"])
def test_a_name_stays_a_name(tmp_path, word):
    (case,) = load(tmp_path, CLEAN.replace("name: one", f"name: {word}").replace("formula", word))
    assert (case.name, case.stated.rules) == (word, (word,))


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("    says:", "\tsays:", 10, "tab"),
        ("summary: Doubles x.", "summary: Doubles x.\nsummary: Again.", 4, "repeated from line 3"),
        ("promised_by", "promissed_by", 11, "Did you mean 'promised_by'"),
        ("outputs:", "ouputs:", 5, "Did you mean 'outputs'"),
        ("rule: formula", "rule: formla", 14, "Did you mean 'formula'"),
        ("promised_by: all", "promised_by: [onx]", 11, "Did you mean 'onnx'"),
        ("[float32,", "[flaot32,", 7, "Did you mean 'float32'"),
        ("{x: [1.5]}", "{z: [1.5]}", 16, "unknown input 'z'"),
        ("[1.5]", "[[1, 2], [3]]", 13, "ragged"),
        ("[1.5]", "[1e39]", 13, "does not fit float32"),
        ("[1.5]", "[1 2]", 13, "commas"),
        ("dtype: float32", "dtype: int64", 13, "1.5 does not fit int64"),
        ("[1.5]", "{shape: [2000, 2000], data: []}", 13, "at most 1,000,000 elements"),
        ("[1.5]", "[" * 41 + "]" * 41, 16, "limit of 40 levels"),
        ("[1.5]", "[" * 50_000, 16, "nest"),
        ("format: 1", "format: 3", 1, "Upgrade opconform"),
        ("Doubles x.", "Note: doubles x.", 3, "quote"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_given_its_line_and_cause(tmp_path, old, new, line, words):
    with pytest.raises(OpconformError, match=rf"twice\.yaml:{line}: ") as raised:
        load(tmp_path, CLEAN.replace(old, new))
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "aliases expanded"),
        ("#" * (yamlfile.MAX_BYTES + 1), "limit of 8 MiB"),
        (CLEAN.replace("Doubles", "Doublé").encode("cp1252"), "UTF-8"),
        ("", "mapping"),
    ],
    ids=["aliases", "size", "encoding", "empty"],
)
def test_a_file_past_a_limit_or_unreadable_is_refused(tmp_path, text, words):
    with pytest.raises(OpconformError, match=words):
        load(tmp_path, text)


def test_a_bad_spec_exits_2_without_a_traceback(cli, tmp_path):
    (tmp_path / "twice.yaml").write_text(CLEAN.replace("[1.5]", "[[1], 2]"))
    for command in ("audit", "lint"):
        assert "twice.yaml:13" in cli(command, "--specs", ".", status=2).stderr


def test_the_published_schema_is_current_and_fits_the_specs():
    schema = json.loads((ROOT / "docs" / "spec.schema.json").read_text())
    assert schema == SpecFile.model_json_schema()
    validator = jsonschema.Draft202012Validator(schema)
    for path in (*SHIPPED.glob("*/*.yaml"), *(ROOT / "examples" / "own_op").rglob("*.yaml")):
        assert [error.message for error in validator.iter_errors(yamlfile.read(path).data)] == [], path


def test_skimmed_entries_agree_with_whole_specs():
    catalogue = Catalogue()
    for spec in catalogue.select():
        entry = catalogue.entry(spec.op)
        assert (entry.onnx_op, entry.summary) == (spec.onnx_op, spec.summary)


@pytest.mark.slow
def test_the_example_of_a_users_own_ops(cli):
    specs, backend = ROOT / "examples/own_op/specs", ROOT / "examples/own_op/backend.py"
    assert "No problems in 3 specs" in cli("lint", "--specs", specs).stdout
    results = opconform.audit("soft_clip", backends=["builtin", f"py:{backend},as=mine"], specs=specs)
    assert totals(results, "builtin").keys() == {"pass"}
    assert "mine.soft_clip.formula.wrong" in [finding.id for finding in results.findings]
    assert totals(opconform.audit("FastGelu", backends="onnxruntime", specs=specs)) == {"pass": 1}
    assert "the bounds of ReLU6" in cli("show", "clip", "--specs", specs).stdout


def test_the_builtin_backend_fails_when_a_kernel_and_its_written_case_disagree(tmp_path):
    load(tmp_path, CLEAN)
    (tmp_path / "twice.py").write_text("def twice(x):\n    return x * x\n")
    assert totals(opconform.audit("twice", backends="builtin", specs=tmp_path)) == {"wrong": 1}


def test_a_kernel_that_raises_is_a_fault_and_no_verdict(cli, backend, tmp_path):
    load(tmp_path, CLEAN + "generate:\n  - using: elementwise.same_shape\n")
    (tmp_path / "twice.py").write_text("def twice(x):\n    assert x.ndim != 3\n    return 2 * x\n")
    done = cli("check", "twice", "--specs", ".", "-b", backend("twice = lambda x: 2 * x"), "--depth", "quick", status=2)
    assert "the reference raised AssertionError" in done.stderr


@pytest.mark.parametrize(("terms", "is_wrong"), [("x.ravel()[::-1]", False), ("x.ravel()[1:]", True)])
def test_a_users_accumulation_may_cancel_but_not_lose_a_term(tmp_path, backend, terms, is_wrong):
    recipe = "accuracy: accumulation\ngenerate:\n  - {using: elementwise.same_shape, values: [tame]}\n"
    load(tmp_path, CLEAN.replace("expect: [3]", "expect: 3") + recipe)
    (tmp_path / "twice.py").write_text("def twice(x):\n    return 2 * x.sum()\n")
    choice = backend(f"def twice(x):\n    return np.float32(2) * sum({terms}, np.float32(0))")
    counts = totals(opconform.audit("twice", backends=choice, specs=tmp_path, dtypes="float32"))
    assert bool(counts["wrong"]) == is_wrong
    assert counts["pass"] or is_wrong


def test_a_user_s_shared_part_wins_in_their_own_specs_only(tmp_path):
    (tmp_path / "_shared").mkdir()
    (tmp_path / "_shared" / "pool.yaml").write_text("format: 2\ninputs: {mine: T}\n")
    (tmp_path / "same.yaml").write_text(
        "format: 2\nop: same\nsummary: Copies.\nuses: [pool]\noutputs: {y: T}\ndtypes: {T: [float32]}\n"
        "rules: {formula: {says: y is x., promised_by: all}}\n"
        "cases: [{name: one, rule: formula, inputs: {mine: [1]}, expect: [1]}]\n"
    )
    catalogue = Catalogue([tmp_path])
    assert list(catalogue["same"].inputs) == ["mine"]
    assert list(catalogue["max_pool"].inputs) == ["x"]
