"""TensorFlow's raw ops, converted to a LiteRT model, which TVM's Relax frontend reads."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import tensorflow as tf
import tflite
import tvm
from tvm.relax.frontend.tflite import from_tflite

from opconform.worker.adapter import Adapter, Array, read_options
from opconform.worker.adapters import litert
from opconform.worker.adapters.litert import convert
from opconform.worker.adapters.relax_in_numpy import evaluate
from opconform.worker.adapters.tensorflow import TENSORFLOW
from opconform.worker.adapters.tvm import load_module
from opconform.worker.route import Route, Source
from opconform.worker.route_adapter import route_adapter
from opconform.worker.traceable import Function


def to_relax(function: Function, example: list[Array]) -> Any:
    return from_tflite(tflite.Model.GetRootAsModel(convert(function, example), 0))


def start(given: Mapping[str, str]) -> Adapter:
    read_options(given)
    # A model that LiteRT's own interpreter gets wrong may have been written wrongly, which is not TVM's doing.
    source = Source(TENSORFLOW, litert.start({"xnnpack": "false"}), "LiteRT")
    return route_adapter(
        tvm.__version__,
        Route(source, to_relax, load_module, reference=lambda f, example: evaluate(to_relax(f, example), example)),
        ["narrow-accumulator"],
        details={"source": f"tensorflow {tf.__version__}"},
        runs_on="tvm",
        compile_cost=12,
        graphs=0.05,
    )
