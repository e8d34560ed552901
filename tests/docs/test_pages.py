import re
import runpy
from pathlib import Path

import pytest
from support.installed import REWRITERS, ROUTES

from opconform.backends import registry
from opconform.cases import values
from opconform.gate.baseline import read_baseline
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
    assert f"It runs {len(Catalogue().single_ops())} ops" in (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_published_audit_is_small_and_has_a_baseline_for_each_backend_with_every_bug_that_the_docs_show():
    published = [path for path in (ROOT / "reports").rglob("*") if path.is_file() and "latest" not in path.parts]
    assert sum(path.stat().st_size for path in published) < 5_000_000
    audited = [known for known in registry.SHIPPED[1:] if known.name not in (*REWRITERS, *ROUTES)]
    baselines = [read_baseline(ROOT / f"reports/baselines/{known.name}.yaml") for known in audited]
    shown = re.findall(r"#finding=([\w.-]+)\)", (ROOT / "docs/bugs.md").read_text(encoding="utf-8"))
    assert shown
    assert set(shown) - {name for baseline in baselines for name in baseline.findings} == set()
