"""results.json, format 2. Every report is rendered from this alone."""

from typing import Literal

from pydantic import Field

from opconform.judge.verdict import Stage, Symptom, Verdict
from opconform.results.example_records import Example
from opconform.results.model_records import ModelAudit, ModelRun, NodeOutcome
from opconform.results.record import Record, Scalar

FORMAT = 2

ChangeKind = Literal["new", "changed", "spread", "lost", "unjudged", "fixed", "narrowed", "gained", "unseen", "known"]

Impact = Literal["ordinary", "edge"]
Blame = Literal["converter", "runtime"]


class Condition(Record):
    """Something without which an example's failure vanished."""

    kind: Literal[
        "opset",
        "type",
        "attribute",
        "input",
        "outputs",
        "rank",
        "length",
        "values",
        "other-cases",
        "nodes",
        "declared",
        "pass",
    ] = Field(
        description="`input` is about whether one is absent, fed or a weight. `other-cases`: a pack or earlier calls."
        " The last three are for graphs: the ops, the lengths that the model states, and a pass that must be on."
    )
    subject: str = Field(default="", description="The input, attribute or type variable.")
    name: str = Field(default="", description="A word for ids. Empty where the example has the plainest setting.")
    passes: list[str] = Field(default=[], description="The settings with which the example passes.")
    axis: int | None = Field(default=None, description="For a length, from the back. Null for all the elements.")
    above: float | None = Field(default=None, description="A length, rank or magnitude with which it passes.")
    says: str


class Signature(Record):
    """What changing one thing at a time showed of an example."""

    symptom: Symptom
    message: str = Field(default="", description="The words of a refusal without their details, or a crash site.")
    rules: list[str] = Field(default=[], description="Those that every failing experiment met.")
    dtypes: list[str] = Field(description="The example fails in these.")
    passing_dtypes: list[str] = Field(default=[], description="The example passes in these.")
    conditions: list[Condition] = []
    complete: bool = Field(description="False if the experiments ran out of budget, or none could be run.")


class Explanation(Record):
    """A mistake that predicts what the backend really gave."""

    name: str
    title: str


class GraphFacts(Record):
    """What experiments showed of a graph's finding."""

    ops: list[str] = Field(description="The ONNX op types of the example's nodes, or our names where ONNX has none.")
    passes: list[str] = Field(default=[], description="Switching these off cures it. The first is the one to blame.")
    cured_unoptimised: bool | None = Field(
        default=None, description="Whether it passes with the optimiser off. Null if that cannot be switched off."
    )


class RouteFacts(Record):
    """Where on a converter's route a finding lies."""

    stage: Stage | None = Field(description="The step that fails. A wrong answer's is `run`.")
    blame: Blame | None = Field(default=None, description="Null if no experiment could tell.")
    onnx_ops: list[str] = Field(default=[], description="The op types that a converter to ONNX makes of the example.")
    relies_on: list[str] = Field(default=[], description="Rules that their answer needs, and ONNX does not promise.")


class Finding(Record):
    """The failing cases of one op that one signature explains."""

    id: str = Field(description="The same across seeds, runs and backend versions.")
    backend: str
    op: str
    rule: str
    verdict: Verdict
    symptom: Symptom
    dtypes: list[str]
    passing_dtypes: list[str] = Field(default=[], description="The example passes in these, and no case fails.")
    opsets: list[int] = []
    cases: int
    conditions: list[str] = Field(default=[], description="What experiments showed it to need, in words.")
    signature: Signature | None = Field(default=None, description="Null in results of format 1.")
    impact: Impact | None = Field(
        default=None,
        description="`ordinary` if everyday values, shapes and dtypes show it. Null in results of format 1.",
    )
    explanation: Explanation | None = None
    graph: GraphFacts | None = Field(default=None, description="Null for a single op.")
    route: RouteFacts | None = Field(default=None, description="Null unless the backend is a converter.")
    cause: str = Field(default="", description="The id of its cause.")
    messages: list[str] = Field(default=[], description="The backend's distinct error messages, commonest first.")
    nodes: list[str] = Field(default=[], description="With --model or --vectors, the nodes or folders that fail.")
    on_model_inputs: bool | None = Field(
        default=None, description="With --model: whether it shows on the model's inputs, and not only on edge values."
    )
    flaky: bool = Field(default=False, description="The example did not give the same answer each time.")
    example: Example
    reproducer: str | None = Field(description="The script's path, from the results' folder.")
    script: str = Field(default="", description="The script's text.")


