"""The part of results.json that holds cases and their answers."""

import math
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from opconform.judge.verdict import Verdict
from opconform.results.record import Record, Scalar


class Tensor(Record):
    name: str
    dtype: str
    shape: list[int]
    data: list[Scalar] = Field(description="Every element in row-major order, or of a large tensor those in `at`.")
    delivery: Literal["fed", "weight", "static"] | None = Field(default=None, description="For an input.")
    at: list[int] | None = Field(default=None, description="For a large tensor, the row-major positions of `data`.")
    compressed: str | None = Field(
        default=None,
        description="For a large tensor that a replay needs: all its bytes, little-endian, through zlib and base64.",
    )

    @property
    def size(self) -> int:
        return math.prod(self.shape)


class Answer(Record):
    """What a backend gave for an example."""

    verdict: Verdict
    outputs: list[Tensor] | None = Field(
        default=None, description="Null if it gave none, or too many elements to keep."
    )
    message: str = ""


def _strict_json(attributes: dict[str, Any]) -> dict[str, Any]:
    """An infinite or NaN attribute would otherwise be saved as null."""

    def spelt(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [spelt(item) for item in value]
        return str(value) if isinstance(value, float) and not math.isfinite(value) else value

    return {name: spelt(value) for name, value in attributes.items()}


Attributes = Annotated[dict[str, Any], AfterValidator(_strict_json)]
TensorName = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]


class SavedNode(Record):
    op: str
    onnx_op: str | None = None
    inputs: list[TensorName | None]
    outputs: list[TensorName | None]
    attributes: Attributes = {}


class SavedGraph(Record):
    """The nodes of a graph case. Its inputs and constants are the case's inputs, by name."""

    nodes: list[SavedNode] = Field(min_length=1)
    outputs: list[TensorName]
    declared: Literal["inputs", "all", "symbolic", "unknown"] = Field(
        default="inputs", description="The lengths that an ONNX model of it states."
    )
    constant_nodes: bool = Field(default=False, description="That model has Constant nodes, and no initializers.")


class SavedCase(Record):
    """One case, whole, so that it can be run again."""

    case: str = Field(description="Its name, or that of the case that it was shrunk from.")
    opset: int | None
    types: dict[str, str]
    attributes: Attributes = Field(description="Those that the case sets.")
    inputs: list[Tensor | None]
    output_dtypes: list[str | None]
    graph: SavedGraph | None = Field(default=None, description="Null for a single op.")


class EarlierCall(Record):
    """What a fresh worker has to run before an example fails."""

    op: str
    cases: list[SavedCase] = Field(min_length=1, description="One case, or those of a pack.")
    times: int = Field(default=1, ge=1, le=10_000, description="How many times in a row it is made.")
    same_program: bool = Field(default=False, description="It reuses what was compiled for the call before it.")


class SavedModel(Record):
    """A user's model, or the part that was cut from it. One of over 16 MiB is not kept, and has only the defaults."""

    onnx: str = Field(default="", description="Serialised, through zlib and base64.")
    size: int = Field(default=0, ge=0, description="Its bytes before that.")
    feeds: list[str] = Field(default=[], description="Its names for the example's fed inputs.")
    ops: list[str] = []
    disabled: list[str] = Field(default=[], description="The lower precisions that were switched off.")
    allowed: list[Tensor] = Field(default=[], description="How far rounding can take each element of each output.")
    is_drift: bool = Field(default=False, description="No part is wrong, so a finite answer is at worst `imprecise`.")


class Example(SavedCase):
    """The case that shows a finding, with its answers and whatever else it needs in order to fail."""

    expected: list[Tensor] | None = Field(description="Null where a refusal is expected.")
    stated: bool = Field(
        default=False, description="`expected` comes from a written case or a vector, not from the kernel."
    )
    rules: list[str] = Field(default=[], description="Those that are in play where it fails, the base rule apart.")
    actual: list[Tensor] | None = Field(description="Null if the backend gave no outputs.")
    message: str = Field(default="", description="The backend's error, or how it died.")
    output: int = Field(default=0, description="Which of `expected` and `actual` differs.")
    elements: list[int] = Field(default=[], description="The row-major positions that differ, or the first of many.")
    differing: int = Field(default=0, description="How many elements differ.")
    others: dict[str, Answer] = Field(default={}, description="What the run's other backends gave.")
    pack: list[SavedCase] = Field(default=[], description="The other cases of the model, if it passes by itself.")
    position: int = Field(default=0, ge=0, description="How many of `pack` come before it in the model.")
    earlier: list[EarlierCall] = Field(default=[], description="In order, if it passes as a worker's first call.")
    same_program: bool = Field(default=False, description="It reuses what was compiled for the last of `earlier`.")
    model: SavedModel | None = Field(default=None, description="For the op `whole-model`. `graph` is then only shown.")
