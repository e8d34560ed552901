"""What the rest of opconform sees of a live backend: what it says of itself, and its reply to each run."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import pydantic

from opconform.backends.choice import BackendChoice
from opconform.backends.history import HistoryEntry
from opconform.backends.requests import CasePack
from opconform.cases.case import Case
from opconform.cases.graph import TypedGraph
from opconform.dtypes import Array
from opconform.judge.verdict import DEADLY, Stage, Terms
from opconform.onnx_graph.lower import has_onnx_form
from opconform.spec.spec import HOME, Spec

START_SECONDS = 120

ReplyKind = Literal["outputs", "refused", "unsupported", "fault", "invalid-output", "crash", "timeout"]


class BackendLost(Exception):
    """The backend cannot start, or fails on everything."""


@dataclass(frozen=True)
class Reply:
    """What came of one run."""

    kind: ReplyKind
    outputs: Sequence[Array] = ()
    message: str = ""
    whole_dtype: bool = False
    """For `unsupported`: so is every case of this op, opset and dtypes."""
    culprits: Sequence[int] = ()
    restart: bool = False
    """The worker asks to be replaced, as after an error that leaves its device unusable."""
    killed: bool = False
    """For `crash`: by SIGKILL."""
    history_entry: HistoryEntry | None = None
    traceback: str = ""
    """For `fault`."""
    stage: Stage | None = None
    """At which it failed."""
    source: Sequence[Array] | None = None
    """From a route: the outputs of the source framework itself."""
    parts: Sequence["Reply"] = ()
    """For a pack, in the place of `outputs`: a reply for each case, which may be a refusal."""
    checks: Sequence["Reply"] = ()
    """Of further calls, under the rules on buffers: those that did not give the same outputs."""
    check: str = ""
    """For one of those, or for a death in such a call: the rule."""
    is_broken: bool = False
    """For a refusal among those: the worker saw the rule broken, and the message says how."""

    @property
    def ends_worker(self) -> bool:
        return self.restart or self.kind in DEADLY

    def has_same_bits(self, other: "Reply") -> bool:
        return [x.tobytes() for x in self.outputs] == [x.tobytes() for x in other.outputs]


@dataclass(frozen=True)
class ConvertedModel:
    """A converter's ONNX output, and a case's inputs by its names for them."""

    model: bytes
    inputs: Mapping[str, Array]


class Hello(pydantic.BaseModel):
    """What a backend says of itself."""

    model_config = pydantic.ConfigDict(frozen=True, coerce_numbers_to_str=True)

    protocol: Literal[1]
    version: str
    takes: Literal["calls", "onnx"] = "calls"
    standard: str = HOME
    runtime: str = ""
    pack: pydantic.PositiveInt = 1
    pack_scripts: bool = False
    script_errors: bool = False
    liberties: list[str] = []
    ops: list[str] | None = None
    details: dict[str, str] = {}
    graphs: float = pydantic.Field(default=0, ge=0, le=1)
    passes: list[str] = []
    rewriter: bool = False
    model_details: dict[str, str] = {}
    lower_precisions: dict[Literal["bfloat16", "float16", "tf32", "int8"], str] = {}
    converter: bool = False
    runs_on: str = ""
    compile_cost: pydantic.PositiveInt = 1
    kernels: bool = False
    forks: bool = False
    checks: list[str] = []


class Session(ABC):
    def __init__(self, choice: BackendChoice) -> None:
        self.choice = choice
        self.command: list[str] = []
        self.timeout = 0.0
        self.deaths: list[str] = []
        """How each worker died or hung, whatever it was being asked, since this list was last cleared."""

    @property
    @abstractmethod
    def hello(self) -> Hello:
        """Waits for the backend to start. Raises BackendLost."""

    @abstractmethod
    def run(self, packs: Sequence[CasePack]) -> Iterator[Reply]:
        """One reply for each run of each pack, in order. It stops early after one that ends the worker."""

    @abstractmethod
    def script(self, cases: Sequence[Case], may_run: bool = False, check: str = "") -> tuple[str, str] | None:
        """The language and source of a function that runs a case, or a pack, in the backend's own API."""

    def without_runtime(self, case: Case) -> Reply | ConvertedModel | None:
        """From a converter: what the converted program gives on something other than its runtime, or the program."""
        return None

    def kernel_dtype(self, case: Case) -> str | None:
        """The dtype of the kernel that runs the case, if the backend says that it is another than the case's."""
        return None

    @abstractmethod
    def close(self) -> None: ...

    def restart(self) -> None:
        """Makes the next run the first that its worker sees."""
        self.close()

    def with_dirty_memory(self) -> AbstractContextManager[None]:
        """Runs inside this block go to a fresh worker, in which memory that was never written is not zeros."""
        return nullcontext()

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.hello.standard, frozenset(self.hello.liberties), self.hello.runtime)

    @property
    def takes_models(self) -> bool:
        return self.hello.takes == "onnx" and self.hello.graphs > 0

    def has_op(self, spec: Spec) -> bool:
        hello = self.hello
        if spec.pattern:
            return hello.graphs > 0
        if hello.ops is not None and spec.op not in hello.ops:
            return False
        if hello.takes == "onnx":
            return "onnx" in spec.bindings
        return hello.ops is not None or hello.standard == HOME or hello.standard in spec.bindings

    def can_run(self, case: Case) -> bool:
        """Whether the case means anything to this backend."""
        if case.node.model:
            listed = self.hello.ops
            return self.takes_models and (
                listed is None or self.hello.rewriter or set(case.node.model.ops) <= {*listed}
            )
        if case.node.graph:
            return self._can_run_graph(case.node.graph)
        if self.hello.rewriter:
            return False
        return self.hello.takes == "onnx" or not case.node.spec.is_legacy(case.node.opset)

    def _can_run_graph(self, typed: TypedGraph) -> bool:
        if typed.position >= self.hello.graphs:
            return False
        if self.hello.takes == "onnx":
            has_ops = self.hello.rewriter or all(self.has_op(node.spec) for node in typed.nodes)
            return has_ops and has_onnx_form(typed)
        # The frameworks' bindings take a shape or an axis as plain numbers.
        return all(map(typed.graph.is_constant, typed.shape_like)) and all(
            self.has_op(node.spec) and not node.spec.is_legacy(node.opset) for node in typed.nodes
        )

    def run_alone(self, case: Case) -> Reply:
        (reply,) = self.run([[[case]]])
        return reply
