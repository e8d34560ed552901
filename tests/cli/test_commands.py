import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from support.audits import audit_generated, totals
from support.built_results import run
from support.installed import needs
from support.processes import invoke

import opconform
from opconform.backends import registry
from opconform.cli.main import main
from opconform.report.files import write_outputs
from opconform.spec.catalogue import Catalogue


@pytest.mark.parametrize("command", [*main.list_commands(None), "backends install", "backends test", ""])
def test_every_help_has_an_example(command):
    printed = invoke(*command.split(), "--help").output
    assert f"  opconform {command}" in printed.partition("Example")[2]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("audit prellu", "Did you mean 'prelu'"),
        ("audit prelu --dtype flaot32", "Did you mean 'float32'"),
        ("audit prelu --dtype int8", "none of those ops has that dtype"),
        ("audit prelu -b onnxruntme", "Did you mean 'onnxruntime'"),
        ("audit prelu -b onnxruntime,tvm", "repeat -b"),
        ("audit prelu -b onnxruntime,provider=nowhere", "no provider"),
        ("audit prelu --shard 3/2", "I/N"),
        ("audit prelu --for 10m", "--depth deep"),
        ("audit prelu --dim batch=1", "--model"),
        ("audit prelu --resume", "no unfinished run"),
        ("check prelu --fail-on worng", "Did you mean 'wrong'"),
        ("sweep conv", "nothing to sweep"),
        ("replay x", "cannot be read"),
        ("check --results . prelu", "Leave out the ops."),
        ("check --results . -j 1", "Leave out '-j' / '--jobs'."),
        ("export --results . --dtype float16 --out bugs", "Leave out '--dtype'."),
    ],
)
def test_bad_usage_exits_2_and_names_the_way_out(tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    assert words in invoke(*arguments.split(), status=2).output


def test_the_list_of_commands_cuts_no_summary_short():
    listed = CliRunner().invoke(main, ["--help"], terminal_width=78).output.partition("Commands:")[2]
    assert "audit" in listed and "..." not in listed


def test_a_saved_run_that_judged_nothing_does_not_pass_the_gate(tmp_path):
    write_outputs(run(dtypes=["int32"], declined=[("prelu", "int32")]), tmp_path)
    assert "no case was judged" in invoke("check", "--results", tmp_path, status=2).output


def test_a_sweep_counts_inputs_and_names_each_target(cli):
    printed = cli("sweep", "cast", "--dtype=int8", "--to=int32,float32", "-b", "onnxruntime", "-j1").stdout
    assert "512 inputs on 1 backend" in printed and "cast  pass 512" in printed
    assert "256 int8 inputs to int32: 256 pass" in printed and "256 int8 inputs to float32: 256 pass" in printed


def test_a_missing_backend_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(registry, "is_installed", lambda known: False)
    with pytest.raises(opconform.OpconformError, match=r"pip install '\.\[tvm\]'"):
        opconform.audit("prelu", backends="tvm")


def test_ops_are_chosen_by_name_onnx_name_family_or_glob():
    matching = Catalogue().matching
    assert matching(["PRELU"]) == ["prelu"]
    assert matching(["bitshift"]) == ["left_shift", "right_shift"]
    assert {"bincount", "dense_bincount"} <= set(matching(["Counting"]))
    assert len(matching(["reduce_*"])) == 12


def test_ops_as_json(cli):
    listed = {entry["op"]: entry for entry in json.loads(cli("ops", "--json").stdout)}
    assert (listed["prelu"]["family"], listed["prelu"]["onnx_op"]) == ("activation", "PRelu")
    assert listed["bincount"]["onnx_op"] is None


def test_pyproject_gives_defaults_and_flags_win(cli, tmp_path):
    table = '[tool.opconform]\nops = ["clip"]\nbackend = "builtin"\ndepth = "quick"\nseed = 7\nout = "here"\n'
    (tmp_path / "pyproject.toml").write_text(table + 'fail-on = ["wrong", "differs"]\n', encoding="utf-8-sig")
    cli("check", "--seed", 8)
    saved = opconform.load_results(tmp_path / "here")
    assert ([op.op for op in saved.ops], saved.depth, saved.seed) == (["clip"], "quick", 8)
    assert [backend.name for backend in saved.backends] == ["builtin"]
    (tmp_path / "pyproject.toml").write_text(table + "dept = 1\n")
    assert "Did you mean 'depth'" in cli("audit", status=2).stderr


def test_one_opset_can_be_chosen():
    assert totals(opconform.audit("softmax", backends="onnxruntime", opset=12, depth="quick"))["pass"] > 50


def test_the_main_process_imports_no_framework():
    code = (
        "import sys, opconform; opconform.audit('prelu', backends='onnxruntime', depth='quick');"
        "print({'onnxruntime', 'tensorflow', 'torch', 'jax'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


@pytest.mark.slow
def test_generated_cases_alone_find_where_onnx_runtime_and_tensorflow_differ():
    needs("tensorflow")
    ops, backends = ["dense_bincount", "clip", "cast"], ["onnxruntime", "tensorflow"]
    found = {each.id: each for each in audit_generated(ops, backends, ["int32", "float64"], "standard").findings}
    assert "must be non-negative" in found["tensorflow.dense_bincount.negative.error"].example.message
    crossed = found["tensorflow.clip.min-above-max.differs"].example
    assert crossed.actual[0].data[crossed.elements[0]] == crossed.inputs[1].data[0]
    assert "float64" in found["onnxruntime.cast.nearest-even.differs"].dtypes
