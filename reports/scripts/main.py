"""The command behind reports/remake."""

import contextlib
import resource
import shutil

import click

from opconform.errors import OpconformError
from opconform.results.store import replace_file
from opconform.spec.catalogue import Catalogue
from reports.scripts import audits, pages, stored

# A backend that misreads a length may ask for all the memory, and the system would then kill any process.
_BYTES_A_PROCESS = 8 * 2**30


def _publish() -> None:
    results = pages.whole_audit()
    # The reports come first, since a finding that docs/bugs.md shows may be gone.
    for files in (pages.reports, pages.docs):
        for path, text in files(results).items():
            replace_file(path, text)
            print(f"Wrote {path.relative_to(stored.ROOT)}")


@click.command()
@click.argument("ops", nargs=-1, metavar="[OP]...")
@click.option("-b", "labels", multiple=True, type=click.Choice(audits.LABELS), help="Only this backend.")
@click.option("--resume", is_flag=True, help="Keep the stored results, and run only what they lack.")
def main(ops: tuple[str, ...], labels: tuple[str, ...], resume: bool) -> None:
    """Audit every op on every backend, or those that are named, and write the published files.

    After Ctrl-C, the ops that are finished are stored and published.
    """
    resource.setrlimit(resource.RLIMIT_DATA, (_BYTES_A_PROCESS, _BYTES_A_PROCESS))
    chosen_labels = labels or audits.LABELS
    try:
        chosen_ops = Catalogue().matching(ops)
        if not resume:
            shutil.rmtree(audits.JOURNALS, ignore_errors=True)
            for label in chosen_labels:
                stored.drop(label, chosen_ops)
        with contextlib.suppress(KeyboardInterrupt):
            audits.run_missing(chosen_labels, chosen_ops)
        _publish()
    except OpconformError as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main(prog_name="reports/remake")
