"""Runs parts of a model on a live backend, and judges them by the spread of the kernels' own runs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from opconform import dtypes
from opconform.backends.session import Reply, Session
from opconform.cases.case import Case
from opconform.dtypes import Array
from opconform.judge.expect import expect
from opconform.trials.trial import Trial, judge_reply, try_alone
from opconform.user_models.cuts import Cut, Cuts
from opconform.user_models.interpreter import Interpreter
from opconform.user_models.rounding import Precision
from opconform.user_models.spread import RUNS, allowed_error, distance, spreads

_FIRST_RUNS = 2


@dataclass(frozen=True)
class PartExperiments:
    session: Session
    cuts: Cuts
    kernels: Interpreter
    precision: Precision
    disabled: tuple[str, ...] = ()
    """The lower precisions that are switched off."""

    def case(self, cut: Cut) -> Case | None:
        case = self.cuts.case(cut)
        return with_disabled(case, self.disabled) if case and self.session.can_run(case) else None

    def answer(self, cut: Cut) -> Trial | None:
        """With nothing allowed for rounding, which is enough to tell a refusal or a death."""
        case = self.case(cut)
        return try_alone(self.session, expect(case)) if case else None

    def trial(self, cut: Cut) -> Trial | None:
        """More noisy runs only allow more, so they are made only while the answer does not pass."""
        trial = self.answer(cut)
        for runs in (_FIRST_RUNS, RUNS):
            if trial and trial.failures and is_comparable(trial):
                trial = self.judged(cut, trial.case, trial.reply, runs)
        return trial

    def judged(self, cut: Cut, case: Case, reply: Reply, runs: int = RUNS) -> Trial:
        nodes = [self.cuts.nodes[position] for position in cut.nodes]
        found = spreads(self.cuts.trace, self.kernels, nodes, cut.outputs, self.precision, runs)
        assert case.stated
        answers = [np.asarray(x) for x in case.stated.outputs or ()]
        fits = [(x.dtype, x.shape) for x in answers] == [(x.dtype, x.shape) for x in reply.outputs]
        with np.errstate(all="ignore"):
            allowed = [
                allowed_error(spread, dtypes.widen(answers[i]), dtypes.widen(reply.outputs[i]) if fits else None)
                for i, spread in enumerate(found)
            ]
        return restated(self.session, case, reply, allowed=tuple(allowed))


def with_disabled(case: Case, disabled: Sequence[str]) -> Case:
    assert case.node.model
    return replace(case, node=replace(case.node, model=replace(case.node.model, disabled=tuple(disabled))))


def restated(session: Session, case: Case, reply: Reply, **changes: object) -> Trial:
    """The reply, judged against the case's answer with these changes."""
    assert case.stated
    changed = replace(case, stated=replace(case.stated, **changes))  # type: ignore[arg-type]
    return judge_reply(expect(changed), reply, session.terms)


def is_comparable(trial: Trial) -> bool:
    """Whether the backend gave outputs of the right number, shapes and dtypes."""
    return trial.reply.kind == "outputs" and all(failure.symptom == "value" for failure in trial.failures)


def errors(trial: Trial) -> list[tuple[Array, Array]]:
    """For each output of a comparable trial: how far each element is off, and how far it may be."""
    found = []
    for want, got in zip(trial.expectation.outputs, trial.reply.outputs, strict=True):
        allowed = np.broadcast_to(
            want.bounds.tight if want.out.between is None else want.out.between[1] - want.value, got.shape
        )
        is_open = np.broadcast_to(want.out.unspecified, got.shape)
        found.append((np.where(is_open, 0, distance(dtypes.widen(got), dtypes.widen(want.rounded))), allowed))
    return found


def excess(trial: Trial | None) -> float:
    """The largest ratio of an error to what is allowed."""
    if trial is None or trial.reply.kind != "outputs":
        return 0
    if not is_comparable(trial):
        return np.inf
    with np.errstate(all="ignore"):
        return max((float(np.max(off / most, initial=0, where=off > 0)) for off, most in errors(trial)), default=0)
