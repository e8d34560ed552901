"""Findings' ids: BACKEND.OP.RULE.VERDICT, then an unusual symptom, then what tells two such findings apart."""

from collections.abc import Sequence

from opconform import dtypes
from opconform.findings.diagnosis.diagnose import Diagnosis, has_written_case
from opconform.findings.messages import clauses
from opconform.judge.verdict import Symptom, Verdict
from opconform.results.source_places import PLACE
from opconform.text import dotted_id

_USUAL_SYMPTOMS = ("value", "refused", "died", "hung", "memory")
_MOST_WORDS = 5
# A clause that starts so says what to do next, and not what went wrong.
_ADVICE = ("please", "run", "see", "set", "try", "use")


def identifier(backend: str, op: str, rule: str, verdict: Verdict, symptom: Symptom, suffix: str = "") -> str:
    words = [backend, op, rule, verdict, "" if symptom in _USUAL_SYMPTOMS else symptom, suffix]
    return dotted_id(words)


def identifiers(backend: str, op: str, diagnoses: Sequence[Diagnosis]) -> dict[Diagnosis, str]:
    """Of findings that would share an id, the most general keeps it. No suffix has a threshold in it."""
    named: dict[Diagnosis, str] = {}
    first: dict[str, Diagnosis] = {}
    for each in sorted(diagnoses, key=_generality):
        parts = backend, op, each.rule, each.verdict, each.signature.symptom
        other = first.setdefault(identifier(*parts), each)
        suffixes = [""] if other is each else _suffixes(each, other)
        free = (name for suffix in suffixes if (name := identifier(*parts, suffix)) not in named.values())
        named[each] = next(free, None) or identifier(*parts, "-".join(["other"] * (len(named) + 1)))
    return named


def _has_floats(diagnosis: Diagnosis) -> bool:
    return any(map(dtypes.is_float, diagnosis.signature.dtypes))


def _generality(diagnosis: Diagnosis) -> tuple[bool, bool, str, int, list[str]]:
    is_written = has_written_case(diagnosis.members)
    names = sorted(diagnosis.condition_names)
    return not _has_floats(diagnosis), not is_written, diagnosis.signature.message, len(names), names


def _suffixes(own: Diagnosis, other: Diagnosis) -> list[str]:
    """The ways to tell `own` from the finding that has the bare id, the best first."""
    # A refusal is known by its words, which are the same whichever case was shrunk.
    suffixes = _complaints(own, other) if own.signature.message != other.signature.message else []
    if _has_floats(other) and not _has_floats(own):
        suffixes.append("integers")
    if names := sorted(own.condition_names - other.condition_names):
        suffixes += [names[0], "-".join(names)]
    return [*suffixes, own.signature.dtypes[0], "other"]


def _complaints(own: Diagnosis, other: Diagnosis) -> list[str]:
    """What one refusal says and the other does not."""
    message, said_by_both = own.example.failure.message, clauses(other.example.failure.message)
    distinct = [words for words in clauses(message) if words not in said_by_both and words[0] not in _ADVICE]
    # A message that names a place in the source starts with its callers. Any other may end in advice.
    if PLACE.search(message):
        distinct.reverse()
    return ["-".join(words[:count]) for count in (_MOST_WORDS, 2 * _MOST_WORDS) for words in distinct]