class Cause(Record):
    """The findings of one backend that one fault accounts for."""

    id: str = Field(description="The same across seeds.")
    backend: str
    title: str = Field(description="A sentence that says what was shown.")
    impact: Impact | None = Field(description="That of its first finding.")
    verdict: Verdict = Field(description="The worst of its findings.")
    blame: Blame | None = Field(default=None, description="On a converter's route: that of its findings.")
    findings: list[str] = Field(description="Their ids, in the order of the results.")


class Count(Record):
    backend: str
    op: str
    dtype: str
    verdicts: dict[Verdict, int]
    fingerprint: str = Field(default="", pattern="^[0-9a-f]*$", description="Equal where the cases are the very same.")
    kernel_dtype: str | None = Field(default=None, description="If the backend ran them on another dtype's kernel.")


class Replay(Record):
    """What came of running a baseline entry's example again."""

    backend: str
    op: str
    key: str = Field(description="A digest of the example, and of the failure that the entry records.")
    verdict: Verdict | None = Field(description="Null if it could not be run or judged.")
    signature: Signature | None = Field(default=None, description="Measured again, if it fails.")
    rules: list[str] = Field(default=[], description="Those that are in play where it fails.")
    retyped: Example | None = Field(default=None, description="If it passes, but still fails in another of its dtypes.")
    message: str = Field(default="", description="Why it was declined, or could not be run.")


class Recount(Record):
    """A baseline's own cases of one dtype, drawn and run again since more of this run's were declined or failed."""

    backend: str
    op: str
    dtype: str
    fingerprint: str
    ran: int
    declined: int
    failed: int


class Change(Record):
    """How one finding, or one op's support, stands against the baseline."""

    kind: ChangeKind
    backend: str
    op: str
    id: str | None
    verdict: Verdict
    words: str
    fails: bool = False

    def __str__(self) -> str:
        return f"{self.kind}: {self.op} on {self.backend}: {self.words}{f' [{self.id}]' if self.id else ''}"


class Gate(Record):
    """What `check` decided."""

    passed: bool
    summary: str
    obstacle: str = Field(default="", description="Why it could not decide, if it could not.")
    changes: list[Change] = Field(description="Those that fail come first.")


class Note(Record):
    """`unsupported`: a common reason for declining. `skipped`: cases not run, after repeated crashes.
    `fault`: a bug in opconform, an adapter or a user's reference. `lost`: a backend that could not go on.
    `unsteady`: a worker died or hung, and no finding stands for it.
    `single-op`: graphs that are `undecided`, since they fail where one of their nodes fails by itself.
    `source`: cases that are `undecided` on a route, since they fail in the source framework too."""

    kind: Literal["unsupported", "skipped", "fault", "lost", "unsteady", "single-op", "source"]
    backend: str | None
    op: str | None
    cases: int
    message: str
    traceback: str = Field(default="", description="Of a fault that was an exception.")
    in_reference: bool = Field(default=False, description="For a fault: it is in the reference of a user's own op.")


class BackendRun(Record):
    """How one backend of merged runs was run."""

    depth: str
    processor: str
    ops: int = Field(description="How many of the merged results' ops its runs had.")


