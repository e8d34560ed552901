from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from opconform.cli import options
from opconform.errors import OpconformError
from opconform.text import counted, printable

if TYPE_CHECKING:
    from opconform.judge.expect import Expectation


@click.command()
@options.selection
@options.generation
@click.option(
    "--results",
    "source",
    type=options.UserPath(exists=True),
    metavar="RUN",
    help="Export this saved run's findings. Each OP is then a finding's id, or a glob.",
)
@click.option(
    "--out",
    type=options.UserPath(file_okay=False),
    required=True,
    metavar="DIR",
    help="A new or empty folder.",
)
@click.pass_context
def export(ctx: click.Context, /, source: Path | None, out: Path, **settings: Any) -> None:
    """Write cases or findings as ONNX test-data folders.

    ONNX's own loader reads them back, and `audit --vectors` those of single ops. A case is written only if every right
    backend passes it under ONNX's own comparison.

    \b
    Examples:
      opconform export clip --depth quick --out vectors
      opconform export --results reports/latest 'onnxruntime.*.wrong*' --out bugs
    """
    from opconform.judge.portable import has_one_answer
    from opconform.onnx_graph.lower import has_onnx_form
    from opconform.user_models.vectors import write_vector

    if source:
        options.refuse_typed(ctx, settings.keys() - {"ops", "specs"}, "--results exports findings as they were saved.")
    if out.exists() and any(out.iterdir()):
        raise OpconformError(f"--out {out}: the folder is not empty, and old vectors would mix with new. Name another.")
    tally: Counter[str] = Counter()
    for name, expectation in _findings(source, settings) if source else _cases(settings):
        node = expectation.case.node
        if not (has_onnx_form(node.graph) if node.graph else node.model or node.spec.onnx_op):
            tally["left out, since ONNX lacks the op"] += 1
        elif expectation.refusal:
            tally["left out, since a vector cannot expect a refusal"] += 1
        elif not source and not has_one_answer(expectation):
            tally["left out, since a right backend could fail ONNX's comparison"] += 1
        else:
            write_vector(expectation, out / f"test_{name}")
            tally[f"written to {out}"] += 1
    parts = [f"{counted(count, 'finding' if source else 'case')} {what}" for what, count in tally.most_common()]
    click.echo(f"{'; '.join(parts) or 'Nothing to write'}.")


def _findings(source: Path, settings: dict[str, Any]) -> Iterator[tuple[str, Expectation]]:
    import re

    from opconform.engine.replay import findings_named, saved_expectation
    from opconform.results.store import load_results
    from opconform.spec.catalogue import Catalogue

    catalogue = Catalogue(settings["specs"])
    for finding in findings_named(load_results(source), settings["ops"]):
        if finding.example.pack or finding.example.earlier:
            click.echo(printable(f"{finding.id}: its case passes alone, and a vector holds only that."), err=True)
        yield re.sub(r"[^\w-]", "_", finding.id), saved_expectation(catalogue, finding)


def _cases(settings: dict[str, Any]) -> Iterator[tuple[str, Expectation]]:
    from opconform.engine.case_sources import in_dtypes, spec_cases
    from opconform.engine.make_plan import make_plan
    from opconform.judge.oracle import Oracle
    from opconform.spec.catalogue import Catalogue

    plan = make_plan(**settings)
    for spec in Catalogue(plan.specs).select(plan.ops):
        expectations = Oracle().expectations(in_dtypes(plan, spec_cases(plan, spec)))
        yield from ((f"{spec.op}_{each.case.node.dtype}_{n:04}", each) for n, each in enumerate(expectations))
