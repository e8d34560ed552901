from pathlib import Path

import click

from opconform.cli import options
from opconform.errors import OpconformError


@click.command()
@click.argument("runs", nargs=-1, required=True, metavar="RUN...", type=options.UserPath(exists=True))
@options.out
def merge(runs: tuple[Path, ...], out: Path) -> None:
    """Join a run's shards, or runs of different backends or ops.

    Each RUN is a results.json or its folder.

    \b
    Examples:
      opconform merge shard-1 shard-2 --out reports/latest
      opconform merge cpu-run gpu-run --out both
    """
    from opconform.cli.publishing import publish
    from opconform.results.merge import merged
    from opconform.results.store import load_results

    for path in (path for path in runs if runs.count(path) > 1):
        raise OpconformError(f"{path} is named twice. Name each once.")
    publish(merged({str(path): load_results(path) for path in runs}), out)
