"""Cuts a failing part of a model down to the fewest nodes that fail in the same way."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from opconform.findings.failures import FailingTrial, same_failure
from opconform.findings.isolation.delta_debugging import minimal_subset
from opconform.findings.models.experiments import PartExperiments
from opconform.judge.blame import Failure
from opconform.judge.verdict import FAILING
from opconform.trials.trial import Trial
from opconform.user_models.cuts import WINDOW, Cut

# One search may run this many nodes in all, or so many times the nodes that it starts from.
_NODES_A_SEARCH, _TIMES_THE_START = 2500, 8
# A death costs a restart, and a hang the whole timeout.
_COST = {"crash": 40, "timeout": 400}
_FEW = 12

Failing = tuple[Cut, FailingTrial]


def worst_failure(trial: Trial | None) -> FailingTrial | None:
    failure = next((each for each in trial.failures if each.verdict in FAILING), None) if trial else None
    return FailingTrial(trial, failure) if trial and failure else None


def _is_wrong_answer(failure: Failure) -> bool:
    return failure.verdict == "wrong" and failure.symptom in ("value", "shape", "dtype")


def wrong_answer(experiments: PartExperiments, cut: Cut) -> FailingTrial | None:
    """A refusal does not count, since it may come from where the model was cut."""
    found = worst_failure(experiments.trial(cut))
    return found if found and _is_wrong_answer(found.failure) else None


class _Search:
    def __init__(self, experiments: PartExperiments, cut: Cut, start: FailingTrial) -> None:
        self.experiments, self.cuts = experiments, experiments.cuts
        self.cut, self.best = cut, start
        self._budget = max(_NODES_A_SEARCH, _TIMES_THE_START * len(cut.nodes))
        self._tried = {cut}

    def keeps(self, cut: Cut) -> bool:
        """Whether the cut fails alike. It is then the best so far."""
        if cut in self._tried or not cut.nodes or self._budget <= 0:
            return False
        self._tried.add(cut)
        self._budget -= len(cut.nodes) + 4
        if found := self._failing(cut):
            self.cut, self.best = cut, found
            self._budget -= _COST.get(found.failure.verdict, 0)
        return found is not None

    def _failing(self, cut: Cut) -> FailingTrial | None:
        like = self.best.failure
        if _is_wrong_answer(like):
            # A wrong shape in the middle of a model may come out as wrong values, or as a refusal further on.
            return wrong_answer(self.experiments, cut) if all(map(self.cuts.is_covered, cut.nodes)) else None
        trial = self.experiments.answer(cut)
        if self.cut.is_whole and not cut.is_unchecked:
            # Its nodes have names now, which a message may quote.
            found = worst_failure(trial)
            return found if found and found.failure.symptom == like.symptom else None
        failure = trial and same_failure(like, trial)
        return FailingTrial(trial, failure) if trial and failure else None

    def repeat(self, candidates: Callable[[], Iterator[Cut]]) -> None:
        while any(map(self.keeps, candidates())):
            pass

    def in_place_of_whole(self) -> Iterator[Cut]:
        """The same nodes as a cut has them, and then each node whose outputs nothing could work out."""
        cuts = self.cuts
        yield replace(self.cut, is_whole=False)
        if not _is_wrong_answer(self.best.failure):
            shaped = tuple(name for name in cuts.model_outputs if name in cuts.trace)
            yield Cut(tuple(sorted(cuts.ancestors(shaped))), shaped)
            for position, node in enumerate(cuts.nodes):
                if not all(name in cuts.trace for name in node.output if name):
                    yield Cut((position,), (), is_unchecked=True)

    def stretches(self) -> Iterator[Cut]:
        """Halves and then larger shares, of the nodes in the order that keeps patterns together."""
        cut = self.cut
        order = self.cuts.ancestors(cut.outputs, set(cut.nodes)) or list(cut.nodes)
        count = len(order)
        spans = [(0, 4), (4, 8), (2, 6), (0, 6), (2, 8), (0, 7), (1, 8)] if count > _FEW else []
        for is_symbolic in dict.fromkeys((cut.is_symbolic, self.cuts.has_symbolic_inputs)):
            for start, end in spans:
                part = self.cuts.narrowed(cut, order[count * start // 8 : count * end // 8])
                yield replace(part, is_symbolic=is_symbolic)

    def fewer_outputs(self) -> Iterator[Cut]:
        outputs, failure = self.cut.outputs, self.best.failure
        if _is_wrong_answer(failure):
            yield self.cuts.only(self.cut, [outputs[failure.output]])
        for name in outputs if 1 < len(outputs) <= _FEW else ():
            yield self.cuts.only(self.cut, [each for each in outputs if each != name])

    def fewer_nodes(self) -> Iterator[Cut]:
        cut = self.cut
        for position in cut.nodes if len(cut.nodes) <= WINDOW else ():
            rest = self.cuts.narrowed(cut, [each for each in cut.nodes if each != position])
            yield self.cuts.only(rest, [name for name in rest.outputs if name in cut.outputs])
            yield rest


def smallest(experiments: PartExperiments, cut: Cut, start: FailingTrial) -> Failing:
    search, cuts = _Search(experiments, cut, start), experiments.cuts
    if cut.is_whole:
        any(map(search.keeps, search.in_place_of_whole()))
    if search.cut.is_whole or search.cut.is_unchecked:
        return search.cut, search.best
    search.repeat(search.fewer_outputs)
    search.repeat(search.stretches)
    wide = search.cut
    minimal_subset(wide.nodes, lambda positions: search.keeps(cuts.narrowed(wide, positions)))
    for stage in (search.fewer_outputs, search.fewer_nodes, search.fewer_outputs):
        search.repeat(stage)
    return search.cut, search.best
