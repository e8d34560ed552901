"""A baseline: the findings that a project has accepted, each with its example and signature, and what ran."""

import hashlib
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt

from opconform import dtypes, yamlfile
from opconform.errors import OpconformError
from opconform.gate import example_storage
from opconform.gate.base_model import Strict
from opconform.judge.verdict import FAILING, Verdict, finding_verdict
from opconform.results.example_records import Example
from opconform.results.records import Condition, Count, Finding, Signature

FORMAT = 2

Source = Literal["specs", "vectors", "model", "sweep"]

# `link: 1234e56` and `reason: 1.20` are text, whatever they look like.
_TEXT_KEYS = frozenset(
    [
        ("backends", "version"),
        *(("findings", key) for key in ("backend", "rule", "reason", "link")),
        ("findings", "seen", "fingerprint"),
        ("findings", "signature", "conditions", "passes"),
    ]
)


def in_order(names: Iterable[str]) -> list[str]:
    """Distinct dtypes in their usual order."""
    rank = {name: number for number, name in enumerate(dtypes.NAMES)}
    return sorted(set(names), key=lambda name: (rank.get(name, len(rank)), name))


def _as_list(value: Any) -> list[Any]:
    """A user may write one item without brackets, or leave a list blank."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


_AsList = BeforeValidator(_as_list)
Dtypes = Annotated[list[str], _AsList, AfterValidator(lambda names: in_order(dtypes.expand(names)))]
_Depth = Annotated[Literal["quick", "standard", "deep"], BeforeValidator(lambda word: str(word).lower())]
_Fingerprint = Annotated[str, AfterValidator(str.lower), Field(pattern="^[0-9a-fA-F]*$")]


class Seen(Strict):
    """For an entry that is not replayed: how many cases failed, and in what kind of run."""

    cases: NonNegativeInt
    depth: str = "standard"
    seed: int = 0
    fingerprint: str = ""


class RunCounts(Strict):
    """An op's cases in one dtype. Format 1 says only that some ran, and so has none of this."""

    ran: NonNegativeInt = 0
    declined: NonNegativeInt = 0
    failed: NonNegativeInt = 0
    """How many of the cases that ran have a failing verdict."""
    depth: _Depth = "standard"
    seed: int = 0
    fingerprint: _Fingerprint = ""

    @classmethod
    def of(cls, count: Count, depth: str, seed: int) -> Self:
        declined = count.verdicts.get("unsupported", 0)
        return cls.model_construct(
            ran=sum(count.verdicts.values()) - declined,
            declined=declined,
            failed=sum(count.verdicts.get(verdict, 0) for verdict in FAILING),
            depth=depth,
            seed=seed,
            fingerprint=count.fingerprint,
        )

    @property
    def is_counted(self) -> bool:
        return self.ran > 0

    def has_same_cases(self, other: Self) -> bool:
        return bool(self.fingerprint) and self.fingerprint == other.fingerprint


class _EntryFields(Strict):
    backend: str
    op: str
    rule: str
    verdict: Annotated[Verdict, BeforeValidator(lambda word: finding_verdict(str(word)))]
    dtypes: Dtypes
    opsets: Annotated[list[int], _AsList] = []
    seen: Seen | None = None
    flaky: bool = False
    reason: str = ""
    link: str = ""


class Entry(_EntryFields):
    signature: Signature | None = None
    example: Example | None = None
    """Null in an entry of format 1, in one that a user wrote, and in one about a whole model."""
    digest: str = ""
    """The example's digest."""

    @property
    def pair(self) -> tuple[str, str]:
        return self.backend, self.op

    @property
    def key(self) -> str:
        """Ties a replay to the entry, whatever its id."""
        parts = self.backend, self.op, self.rule, self.verdict, self.signature and self.signature.symptom, self.digest
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def entry_of(finding: Finding) -> Entry:
    # Each run has the whole model again, so a baseline need not hold the user's weights to try it.
    example = None if finding.example.model else example_storage.essentials(finding.example)
    try:
        digest = example_storage.digest(example) if example else ""
    except (ValueError, LookupError, OverflowError) as error:
        raise OpconformError(f"{finding.id}: its example is damaged ({error}). Run the audit again.") from None
    return Entry.model_construct(
        backend=finding.backend,
        op=finding.op,
        rule=finding.rule,
        verdict=finding.verdict,
        dtypes=in_order(finding.dtypes),
        # A signature says which opsets pass, and which ones a sample shows is chance.
        opsets=[] if finding.signature else sorted(finding.opsets),
        flaky=finding.flaky,
        signature=finding.signature,
        example=example,
        digest=digest,
    )


