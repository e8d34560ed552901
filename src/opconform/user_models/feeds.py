"""The values of a model's inputs: the user's own, or made up to fit."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import numpy as np
import onnx
import onnx.helper
import onnx.shape_inference

from opconform import dtypes
from opconform.dtypes import Array
from opconform.errors import OpconformError, suggest
from opconform.onnx_graph.types import DTYPE_OF
from opconform.user_models.files import read_arrays

# An axis with no given length is 1 if it comes first, as a batch does, and else this.
_DEFAULT_LENGTH = 32
_MOST_ELEMENTS = 2**28
_LIKELY_RANKS = (2, 3, 4, 1, 5)
# Their output holds the values of their first input.
_KEEP_VALUES = ("Cast", "Identity", "Reshape", "Flatten", "Squeeze", "Unsqueeze")


def _ports(graph: onnx.GraphProto, given: Collection[str] = ()) -> list[onnx.ValueInfoProto]:
    constants = {tensor.name for tensor in graph.initializer}
    return [info for info in graph.input if info.name not in constants or info.name in given]


def _axes(info: onnx.ValueInfoProto) -> list[int | str]:
    dims = enumerate(info.type.tensor_type.shape.dim)
    return [
        d.dim_value if d.HasField("dim_value") and d.dim_value >= 0 else d.dim_param or f"{info.name}:{i}"
        for i, d in dims
    ]


def _likely_shapes(graph: onnx.GraphProto, name: str) -> Iterator[list[int]]:
    """Plain ones, and then those with a length of one of the first weights."""
    lengths = list(dict.fromkeys(n for tensor in graph.initializer[:8] for n in tensor.dims))
    beside = {each for node in graph.node if name in node.input for each in node.input}
    lengths = [*(n for tensor in graph.initializer if tensor.name in beside for n in tensor.dims), *lengths]
    for rank in _LIKELY_RANKS:
        plain = [1, *[_DEFAULT_LENGTH] * (rank - 1)] if rank > 1 else [_DEFAULT_LENGTH]
        yield plain
        for length in dict.fromkeys(lengths):
            yield from ([*plain[:axis], length, *plain[axis + 1 :]] for axis in {rank - 1, min(1, rank - 1)})


def _fitting_shape(model: onnx.ModelProto, name: str, path: Path) -> list[int]:
    """For an input of unknown rank: the first shape that ONNX's shape inference accepts."""
    graph = model.graph
    outline = onnx.ModelProto(ir_version=model.ir_version, opset_import=model.opset_import, functions=model.functions)
    outline.graph.node.extend(graph.node)
    outline.graph.input.extend(_ports(graph))
    outline.graph.output.extend(graph.output)
    for tensor in graph.initializer:
        if np.prod(tensor.dims) <= _DEFAULT_LENGTH:
            outline.graph.initializer.append(tensor)
        else:
            outline.graph.input.append(onnx.helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims))
    own = next(info for info in outline.graph.input if info.name == name).type.tensor_type
    for shape in _likely_shapes(graph, name):
        own.shape.CopyFrom(onnx.TensorShapeProto(dim=[{"dim_value": length} for length in shape]))
        try:
            onnx.shape_inference.infer_shapes(outline, strict_mode=True)
        except onnx.shape_inference.InferenceError:
            continue
        return shape
    raise OpconformError(f"{path}: the input {name} has an unknown rank, and no plain shape fits it. Give --inputs.")


def _table_rows(graph: onnx.GraphProto, name: str) -> int | None:
    """The rows of the shortest constant table that the input picks rows from, as token ids do."""
    tables = {tensor.name: tensor.dims[0] for tensor in graph.initializer if len(tensor.dims) > 1}
    aliases, rows = {name}, []
    for node in graph.node:
        if node.op_type in _KEEP_VALUES and node.input[0] in aliases:
            aliases.add(node.output[0])
        elif node.op_type == "Gather" and node.input[0] in tables and node.input[-1] in aliases:
            is_by_row = not any(attribute.i for attribute in node.attribute)
            rows.append(tables[node.input[0]] if is_by_row else 1)
    return min(rows, default=None)


