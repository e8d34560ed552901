"""The one code path of the tools that rewrite an ONNX model. ONNX Runtime runs the result, with its optimiser off."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Callable, Mapping, Sequence

import onnx
import onnxruntime as ort

from opconform.worker.adapter import ALL_PASSES, USUAL_RUNTIME, Adapter, Array, Program, RunFunction, read_options
from opconform.worker.standalone import Library, define

Rewrite = Callable[[onnx.ModelProto, Sequence[str]], onnx.ModelProto]
"""A module-level function `(proto, disabled)`, which leaves out the passes that `disabled` names."""


def check(rewritten: onnx.ModelProto) -> None:
    try:
        onnx.checker.check_model(rewritten, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise ValueError(f"the rewritten model is invalid: {error}") from None


def load(proto: onnx.ModelProto) -> Callable[[dict[str, Array]], list[Array]]:
    settings = ort.SessionOptions()
    settings.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    settings.intra_op_num_threads = 1
    session = ort.InferenceSession(proto.SerializeToString(), settings, providers=["CPUExecutionProvider"])
    # A rewriter may drop an input that it no longer needs.
    return lambda inputs: list(session.run(None, {port.name: inputs[port.name] for port in session.get_inputs()}))


def _load_in_reference(proto: onnx.ModelProto) -> Callable[[dict[str, Array]], list[Array]]:
    from onnx.reference import ReferenceEvaluator

    evaluator = ReferenceEvaluator(proto)
    return lambda inputs: list(evaluator.run(None, inputs))


def rewriter_adapter(version: str, rewrite: Rewrite, passes: Sequence[str], given: Mapping[str, str]) -> Adapter:
    is_rewriting = read_options(given, optimization=("all", "none"))["optimization"] == "all"
    ort.set_default_logger_severity(4)
    warnings.simplefilter("ignore")
    logging.disable(logging.ERROR)

    def prepare(program: Program) -> RunFunction:
        proto = onnx.load_from_string(program.model)
        if is_rewriting and ALL_PASSES not in program.disabled:
            proto = rewrite(proto, [name for name in program.disabled if name in passes])
            check(proto)
        run = _load_in_reference(proto) if USUAL_RUNTIME in program.disabled else load(proto)
        return lambda inputs: run(dict(zip(program.feeds, inputs)))  # noqa: B905

    def script(program: Program) -> str:
        library = Library([rewrite, check, load], program.dtypes)
        rewritten = define("rewritten(proto)", library.body(rewrite.__name__, {"disabled": []}))
        steps = "proto = rewritten(onnx.load_from_string(model))", "check(proto)", library.compile_and_run("load", {})
        return library.script("import onnx", rewritten, define("run(model, inputs)", *steps))

    details = {**given, "runtime": f"onnxruntime {ort.__version__}, not optimising"}
    return Adapter(
        version,
        prepare,
        takes="onnx",
        standard="onnx",
        ops=[],
        details=details,
        script=script,
        graphs=0.5,
        passes=[ALL_PASSES, *passes],
        rewriter=True,
    )
