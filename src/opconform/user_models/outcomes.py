"""What the cases of one op say of the model's nodes that they stand for."""

from collections.abc import Sequence

from opconform.backends.session import Reply, Session
from opconform.cases.case import REAL_INPUTS, Case
from opconform.judge.verdict import FAILING
from opconform.results.model_records import NodeOutcome
from opconform.trials.trial import Trial

_LONGEST_REASON = 160


def _declined(reply: Reply) -> str:
    return f"the backend declined it: {' '.join(reply.message.split())[:_LONGEST_REASON].removesuffix('.')}."


def _reason(trial: Trial) -> str:
    if trial.verdict is None:
        return "a fault of ours kept it from being judged."
    if trial.verdict == "undecided":
        return "its bound would pass a wrong answer too."
    return "" if trial.reply.kind == "outputs" or trial.verdict in FAILING else _declined(trial.reply)


def node_outcomes(session: Session, trials: Sequence[Trial], unsent: Sequence[tuple[Case, Reply]]) -> list[NodeOutcome]:
    """One for each node and way. Of several cases, one that was judged speaks for the others."""
    results = [(trial.case, _reason(trial), trial.reply.kind in ("refused", "unsupported")) for trial in trials]
    results += [(case, _declined(reply), True) for case, reply in unsent]
    best: dict[tuple[tuple[str, ...], bool], tuple[str, bool]] = {}
    for case, reason, is_refused in sorted(results, key=lambda result: bool(result[1])):
        best.setdefault((case.origins, case.name == REAL_INPUTS), (reason, is_refused and bool(reason)))
    return [
        NodeOutcome(
            backend=session.choice.label,
            node=node,
            way="real inputs" if is_real else "edge values",
            reason=reason,
            is_declined=is_declined,
        )
        for (nodes, is_real), (reason, is_declined) in best.items()
        for node in nodes
    ]
