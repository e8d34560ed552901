import importlib
import re
import runpy
from pathlib import Path

import pytest

from opconform.backends import registry
from opconform.cases import values
from opconform.judge.verdict import LIBERTIES, WORST_FIRST
from opconform.spec.catalogue import Catalogue
from opconform.spec.common_rules import COMMON_RULES
from opconform.spec.schema import Recipe, SpecFile

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("reports/*.md")]


def test_generated_files_are_current():
    for name, text in runpy.run_path(str(ROOT / "docs/regenerate.py"))["generated"]().items():
        assert (ROOT / "docs" / name).read_text(encoding="utf-8") == text, "run python docs/regenerate.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    """Those that GitHub gives the page's headings."""
    prose = re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"(?m)^#+ (.+)", prose)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_a_section_find_its_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#\s]+\.md)?#([^)\s]+)\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if link[1] not in anchors(page.parent / (link[0] or page.name))] == []


def test_every_spec_key_value_class_verdict_common_rule_and_liberty_is_documented():
    specs, accuracy = ((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("specs.md", "accuracy.md"))
    keys = [field.alias or name for model in (SpecFile, Recipe) for name, field in model.model_fields.items()]
    assert [name for name in (*keys, *values.CLASSES, *values.BUNDLES) if f"`{name}`" not in specs] == []
    assert [name for name in (*WORST_FIRST, *COMMON_RULES, *LIBERTIES) if f"`{name}`" not in accuracy] == []


def test_the_readme_counts_the_ops():
    readme, coverage = ((ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/coverage.md"))
    assert f"It runs {len(Catalogue().single_ops())} ops" in readme
    (covered,) = re.findall(r"covers all (\d+) of ONNX's", readme)
    assert f"cover {covered} of ONNX's {covered} " in coverage


def test_the_published_audit_is_small_and_has_results_for_every_backend():
    folder = ROOT / "reports"
    published = [
        path for path in folder.rglob("*") if path.is_file() and "latest" not in path.relative_to(folder).parts
    ]
    assert sum(path.stat().st_size for path in published) < 10_000_000
    stored = {path.name.removesuffix(".json.xz") for path in (folder / "results").iterdir()}
    assert stored >= {known.name for known in registry.SHIPPED}


@pytest.mark.slow
def test_the_published_figures_and_bugs_are_those_of_the_stored_results(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    pages = importlib.import_module("reports.scripts.pages")
    results = pages.whole_audit()
    for path, text in pages.docs(results).items():
        assert path.read_text(encoding="utf-8") == text, "run reports/remake --resume"
    cause_of = {finding.id: finding.cause for finding in results.findings}
    shown = re.findall(r"#finding=(\S+)\)", (ROOT / "docs/bugs.md").read_text(encoding="utf-8"))
    assert len({cause_of[name] for name in shown}) == 30
    assert not re.search(r"(?<![\w.])/(home|root|tmp|work|Users)/", results.model_dump_json())
