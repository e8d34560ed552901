"""The `opconform` command."""

import importlib
import logging
import os
import signal
from typing import Any

import click

from opconform.engine.garbage_collection import collect_seldom
from opconform.errors import OpconformError, in_one_line
from opconform.text import printable_lines

_COMMANDS = (
    "audit",
    "check",
    "sweep",
    "replay",
    "report",
    "diff",
    "merge",
    "export",
    "ops",
    "show",
    "lint",
    "backends",
)


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"opconform.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # Both have to come before a command's module is imported.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        collect_seldom()
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except Exception as error:
            # Python would exit with 1, which means that the gate fails.
            if not isinstance(error, OpconformError):
                logging.getLogger("opconform").info("the command failed", exc_info=True)
            # Spec text and backends' messages must not reach the terminal as control sequences.
            raise _Refusal(printable_lines(in_one_line(error))) from None
        except SystemExit as leaving:
            # Rich exits with 1 when the reader of a pipe has gone.
            if isinstance(leaving.__context__, BrokenPipeError):
                raise SystemExit(2) from None
            raise
        except KeyboardInterrupt:
            raise _Refusal("interrupted.") from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="opconform")
def main() -> None:
    """Tests tensor operators on real backends, and shows a small input for each divergence.

    \b
    Example:
      opconform audit prelu clip -b onnxruntime
    """
    # A CI job that is cancelled should leave what Ctrl-C leaves.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
