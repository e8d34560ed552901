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
from opconform.user_models.interpreter import Substitute
from opconform.user_models.lifting import Lifter
from opconform.user_models.rounding import Precision
from opconform.user_models.spread import RUNS, allowed_errors, distance


@dataclass(frozen=True)
class PartExperiments:
    session: Session
    cuts: Cuts
    lifter: Lifter
    substitute: Substitute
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

    def trial(self, cut: Cut, runs: int = RUNS) -> Trial | None:
        rough = self.answer(cut)
        if rough is None or rough.verdict == "pass" or any(each.symptom != "value" for each in rough.failures):
            return rough
        return self.judged(cut, rough.case, rough.reply, runs) if rough.failures else rough

    def judged(self, cut: Cut, case: Case, reply: Reply, runs: int = RUNS) -> Trial:
        nodes, seconds = [self.cuts.nodes[position] for position in cut.nodes], self.session.timeout
        allowed = allowed_errors(
            self.cuts.trace, self.lifter, self.substitute, nodes, cut.outputs, self.precision, seconds, runs
        )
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
