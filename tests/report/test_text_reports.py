import io
import json
import math
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from markdown_it import MarkdownIt
from rich.console import Console
from support.built_results import (
    example,
    finding,
    hostile_run,
    large_run,
    partly_judged_run,
    run,
    run_of,
    signature,
    tensor,
)

from opconform.errors import OpconformError
from opconform.gate.compare import decide
from opconform.report.files import write_outputs
from opconform.report.junit import junit
from opconform.report.markdown import LIMIT, markdown
from opconform.report.terminal import print_results
from opconform.results.records import Explanation, Note, Results, Selection, Sweep
from opconform.results.store import load_results

SCHEMA = Path(__file__).parents[2] / "docs/results.schema.json"


def printed(results, terminal=False, whole=False, height=50):
    console = Console(file=io.StringIO(), force_terminal=terminal, color_system=None, width=80, height=height)
    print_results(results, console, whole=whole)
    return console.file.getvalue()


def test_the_terminal_marks_differing_elements_and_cuts_around_them():
    long = [tensor("y", list(range(200)), [2, 100])]
    text = printed(
        run(finding(), finding("add", flaky=True, example=example(expected=long, actual=long, elements=[150])))
    )
    assert "[[-2, *-2*], [*-6*, -4]]" in text
    assert "[... at (1,48): 148, 149, *150*, 151, 152, ...]" in text
    assert "add on mine: slope-broadcast (flaky)" in text


@pytest.mark.parametrize(("terminal", "height", "most"), [(False, 100, 40), (True, 30, 30), (True, 90, 90)])
def test_a_large_run_prints_a_screenful_and_says_where_the_rest_is(terminal, height, most):
    lines = printed(large_run(), terminal, height=height).splitlines()
    rows = sum(math.ceil(len(line) / 80) or 1 for line in lines) if terminal else len(lines)
    assert most - 10 < rows < most
    assert lines[0] == "1,020 causes of 1,020 failing findings in 170 of 190 ops" and lines[3] == "Causes"
    shown = sum(line.startswith("  wrong ") for line in lines)
    assert lines[-1].startswith(f"Not shown: {2040 - shown:,} causes") and lines[-1].endswith("opconform report --all")


def test_report_all_prints_every_cause_and_finding(cli, tmp_path):
    write_outputs(run(*(finding(f"op{number}") for number in range(50))), tmp_path / "my run")
    assert cli("report", "my run").stdout.endswith("run: opconform report 'my run' --all\n")
    text = cli("report", "my run", "--all").stdout
    assert (text.count("\n  wrong "), text.count("\n  expected ")) == (50, 50) and "Not shown" not in text


def test_one_op_shows_its_finding_in_full_on_a_short_terminal():
    findings = [finding(rule=f"rule{number}") for number in range(20)]
    assert "  reproduce  repro/mine.prelu.rule0.py" in printed(run(*findings), terminal=True, height=24)


def test_a_note_that_puts_the_run_in_doubt_is_never_crowded_out():
    lost = Note(kind="lost", backend="backend3", op=None, cases=0, message="It would not start again.")
    assert "It would not start again." in printed(large_run().model_copy(update={"notes": [lost]}))


def test_check_shows_the_finding_that_fails_the_gate_among_many_that_do_not():
    findings = [finding(f"op{number:02}") for number in range(40)]
    results = run(*findings, finding("zeta", verdict="differs"))
    console = Console(file=io.StringIO())
    print_results(results, console, decision=decide(results, fail_on=["differs"]))
    assert "\nDIFFERS zeta on mine" in console.file.getvalue()


def test_every_report_gives_causes_first_and_then_what_was_shown_of_each_finding():
    narrow = Explanation(name="float64-as-float32", title="float64 is computed in float32")
    cut_short = signature(complete=False)
    results = run(
        finding("abs", impact="edge", explanation=narrow),
        finding("add", impact="edge", explanation=narrow),
        finding("tile", impact="ordinary", conditions=["only when K exceeds 256"], signature=cut_short),
    )
    texts = [printed(results, whole=True), markdown(results), junit(results)]
    assert all("2 causes of 3 failing findings in 3 of 4 ops" in text for text in texts[:2])
    for text in texts:
        places = [text.index(words) for words in ("tile gives wrong values", narrow.title, "expected ")]
        assert places == sorted(places)
        assert "needs      only when K exceeds 256" in text and text.count("experiments were cut short") == 1
        assert "impact     ordinary" in text and f"cause      {narrow.title}" in text


def test_ops_that_no_backend_ran_are_not_counted_as_passing():
    lacking = [f"op{number}" for number in range(40)]
    text = printed(run(ops=["abs", "relu", *lacking], dtypes=["int32"], declined=[(op, "int32") for op in lacking]))
    assert text.startswith("No failing findings in 2 ops\n")
    assert "relu  pass 100" in text and "not shown: 40 ops with no judged case" in text


def test_the_terminal_gives_the_share_judged_and_no_plain_pass_to_a_minority():
    lines = [" ".join(line.split()) for line in printed(partly_judged_run()).splitlines()]
    assert lines[0] == "No failing findings in 5 ops" and lines[1].startswith("Judged 49% of 600 cases on 1 backend")
    assert "mine 1.0 49% 92 150 298" in lines
    cells = ["add pass 98", "conv partial 20%", "matmul partial 40%", "softmax undecided 30", "tile partial 40%"]
    assert set(cells) <= set(lines)


def test_a_partial_cell_keeps_its_share_on_a_narrow_terminal():
    names = [f"backend{number}" for number in range(12)]
    declined = [("prelu", "int8"), ("prelu", "int32")]
    text = printed(run(backends=names, dtypes=["float32", "int8", "int32"], declined=declined), terminal=True)
    assert "prelu  ~33%  ~33%" in text


