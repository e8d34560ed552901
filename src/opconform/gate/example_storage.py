"""An entry's example as a baseline stores it: in the file if it is short, and else compressed beside it."""

import contextlib
import gzip
import hashlib
import json
import math
import os
import zlib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import AfterValidator, Field, NonNegativeInt

from opconform import dtypes, literals
from opconform.errors import OpconformError
from opconform.gate.base_model import Strict
from opconform.results.compression import LARGE, compressed
from opconform.results.example_records import Example, SavedGraph, Tensor
from opconform.results.examples import array_of
from opconform.results.record import Scalar
from opconform.results.store import replace_file

_MOST_LISTED = 64
_MOST_EXCEPTIONS = 16
_MOST_ELEMENTS = 2**28
_MOST_BYTES = 2**30
_SUFFIX = ".json.gz"

Dtype = Annotated[str, AfterValidator(dtypes.canonical)]


class WrittenTensor(Strict):
    """Either every element is in `data`, or all are `fill` but those in `data`, whose positions are in `at`."""

    name: str
    dtype: Dtype
    shape: list[NonNegativeInt]
    delivery: Literal["fed", "weight", "static"] = "fed"
    fill: Scalar | None = None
    at: list[NonNegativeInt] = []
    data: list[Scalar] = []


class WrittenExample(Strict):
    opset: int | None = None
    types: dict[str, Dtype] = Field(min_length=1)
    attributes: dict[str, Any] = {}
    inputs: list[WrittenTensor | None] = []
    outputs: list[Dtype | None]
    expected: list[WrittenTensor] = []
    """Only where a written case or a vector states it."""
    rules: list[str] = []
    graph: SavedGraph | None = None


def essentials(example: Example) -> Example:
    """What a replay needs, and nothing that varies with the seed or with the backend's answer."""

    def without_excerpt(tensor: Tensor | None) -> Tensor | None:
        return tensor.model_copy(update={"at": [], "data": []}) if tensor and tensor.compressed else tensor

    kept = ("opset", "types", "attributes", "output_dtypes", "rules", "stated", "pack", "position", "earlier", "graph")
    return Example(
        **{name: getattr(example, name) for name in kept},
        case="",
        inputs=[*map(without_excerpt, example.inputs)],
        expected=example.expected if example.stated else None,
        actual=None,
        same_program=example.same_program,
    )


def digest(example: Example) -> str:
    """A hash of an example's essentials, however its numbers are spelt. Raises ValueError if a tensor is malformed."""
    # Without defaults, a field that a later release adds changes no digest.
    settings = example.model_dump(mode="json", exclude={"inputs", "expected", "rules"}, exclude_defaults=True)
    hasher = hashlib.sha256(json.dumps(settings, sort_keys=True).encode())
    for x in (*example.inputs, *(example.expected or ())):
        hasher.update(repr(x and (x.dtype, x.shape, x.delivery or "fed")).encode())
        hasher.update(array_of(x).tobytes() if x else b"")
    return hasher.hexdigest()[:16]


def written(example: Example) -> WrittenExample | None:
    """The example as it is written inline in the baseline. None if it is too long, or needs more than that form has."""
    short = WrittenExample(
        opset=example.opset,
        types=example.types,
        attributes=example.attributes,
        inputs=[_written_tensor(x) if x else None for x in example.inputs],
        outputs=example.output_dtypes,
        expected=[*filter(None, map(_written_tensor, example.expected or ()))],
        rules=example.rules,
        graph=example.graph,
    )
    return short if digest(read_written(short)) == digest(example) else None


