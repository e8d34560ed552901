"""The nodes of a model that compute and went unjudged. A gate fails on them, unless its baseline accepts them."""

from collections.abc import Mapping

from opconform.results.records import Change, Results
from opconform.spec.catalogue import WHOLE_MODEL
from opconform.text import counted, listed

Accepted = Mapping[str, frozenset[str]]
"""Node names, by backend."""


def unjudged_changes(results: Results, accepted: Accepted) -> list[Change]:
    """One for each backend, ONNX op and reason."""
    backends = {count.backend for count in results.counts}
    alike: dict[tuple[str, str, str], list[str]] = {}
    for node in results.model.nodes if results.model else ():
        for backend, reason in node.unjudged.items():
            if backend in backends and node.name not in accepted.get(backend, ()):
                alike.setdefault((backend, node.onnx_op, reason), []).append(node.name)
    return [
        Change(
            kind="unjudged",
            backend=backend,
            op=WHOLE_MODEL,
            id=None,
            verdict="undecided",
            words=f"{counted(len(names), f'{onnx_op} node')} ({listed(names, 3)}): {reason.removesuffix('.')}",
            fails=True,
        )
        for (backend, onnx_op, reason), names in alike.items()
    ]


def accepting_unjudged(results: Results, accepted: Accepted) -> dict[str, frozenset[str]]:
    """With this run's unjudged nodes, and without those that it has judged or that the model no longer has."""
    if results.model is None:
        return dict(accepted)
    nodes, updated = results.model.nodes, dict(accepted)
    not_chosen = {node.name for node in nodes if node.op is None and not node.unjudged}
    for backend in {count.backend for count in results.counts}:
        own = frozenset(node.name for node in nodes if backend in node.unjudged)
        updated[backend] = own | (accepted.get(backend, frozenset()) & not_chosen)
    return {backend: names for backend, names in updated.items() if names}