def _plausible(rng: np.random.Generator, graph: onnx.GraphProto, name: str, shape: list[int], dtype: str) -> Array:
    if dtypes.is_float(dtype):
        return rng.standard_normal(shape)
    if dtype == "bool":
        return np.asarray(rng.random(shape) < 0.8)
    if rows := _table_rows(graph, name):
        return rng.integers(min(rows, dtypes.integer_range(dtype)[1]), size=shape)
    if dtypes.width(dtype) == 8 and len(shape) > 2:
        # An image, or its codes.
        return rng.integers(*dtypes.integer_range(dtype), shape, endpoint=True)
    # 0 and 1 are valid as ids, as masks and as indices. As a mask, these have padding only at the end.
    places = np.arange(shape[-1]) if shape else np.zeros(())
    return np.broadcast_to(places < 0.9 * places.size, shape)


def made_up(model: onnx.ModelProto, given: Mapping[str, int], path: Path) -> tuple[dict[str, Array], dict[str, int]]:
    """Inputs, and the length taken for each symbolic axis."""
    dims: dict[str, int] = {}
    axes: dict[str, list[int | str]] = {}
    ports = [info for info in _ports(model.graph) if info.type.tensor_type.elem_type in DTYPE_OF]
    for info in ports:
        axes[info.name] = _axes(info)
        defaults = [_DEFAULT_LENGTH if position else 1 for position in range(len(axes[info.name]))]
        if not info.type.tensor_type.HasField("shape"):
            defaults = _fitting_shape(model, info.name, path)
            axes[info.name] = [f"{info.name}:{position}" for position in range(len(defaults))]
        for axis, default in zip(axes[info.name], defaults, strict=True):
            if isinstance(axis, str):
                dims.setdefault(axis, given.get(axis, default))
    for name in given.keys() - dims.keys():
        raise OpconformError(f"--dim {name}: the model's inputs have no such axis. {suggest(name, dims)}")
    rng, feeds = np.random.default_rng(0), {}
    for info in ports:
        shape = [dims[axis] if isinstance(axis, str) else axis for axis in axes[info.name]]
        if np.prod(shape, dtype=float) > _MOST_ELEMENTS:
            raise OpconformError(f"--dim: the input {info.name} would be {shape}, over {_MOST_ELEMENTS:,} elements.")
        dtype = DTYPE_OF[info.type.tensor_type.elem_type]
        feeds[info.name] = np.array(dtypes.round_to(_plausible(rng, model.graph, info.name, shape, dtype), dtype))
    return feeds, dims


def from_file(graph: onnx.GraphProto, path: Path) -> tuple[dict[str, Array], dict[str, int]]:
    arrays = read_arrays(path)
    feeds: dict[str, Array] = {}
    dims: dict[str, int] = {}
    for info in _ports(graph, arrays):
        if info.name not in arrays:
            raise OpconformError(f"{path}: no array for the input {info.name!r}. It has: {', '.join(arrays)}.")
        array, axes = arrays[info.name], _axes(info)
        dtype = DTYPE_OF.get(info.type.tensor_type.elem_type)
        fixed = all(isinstance(axis, str) or axis == length for axis, length in zip(axes, array.shape, strict=False))
        if info.type.tensor_type.HasField("shape") and (len(axes) != array.ndim or not fixed):
            raise OpconformError(f"{path}: {info.name} has shape {list(array.shape)}, and the model takes {axes}.")
        if dtype is None or array.dtype.kind not in "biuf":
            raise OpconformError(f"{path}: {info.name} is {array.dtype}. Only tensors of numbers are covered.")
        feeds[info.name] = dtypes.round_to(array, dtype)
        # NumPy's default float64 may be rounded for a float32 input, but an integer input must keep its values.
        if not dtypes.is_float(dtype) and not np.array_equal(feeds[info.name], array):
            raise OpconformError(f"{path}: {info.name} has values that {dtype} cannot hold. Save it as {dtype}.")
        dims |= {axis: length for axis, length in zip(axes, array.shape, strict=False) if isinstance(axis, str)}
    return feeds, dims
