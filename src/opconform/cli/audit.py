from typing import Any

import click

from opconform.cli import options
from opconform.cli.config import Configured


@click.command(cls=Configured)
@options.auditing
def audit(**settings: Any) -> None:
    """Run ops on backends, and report every divergence.

    OP is a spec's name, an ONNX name, a family or a glob. With none, every op is run. The exit status is 0
    once the run is complete, whatever it found.

    \b
    Examples:
      opconform audit prelu 'reduce_*' -b onnxruntime -b tvm
      opconform audit --model model.onnx --dim batch=1 -b openvino
    """
    from opconform.cli.execution import execute

    execute(**settings)
