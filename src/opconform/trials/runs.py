"""Runs a case in a given pack, or after given earlier runs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from opconform.backends.history import ProgramRun
from opconform.backends.requests import as_packs
from opconform.backends.session import Reply, Session
from opconform.cases.case import Case
from opconform.judge.expect import Expectation
from opconform.trials.trial import Trial, judge_reply


def output_slices(cases: Sequence[Case]) -> list[slice]:
    """Where each case's outputs lie among those of its pack."""
    ends = accumulate((sum(map(bool, case.node.outputs)) for case in cases), initial=0)
    return [slice(start, stop) for start, stop in pairwise(ends)]


def split_reply(reply: Reply, cases: Sequence[Case]) -> list[Reply]:
    """Each case's part of the reply to its pack. A failure of the whole pack is that of every case."""
    if reply.parts and len(reply.parts) == len(cases):
        return [replace(part, history_entry=reply.history_entry) for part in reply.parts]
    if reply.kind != "outputs" or len(cases) == 1:
        return [reply] * len(cases)
    slices = output_slices(cases)
    if len(reply.outputs) != slices[-1].stop:
        message = f"the model has {slices[-1].stop} outputs, and the backend gave {len(reply.outputs)}"
        return [Reply("invalid-output", message=message, history_entry=reply.history_entry)] * len(cases)
    return [replace(reply, outputs=reply.outputs[own]) for own in slices]


def judge_case_of_run(run: ProgramRun, expectation: Expectation, reply: Reply, session: Session) -> Trial:
    own = split_reply(reply, run.cases)[run.cases.index(expectation.case)]
    return judge_reply(expectation, own, session.terms)


def try_sequence(session: Session, expectation: Expectation, runs: Sequence[ProgramRun]) -> tuple[Trial, bool]:
    """The trial of a case of the last run, and whether the worker got that far. If not, the reply is what ended it."""
    replies = list(session.run(as_packs(runs)))
    return judge_case_of_run(runs[-1], expectation, replies[-1], session), len(replies) == len(runs)
