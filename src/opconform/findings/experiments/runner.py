"""Runs variations of a failing case on the live backend, within a budget."""

import hashlib
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from opconform import dtypes
from opconform.backends.session import Session
from opconform.cases.case import Case, fits_opset
from opconform.findings.failures import FailingTrial, same_failure
from opconform.judge.blame import Failure
from opconform.judge.expect import Expectation, KernelFault, kernel_expectation
from opconform.judge.verdict import WORST_FIRST
from opconform.numerics.kernel_output import Invalid
from opconform.onnx_graph.validity import objection
from opconform.ops.lookup import kernel_for
from opconform.trials.trial import Trial, try_alone

# Budgets are counted, not timed, so that results do not depend on load. A death costs a restart.
_RUNS_A_DEATH = 5
_ELEMENTS_A_RUN = 2**18
_MOST_RUNS_FOR_SIZE = 8
_CANDIDATES_A_RUN = 8
_MOST_STRAY_DEATHS = 3


@dataclass
class ExperimentContext:
    """What the experiments on one op and one backend share."""

    session: Session
    dtypes: frozenset[str]
    """The main dtypes that an experiment may use."""
    opsets: bool
    """Whether one may use another opset."""
    written: Sequence[Trial] = ()
    """Of the spec's written cases, which are the same at every seed."""
    judged: Sequence[Trial] = ()
    """Of all the op's cases, those that passed or failed."""
    has_model: bool = False
    """The cases are a model's nodes."""
    trials: dict[Hashable, Trial | None] = field(default_factory=dict)
    """By case, with None for an invalid one."""
    stray_deaths: list[Trial] = field(default_factory=list)
    """Experiments that ended the worker, though the failure that they varied does not."""

    @property
    def passing(self) -> list[Trial]:
        return [trial for trial in self.judged if trial.verdict == "pass"]


def can_vary(case: Case) -> bool:
    """A stored vector's answer may not be the kernel's, and an op with no kernel has no other answers."""
    return kernel_for(case.node.spec) is not None and not (case.stated and case.stated.rounded)


def _key(case: Case, with_fed_values: bool = True) -> Hashable:
    node = case.node
    tensors = tuple(
        x if x is None else (x.shape, (with_fed_values or how != "fed") and hashlib.sha1(x.tobytes()).digest())
        for x, how in zip(case.inputs, node.delivery, strict=True)
    )
    settings = repr(sorted(node.attributes.items())), tuple(node.types.items()), node.opset
    return tensors, settings, node.delivery, node.outputs, bool(case.origins)


def _elements(expectation: Expectation) -> int:
    inputs = sum(x.size for x in expectation.case.inputs if x is not None)
    return inputs + sum(output.value.size for output in expectation.outputs)


class Experiments:
    """Variations of one failure. One that the lab has run before is charged again, so order changes no result."""

    def __init__(self, context: ExperimentContext, member: FailingTrial, runs: int) -> None:
        self.context, self.runs = context, float(runs)
        self.original, self.failure = member
        self.failing: list[FailingTrial] = []
        self.passing: list[Trial] = []
        self._charged: set[Hashable] = set()
        self._compiled: set[Hashable] = {_key(member.case, with_fed_values=False)}
        self.cut_short = False

    def run(self, case: Case) -> Trial | None:
        """None if the case is invalid, or the budget is spent."""
        if self.runs <= 0 or len(self.context.stray_deaths) >= _MOST_STRAY_DEATHS:
            self.cut_short = True
            return None
        key = _key(case)
        if key not in self.context.trials:
            self.context.trials[key] = self._trial(case)
        trial = self.context.trials[key]
        if key not in self._charged:
            self._charged.add(key)
            self.runs -= _cost(trial) + self._compile_cost(trial)
            if trial and (failure := same_failure(self.failure, trial)):
                self.failing.append(FailingTrial(trial, failure))
            elif trial and self.passes(trial):
                self.passing.append(trial)
        return trial if trial and trial.expectation.refusal == self.original.expectation.refusal else None

    def _compile_cost(self, trial: Trial | None) -> int:
        """A slow backend keeps what it has compiled, so a change of fed values alone costs no more than a run."""
        if trial is None or (program := _key(trial.case, with_fed_values=False)) in self._compiled:
            return 0
        self._compiled.add(program)
        return self.context.session.hello.compile_cost - 1

    def first_valid(self, cases: Iterable[Case]) -> Trial | None:
        """Of several ways to make one change, the first that the op and the backend take."""
        for case in cases:
            if (trial := self.run(case)) and trial.verdict not in ("unsupported", None):
                return trial
        return None

    def fails(self, trial: Trial | None) -> FailingTrial | None:
        failure = same_failure(self.failure, trial) if trial else None
        return FailingTrial(trial, failure) if trial and failure else None

    def passes(self, trial: Trial | None) -> bool:
        """Whether the failure has vanished. Another failure in its place, or an undecided case, shows nothing."""
        if trial is None or trial.expectation.refusal != self.original.expectation.refusal:
            return False
        if self.failure.symptom in ("refused", "died", "hung", "memory"):
            return trial.reply.kind == "outputs"
        if self.failure.symptom != "value":
            return trial.reply.kind == "outputs" and all(each.symptom == "value" for each in trial.failures)
        was_worse = WORST_FIRST.index(self.failure.verdict) < WORST_FIRST.index("imprecise")
        is_right = trial.verdict == "pass" or (trial.verdict == "imprecise" and was_worse)
        return is_right and (_is_saturated(self.original, self.failure) or not _is_saturated(trial, self.failure))

    def _trial(self, case: Case) -> Trial | None:
        session = self.context.session
        if not fits_opset(case) or not session.can_run(case):
            return None
        try:
            expectation = kernel_expectation(case)
        except (Invalid, KernelFault):
            # A kernel given shapes that do not fit together may fail in any way.
            return None
        if not expectation.refusal and objection(expectation):
            return None
        if expectation.refusal and not self.original.expectation.refusal:
            return None
        trial = try_alone(session, expectation)
        if trial.reply.ends_worker and not self.original.reply.ends_worker:
            self.context.stray_deaths.append(trial)
        return trial


def _is_saturated(trial: Trial, failure: Failure) -> bool:
    """Whether a quantized answer lies all at the ends of its range, where it hides a wrong sum."""
    outputs = trial.expectation.outputs
    if failure.output >= len(outputs) or (output := outputs[failure.output]).dtype not in ("int8", "uint8"):
        return False
    low, high = dtypes.integer_range(output.dtype)
    return not trial.case.node.spec.elementwise and bool(np.isin(output.value, (low, high)).all())


def _cost(trial: Trial | None) -> float:
    if trial is None:
        return 1 / _CANDIDATES_A_RUN
    if trial.verdict == "unsupported":
        return 0
    return (_RUNS_A_DEATH if trial.reply.ends_worker else 1) + min(
        _elements(trial.expectation) / _ELEMENTS_A_RUN, _MOST_RUNS_FOR_SIZE
    )
