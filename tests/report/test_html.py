import importlib.util
import shutil

import pytest
from support.built_results import (
    HOSTILE,
    example,
    finding,
    hostile_run,
    large_run,
    partly_judged_run,
    run,
    signature,
    tensor,
)
from support.installed import absent

from opconform.report.html import html
from opconform.report.issue import issues
from opconform.results.example_records import Answer, SavedGraph, SavedNode
from opconform.results.records import Explanation, GraphFacts, Interval, Selection, Sweep


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")) or not importlib.util.find_spec("playwright"):
        absent("the HTML report's tests need chromium on PATH, and playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a run's report, and fails the test if the page errs or asks for anything else."""
    context = browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"])
    page, problems = context.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or problems.append(request.url))

    def open_report(results, fragment=""):
        (path := tmp_path / "report.html").write_text(html(results), encoding="utf-8")
        page.goto(path.as_uri() + fragment)
        page.wait_for_selector("#map thead")
        return page

    yield open_report
    context.close()
    assert problems == []


def section_ids(page):
    return [section.get_attribute("id") for section in page.locator("main section").all()]


def scorecard(page):
    return [row.locator("td").all_text_contents() for row in page.locator("#scorecard tbody tr").all()]


def three_findings():
    others = {"other": Answer(verdict="pass", outputs=[tensor("y", [-2, -4, -3, -4], [2, 2])])}
    return run(
        finding(example=example(others=others)), finding("add", verdict="differs"), finding("tile", dtypes=["int32"])
    )


def test_a_click_opens_the_finding_and_copies_its_reproducer(visit):
    page = visit(results := three_findings())
    page.get_by_label("prelu on mine").click()
    assert "slope lines up" in page.inner_text("dialog")
    assert page.locator("dialog figure mark").all_inner_texts() == ["-4", "-3", "-2", "-6"]
    assert page.inner_text(".compared tr:last-child").split() == ["other", "pass", "-2", "-4", "-3", "-4"]
    page.locator("#script-bar").get_by_text("Copy").click()
    page.get_by_text("Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == results.findings[0].script
    (report,) = (text for name, text in issues(results).items() if "prelu" in name)
    for part, text in (("script", results.findings[0].script), ("report", report)):
        with page.expect_download() as download:
            page.locator(f"#{part}-bar").get_by_text("Download").click()
        assert download.value.path().read_text() == text


def test_filters_narrow_the_map_and_survive_a_reload(visit):
    page = visit(three_findings())
    ops = page.locator("#map tbody th")
    page.locator("#verdicts .wrong").click()
    assert ops.all_inner_texts() == ["prelu", "tile"]
    page.select_option("#dtype", "int32")
    page.reload()
    page.wait_for_selector("#map thead")
    assert ops.all_inner_texts() == ["tile"] and page.locator("#findings li").count() == 1
    page.click("#clear")
    page.keyboard.type("/mine add")
    page.wait_for_url(lambda url: "q=mine+add" in url)
    assert ops.all_inner_texts() == ["add"]


def test_a_deep_link_and_the_keyboard_reach_every_finding(visit):
    page = visit(three_findings(), "#finding=mine.prelu.slope-broadcast")
    page.keyboard.press("j")
    assert page.inner_text("#detail-title").startswith("tile on mine")
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: "finding=" not in url)
    page.focus('#map td[tabindex="0"]')
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url(lambda url: "finding=" in url)
    assert page.url.endswith("#finding=mine.add.slope-broadcast")


def test_causes_come_first_and_lead_to_their_findings(visit):
    narrow = Explanation(name="float64-as-float32", title="float64 is computed in float32")
    long_k = {"conditions": ["only when K exceeds 256"], "signature": signature(complete=False)}
    shared = [finding(op, impact="edge", explanation=narrow) for op in ("abs", "add")]
    page = visit(run(*shared, finding("matmul", impact="ordinary", **long_k)))
    assert page.inner_text("h1").startswith("2 causes of 3 failing findings")
    assert section_ids(page)[:2] == ["scorecard", "causes-section"]
    assert scorecard(page) == [["mine1.0", "1", "1", "100%", "0%"]]
    page.click("#causes > li:first-child a")
    assert all(words in page.inner_text("dialog") for words in ("ordinary", "K exceeds 256", "cut short"))
    page.keyboard.press("Escape")
    page.get_by_text(narrow.title).click()
    page.get_by_role("link", name="add: slope-broadcast").click()
    page.click("#cause a")
    page.wait_for_selector("dialog", state="hidden")
    assert page.locator("#findings b").all_inner_texts() == ["abs", "add"]
    assert page.locator("#causes > li").count() == 1


def test_hostile_text_stays_text(visit):
    page = visit(hostile_run())
    page.click("#findings a")
    assert page.text_content("#script") == HOSTILE
    assert page.locator("img").count() == 0 and page.locator("script").count() == 2


def test_a_cell_that_is_mostly_unjudged_is_no_plain_pass(visit):
    page = visit(partly_judged_run())
    cells = dict(zip(*(page.locator(f"#map tbody {tag}").all_inner_texts() for tag in ("th", "td")), strict=True))
    assert cells == {
        "abs": "✓",
        "add": "✓",
        "conv": "partial 20%",
        "matmul": "partial 40%",
        "softmax": "undecided 30",
        "tile": "partial 40%",
    }
    assert page.locator("#map td.pass").count() == 2
    assert "Judged 49% of 600 cases on" in page.inner_text("header") and "49%" in page.inner_text("#scorecard")


