"""Reads users' ONNX models and tensors."""

import math
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import numpy as np
import onnx
import onnx.external_data_helper
import onnx.numpy_helper
from google.protobuf.message import DecodeError

from opconform.dtypes import Array
from opconform.errors import OpconformError

MAX_INPUT_BYTES = 2**31


def read_model(path: Path) -> onnx.ModelProto:
    again = "Export or download it again."
    try:
        model = onnx.load(path, format="protobuf", load_external_data=False)
    except OSError as error:
        raise OpconformError(f"{path}: cannot be read: {error.strerror}.") from None
    except DecodeError:
        raise OpconformError(f"{path}: not an ONNX model, or one that was cut short. {again}") from None
    if not model.graph.node or not model.opset_import:
        raise OpconformError(f"{path}: not a whole ONNX model, since it has no nodes or no opset. {again}")
    for tensor in _tensors(model):
        if onnx.external_data_helper.uses_external_data(tensor):
            _load_external_data(tensor, path)
    return model


def subgraphs(node: onnx.NodeProto) -> Iterator[tuple[str, onnx.GraphProto]]:
    """Each with the name of its attribute."""
    return ((attribute.name, attribute.g) for attribute in node.attribute if attribute.HasField("g"))


def graphs_in(top: onnx.GraphProto | onnx.FunctionProto) -> Iterator[onnx.GraphProto | onnx.FunctionProto]:
    """The graph or function itself, and every graph inside it."""
    yield top
    for node in top.node:
        for _, graph in subgraphs(node):
            yield from graphs_in(graph)


def _tensors(model: onnx.ModelProto) -> Iterator[onnx.TensorProto]:
    for graph in (each for top in (model.graph, *model.functions) for each in graphs_in(top)):
        attributes = [attribute for node in graph.node for attribute in node.attribute]
        sparse = [each.sparse_tensor for each in attributes if each.HasField("sparse_tensor")]
        if isinstance(graph, onnx.GraphProto):
            yield from graph.initializer
            sparse += graph.sparse_initializer
        yield from (each.t for each in attributes if each.HasField("t"))
        yield from (part for each in sparse for part in (each.values, each.indices))


def _load_external_data(tensor: onnx.TensorProto, path: Path) -> None:
    """A cache of models links both the model and its data into one folder, and ONNX's own loader follows no link."""
    entries = {entry.key: entry.value for entry in tensor.external_data}
    location = entries.get("location", "")
    problem = f"{path}: its external data {location!r} cannot be read"
    try:
        target = (path.parent / location).resolve()
        # A model may come from anyone, and must not choose which of the user's files end up in a report.
        if not any(target.is_relative_to(folder) for folder in (path.parent.resolve(), path.resolve().parent)):
            raise OpconformError(f"{problem}: it lies outside the model's folder. Copy that file beside the model.")
        if not target.is_file():
            raise OpconformError(f"{problem}: there is no such file. Keep that file beside the model.")
        offset = int(entries.get("offset", 0))
        rest = target.stat().st_size - offset
        length = int(entries.get("length", rest))
        if not 0 <= length <= rest:
            raise OpconformError(f"{problem}: the file ends before {tensor.name!r} does. Export or download it again.")
        with target.open("rb") as file:
            file.seek(offset)
            tensor.raw_data = file.read(length)
    except (OSError, ValueError, RuntimeError) as error:
        raise OpconformError(f"{problem}: {error}.") from None
    tensor.ClearField("external_data")
    tensor.ClearField("data_location")


def opsets_of(model: onnx.ModelProto | onnx.FunctionProto) -> dict[str, int]:
    return {"" if each.domain == "ai.onnx" else each.domain: each.version for each in model.opset_import}


def array_of(tensor: onnx.TensorProto, path: Path) -> Array:
    try:
        return onnx.numpy_helper.to_array(tensor)
    except (TypeError, ValueError, KeyError) as error:
        raise OpconformError(f"{path}: the tensor {tensor.name!r} is damaged: {error}.") from None


def read_tensor(path: Path) -> Array:
    try:
        return array_of(onnx.load_tensor(path, format="protobuf"), path)
    except (OSError, DecodeError):
        raise OpconformError(f"{path}: not an ONNX tensor, or one that was cut short. Write it again.") from None


def _stated_bytes(file: IO[bytes]) -> int:
    """How much data an .npy file's header promises. NumPy sets that much memory aside before it reads any."""
    is_first_version = np.lib.format.read_magic(file) == (1, 0)
    read_header = np.lib.format.read_array_header_1_0 if is_first_version else np.lib.format.read_array_header_2_0
    shape, _, dtype = read_header(file)
    return 0 if dtype.hasobject else math.prod(shape) * dtype.itemsize


def read_arrays(path: Path) -> dict[str, Array]:
    how = "Save it with numpy.savez(file, name=array, ...)."
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_INPUT_BYTES:
                raise OpconformError(f"{path}: over the limit of {MAX_INPUT_BYTES >> 30} GiB. Use a smaller batch.")
            for entry in archive.infolist():
                with archive.open(entry) as file:
                    if entry.filename.endswith(".npy") and (stated := _stated_bytes(file)) > entry.file_size:
                        raise OpconformError(
                            f"{path}: the header of {entry.filename} states {stated:,} bytes of data, and the whole"
                            f" entry has {entry.file_size:,}. {how}"
                        )
        with np.load(path) as arrays:
            return {name: np.asarray(arrays[name]) for name in arrays}
    except (OSError, ValueError, EOFError, zipfile.BadZipFile) as error:
        raise OpconformError(f"{path}: not an .npz of numeric arrays ({error}). {how}") from None
