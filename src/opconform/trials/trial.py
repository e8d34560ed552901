"""One case, run on one backend and judged."""

import traceback
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from opconform import dtypes
from opconform.backends.session import Reply, Session
from opconform.cases.case import Case
from opconform.judge.accuracy import within
from opconform.judge.blame import Failure, judge_invalid_output, judge_outputs, judge_refusal, verdict_of
from opconform.judge.compare import hard_bound
from opconform.judge.decisive import can_fail
from opconform.judge.expect import Expectation
from opconform.judge.verdict import FAILING, WORST_FIRST, Terms, Verdict
from opconform.spec.buffer_rules import INDEPENDENT_CALLS
from opconform.trials.lower_precision import is_lowered, relaxed


@dataclass(frozen=True, eq=False)
class Trial:
    expectation: Expectation
    reply: Reply
    verdict: Verdict | None
    """None if the fault is ours."""
    failures: Sequence[Failure] = ()
    by_likeness: bool = False
    """An `error` only because another case is refused in the same words. Alone, it would be `differs`."""
    source_fails: bool = False
    """`undecided` on a route, since the source framework's own answer is as bad."""

    @property
    def case(self) -> Case:
        return self.expectation.case


def _judge_answer(expectation: Expectation, reply: Reply, terms: Terms) -> Trial:
    failures = judge_outputs(expectation, reply.outputs, terms)
    if failures and failures[0].symptom == "value" and is_lowered(expectation.case, terms.liberties):
        if (lenient := relaxed(expectation.case, terms.liberties)) is None:
            return Trial(expectation, reply, "undecided")
        expectation, failures = lenient, judge_outputs(lenient, reply.outputs, terms)
    if not failures:
        return Trial(expectation, reply, "pass" if can_fail(expectation, terms.liberties) else "undecided")
    if reply.source is not None:
        in_source = verdict_of(judge_outputs(expectation, reply.source, terms))
        if WORST_FIRST.index(in_source) <= WORST_FIRST.index(verdict_of(failures)):
            return Trial(expectation, reply, "undecided", source_fails=True)
    return Trial(expectation, reply, verdict_of(failures), failures)


def _under_rule(rule: str, failures: Sequence[Failure]) -> list[Failure]:
    return [replace(each, rules=frozenset([rule]), check=rule) for each in failures if each.verdict in FAILING]


def _with_checks(plain: Trial, terms: Terms) -> Trial:
    """The trial of the first further call that breaks a rule on buffers, or else that of the plain call."""
    expectation, origin = plain.expectation, plain.reply.history_entry
    checks = [replace(each, history_entry=origin) for each in plain.reply.checks] if not expectation.refusal else []
    for reply in sorted(checks, key=lambda each: (each.check != INDEPENDENT_CALLS, not each.is_broken)):
        if reply.is_broken:
            failure = Failure("wrong", "memory", frozenset(), message=reply.message)
            return Trial(expectation, reply, "wrong", _under_rule(reply.check, [failure]))
        trial = judge_reply(expectation, reply, terms)
        is_news = plain.verdict not in FAILING or (
            reply.check == INDEPENDENT_CALLS and not is_same_answer(plain, trial, terms)
        )
        if is_news and (failures := _under_rule(reply.check, trial.failures)):
            return replace(trial, failures=failures)
    return plain


def judge_reply(expectation: Expectation, reply: Reply, terms: Terms) -> Trial:
    match reply.kind:
        case "outputs":
            try:
                return _with_checks(_judge_answer(expectation, reply, terms), terms)
            except Exception as error:
                fault = Reply("fault", message=f"in the judge: {error!r}", traceback=traceback.format_exc())
                return Trial(expectation, fault, None)
        case "refused":
            failures = judge_refusal(expectation, reply.message, terms)
        case "invalid-output":
            failures = judge_invalid_output(expectation, reply.message, terms)
        case "crash":
            failures = [Failure("crash", "died", expectation.rules, message=reply.message)]
        case "timeout":
            failures = [Failure("timeout", "hung", expectation.rules, message=reply.message)]
        case "unsupported":
            return Trial(expectation, reply, "unsupported")
        case "fault":
            return Trial(expectation, reply, None)
    if reply.check:
        failures = _under_rule(reply.check, failures)
    return Trial(expectation, reply, verdict_of(failures) if failures else "pass", failures)


def try_alone(session: Session, expectation: Expectation) -> Trial:
    return judge_reply(expectation, session.run_alone(expectation.case), session.terms)


def is_same_answer(first: Trial, second: Trial, terms: Terms) -> bool:
    """Whether two runs of a case differ by no more than two orders of adding up its sums would."""
    if first.reply.has_same_bits(second.reply):
        return True
    expected, answers = first.expectation.outputs, (first.reply.outputs, second.reply.outputs)
    if any(
        [(y.dtype, y.shape) for y in outputs] != [(y.rounded.dtype, y.rounded.shape) for y in expected]
        for outputs in answers
    ):
        return False
    with np.errstate(all="ignore"):
        return all(
            within(dtypes.widen(a), dtypes.widen(b), 2 * hard_bound(want, terms.liberties), want.dtype).all()
            for want, a, b in zip(expected, *answers, strict=True)
        )
