"""Whether a finding shows with the values, shapes and dtypes of everyday models."""

from collections.abc import Sequence

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.findings.diagnosis.diagnose import Diagnosis
from opconform.findings.experiments import shape_changes as shapes
from opconform.findings.experiments import value_changes as values
from opconform.findings.experiments.runner import ExperimentContext, Experiments, can_vary
from opconform.findings.failures import FailingTrial, size
from opconform.judge.overflow import ORDINARY
from opconform.results.records import Impact
from opconform.spec.common_rules import common_rules_among
from opconform.trials.trial import Trial

_EVERYDAY_DTYPES = frozenset(["float32", "float16", "bfloat16", "int64", "int32", "int8", "uint8", "bool"])
_LEAST_MAGNITUDE = 1 / ORDINARY
_MOST_RANK, _LEAST_SIZE = 5, 8
_RUNS = 6
_LARGEST_POSITION = 2**24
# Exporters write the largest integer, or the least, for a slice that is open at one end.
_OPEN_ENDS = (2**31 - 1, 2**31, 2**63)


def impact(context: ExperimentContext, diagnosis: Diagnosis) -> Impact:
    """`ordinary` only if a case with everyday values, shapes and dtypes was seen to fail."""
    candidates = [member for member in diagnosis.shown if _has_everyday_values(member)]
    if any(_has_everyday_shapes(member.trial) for member in candidates):
        return "ordinary"
    # An example is as small as can be, so it is tried with more data.
    if candidates and can_vary(candidates[0].trial.case) and context.session.command and diagnosis.verdict != "timeout":
        experiments = Experiments(context, candidates[0], _RUNS)
        for case in shapes.longer_axes(candidates[0].trial.case):
            larger = experiments.fails(experiments.run(case))
            if larger and _has_everyday_values(larger) and _has_everyday_shapes(larger.trial):
                return "ordinary"
    is_everyday = (_has_everyday_values(each) and _has_everyday_shapes(each[0]) for each in diagnosis.members)
    return "ordinary" if any(is_everyday) else "edge"


def graph_impact(members: Sequence[FailingTrial]) -> Impact:
    """`ordinary` if a graph that was drawn fails with everyday values and dtypes. Patterns are small by design."""

    def is_everyday(member: FailingTrial) -> bool:
        assert member.case.node.graph
        tensors = member.case.node.graph.example.values()
        has_dtypes = _EVERYDAY_DTYPES.issuperset(dtypes.NAME_OF[x.dtype] for x in tensors)
        floats = [np.abs(x.astype(np.float64)) for x in tensors if dtypes.is_float(dtypes.NAME_OF[x.dtype])]
        at_edge = any(rule.is_edge for rule in common_rules_among(member.failure.in_play))
        is_small = all(x.size and x.ndim <= _MOST_RANK for x in tensors) and all(np.all(x <= ORDINARY) for x in floats)
        return has_dtypes and is_small and not at_edge

    return "ordinary" if any(map(is_everyday, members)) else "edge"


def _has_everyday_shapes(trial: Trial) -> bool:
    case = trial.case
    # An op may make a large output from scalars.
    largest = max([size(case), *(output.value.size for output in trial.expectation.outputs)])
    return shapes.highest_rank(case) <= _MOST_RANK and largest >= _LEAST_SIZE


def _has_everyday_values(member: FailingTrial) -> bool:
    trial, failure = member
    case = trial.case
    in_play = common_rules_among(failure.in_play | trial.expectation.case_rules)
    at_edge = any(rule.is_edge for rule in in_play)
    if at_edge or trial.expectation.refusal or not _EVERYDAY_DTYPES.issuperset(case.node.types.values()):
        return False
    if _has_far_position(case):
        return False
    for x in values.numeric_inputs(case).values():
        magnitudes = np.abs(x.astype(np.float64))
        if not np.all(magnitudes <= ORDINARY):
            return False
        # Among many ordinary values, a few are close to 0 by chance.
        if (
            dtypes.is_float(dtypes.NAME_OF[x.dtype])
            and np.mean((magnitudes > 0) & (magnitudes < _LEAST_MAGNITUDE)) > 0.01
        ):
            return False
    return True


def _has_far_position(case: Case) -> bool:
    """Whether a static input, such as a step or an offset, lies far beyond any tensor's length."""
    static = [x for x, how in zip(case.inputs, case.node.delivery, strict=True) if x is not None and how == "static"]
    magnitudes = [np.abs(x.astype(np.float64)) for x in static if x.dtype.kind in "iu"]
    return any(np.any((each > _LARGEST_POSITION) & ~np.isin(each, np.array(_OPEN_ENDS, float))) for each in magnitudes)
