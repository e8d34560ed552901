"""The options that several commands share."""

import logging
import math
import os
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from opconform.errors import OpconformError
from opconform.text import printable_lines

Command = TypeVar("Command", bound=Callable[..., Any])


class UserPath(click.Path):
    """No shell expands the `~` in a pyproject.toml or in `--out=~/x`."""

    def __init__(self, **requirements: Any) -> None:
        super().__init__(path_type=Path, **requirements)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(os.path.expanduser(value), param, ctx)


class _Seconds(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        seconds = super().convert(value, param, ctx)
        return self.fail("nan is not a number of seconds.", param, ctx) if math.isnan(seconds) else seconds


FOLDER = UserPath(exists=True, file_okay=False)
FILE = UserPath(exists=True, dir_okay=False)
LATEST = Path("reports/latest")


def _shard(ctx: click.Context, parameter: click.Parameter, text: str | None) -> tuple[int, int] | None:
    match = re.fullmatch(r"(\d+)/(\d+)", text or "")
    if text and not (match and 1 <= int(match[1]) <= int(match[2])):
        raise click.BadParameter(f"{text!r} is not I/N with I from 1 to N, such as 2/4.")
    return (int(match[1]), int(match[2])) if match else None


def _duration(ctx: click.Context, parameter: click.Parameter, text: str | None) -> float | None:
    match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*([smh])", (text or "").lower())
    if text and not (match and float(match[1])):
        raise click.BadParameter(f"{text!r} is not a time with a unit, such as 90s, 10m or 2h.")
    return float(match[1]) * {"s": 1, "m": 60, "h": 3600}[match[2]] if match else None


def _dims(ctx: click.Context, parameter: click.Parameter, texts: tuple[str, ...]) -> dict[str, int]:
    matches = [re.fullmatch(r"\s*(.+?)\s*=\s*([1-9]\d*)\s*", text) for text in texts]
    if not all(matches):
        raise click.BadParameter("write NAME=LENGTH, such as batch=1.")
    return {match[1]: int(match[2]) for match in matches if match}


def _shapes(ctx: click.Context, parameter: click.Parameter, texts: tuple[str, ...]) -> tuple[dict[str, int], ...]:
    return tuple(_dims(ctx, parameter, tuple(text.split(","))) for text in texts)


class _LogFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable_lines(super().format(record))


def _log_to_stderr(ctx: click.Context, parameter: click.Parameter, times: int) -> None:
    if times:
        handler = logging.StreamHandler()
        handler.setFormatter(_LogFormatter("%(asctime)s [%(process)d] %(message)s", "%H:%M:%S"))
        logger = logging.getLogger("opconform")
        logger.addHandler(handler)
        logger.setLevel(logging.INFO if times == 1 else logging.DEBUG)


def is_typed(ctx: click.Context, name: str) -> bool:
    return ctx.get_parameter_source(name) is ParameterSource.COMMANDLINE


def refuse_typed(ctx: click.Context, names: Collection[str], why: str) -> None:
    """So that an option which would have no effect is not taken in silence."""
    for parameter in ctx.command.params:
        if parameter.name in names and is_typed(ctx, parameter.name):
            spelt = "the ops" if isinstance(parameter, click.Argument) else parameter.get_error_hint(ctx)
            raise OpconformError(f"{why} Leave out {spelt}.")


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


specs = click.option(
    "--specs", multiple=True, type=FOLDER, metavar="DIR", help="A folder of your own specs. Repeatable."
)
backends = click.option(
    "-b",
    "--backend",
    "backends",
    multiple=True,
    metavar="B",
    help="NAME[,key=value...], or `all`. Repeatable. Default: builtin, onnxruntime, and tensorflow if installed.",
)
timeout = click.option(
    "--timeout",
    type=_Seconds(0, 1e6, min_open=True),
    metavar="SECONDS",
    default=30,
    show_default=True,
    help="For one case.",
)
out = click.option(
    "--out",
    type=UserPath(file_okay=False),
    metavar="DIR",
    default=LATEST,
    show_default=True,
    help="Where results and reports go.",
)
verbose = click.option(
    "-v",
    "--verbose",
    count=True,
    expose_value=False,
    callback=_log_to_stderr,
    help="Log each step, and the traceback of a fault of ours, to standard error. Twice: each refusal too.",
)
selection = _together(
    click.argument("ops", nargs=-1, metavar="[OP]..."),
    click.option(
        "--dtype", "dtypes", multiple=True, metavar="T", help="Only this dtype, or a group such as floats. Repeatable."
    ),
    click.option("--opset", type=click.IntRange(1), metavar="N", help="Run every case at this ONNX opset."),
    specs,
)
generation = _together(
    click.option(
        "--depth",
        type=click.Choice(["quick", "standard", "deep"], case_sensitive=False),
        default="standard",
        show_default=True,
        help="About 100, 1,000 or 10,000 cases an op.",
    ),
    click.option(
        "--seed", type=int, default=0, show_default=True, metavar="N", help="The same seed gives the same cases."
    ),
)
execution = _together(
    backends,
    click.option(
        "-j", "--jobs", type=click.IntRange(1), metavar="N", help="Processes to work in. Default: one for each core."
    ),
    timeout,
    out,
    click.option("--shard", metavar="I/N", callback=_shard, help="Run part I of N. `merge` joins the parts."),
    click.option("--resume", is_flag=True, help="Go on with the unfinished run in --out."),
    click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers."),
    verbose,
)
auditing = _together(
    selection,
    generation,
    click.option(
        "--for",
        "seconds",
        metavar="TIME",
        callback=_duration,
        help="With --depth deep: go on for this long, as in 10m.",
    ),
    click.option(
        "--shape",
        "shapes",
        multiple=True,
        metavar="NAME=N,...",
        callback=_shapes,
        help="Also test these lengths of an op's named axes, and their neighbours. Repeatable.",
    ),
    click.option("--vectors", type=FOLDER, metavar="DIR", help="Run ONNX test-data folders as the only cases."),
    click.option("--model", type=FILE, help="Run an ONNX model whole and node by node, and find why it is off."),
    click.option(
        "--dim",
        "dims",
        multiple=True,
        metavar="NAME=N",
        callback=_dims,
        help="With --model: a symbolic axis's length. Repeatable.",
    ),
    click.option("--inputs", type=FILE, help="With --model: an .npz of real inputs, to run it on."),
    execution,
)
