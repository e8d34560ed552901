from typing import Any

import click

from opconform.cli import options


@click.command()
@options.selection
@click.option("--to", "targets", multiple=True, metavar="T", help="For a cast: only this target dtype. Repeatable.")
@options.execution
def sweep(**settings: Any) -> None:
    """Run every input of a dtype through an elementwise op.

    That is all 16-bit and all float32 values for unary ops and casts, and all pairs of 8-bit integers for
    binary ops. It reports the worst error in ULPs and the intervals that fail. float32 takes minutes an op.

    \b
    Examples:
      opconform sweep tanh --dtype float16 -b onnxruntime -b torch
      opconform sweep cast --dtype float32 --to float16 -b onnxruntime
    """
    from opconform.cli.execution import execute

    if not settings["ops"]:
        raise click.UsageError("Name the ops to sweep, or '*' for all.")
    execute(sweep=True, **settings)
