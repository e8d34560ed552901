"""IREE: its ONNX importer, its compiler for this processor, and its runtime."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Mapping
from importlib import metadata

import numpy as np
import onnx
from iree import runtime
from iree.compiler import api, ir
from iree.compiler.extras import onnx_importer

from opconform.worker import stages
from opconform.worker.adapter import Adapter, Array, Program, RunFunction, Unsupported, read_options
from opconform.worker.replies import with_logged_reason
from opconform.worker.standalone import Library, define

FLAGS = ("--iree-hal-target-device=local",)
FOR_PROCESSOR = ("--iree-hal-local-target-device-backends=llvm-cpu", "--iree-llvmcpu-target-cpu=host")
_FOR_INTERPRETER = ("--iree-hal-local-target-device-backends=vmvx",)

_MOST_KEPT = 16
_ERROR_LINE = re.compile(r"\berror: (.*)")
# After its complaint, the compiler prints the operation that it was at.
_OPERATION = re.compile(r': (%|"[\w.]+"\().*')
_QUOTED_OP_NAME = re.compile(r"'(\w+\.[\w.]+)'")


def imported(model: bytes) -> bytes:
    info = onnx_importer.ModelInfo(onnx.shape_inference.infer_shapes(onnx.load_from_string(model), data_prop=True))
    module = info.create_module(context=ir.Context()).operation
    onnx_importer.NodeImporter.define_function(info.main_graph, module).import_all()
    module.verify()
    return str(module.get_asm()).encode()


def compiled(module: bytes, target: tuple[str, ...]) -> bytes:
    session = api.Session()
    session.set_flags(*FLAGS, *target)
    if re.search(rb"[,x<]f64>", module):
        # By default it computes float64 in float32, and says so in this flag's help.
        session.set_flags("--iree-input-demote-f64-to-f32=false")
    invocation = session.invocation()
    invocation.enable_console_diagnostics()
    if not invocation.parse_source(api.Source.wrap_buffer(session, module)) or not invocation.execute():
        raise RuntimeError("the compiler failed")
    output = api.Output.open_membuffer()
    invocation.output_vm_bytecode(output)
    return bytes(output.map_memory())


def loaded(binary: bytes, model: bytes) -> Callable[[dict[str, Array]], list[Array]]:
    graph = onnx.load_from_string(model).graph
    config = runtime.Config("local-sync")
    main = runtime.load_vm_module(runtime.VmModule.copy_buffer(config.vm_instance, binary), config)[graph.name]
    # IREE's integers have no sign.
    dtypes = [onnx.helper.tensor_dtype_to_np_dtype(port.type.tensor_type.elem_type) for port in graph.output]

    def run(inputs: dict[str, Array]) -> list[Array]:
        result = main(*(inputs[port.name] for port in graph.input))
        arrays = [np.array(each.to_host()) for each in (result if isinstance(result, tuple) else [result])]
        return [
            y.view(dtype) if y.dtype.kind in "iu" and y.itemsize == dtype.itemsize else y
            for y, dtype in zip(arrays, dtypes, strict=True)
        ]

    return run


def load(model: bytes) -> Callable[[dict[str, Array]], list[Array]]:
    run = loaded(compiled(imported(model), FOR_PROCESSOR), model)
    return lambda inputs: run(inputs)


def _first_complaint(log: str) -> str:
    """An op's name loses its quotes, since what is quoted counts as a detail of one case."""
    found = _ERROR_LINE.search(log)
    return _QUOTED_OP_NAME.sub(r"\1", _OPERATION.sub("", found[1])) if found else log


@functools.lru_cache(_MOST_KEPT)
def _compiled_once(module: bytes, target: tuple[str, ...]) -> bytes | RuntimeError:
    """Most experiments change only the values that a model is fed."""
    try:
        with with_logged_reason(_first_complaint):
            return compiled(module, target)
    except RuntimeError as error:
        return error


def _has_inference(node: onnx.NodeProto, opset: int) -> bool:
    if node.domain or not onnx.defs.has(node.op_type, opset):
        return False
    return bool(onnx.defs.get_schema(node.op_type, opset).has_type_and_shape_inference_function)


def _require_output_shapes(model: bytes) -> None:
    """The importer reads a tensor of unknown rank as a scalar, and ONNX cannot infer the rank for every op."""
    proto = onnx.load_from_string(model)
    graph, opset = proto.graph, next((each.version for each in proto.opset_import if not each.domain), 0)
    unknown = {name for node in graph.node if not _has_inference(node, opset) for name in node.output}
    graph = onnx.shape_inference.infer_shapes(proto).graph if unknown else graph
    if any(port.name in unknown and not port.type.tensor_type.HasField("shape") for port in graph.output):
        raise Unsupported("its importer needs the output's shape, which ONNX cannot infer for this op", dtypes=True)


def _prepare(target: tuple[str, ...], program: Program) -> RunFunction:
    """As `load`, stage by stage."""
    _require_output_shapes(program.model)
    stages.enter(stages.CONVERT)
    module = imported(program.model)
    stages.enter(stages.COMPILE)
    binary = _compiled_once(module, target)
    if isinstance(binary, RuntimeError):
        raise binary
    with with_logged_reason():
        run = loaded(binary, program.model)
    return lambda arrays: run(dict(zip(program.feeds, arrays, strict=True)))


def _script(program: Program) -> str:
    library = Library([load], program.dtypes)
    return library.script(define("run(model, inputs)", library.compile_and_run(load.__name__, {})))


def start(given: Mapping[str, str]) -> Adapter:
    read_options(given)
    return Adapter(
        metadata.version("iree-base-compiler"),
        functools.partial(_prepare, FOR_PROCESSOR),
        takes="onnx",
        standard="onnx",
        pack=48,
        liberties=["flush-to-zero", "narrow-accumulator"],
        details={"target": "llvm-cpu, for this processor"},
        script=_script,
        graphs=0.025,
        converter=True,
        reference=lambda program: _prepare(_FOR_INTERPRETER, program)(list(program.example)),
        compile_cost=20,
        # Its imports are all that it loads.
        warm_up=lambda: None,
        logs_errors=True,
    )
