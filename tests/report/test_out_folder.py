"""A run's files appear together or not at all, and nothing of the user's is lost."""

import errno
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.built_results import finding, run

from opconform import load_results
from opconform.errors import OpconformError
from opconform.report.files import write_outputs


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_incomplete_run_goes_beside_a_complete_one_until_the_next(tmp_path):
    write_outputs(run(finding("a")), tmp_path)
    before = contents(tmp_path)
    written = write_outputs(run(finding("b")).model_copy(update={"complete": False}), tmp_path)
    assert before.items() < contents(tmp_path).items()
    assert written.folder == tmp_path / "incomplete"
    assert not load_results(written.folder).complete
    write_outputs(run(finding("a")), tmp_path)
    assert not written.folder.exists()
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("owner", "name"), [(Path, "write_bytes"), (shutil, "move")])
@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_fault_at_any_step_leaves_the_folder_as_it_was(tmp_path, monkeypatch, owner, name, fault):
    write_outputs(run(finding("a")), tmp_path)
    (tmp_path / "report.md").write_text("my notes")
    before, real, steps_left = contents(tmp_path), getattr(owner, name), 0

    def failing(*arguments):
        nonlocal steps_left
        steps_left -= 1
        if steps_left == 0:
            raise fault
        return real(*arguments)

    monkeypatch.setattr(owner, name, failing)
    for step in range(1, 100):
        steps_left = step
        try:
            write_outputs(run(finding("b")), tmp_path)
        except (OpconformError, KeyboardInterrupt):
            assert contents(tmp_path) == before
        else:
            break
    assert step > 5
    assert load_results(tmp_path).findings[0].op == "b"


def test_files_in_the_way_are_renamed_and_never_overwritten(tmp_path):
    results = run(finding())
    script = tmp_path / results.findings[0].reproducer
    (tmp_path / "results.json").write_text('{"findings": []}')
    (tmp_path / "junit.xml").mkdir()
    assert {path.name for path in write_outputs(results, tmp_path).kept} == {"results.kept.json", "junit.kept.xml"}
    for edit in ("first", "second"):
        script.write_text(edit)
        (kept,) = write_outputs(results, tmp_path).kept
        assert (kept.read_text(), script.read_text()) == (edit, results.findings[0].script)
    assert {b"first", b"second", b'{"findings": []}'} <= set(contents(tmp_path).values())
    assert not write_outputs(run(), tmp_path).kept


def test_without_checksums_the_results_vouch_for_their_scripts(tmp_path):
    write_outputs(run(finding("a")), tmp_path)
    (tmp_path / ".opconform-files").unlink()
    assert {path.stem for path in write_outputs(run(), tmp_path).kept} == {"report.kept", "junit.kept"}
    assert not list(tmp_path.glob("repro/*"))


def test_the_checksums_cannot_name_a_file_outside_the_folder(tmp_path):
    write_outputs(run(), tmp_path / "out")
    outside = shutil.copy(tmp_path / "out/report.md", tmp_path / "mine.md")
    listing = tmp_path / "out/.opconform-files"
    checksum = json.loads(listing.read_text())["report.md"]
    listing.write_text(json.dumps({"../mine.md": checksum, str(outside): checksum}))
    write_outputs(run(), tmp_path / "out")
    assert outside.exists()


def test_junit_has_times_and_only_the_totals_that_jenkins_knows(cli, tmp_path):
    cli("audit", "neg", "-b", "builtin", "--dtype", "int8", "--depth", "quick", "--out", "out")
    root = ElementTree.parse(tmp_path / "out/junit.xml").getroot()
    assert root.attrib.keys() == {"name", "time", "tests", "failures", "errors"}
    (suite,) = root
    assert suite.get("time") == suite.find("testcase").get("time") != "0.000"
