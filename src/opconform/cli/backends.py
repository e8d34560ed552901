"""`opconform backends`: list them, install one, or test an adapter."""

import contextlib

import click

from opconform.backends import registry, tfjs
from opconform.backends.selftest import AdapterCheck, check_adapter
from opconform.backends.session import BackendLost
from opconform.backends.worker_session import WorkerSession
from opconform.cli import options
from opconform.errors import OpconformError
from opconform.spec.catalogue import Catalogue
from opconform.spec.spec import BUILTIN

_COLOURS = {"ok": "green", "declined": "yellow", "unclear": "yellow", "failed": "red"}


@click.group(invoke_without_command=True)
@click.pass_context
def backends(context: click.Context) -> None:
    """List the backends, and say how to install the missing ones.

    \b
    Examples:
      opconform backends
      opconform backends install tfjs
      opconform backends test py:my_ops.py
    """
    if context.invoked_subcommand:
        return
    known = registry.known_backends()
    width = max(map(len, known))
    for name, backend in known.items():
        if not registry.is_installed(backend):
            state = f"{click.style('missing', 'yellow')}    {registry.install_hint(backend)}"
        else:
            state = click.style("installed", "green") + (f"  from {backend.target}" if backend.packaged else "")
        click.echo(f"{name:{width}}  {state}")
    click.echo(f"\nYour own is -b {registry.OWN_KINDS}. `opconform backends test B` checks it.")


@backends.command()
@click.argument("name", type=click.Choice(["tfjs"]))
def install(name: str) -> None:
    """Put the pinned npm packages for tfjs-wasm and tfjs-cpu in the user's cache.

    \b
    Example:
      opconform backends install tfjs
    """
    click.echo(f"Installed {name} {registry.TFJS_VERSION} in {tfjs.install()}")


@backends.command()
@click.argument("backend", metavar="B")
@options.timeout
@options.verbose
def test(backend: str, timeout: float) -> None:
    """Check the adapter B itself, and say what to mend. Exits 1 if a check fails.

    \b
    Example:
      opconform backends test py:my_ops.py
    """
    choices, _ = registry.choose([backend])
    if len(choices) != 1 or choices[0].name == BUILTIN:
        raise OpconformError(f"backends test {backend}: name one backend that has an adapter, such as py:ops.py.")
    failed = 0
    with contextlib.closing(WorkerSession(choices[0], timeout)) as session:
        try:
            for check in check_adapter(session, Catalogue()):
                _show(check)
                failed += check.status == "failed"
        except BackendLost as lost:
            raise OpconformError(f"{choices[0].label} {lost}") from None
    click.echo(f"\nFailed checks: {failed}." if failed else "\nThe adapter is sound.")
    if failed:
        raise click.exceptions.Exit(1)


def _show(check: AdapterCheck) -> None:
    detail = check.detail.replace("\n", "\n" + " " * 27)
    click.echo(f"{click.style(f'{check.status:8}', _COLOURS[check.status])}  {check.name:15}  {detail}".rstrip())