def _written_tensor(tensor: Tensor) -> WrittenTensor | None:
    """None if it is too long to read."""
    outline = {"name": tensor.name, "dtype": tensor.dtype, "shape": tensor.shape, "delivery": tensor.delivery}
    flat = array_of(tensor).ravel()
    if flat.size > _MOST_EXCEPTIONS:
        bits = flat.view(f"u{flat.itemsize}")
        _, first, counts = np.unique(bits, return_index=True, return_counts=True)
        commonest = first[counts.argmax()]
        at = np.flatnonzero(bits != bits[commonest])
        if at.size <= min(_MOST_EXCEPTIONS, flat.size // 4):
            fill, *data = literals.to_scalars(flat[[commonest, *at]])
            sparse = WrittenTensor.model_validate({**outline, "fill": fill, "at": at.tolist(), "data": data})
            # A NaN's sign and payload do not survive being written out.
            if array_of(_tensor(sparse)).tobytes() == flat.tobytes():
                return sparse
    if flat.size > _MOST_LISTED:
        return None
    return WrittenTensor.model_validate({**outline, "data": tensor.data})


def read_written(example: WrittenExample) -> Example:
    """Raises ValueError if a tensor is malformed."""
    return Example(
        case="",
        opset=example.opset,
        types=example.types,
        attributes=example.attributes,
        inputs=[_tensor(x) if x else None for x in example.inputs],
        output_dtypes=example.outputs,
        rules=example.rules,
        expected=[*map(_tensor, example.expected)] if example.expected else None,
        stated=bool(example.expected),
        graph=example.graph,
        actual=None,
    )


def _tensor(x: WrittenTensor) -> Tensor:
    size = math.prod(x.shape)
    tensor = Tensor(name=x.name, dtype=x.dtype, shape=x.shape, delivery=x.delivery, data=x.data)
    if x.fill is None:
        if len(x.data) != size:
            raise ValueError(f"{x.name} has {len(x.data)} elements, and its shape takes {size}")
        return tensor
    if size > _MOST_ELEMENTS:
        raise ValueError(f"{x.name} is over the limit of {_MOST_ELEMENTS:,} elements")
    if len(x.at) != len(x.data) or any(position >= size for position in x.at):
        raise ValueError(f"`at` must give a position in {x.name} for each element of `data`")
    array = np.repeat(literals.from_scalars([x.fill], [1], x.dtype), size)
    array[x.at] = literals.from_scalars(x.data, [len(x.data)], x.dtype)
    if size <= LARGE:
        return tensor.model_copy(update={"data": literals.to_scalars(array)})
    return tensor.model_copy(update={"data": [], "at": [], "compressed": compressed(array.tobytes())})


def file_name(baseline: Path, example_digest: str) -> str:
    """Relative to the baseline's folder. Each baseline has a subfolder, so that no update removes another's files."""
    return f"{baseline.resolve().name}.examples/{example_digest}{_SUFFIX}"


def _inside(baseline: Path, name: str) -> Path:
    """A baseline may come from anyone, and must not choose what is read, written or removed."""
    folder = baseline.resolve().parent
    path = Path(os.path.realpath(folder / name))
    if not path.is_relative_to(folder):
        raise ValueError(f"{name} leads outside the baseline's folder")
    return path


def read_file(baseline: Path, name: str) -> Example:
    """Raises ValueError unless the file holds an example."""
    path = _inside(baseline, name)
    if not path.is_file():
        raise ValueError(f"there is no file {name}, which has to be kept beside the baseline")
    try:
        with gzip.open(path) as file:
            return Example.model_validate_json(file.read(_MOST_BYTES))
    except (OSError, EOFError, zlib.error, ValueError):
        raise ValueError(f"{name} is damaged, or holds no example") from None


def _is_as_written(baseline: Path, name: str) -> bool:
    try:
        return name == file_name(baseline, digest(read_file(baseline, name)))
    except (ValueError, LookupError):
        return False


def write_files(baseline: Path, examples: Mapping[str, Example]) -> None:
    for name, example in examples.items():
        try:
            path = _inside(baseline, name)
        except ValueError as error:
            raise OpconformError(f"{baseline}: {error}. Replace the link with a folder.") from None
        if not path.exists():
            replace_file(path, gzip.compress(example.model_dump_json().encode(), mtime=0))
        elif not _is_as_written(baseline, name):
            raise OpconformError(f"{path}: this is not the example that belongs there. Move it away.")


def remove_files(baseline: Path, names: Collection[str]) -> None:
    """Removes the named files, but only those that an update of this baseline wrote and nobody has changed."""
    for name in names:
        path = baseline.resolve().parent / name
        if _is_as_written(baseline, name):
            path.unlink()
            with contextlib.suppress(OSError):
                path.parent.rmdir()