@dataclass(frozen=True)
class Baseline:
    format: int = FORMAT
    source: Source = "specs"
    opset: int | None = None
    """Set if every recorded run had this --opset."""
    versions: dict[str, str] = field(default_factory=dict)
    findings: dict[str, Entry] = field(default_factory=dict)
    runs: dict[str, dict[str, dict[str, RunCounts]]] = field(default_factory=dict)
    """By backend, op and dtype."""
    unjudged: dict[str, frozenset[str]] = field(default_factory=dict)
    """By backend, the nodes of a model that may go unjudged."""
    files: frozenset[str] = field(default=frozenset(), compare=False)
    """The files that its large examples were read from."""

    @property
    def is_empty(self) -> bool:
        return not self.findings and not self.runs

    @property
    def backends(self) -> list[str]:
        return sorted({*self.runs, *(entry.backend for entry in self.findings.values())})

    def ran(self, backend: str, op: str) -> dict[str, RunCounts]:
        return self.runs.get(backend, {}).get(op, {})

    def is_format_1(self, backend: str, op: str) -> bool:
        """An update of some ops leaves the others as format 1 recorded them."""
        return self.format == 1 or not all(counts.is_counted for counts in self.ran(backend, op).values())


class _WrittenCondition(Strict, Condition):
    pass


class _WrittenSignature(Strict, Signature):
    dtypes: Dtypes
    passing_dtypes: Dtypes = []
    conditions: list[_WrittenCondition] = []  # type: ignore[assignment]
    complete: bool = True


class _WrittenEntry(_EntryFields):
    signature: _WrittenSignature | None = None
    example: example_storage.WrittenExample | None = None
    example_file: str = ""


class _WrittenBackend(Strict):
    version: str = ""


def _by_dtype(value: Any) -> Any:
    """Format 1 has a list of dtypes."""
    if isinstance(value, dict):
        return {dtypes.canonical(name): ran or {} for name, ran in value.items()}
    return {name: {} for name in dtypes.expand([str(name) for name in _as_list(value)])}


_OpRuns = dict[str, Annotated[dict[str, RunCounts], BeforeValidator(_by_dtype)]]


class _File(Strict):
    format: Annotated[Literal[1, 2], BeforeValidator(lambda value: int(value) if value in ("1", "2") else value)]
    source: Source = "specs"
    opset: int | None = None
    backends: dict[str, _WrittenBackend] = {}
    findings: dict[str, _WrittenEntry] = {}
    runs: dict[str, Annotated[_OpRuns, BeforeValidator(lambda ops: ops or {})]] = {}
    unjudged: dict[str, Annotated[list[str], _AsList]] = {}


def read_baseline(path: Path) -> Baseline:
    if not path.exists():
        raise OpconformError(f"{path}: there is no such baseline. Add --update-baseline to write it.")
    document = yamlfile.read(path, _TEXT_KEYS)
    if document.data is None:
        return Baseline()
    version = document.data.get("format") if isinstance(document.data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise document.error(["format"], f"format {version} is newer than this opconform reads. Upgrade opconform.")
    file = document.validate(_File)
    for name, entry in file.findings.items():
        _reject_misspelt_name(document, ["findings", name, "backend"], entry.backend, file.runs)
        _reject_misspelt_name(document, ["findings", name, "op"], entry.op, file.runs.get(entry.backend, {}))
    return Baseline(
        format=file.format,
        source=file.source,
        opset=file.opset,
        versions={name: backend.version for name, backend in file.backends.items()},
        findings={name: _entry(document, name, entry) for name, entry in file.findings.items()},
        runs={backend: ops for backend, ops in file.runs.items() if ops},
        unjudged={backend: frozenset(names) for backend, names in file.unjudged.items() if names},
        files=frozenset(entry.example_file for entry in file.findings.values() if entry.example_file),
    )


def _reject_misspelt_name(document: yamlfile.Document, place: list[str], name: str, known: Collection[str]) -> None:
    """An entry under a mistyped name would never be covered by a run, and so never be called fixed."""

    def letters(text: str) -> str:
        return unicodedata.normalize("NFKC", text).casefold().strip(" .,;")

    if name not in known and (meant := [each for each in known if letters(each) == letters(name)]):
        raise document.error(place, f"no {place[-1]} in `runs` is named {name!r}. Did you mean {meant[0]!r}?")


def _entry(document: yamlfile.Document, name: str, written: _WrittenEntry) -> Entry:
    try:
        example = example_storage.read_written(written.example) if written.example else None
        if written.example_file:
            example = example_storage.read_file(document.path, written.example_file)
        digest = example_storage.digest(example) if example else ""
    except (ValueError, LookupError, OverflowError) as error:
        place = ["findings", name, "example_file" if written.example_file else "example"]
        raise document.error(place, f"{str(error).rstrip('.')}. Restore it, or delete the entry and update.") from None
    fields = {key: getattr(written, key) for key in _EntryFields.model_fields}
    signature = written.signature and Signature.model_validate(written.signature.model_dump())
    return Entry(**fields, signature=signature, example=example, digest=digest)
