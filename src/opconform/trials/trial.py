"""One case, run on one backend and judged."""

import traceback
from collections.abc import Sequence
from dataclasses import dataclass

from opconform.backends.session import Reply, Session
from opconform.cases.case import Case
from opconform.judge.blame import Failure, judge_invalid_output, judge_outputs, judge_refusal, verdict_of
from opconform.judge.decisive import can_fail
from opconform.judge.expect import Expectation
from opconform.judge.verdict import LOWER_ARITHMETIC, Terms, Verdict
from opconform.trials.lower_precision import has_float32, relaxed


@dataclass(frozen=True, eq=False)
class Trial:
    expectation: Expectation
    reply: Reply
    verdict: Verdict | None
    """None if the fault is ours."""
    failures: Sequence[Failure] = ()
    by_likeness: bool = False
    """An `error` only because another case is refused in the same words. Alone, it would be `differs`."""

    @property
    def case(self) -> Case:
        return self.expectation.case


def judge_reply(expectation: Expectation, reply: Reply, terms: Terms) -> Trial:
    match reply.kind:
        case "outputs":
            try:
                failures = judge_outputs(expectation, reply.outputs, terms)
                lower = next((LOWER_ARITHMETIC[name] for name in terms.liberties & LOWER_ARITHMETIC.keys()), None)
                if lower and failures and failures[0].symptom == "value" and has_float32(expectation.case):
                    if (lenient := relaxed(expectation.case, lower)) is None:
                        return Trial(expectation, reply, "undecided")
                    expectation, failures = lenient, judge_outputs(lenient, reply.outputs, terms)
                if not failures and not can_fail(expectation, terms.liberties):
                    return Trial(expectation, reply, "undecided")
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
    return Trial(expectation, reply, verdict_of(failures) if failures else "pass", failures)


def try_alone(session: Session, expectation: Expectation) -> Trial:
    return judge_reply(expectation, session.run_alone(expectation.case), session.terms)