def test_a_sweep_is_plotted(visit):
    interval = Interval(low=8.0, high="inf", verdict="wrong", inputs=2)
    fields = {"inputs": 4, "verdicts": {"wrong": 2, "pass": 2}, "worst_ulps": 900, "worst_at": [8.0]}
    curve = [(-8.0, 0.5), (0.0, 0.0), (8.0, 900.0), (90.0, 1e300)]
    sweep = Sweep(
        backend="mine", op="prelu", dtype="float16", output_dtype="float16", intervals=[interval], curve=curve, **fields
    )
    page = visit(run(sweeps=[sweep], dtypes=["float16"], selection=Selection(source="sweep")))
    assert page.get_attribute("#map td", "aria-label") == "prelu on mine: 2 wrong, 2 pass"
    points = page.get_attribute("#sweeps polyline", "points").split()
    xs, ys = zip(*(map(float, point.split(",")) for point in points), strict=True)
    assert xs[0] < xs[1] < xs[2] < xs[3] and ys[3] < ys[2] < ys[0] < ys[1]
    assert section_ids(page)[0] == "sweeps"
    assert float(page.get_attribute("#sweeps .worst", "cx")) == pytest.approx(xs[3], abs=0.1)
    assert page.inner_text("#sweeps output") == "At 90: off by a NaN or an infinity, the worst"
    page.locator("#sweeps svg").press("ArrowLeft")
    assert page.inner_text("#sweeps output") == "At 8: 900 ULPs"
    page.locator("#sweeps svg").hover(position={"x": 5, "y": 50})
    assert page.inner_text("#sweeps output") == "At -8: 0.5 ULPs"


def test_a_large_run_fits_a_phone(visit):
    page = visit(large_run())
    page.set_viewport_size({"width": 390, "height": 800})
    page.click("#map-more")
    page.click("#on summary")
    assert page.locator("#map td").count() == 190 * 12
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.locator("#scorecard table").bounding_box()["width"] <= 390


def test_a_graph_is_drawn_with_its_names_as_text(visit):
    nodes = [
        SavedNode(op="transpose", onnx_op="<b>Transpose</b>", inputs=["x"], outputs=["t"], attributes={"perm": [1, 0]}),
        SavedNode(op="matmul", onnx_op="MatMul", inputs=["t", "x"], outputs=["y"]),
    ]
    own = finding(example=example(graph=SavedGraph(nodes=nodes, outputs=["y"])))
    own = own.model_copy(update={"graph": GraphFacts(ops=["Transpose", "MatMul"], passes=["Fusion"])})
    page = visit(run(own), f"#finding={own.id}")
    assert page.locator(".graph .box-node text:not(.detail)").all_text_contents() == ["<b>Transpose</b>", "MatMul"]
    assert page.locator(".graph path").count() == 4
    assert "The pass Fusion is to blame" in page.locator("#detail").inner_text()


def two_backends():
    found = [finding(impact="ordinary", backend="tensorflow"), finding("add", "tensorflow-xla", impact="edge")]
    results = run(*found, ops=["abs", "tile"], backends=[], declined=[("tile", "int32")])
    families = {"abs": "maths", "add": "arithmetic", "tile": "layout", "prelu": "activation"}
    return results.model_copy(update={"ops": [op.model_copy(update={"family": families[op.op]}) for op in results.ops]})


@pytest.mark.parametrize("fragment", ["#q=TensorFlow", "#on=tensorflow"])
def test_a_backend_is_chosen_by_its_whole_name(visit, fragment):
    page = visit(two_backends(), fragment)
    assert page.locator("#findings b").all_inner_texts() == ["prelu"]
    assert "xla" not in page.inner_text("main")


def test_every_count_follows_several_families_and_back_undoes_each(visit):
    page = visit(two_backends())
    page.click("#family summary")
    for family in ("layout", "arithmetic"):
        page.get_by_label(family, exact=True).check()
    assert page.locator("#map tbody th").all_inner_texts() == ["add", "tile"]
    assert scorecard(page)[0] == ["tensorflow1.0", "0 of 1", "0", "75%", "25%"]
    assert page.locator("#backends tbody tr:first-child td").all_inner_texts()[-2:] == ["100", "300"]
    page.go_back()
    page.locator("#family summary", has_text="layout").wait_for()
    assert scorecard(page)[0][-2:] == ["50%", "50%"]


def test_the_pass_chip_turns_no_failing_cell_green(visit):
    page = visit(two_backends(), "#verdict=pass")
    cell = page.get_by_label("prelu on tensorflow:")
    assert (cell.inner_text(), cell.get_attribute("class")) == ("wrong 10", "wrong fails aside")
    assert page.locator("#map thead small").all_inner_texts() == ["0 of 1 failing"] * 2


def test_back_closes_a_finding_and_links_keep_the_filters(visit):
    page = visit(three_findings())
    page.locator("#verdicts .wrong").click()
    page.click("#findings a")
    page.wait_for_selector("dialog")
    page.keyboard.press("j")
    assert page.url.endswith("#finding=mine.tile.slope-broadcast&verdict=wrong")
    page.go_back()
    page.wait_for_selector("dialog", state="hidden")
    assert page.url.endswith("#verdict=wrong")
    page.keyboard.press("j")
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: url.endswith("#verdict=wrong"))
    page.go_back()
    page.wait_for_selector("#clear", state="hidden")
    assert page.locator("#findings li").count() == 3


def test_two_keys_reach_the_first_finding(visit):
    page = visit(three_findings())
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.inner_text("#detail-title").startswith("prelu on mine")


def test_two_dozen_backends_fit_a_laptops_width(visit):
    page = visit(run(*(finding(backend=f"a-long-backend-{n}", cases=301) for n in range(24)), backends=[]))
    page.set_viewport_size({"width": 1366, "height": 768})
    assert page.evaluate("(frame => frame.scrollWidth <= frame.clientWidth)(document.getElementById('map-frame'))")
    assert set(page.locator("#map td").all_inner_texts()) == {"W 301"}