def test_markdown_gives_the_share_judged_and_no_plain_pass_to_a_minority():
    text = markdown(partly_judged_run())
    assert "Judged 49% of 600 cases on" in text and "| mine 1.0 | 0 | 0 | 49% | 25% |" in text
    for row in ("| add | pass |", "| conv | partial 20% |", "| matmul | partial 40% |", "| softmax | undecided |"):
        assert row in text


def test_junit_gives_the_share_judged_and_skips_a_test_that_is_mostly_unjudged():
    root = ElementTree.fromstring(junit(partly_judged_run()))
    assert root.find(".//property[@name='judged']").get("value") == "49% of 600 cases"
    skipped = {test.get("name"): test.find("skipped").get("message") for test in root.findall(".//skipped/..")}
    assert skipped == {
        "conv": "partly judged: 20% of 100 cases",
        "matmul": "partly judged: 40% of 100 cases",
        "softmax": "undecided",
        "tile": "partly judged: 40% of 100 cases",
    }
    assert (root.get("tests"), root.get("failures"), root.get("errors")) == ("6", "0", "0")


@pytest.mark.parametrize(("passing", "undecided", "share"), [(9999, 1, "99%"), (1, 9999, "under 1%"), (0, 5, "0%")])
def test_a_share_is_never_rounded_to_all_or_nothing(passing, undecided, share):
    assert f"Judged {share} of" in printed(run_of({"abs": {"pass": passing, "undecided": undecided}}))


def test_cases_lost_to_a_fault_in_a_kernel_count_against_every_backend():
    fault = Note(kind="fault", backend=None, op="prelu", cases=200, message="The kernel raised.")
    assert "Judged 50% of 800 cases on" in printed(run(backends=["one", "two"], notes=[fault]))


def test_a_sweep_that_was_declined_in_most_dtypes_is_no_plain_pass():
    fields = {"inputs": 65536, "verdicts": {"pass": 65536}, "worst_ulps": 0, "worst_at": [], "intervals": []}
    sweep = Sweep(backend="mine", op="prelu", dtype="float16", output_dtype="float16", curve=[], **fields)
    declined = [("prelu", "bfloat16"), ("prelu", "int8")]
    swept = {"sweeps": [sweep], "selection": Selection(source="sweep")}
    text = printed(run(dtypes=["float16", "bfloat16", "int8"], declined=declined, **swept))
    assert "Judged 33% of 3 dtypes, with 65,536 inputs on" in text and "prelu  partial 33%" in text


def test_an_incomplete_run_says_so_in_every_format():
    results = run(complete=False)
    assert printed(results).startswith("Incomplete run")
    assert "Incomplete run" in markdown(results)
    assert ElementTree.fromstring(junit(results)).get("errors") == "1"


def test_markdown_fits_a_comment_and_says_what_it_left_out():
    text = markdown(large_run())
    assert LIMIT - 2000 < len(text.encode()) <= LIMIT
    assert "#### wrong" in text and "#### differs" not in text
    assert "Left out for length: the details of" in text


def test_hostile_text_stays_text():
    results = hostile_run()
    for text in (printed(results), markdown(results), junit(results)):
        assert text.replace("\n", "").isprintable()
    assert "[bold]" in printed(results)
    assert "<img src=x" in ElementTree.fromstring(junit(results)).find(".//failure").text
    page = MarkdownIt().enable("table").render(markdown(results))
    assert "<img" not in page and "</script" not in page and "<h1" not in page
    assert "<code>@team</code>" in page


def test_saved_results_are_strict_json_and_follow_the_published_schema(tmp_path):
    write_outputs(run(finding(example=example(attributes={"alpha": math.inf, "pads": (math.nan,)}))), tmp_path)
    saved = json.loads((tmp_path / "results.json").read_text(), parse_constant=pytest.fail)
    assert saved["findings"][0]["example"]["attributes"] == {"alpha": "inf", "pads": ["nan"]}
    jsonschema.validate(saved, json.loads(SCHEMA.read_text()))


def test_the_published_schema_is_current():
    assert json.loads(SCHEMA.read_text()) == Results.model_json_schema(), "docs/reports.md says how to renew it"


def test_only_untouched_reproducers_of_the_last_run_are_removed(tmp_path):
    stale, edited, kept = finding("a"), finding("b"), finding("c")
    write_outputs(run(stale, edited, kept), tmp_path)
    (tmp_path / edited.reproducer).write_text("mine now")
    (tmp_path / "repro/notes.txt").write_text("mine")
    write_outputs(run(kept), tmp_path)
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("repro/*")}
    assert left == {edited.reproducer, kept.reproducer, "repro/notes.txt"}


@pytest.mark.parametrize("path", ["../x.py", "repro/../x.py", "repro/..", "repro/..\\x.py", "report.md"])
def test_a_reproducer_cannot_leave_its_folder(tmp_path, path):
    with pytest.raises(OpconformError, match="not a file in repro/"):
        write_outputs(run(finding(reproducer=path)), tmp_path / "out")
    assert not list(tmp_path.iterdir())


def test_report_renders_a_saved_run_again(cli, tmp_path):
    write_outputs(results := run(finding()), tmp_path / "first")
    assert "slope-broadcast" in cli("report", "first", "--out", "again").stdout
    assert load_results(tmp_path / "again") == results
    for name in ("report.html", "report.md", "junit.xml", results.findings[0].reproducer):
        assert (tmp_path / "again" / name).read_bytes() == (tmp_path / "first" / name).read_bytes()
