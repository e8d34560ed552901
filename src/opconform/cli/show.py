from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from opconform.cli import options

if TYPE_CHECKING:
    from opconform.spec.spec import Spec


@click.command()
@click.argument("op")
@options.specs
def show(op: str, specs: tuple[Path, ...]) -> None:
    """Print an op's signature, bindings, rules and written cases.

    \b
    Example:
      opconform show prelu
    """
    from opconform.spec.catalogue import Catalogue
    from opconform.text import printable

    for spec in Catalogue(specs).select([op]):
        for line in (*_pattern(spec), "") if spec.pattern else (*_signature(spec), *_rules(spec), ""):
            click.echo(printable(line))


def _pattern(spec: Spec) -> Iterator[str]:
    import ast

    assert spec.pattern
    pattern = spec.pattern
    yield f"{spec.op} ({spec.family}): {spec.summary}"
    yield f"  {spec.path}"
    tensors = [
        f"{name}: {ast.unparse(x.dtype)}{ast.unparse(x.shape)}{', constant' if x.is_constant else ''}"
        for name, x in pattern.tensors.items()
    ]
    sections = {
        "Inputs": tensors,
        "Choices": [f"{name}: {' | '.join(map(ast.unparse, options))}" for name, options in pattern.choices.items()],
        "Nodes": [f"{', '.join(each.targets)} = {ast.unparse(each.call)}" for each in pattern.statements],
        "Grows around": list(pattern.around),
        "Dtypes": [f"{name}: {', '.join(allowed)}" for name, allowed in spec.dtypes.items()],
        "Rule": [f"{spec.base_rule}: {spec.rules[spec.base_rule].says}"],
    }
    for heading, lines in sections.items():
        yield from [heading, *(f"  {line}" for line in lines)] if lines else ()


def _signature(spec: Spec) -> Iterator[str]:
    yield f"{spec.op} ({spec.family}): {spec.summary}"
    yield f"  {spec.path}"
    for heading, ports in (("Inputs", spec.inputs), ("Outputs", spec.outputs)):
        yield heading
        for name, port in ports.items():
            flags = [flag for flag in ("optional", "variadic", "static") if getattr(port, flag)]
            yield f"  {name}: {', '.join([port.type, *flags])}. {port.says}".rstrip()
    if spec.attributes:
        yield "Attributes"
    for name, attribute in spec.attributes.items():
        default = "" if attribute.default is None else f", default {json.dumps(attribute.default)}"
        required = ", required" if attribute.required else ""
        yield f"  {name}: {attribute.type}{required}{default}. {attribute.says}".rstrip()
    yield "Dtypes"
    yield from (f"  {name}: {', '.join(allowed)}" for name, allowed in spec.dtypes.items())
    yield f"Accuracy: {spec.accuracy}{f', {spec.ulps:g} ULP' if spec.ulps else ''}"
    yield "Bindings"
    for standard, binding in spec.bindings.items():
        opsets = f"opsets {', '.join(map(str, binding.opsets))}" if binding.opsets else ""
        composed = "composed" if binding.composed else ""
        yield f"  {standard}: {'; '.join(filter(None, [binding.op, composed, opsets]))}"


def _rules(spec: Spec) -> Iterator[str]:
    yield "Rules"
    for name, rule in spec.stated_rules.items():
        yield f"  {name}: {rule.says}"
        yield f"    Promised by {', '.join(rule.promised_by) or 'no standard'}. {rule.basis}".rstrip()
        for case in (case for case in spec.cases if name in case.rule):
            given = ", ".join(f"{key} = {value}" for key, value in (case.inputs | case.attributes).items())
            yield f"    - {case.name}: {given} gives {case.expect}".replace("'", "")