class Backend(Record):
    name: str = Field(description="The label that counts and findings use.")
    version: str
    choice: str = Field(default="", description="As given to -b.")
    standard: str = ""
    options: dict[str, str] = {}
    liberties: list[str] = []
    digest: str = Field(default="", description="Of the files that -b names, for a backend of the user's own.")
    ops: list[str] | None = Field(default=None, description="For a module of functions: those that were taken as ops.")
    run: BackendRun | None = Field(default=None, description="Null unless several whole runs were merged.")


class RuleText(Record):
    says: str
    promised_by: list[str]
    basis: str = ""


class Op(Record):
    op: str
    family: str
    onnx_op: str | None
    summary: str
    composed: list[str] = Field(default=[], description="The standards whose binding is composed from other ops.")
    pages: dict[str, str] = Field(default={}, description="By standard, the address of its page for the op.")
    rules: dict[str, RuleText] = Field(default={}, description="The rules that findings name.")


class Interval(Record):
    low: Scalar
    high: Scalar
    verdict: Verdict
    inputs: int = Field(description="How many inputs from low to high have the verdict.")


NOT_FINITE_ULPS = 1e300
"""The error of an answer that does not pass, where it or the expected one is NaN or infinite."""


class Sweep(Record):
    """Every input of one dtype, through one op on one backend."""

    backend: str
    op: str
    dtype: str
    output_dtype: str
    inputs: int
    verdicts: dict[Verdict, int] = Field(description="Counted in elements.")
    worst_ulps: float = Field(description="1e300, here and in `curve`, where a NaN or an infinity does not pass.")
    worst_at: list[Scalar] = Field(description="One value for each operand. Empty if no result is off.")
    intervals: list[Interval] = Field(description="Of the first operand, rising.")
    curve: list[tuple[float, float]] = Field(description="(input, worst ULPs near it), by rising input.")


class Selection(Record):
    """What the run was asked to cover, beside its ops and backends."""

    dtypes: list[str] = Field(default=[], description="Empty for all.")
    opset: int | None = None
    source: Literal["specs", "vectors", "model", "sweep"] = "specs"
    specs: list[str] = Field(default=[], description="The user's spec folders.")
    replaced: list[str] = Field(default=[], description="The shipped specs whose place one of the user's has taken.")
    shard: tuple[int, int] | None = None
    fingerprint: str = Field(default="", description="Equal for runs, or shards of a run, that have the same cases.")


class Results(Record):
    """One run."""

    format: Literal[2] = 2
    opconform: str = Field(description="The version that wrote it.")
    complete: bool
    seed: int
    depth: str = Field(description="Of merged runs, the shallowest.")
    seconds: float
    op_seconds: dict[str, float] = Field(default={}, description="The time spent on each op, on all backends together.")
    processor: str
    selection: Selection = Selection()
    backends: list[Backend]
    ops: list[Op] = Field(description="The ops that were run.")
    counts: list[Count]
    findings: list[Finding] = Field(description="Failing ones first, then by impact, then worst first.")
    causes: list[Cause] = Field(default=[], description="In the same order as findings, and then largest first.")
    notes: list[Note] = []
    model: ModelAudit | None = None
    sweeps: list[Sweep] = []
    replays: list[Replay] = []
    recounts: list[Recount] = []
    gate: Gate | None = Field(default=None, description="Null unless `check` wrote these results.")


class UnitResult(Record):
    """The results of one unit of work."""

    unit: str
    seconds: float = 0
    backends: list[Backend] = []
    ops: list[Op] = []
    counts: list[Count] = []
    findings: list[Finding] = []
    notes: list[Note] = []
    sweeps: list[Sweep] = []
    replays: list[Replay] = []
    recounts: list[Recount] = []
    diverging: list[tuple[str, str]] = Field(
        default=[], description="Each backend and model node that fails on real inputs."
    )
    model_runs: list[ModelRun] = []
    node_outcomes: list[NodeOutcome] = []
    node_changes: dict[str, str] = Field(default={}, description="By a model's node, how it was scaled down.")
