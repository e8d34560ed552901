from pathlib import Path

import click

from opconform.cli import options
from opconform.errors import OpconformError


@click.command()
@click.argument("shards", nargs=-1, required=True, metavar="SHARD...", type=options.UserPath(exists=True))
@options.out
def merge(shards: tuple[Path, ...], out: Path) -> None:
    """Join the results of a run's shards.

    Each SHARD is a results.json or its folder.

    \b
    Example:
      opconform merge shard-1 shard-2 --out reports/latest
    """
    from opconform.cli.publishing import publish
    from opconform.results.shards import merge_shards
    from opconform.results.store import load_results

    for path in (path for path in shards if shards.count(path) > 1):
        raise OpconformError(f"{path}: this shard is named twice. Name each once.")
    publish(merge_shards({str(path): load_results(path) for path in shards}), out)
