"""The pytest plug-in: one test for each op and dtype of a backend. docs/kernels.md describes it.

pytest loads this in every project that has opconform installed, so it imports the rest only for a marked test.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from opconform.engine.one_at_a_time import OpAudits

_FIXTURE = "conforms"


def pytest_configure(config: pytest.Config) -> None:
    options = "ops=(), dtypes=(), specs=(), depth='quick', seed=0, shapes=(), timeout=30"
    config.addinivalue_line(
        "markers", f"opconform(backend, {options}): the fixture {_FIXTURE} audits each op and dtype"
    )


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    marker = metafunc.definition.get_closest_marker("opconform")
    if marker is None or _FIXTURE not in metafunc.fixturenames:
        return
    from opconform.engine.one_at_a_time import OpAudits
    from opconform.errors import OpconformError

    try:
        audits = OpAudits(*marker.args, **marker.kwargs)
        metafunc.config.add_cleanup(audits.close)
        pairs = audits.ops_and_dtypes()
    except OpconformError as error:
        pytest.fail(f"opconform: {error}", pytrace=False)
    metafunc.parametrize(
        _FIXTURE, [functools.partial(_audit, audits, *pair) for pair in pairs], ids=map("-".join, pairs), indirect=True
    )


@pytest.fixture
def conforms(request: pytest.FixtureRequest) -> Callable[[], None]:
    """Call it to audit this test's op in its dtype."""
    if not hasattr(request, "param"):
        pytest.fail(f"the fixture {_FIXTURE} needs the mark @pytest.mark.opconform(BACKEND).", pytrace=False)
    audit: Callable[[], None] = request.param
    return audit


def _audit(audits: OpAudits, op: str, dtype: str) -> None:
    from opconform.judge.verdict import FAILING
    from opconform.report import detail, wording

    results = audits.audit(op, dtype)
    failures = [
        f"{finding.verdict.upper()} {detail.title(finding, results)}  [{finding.id}]\n"
        + detail.block(detail.lines(finding, results))
        for finding in results.findings
        if finding.verdict in FAILING
    ]
    failures += [wording.note_line(note) for note in results.notes if note.kind in ("fault", "lost")]
    if failures:
        pytest.fail("\n\n".join(failures), pytrace=False)
    if not wording.judged_ops(results):
        reasons = (note.message for note in results.notes if note.kind == "unsupported")
        pytest.skip(f"no case was judged: {next(reasons, 'each one is undecided')}")
