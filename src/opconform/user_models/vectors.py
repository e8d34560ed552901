"""ONNX test-data folders: NAME/model.onnx, and NAME/test_data_set_N/ with input_N.pb and output_N.pb."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import onnx
import onnx.helper
import onnx.numpy_helper

from opconform import dtypes
from opconform.cases.case import Case
from opconform.dtypes import Array
from opconform.errors import OpconformError
from opconform.judge.expect import Expectation
from opconform.onnx_graph.lift import NotCovered, lift, spec_for
from opconform.onnx_graph.lower import lower
from opconform.onnx_graph.types import CODE_OF, DTYPE_OF
from opconform.spec.catalogue import Catalogue
from opconform.user_models.files import array_of, opsets_of, read_model, read_tensor
from opconform.user_models.values import constant_value

MODEL = "model.onnx"


@dataclass(frozen=True)
class Vectors:
    cases: list[Case]
    left_out: list[str]
    """Each folder that cannot be run, with the reason."""


def read_vectors(catalogue: Catalogue, root: Path) -> Vectors:
    models = sorted(root.rglob(MODEL))
    if not models:
        raise OpconformError(f"--vectors {root}: no {MODEL} under it. It takes NAME/{MODEL} and NAME/test_data_set_0/.")
    found = Vectors([], [])
    for path in models:
        name = path.parent.relative_to(root).as_posix() if path.parent != root else root.resolve().name
        try:
            found.cases.extend(list(_cases(catalogue, path, name)))
        except NotCovered as reason:
            found.left_out.append(f"{name}: {reason}.")
    return found


def _numbered(folder: Path, kind: str, names: list[str]) -> dict[str, Array]:
    count = sum(bool(re.fullmatch(rf"{kind}_\d+\.pb", path.name)) for path in folder.iterdir())
    missing = next((i for i in range(len(names)) if not (folder / f"{kind}_{i}.pb").exists()), None)
    if missing is not None:
        raise OpconformError(
            f"{folder}: {kind}_{missing}.pb is missing. The model has {len(names)}, the folder {count}."
        )
    return {name: read_tensor(folder / f"{kind}_{i}.pb") for i, name in enumerate(names)}


def _cases(catalogue: Catalogue, path: Path, name: str) -> Iterator[Case]:
    model = read_model(path)
    graph = model.graph
    nodes = [node for node in graph.node if node.op_type != "Constant"]
    if len(nodes) != 1:
        raise NotCovered(f"it has {len(nodes)} nodes, and a vector has one. Use --model for it")
    (node,) = nodes
    spec = spec_for(catalogue, node, opsets_of(model).get("" if node.domain == "ai.onnx" else node.domain, 1))
    if any(info.type.tensor_type.elem_type not in DTYPE_OF for info in (*graph.input, *graph.output)):
        raise NotCovered("it uses a type that is not covered")
    if not {info.name for info in graph.output}.issuperset(filter(None, node.output)):
        raise NotCovered("its node has an output that is not stored")
    constants = {tensor.name: array_of(tensor, path) for tensor in graph.initializer}
    constants |= {each.output[0]: constant_value(each) for each in graph.node if each.op_type == "Constant"}
    if not (folders := sorted(path.parent.glob("test_data_set_*/"))):
        raise OpconformError(f"{path.parent}: no test_data_set_0 folder beside {MODEL}.")
    for folder in folders:
        fed = _numbered(folder, "input", [info.name for info in graph.input if info.name not in constants])
        stored = _numbered(folder, "output", [info.name for info in graph.output])
        outputs = [stored.get(output) for output in node.output]
        kinds = [None if x is None else dtypes.NAME_OF.get(x.dtype, str(x.dtype)) for x in outputs]
        opset = opsets_of(model).get(spec.bindings["onnx"].domain, 1)
        case = lift(spec, node, opset, constants | fed, kinds, f"{name}/{folder.name}", constants, outputs)
        yield Case(case.node, case.inputs, case.name, case.stated, (name,))


def write_vector(expectation: Expectation, folder: Path) -> None:
    case = expectation.case
    model = lower([case])
    for info, output in zip(model.graph.output, expectation.outputs, strict=True):
        info.CopyFrom(onnx.helper.make_tensor_value_info(info.name, CODE_OF[output.dtype], output.rounded.shape))
    model.doc_string = case.name
    fed = [x for x, how in zip(case.inputs, case.node.delivery, strict=True) if x is not None and how == "fed"]
    results = [output.rounded for output in expectation.outputs]
    defaults = {tensor.name for tensor in model.graph.initializer}
    fed_ports = [info for info in model.graph.input if info.name not in defaults]
    data = folder / "test_data_set_0"
    try:
        data.mkdir(parents=True, exist_ok=True)
        (folder / MODEL).write_bytes(model.SerializeToString())
        for kind, ports, arrays in (("input", fed_ports, fed), ("output", model.graph.output, results)):
            for number, (info, array) in enumerate(zip(ports, arrays, strict=True)):
                tensor = onnx.numpy_helper.from_array(array, info.name)
                (data / f"{kind}_{number}.pb").write_bytes(tensor.SerializeToString())
    except OSError as error:
        raise OpconformError(f"{folder}: cannot be written: {error.strerror}. Choose another --out.") from None
