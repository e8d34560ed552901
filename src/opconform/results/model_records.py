"""What results.json says of a user's model."""

from typing import Literal

from pydantic import Field

from opconform.judge.verdict import Verdict
from opconform.results.record import Record, Scalar


class ModelNode(Record):
    name: str
    onnx_op: str
    op: str | None = Field(description="Null if no backend was judged on the node.")
    note: str = Field(default="", description="Why it was not tested, or how its shapes were scaled down.")
    computes: bool = Field(default=True, description="False for a Constant.")
    unjudged: dict[str, str] = Field(default={}, description="The backends that it was not judged on, each with why.")


class OutputError(Record):
    name: str
    error: Scalar = Field(description="The largest absolute error, against the built-in kernels.")
    allowed: Scalar = Field(description="How far rounding can take that element.")
    largest: Scalar = Field(description="The largest finite magnitude in the right answer.")
    elements: int
    beyond: int = Field(description="How many elements are further off than rounding can take them.")


class FaultyPart(Record):
    """The fewest nodes that fail when they are fed the right activations."""

    nodes: list[str]
    ops: list[str] = Field(description="Their ONNX op types.")
    verdict: Verdict
    passes: list[str] = Field(default=[], description="The optimiser's pass that is to blame, if one was found.")
    finding: str | None = Field(description="Its id. Null for one node that fails by itself, whose op has the finding.")


class LowerPrecision(Record):
    """The backend's settings have it compute float32 in fewer bits, and that changes the outputs."""

    dtypes: list[str]
    cure: str = Field(description="The options that stop it.")
    cured: list[OutputError] = Field(description="The outputs with those options.")
    is_cured: bool = Field(default=False, description="Whether those are right.")


class GrowthPoint(Record):
    node: str
    position: int = Field(description="How many nodes have run by then.")
    error: float = Field(description="The largest error in the node's output, over its largest magnitude.")
    allowed: float = Field(description="The same for what rounding can do.")


class ModelRun(Record):
    """The whole model on one backend."""

    backend: str
    verdict: Verdict = Field(description="On the model's own outputs.")
    reason: str = Field(default="", description="Why it was not judged, or the backend's error.")
    settings: dict[str, str] = Field(default={}, description="The backend's settings that were in force.")
    outputs: list[OutputError] = Field(default=[], description="The one that is furthest past its bound comes first.")
    parts: list[FaultyPart] = []
    further_parts: int = Field(default=0, description="How many more stretches of it fail, and were not cut down.")
    precision: LowerPrecision | None = None
    adds_up: bool = Field(default=False, description="No part is wrong, and small errors add up.")
    growth: list[GrowthPoint] = Field(default=[], description="Along the graph, if the outputs are off.")


class ModelAudit(Record):
    path: str
    dims: dict[str, int] = Field(description="The values given to symbolic axes.")
    inputs: str | None = Field(default=None, description="The file of --inputs. Null if they were made up.")
    nodes: list[ModelNode] = Field(description="Every node, in graph order.")
    first_divergence: dict[str, str] = Field(
        default={}, description="By backend: the first node that fails by itself on the tensors that it really gets."
    )
    runs: list[ModelRun] = []


class NodeOutcome(Record):
    """One way in which a unit of work met a model's node."""

    backend: str
    node: str
    way: Literal["in the model", "real inputs", "edge values"]
    reason: str = Field(default="", description="Why it was not judged that way, if it was not.")
    is_declined: bool = False
