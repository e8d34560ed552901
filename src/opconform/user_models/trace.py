"""Every tensor of one run of a model on the built-in kernels. They are on disk, for any job process to read."""

import math
import pickle
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
import onnx

from opconform import dtypes
from opconform.errors import OpconformError
from opconform.user_models.values import Value, is_stand_in, ones

_TENSORS, _INDEX = "tensors", "index"


@dataclass(frozen=True)
class Stored:
    dtype: str
    shape: tuple[int, ...]
    offset: int | None
    """None for a stand-in."""
    constant: bool
    real: bool

    @property
    def size(self) -> int:
        return math.prod(self.shape)


@dataclass(frozen=True)
class Visit:
    """A node, the first time that it is met."""

    name: str
    onnx_op: str
    computes: bool
    is_real: bool
    """These inputs reach it, and the tensors that it gets are known."""
    note: str = ""
    """Why nothing covers it, if nothing does."""
    op: str | None = None
    """The spec that covers it. The fields below are for such a node."""
    dtype: str = ""
    node: onnx.NodeProto | None = None
    inputs: Mapping[str, str] = field(default_factory=dict)
    """For each tensor that it takes, its key in the trace."""
    output_shapes: tuple[tuple[int, ...], ...] = ()
    likeness: Hashable = None
    """Equal for nodes that differ only in their weights."""
    is_constant: bool = False
    shape_like: tuple[str, ...] = ()
    """The tensors that it takes as shapes, axes or scales, and those that it gives and that hold no floats."""


@dataclass
class Trace(Mapping[str, Value]):
    """A tensor of the top graph has its own name as its key."""

    folder: Path
    model: onnx.ModelProto
    """Flattened, and without its initializers."""
    dims: dict[str, int]
    feeds: tuple[str, ...]
    visits: dict[str, Visit] = field(default_factory=dict)
    """By name, in graph order."""
    stored: dict[str, Stored] = field(default_factory=dict)
    obstacle: str = ""
    """Why no backend can be asked to run the whole model, if none can."""

    def __getitem__(self, key: str) -> Value:
        each = self.stored[key]
        if each.offset is None:
            return Value(ones(each.shape, each.dtype), each.constant, each.real)
        dtype = np.dtype(dtypes.NUMPY[each.dtype])
        data = np.fromfile(self.folder / _TENSORS, np.uint8, each.size * dtype.itemsize, offset=each.offset)
        return Value(data.view(dtype).reshape(each.shape), each.constant, each.real)

    def __contains__(self, key: object) -> bool:
        return key in self.stored

    def __iter__(self) -> Iterator[str]:
        return iter(self.stored)

    def __len__(self) -> int:
        return len(self.stored)

    @cached_property
    def shape_arithmetic(self) -> frozenset[str]:
        """The nodes that work out shapes, axes or scales from constants."""
        tensors: set[str] = set()
        nodes: set[str] = set()
        for visit in reversed(self.visits.values()):
            tensors.update(visit.shape_like)
            if visit.node and visit.is_constant and not tensors.isdisjoint(visit.node.output):
                nodes.add(visit.name)
                tensors.update(visit.inputs)
        return frozenset(nodes)

    def is_known(self, key: str) -> bool:
        return key in self.stored and self.stored[key].real

    def add(self, key: str, value: Value) -> None:
        """Only tensors of numbers are kept."""
        if not value.is_tensor:
            return
        x, offset = value.array, None
        if value.real or not is_stand_in(x):
            try:
                with (self.folder / _TENSORS).open("ab") as file:
                    offset = file.tell()
                    file.write(np.ascontiguousarray(x).reshape(-1).view(np.uint8).data)
            except OSError as error:
                raise OpconformError(
                    f"{self.folder}: the model's activations cannot be written: {error.strerror}."
                    " Point TMPDIR at a folder with more room, or use smaller inputs."
                ) from None
        self.stored[key] = Stored(dtypes.NAME_OF[x.dtype], x.shape, offset, value.constant, value.real)

    def save(self) -> None:
        (self.folder / _INDEX).write_bytes(pickle.dumps(self))


def open_trace(folder: Path) -> Trace:
    """The folder is a temporary one that this run has made, and only its user can write to it."""
    trace: Trace = pickle.loads((folder / _INDEX).read_bytes())
    return trace
