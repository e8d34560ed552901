"""Shrinks a failing case against the live backend."""

from collections.abc import Callable, Hashable, Iterator

import numpy as np

from opconform.backends.session import Session
from opconform.cases.case import Case, fits_opset
from opconform.findings import smaller
from opconform.findings.group import Group, Member
from opconform.findings.messages import gist
from opconform.judge.blame import Failure
from opconform.judge.expect import Expectation, KernelFault, computed
from opconform.judge.verdict import Verdict
from opconform.kernels.answer import Invalid
from opconform.kernels.lookup import kernel_for
from opconform.onnx_model.validity import objection
from opconform.trials.trial import Trial, try_alone

# Runs on the backend, for one finding. They are counted, not timed, so that results do not depend on load.
_RUNS: dict[Verdict, int] = {"wrong": 48, "error": 12, "differs": 6, "imprecise": 4, "crash": 3, "timeout": 0}
_CANDIDATES = 600
_SMALL = 16


def size(case: Case) -> int:
    return max((x.size for x in case.inputs if x is not None), default=0)


def same_failure(group: Group, original: Failure, trial: Trial) -> Failure | None:
    """The trial's failure, if it breaks the same rule in the same way."""
    base = trial.case.node.spec.base_rule
    for failure in trial.failures:
        if (
            (failure.verdict, failure.symptom) == (group.verdict, group.symptom)
            and failure.rules <= original.rules
            and (group.rule in failure.rules or group.rule == base or not group.sure)
            and (group.symptom != "refused" or gist(failure.message) == gist(original.message))
        ):
            return failure
    return None


def _signature(case: Case) -> Hashable:
    node = case.node
    tensors = tuple(x if x is None else (x.shape, x.tobytes()) for x in case.inputs)
    return tensors, tuple(node.attributes), node.delivery, node.outputs


def _valid(candidate: Case, original: Expectation) -> Expectation | None:
    try:
        expectation = computed(candidate)
    except (Invalid, KernelFault):
        # A kernel given shapes that do not fit together may fail in any way.
        return None
    if expectation.refusal != original.refusal or not fits_opset(candidate):
        return None
    if "empty" in expectation.case_rules - original.case_rules or (not expectation.refusal and objection(expectation)):
        return None
    return expectation


def shrink(session: Session, group: Group, member: Member) -> Member:
    trial, failure = member
    stated = trial.case.stated
    if kernel_for(trial.case.node.spec) is None or (stated and (stated.rounded or size(trial.case) <= _SMALL)):
        return member
    runs, candidates = _RUNS[group.verdict], _CANDIDATES
    seen = {_signature(trial.case)}

    def improve(moves: Callable[[Case], Iterator[Case]], reserve: int = 0) -> bool:
        nonlocal trial, failure, runs, candidates
        for candidate in moves(trial.case):
            if runs <= reserve or candidates <= 0:
                break
            if (signature := _signature(candidate)) in seen:
                continue
            seen.add(signature)
            candidates -= 1
            if expectation := _valid(candidate, trial.expectation):
                runs -= 1
                attempt = try_alone(session, expectation)
                if found := same_failure(group, failure, attempt):
                    trial, failure = attempt, found
                    return True
        return False

    with np.errstate(all="ignore"):
        improve(lambda case: smaller.one_element(case, failure))
        # Each stage leaves some runs for those after it.
        share = runs // 4
        while size(trial.case) > _SMALL and improve(smaller.shorter_axes, share):
            pass
        while improve(smaller.fewer_parts, share) or improve(smaller.fewer_axes, share):
            pass
        while size(trial.case) > 4 and (improve(smaller.shorter_axes, share) or improve(smaller.fewer_axes, share)):
            pass
        while improve(smaller.simpler_values):
            pass
    return trial, failure
