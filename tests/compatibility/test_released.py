"""What a release wrote must open in every later one, and what was written against it must keep working.

Never edit or regenerate the files in released/. Add to them.
"""

import inspect
import json
from pathlib import Path

import pytest
from support.processes import invoke

import opconform
from opconform.gate.baseline import read_baseline
from opconform.results.records import FORMAT

RELEASED = Path(__file__).parents[1] / "released"
FORMATS = sorted(RELEASED.glob("format-*"))
assert FORMATS, "pytest would skip the tests of an empty list"


def holds(now, stored):
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == stored


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_stored_results_and_baselines_open_whole(folder):
    results = opconform.load_results(folder)
    stored = json.loads((folder / "results.json").read_text())
    # Causes took the place of themes, which were only worked out from the findings.
    stored.pop("themes", None)
    assert holds(results.model_dump(mode="json"), {**stored, "format": FORMAT})
    assert [finding.example.differing for finding in results.findings] == [1]
    assert opconform.check(results) != []
    assert opconform.check(results, baseline=folder / "baseline.yaml") == []
    (entry,) = read_baseline(folder / "baseline.yaml").findings.values()
    assert entry.reason == "The divisor is ignored."


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_spec_still_finds_the_stored_finding(folder, backend):
    choice = backend("def halve(x, *, divisor):\n    return x / 2")
    results = opconform.audit("halve", specs=folder / "specs", backends=choice, depth="quick")
    assert [finding.id for finding in results.findings] == [*read_baseline(folder / "baseline.yaml").findings]


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_finding_still_replays_reports_and_diffs(folder, backend, tmp_path):
    (finding,) = opconform.load_results(folder).findings
    for divisor, status in (("2", 1), ("divisor", 0)):
        choice = backend(f"def halve(x, *, divisor):\n    return x / {divisor}")
        replay = ("replay", finding.id, "--results", folder, "--specs", folder / "specs", "-b", choice)
        invoke(*replay, status=status)
    assert finding.id in invoke("report", folder, "--out", tmp_path / "again").output
    assert json.loads((tmp_path / "again" / "results.json").read_text())["format"] == FORMAT
    assert (tmp_path / "again" / finding.reproducer).read_text() == finding.script
    opconform.audit("halve", specs=folder / "specs", backends=choice, depth="quick", out=tmp_path / "mended")
    assert "fixed" in invoke("diff", folder, tmp_path / "mended").output.lower()


@pytest.mark.parametrize("name", ["graph", "model", "sweep", "route", "merged"])
def test_each_kind_of_stored_run_opens_whole_and_reports(name, tmp_path):
    path = RELEASED / f"format-2/more/{name}.json"
    stored = json.loads(path.read_text())
    assert holds(opconform.load_results(path).model_dump(mode="json"), {**stored, "format": FORMAT})
    invoke("report", path, "--out", tmp_path)
    assert stored["findings"]
    assert all((tmp_path / each["reproducer"]).read_text() == each["script"] for each in stored["findings"])


def test_a_stored_graph_still_replays_from_its_results_and_from_its_baseline():
    more = RELEASED / "format-2/more"
    (finding,) = opconform.load_results(more / "graph.json").findings
    invoke("replay", finding.id, "--results", more / "graph.json", "-b", "onnx-reference")
    assert opconform.check(opconform.load_results(more / "graph.json"), baseline=more / "graph.yaml") == []
    mended = opconform.audit(
        finding.op, backends="onnx-reference,as=onnxruntime", depth="quick", baseline=more / "graph.yaml", jobs=1
    )
    assert [replay.verdict for replay in mended.replays] == ["pass"]


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_every_stored_spec_passes_lint(folder):
    invoke("lint", "--specs", folder / "specs")


@pytest.mark.parametrize("line", (RELEASED / "commands.txt").read_text().splitlines(), ids=lambda s: s.split(":")[0])
def test_released_commands_keep_their_flags(line):
    command, _, flags = line.partition(":")
    done = invoke(*command.split(), "--help")
    assert set(flags.split()) <= set(done.output.replace(",", " ").split())


def test_the_released_functions_keep_their_parameters():
    released = {
        "audit": "ops backends dtypes opset depth seed specs jobs timeout out",
        "check": "results baseline fail_on",
        "load_results": "path",
    }
    for name, parameters in released.items():
        assert " ".join(inspect.signature(getattr(opconform, name)).parameters).startswith(parameters)
    assert {*released, "Results", "Finding", "OpconformError"} <= set(opconform.__all__)
