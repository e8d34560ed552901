"""Merging whole runs. Shards are in test_distribution.py."""

import lzma

import pytest
from support.built_results import finding, run
from support.processes import invoke

import opconform
from opconform.gate.baseline import read_baseline
from opconform.report import issue
from opconform.report.markdown import markdown
from opconform.results.merge import merged
from opconform.results.records import Backend, Selection


def uneven():
    deeper = run(finding(backend="fast"), ops=["prelu", "clip"], backends=["fast"], processor="Epyc")
    shallower = run(finding(backend="slow"), backends=["slow"], depth="quick", processor="Xeon")
    return merged({"a": deeper, "b": shallower})


def test_runs_of_other_ops_and_backends_merge_to_the_whole_run():
    settings = {"depth": "quick", "dtypes": "float32", "jobs": 1}
    whole = opconform.audit(["relu", "tanh"], backends=["builtin", "onnxruntime"], **settings)
    parts = {
        "builtin": opconform.audit(["relu", "tanh"], backends="builtin", **settings),
        "relu": opconform.audit("relu", backends="onnxruntime", **settings),
        "tanh": opconform.audit("tanh", backends="onnxruntime", **settings),
    }
    joined = merged(parts)
    assert whole.causes
    assert (joined.counts, joined.causes) == (whole.counts, whole.causes)
    assert [backend.run.ops for backend in joined.backends] == [2, 2]
    assert "| run |" not in markdown(joined)


def test_reports_give_each_backend_its_own_depth_ops_and_processor():
    results = uneven()
    text = markdown(results)
    assert "depth standard or quick" in text
    assert "| standard |" in text
    assert "| quick, 1 of 2 ops |" in text
    report = issue.issues(results)[issue.file_name("slow.prelu.slope-broadcast")]
    assert "Processor: Xeon" in report
    assert "Epyc" not in report


def test_merged_runs_merge_again():
    again = merged({"both": uneven(), "more": run(ops=["clip"], backends=["slow"], depth="quick", processor="Arm")})
    assert [tuple(b.run.model_dump().values()) for b in again.backends] == [
        ("standard", "Epyc", 2),
        ("quick", "Xeon; Arm", 2),
    ]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"ops": ["prelu"]}, "prelu on mine is also in a"),
        ({"seed": 1}, "other options than a"),
        ({"selection": Selection(dtypes=["int32"])}, "other options than a"),
        ({"selection": Selection(source="model")}, "--model or --vectors"),
        ({"depth": "quick"}, "ran mine at quick, and another run at standard"),
        ({"complete": False}, "this run is incomplete"),
    ],
)
def test_runs_that_do_not_fit_together_are_refused(changes, words):
    with pytest.raises(opconform.OpconformError, match=words):
        merged({"a": run(), "b": run(**{"ops": ["clip"]} | changes)})


def test_two_versions_of_a_backend_are_refused():
    newer = run(ops=["clip"]).model_copy(update={"backends": [Backend(name="mine", version="2.0")]})
    with pytest.raises(opconform.OpconformError, match=r"it ran mine 2\.0, and another run ran 1\.0"):
        merged({"a": run(), "b": newer})


def test_a_baseline_of_merged_runs_has_the_depth_of_its_backend(tmp_path):
    saved, known = tmp_path / "results.json.xz", tmp_path / "known.yaml"
    saved.write_bytes(lzma.compress(uneven().model_dump_json().encode()))
    update = ("check", "--results", saved, "--baseline", known, "--update-baseline")
    assert "ran at quick and standard" in invoke(*update, status=2).output
    invoke(*update, "-b", "fast")
    assert {counts.depth for counts in read_baseline(known).ran("fast", "clip").values()} == {"standard"}


def test_damaged_compressed_results_are_refused(tmp_path):
    saved = tmp_path / "results.json.xz"
    saved.write_bytes(lzma.compress(run().model_dump_json().encode())[:-20])
    with pytest.raises(opconform.OpconformError, match="not a results file"):
        opconform.load_results(saved)
