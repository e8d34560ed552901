"""Finds what a shrunk example needs in order to fail, by changing one thing at a time.

The result depends on the example and the backend alone. So a baseline's example gives the same one at any seed.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases.case import Case
from opconform.dtypes import Array
from opconform.findings.experiments import setting_changes as settings
from opconform.findings.experiments import shape_changes as shapes
from opconform.findings.experiments import value_changes as values
from opconform.findings.experiments.runner import ExperimentContext, Experiments, can_vary
from opconform.findings.experiments.shrink import same_answer
from opconform.findings.failures import FailingTrial, message_key
from opconform.judge.verdict import FAILING, Verdict
from opconform.results.records import Condition, Signature
from opconform.results.signature import ABSENT, LARGE_VALUE, CaseProperties, InputProperties, setting_text
from opconform.text import listed
from opconform.trials.trial import Trial

_RUNS: dict[Verdict, int] = {"wrong": 110, "error": 90, "crash": 60, "differs": 16, "imprecise": 8, "timeout": 0}
# A shorter axis than this is mostly there to hold the values that matter.
_LONG_AXIS = 8
_VALUE_WORDS = {
    "nan": "a NaN",
    "infinity": "an infinity",
    "tiny": "a value close to 0",
    "zero": "a 0",
    "negative": "a negative value",
    "fraction": "a value that is not whole",
}


@dataclass(frozen=True)
class Measurement:
    signature: Signature
    failing: list[FailingTrial]
    """The example, and the experiments that fail like it."""
    passing: list[Trial]


def properties_of(member: FailingTrial) -> CaseProperties:
    trial, failure = member
    case, node = trial.case, trial.case.node

    def operand(x: Array, delivery: str) -> InputProperties:
        @cache
        def relevant() -> Array:
            elements = failure.elements
            chosen = x
            if node.spec.elementwise and elements is not None and delivery != "static":
                chosen = np.broadcast_to(x, np.shape(elements))[elements]
            with np.errstate(invalid="ignore"):
                return chosen.astype(np.float64)

        return InputProperties(x.shape, delivery, relevant)

    ports = zip(node.spec.input_ports(len(case.inputs)), case.inputs, node.delivery, strict=True)
    inputs = {name: operand(x, delivery) for (name, _), x, delivery in ports if x is not None}
    outputs = sum(dtype is not None for dtype in node.outputs)
    return CaseProperties(node.dtype, node.types, node.opset, node.attributes, inputs, outputs, failure.in_play)


def unmeasured(member: FailingTrial, conditions: Iterable[Condition] = ()) -> Measurement:
    """For an example on which no experiment is run."""
    trial, failure = member
    signature = Signature(
        symptom=failure.symptom,
        message=message_key(failure),
        rules=sorted(failure.rules),
        dtypes=[trial.case.node.dtype],
        conditions=list(conditions),
        complete=False,
    )
    return Measurement(signature, [member], [])


def measure(context: ExperimentContext, member: FailingTrial) -> Measurement:
    trial, failure = member
    if not can_vary(trial.case) or not context.session.command:
        return unmeasured(member)
    experiments = Experiments(context, member, _RUNS[failure.verdict])
    probe = _ConditionSearch(experiments, trial)
    with np.errstate(all="ignore"):
        conditions = probe.conditions(thorough=failure.verdict in FAILING)
    # In another dtype, a failure under a further rule is that rule's, and says nothing of this one.
    alike = [
        FailingTrial(other, its)
        for other, its in experiments.failing
        if other.case.node.dtype == trial.case.node.dtype or its.in_play <= failure.in_play
    ]
    failing = [member, *alike]
    signature = Signature(
        symptom=failure.symptom,
        message=message_key(failure),
        rules=sorted(failure.rules.intersection(*(each.in_play for _, each in failing))),
        dtypes=[name for name in dtypes.NAMES if name in {each.case.node.dtype for each, _ in failing}],
        passing_dtypes=probe.passing_dtypes,
        conditions=conditions,
        complete=not experiments.cut_short,
    )
    return Measurement(signature, failing, experiments.passing)


class _ConditionSearch:
    def __init__(self, experiments: Experiments, example: Trial) -> None:
        self.experiments, self.example = experiments, example
        self.case, self.node, self.spec = example.case, example.case.node, example.case.node.spec
        self.names = [name for name, _ in self.spec.input_ports(len(self.case.inputs))]
        self.passing_dtypes: list[str] = []

    def conditions(self, thorough: bool) -> list[Condition]:
        """What makes the case plainer goes first, since that is where a budget is best spent."""
        found = [*self._values(), *self._parts(), *self._lengths()]
        self._rules()
        if thorough:
            self.passing_dtypes = self._passing_types(self.spec.main_variable)
            found += [*self._opset(), *self._rank(), *self._other_types(), *self._constants()]
        return [*self._attributes(thorough), *found]

    def _passes(self, cases: Iterable[Case]) -> bool:
        return self.experiments.passes(self.experiments.first_valid(cases))

    def _values(self) -> Iterator[Condition]:
        for position, x in values.numeric_inputs(self.case).items():
            name = self.names[position]
            kinds = [
                kind for kind in values.kinds_in(x) if self._passes([values.without_kind(self.case, position, kind)])
            ]
            for kind in kinds:
                # Rounding a large or tiny value also moves it, which is the likelier reason why it then passes.
                if kind == "fraction" and {"large", "tiny"} & set(kinds):
                    continue
                above, what = None, _VALUE_WORDS.get(kind)
                if kind == "large":
                    caps = values.caps_below(x)[-1:]
                    cap_passes = caps and self._passes([values.capped(self.case, position, caps[0])])
                    above = float(caps[0] if cap_passes else LARGE_VALUE)
                    what = f"a magnitude past {_rounded(above)}" if cap_passes else "a large value"
                yield Condition(
                    kind="values", subject=name, name=kind, above=above, says=f"only when {name} has {what}"
                )

    def _parts(self) -> Iterator[Condition]:
        for position, name in enumerate(self.names):
            passes = []
            if position in settings.optional_inputs(self.case):
                passes += [ABSENT] if self._passes([settings.without_input(self.case, position)]) else []
            is_constant = self.node.delivery[position] == "weight" and self.case.inputs[position] is not None
            if is_constant and self._passes([settings.with_delivery(self.case, [position], "fed")]):
                says = f"only when {name} is a constant"
                yield Condition(kind="input", subject=name, name="constant", passes=[*passes, "fed"], says=says)
            elif passes and self.spec.input_ports(len(self.names))[position][1].variadic:
                if position == len(self.names) - 1:
                    says = f"only with {len(self.names)} inputs or more"
                    yield Condition(kind="input", subject=name, name="inputs", passes=passes, says=says)
            elif passes:
                yield Condition(kind="input", subject=name, name=name, passes=passes, says=f"only when {name} is given")
        fewer = [case for case in settings.fewer_outputs(self.case) if self._passes([case])]
        if fewer:
            last = self.spec.output_ports(len(self.node.outputs))[-1][0]
            counts = [setting_text(sum(map(bool, case.node.outputs))) for case in fewer]
            yield Condition(kind="outputs", name="outputs", passes=counts, says=f"only when {last} is asked for")

    def _lengths(self) -> Iterator[Condition]:
        spoken: set[tuple[int, int]] = set()
        # An axis that can be cut by itself goes before a set that merely has its length.
        for axes in sorted(shapes.axis_sets(self.case), key=len):
            length = shapes.axis_length(self.case, axes)
            if length < _LONG_AXIS or not spoken.isdisjoint(axes):
                continue
            shorter = [*shapes.both_ends(self.case, axes, self.experiments.failure, length - 1)]
            first_ones = [*shapes.cut_axes(self.case, axes, np.arange(length - 1))]
            if self._passes(shorter) and self._passes(first_ones):
                spoken.update(axes)
                position, axis = axes[0]
                rank = self._rank_of_input(position)
                yield Condition(
                    kind="length",
                    subject=self.names[position],
                    name="long",
                    axis=axis - rank if rank > 1 else None,
                    above=length - 1,
                    says=f"only when {self._axis_words(axes)} exceeds {length - 1:,}",
                )

    def _rank_of_input(self, position: int) -> int:
        return np.asarray(self.case.inputs[position]).ndim

    def _axis_words(self, axes: shapes.Axes) -> str:
        ports = self.spec.input_ports(len(self.names))
        for position, axis in axes:
            named, rank = ports[position][1].axes, self._rank_of_input(position)
            if len(named) <= rank and rank - axis <= len(named):
                return named[axis - rank]
        position, axis = axes[0]
        name = self.names[position]
        return f"the length of {name}" if self._rank_of_input(position) == 1 else f"axis {axis} of {name}"

    def _rules(self) -> None:
        """Changes that give no condition of their own, and show whether a rule is needed."""
        for case in shapes.without_empty_axes(self.case):
            # One that meets another bug shows nothing, so the next is tried.
            trial = self.experiments.run(case)
            if self.experiments.passes(trial) or self.experiments.fails(trial):
                break
        self.experiments.first_valid(shapes.without_broadcast(self.case))
        if self.experiments.failure.rules and self.experiments.failure.symptom == "value":
            self.experiments.first_valid(values.without_repeats(self.case))
        for case in settings.counted_from_the_front(self.case):
            if (trial := self.experiments.run(case)) and same_answer(trial, self.example):
                break

    def _attributes(self, thorough: bool) -> Iterator[Condition]:
        defaults = self.spec.defaults(self.node.opset)
        for name, attribute in self.spec.attributes.items():
            own = self.node.attributes.get(name)
            others: list[Any] = [None] if name in settings.optional_attributes(self.case) else []
            if thorough and not attribute.variable:
                others += [each for each in (defaults[name], *attribute.values) if each is not None and each != own]
            if own is None:
                # Writing a default out matters only to how the case is read, so it changes no value.
                others = [
                    each for each in others if each != defaults[name] or self.experiments.failure.symptom != "value"
                ]
            trials = {
                setting_text(each): self.experiments.run(settings.with_attributes(self.case, {name: each}))
                for each in others
            }
            passes = [setting for setting, trial in trials.items() if self.experiments.passes(trial)]
            if not passes:
                continue
            fails = [setting for setting, trial in trials.items() if self.experiments.fails(trial)]
            if own is None:
                own_words = (
                    "left out"
                    if defaults[name] is None or setting_text(defaults[name]) in passes
                    else setting_text(defaults[name])
                )
                passing_words = passes
            else:
                own_words = setting_text(own)
                default = "left out" if defaults[name] in (None, own) else setting_text(defaults[name])
                passing_words = [default if setting == ABSENT else setting for setting in passes]
            failing_words = dict.fromkeys([own_words, *(each for each in fails if each != ABSENT)])
            says = f"when {name} is {listed(failing_words, 4)}, and not {listed(dict.fromkeys(passing_words), 4)}"
            is_needed = ABSENT in passes or attribute.required
            yield Condition(kind="attribute", subject=name, name=name if is_needed else "", passes=passes, says=says)

    def _passing_types(self, variable: str) -> list[str]:
        is_main = variable == self.spec.main_variable
        allowed = [
            dtype for dtype in self.spec.dtypes[variable] if not is_main or dtype in self.experiments.context.dtypes
        ]
        others = [dtype for dtype in dtypes.NAMES if dtype in allowed and dtype != self.node.types[variable]]
        return [dtype for dtype in others if self._passes(settings.with_type(self.case, variable, dtype))]

    def _other_types(self) -> Iterator[Condition]:
        for variable, own in self.node.types.items():
            if variable != self.spec.main_variable and (passes := self._passing_types(variable)):
                says = f"when {self._type_words(variable)} is {own}, and not {listed(passes, 4)}"
                yield Condition(kind="type", subject=variable, passes=passes, says=says)

    def _type_words(self, variable: str) -> str:
        """An input of that type that the case gives, or else an output."""
        ports = zip(self.spec.input_ports(len(self.case.inputs)), self.case.inputs, strict=True)
        names = [name for (name, port), x in ports if x is not None and port.type == variable]
        names += [name for name, port in self.spec.outputs.items() if port.type == variable]
        return names[0] if names else variable

    def _opset(self) -> Iterator[Condition]:
        context, own = self.experiments.context, self.node.opset
        if own is None or not context.opsets or context.session.hello.takes != "onnx":
            return
        others = [opset for opset in self.spec.opsets if opset != self.spec.in_force(own)]
        if passes := [opset for opset in others if self._passes([settings.at_opset(self.case, opset)])]:
            says = f"at opset {own}, and not at {listed(passes)}"
            yield Condition(kind="opset", passes=[setting_text(opset) for opset in passes], says=says)

    def _rank(self) -> Iterator[Condition]:
        rank = shapes.highest_rank(self.case)
        position = next((i for i, x in shapes.data_inputs(self.case).items() if x.ndim == rank), None)
        if position is None:
            return
        needs_axes = self._all_pass(shapes.fewer_axes(self.case))
        higher_passes = self._all_pass(shapes.one_more_axis(self.case))
        name = self.names[position]
        if needs_axes or higher_passes:
            others = [*([rank - 1] if needs_axes else []), *([rank + 1] if higher_passes else [])]
            yield Condition(
                kind="rank",
                subject=name,
                name="rank" if needs_axes or rank == 0 else "",
                passes=[setting_text(each) for each in others],
                above=rank - 1 if needs_axes else None,
                says=f"when {name} has rank {rank}, and not {' or '.join(map(str, others))}",
            )

    def _all_pass(self, reshaped: Iterable[Case]) -> bool:
        """A change of rank can move what an axis means. Where values are wrong, it has to keep the answer."""
        trials = [trial for case in reshaped if (trial := self.experiments.run(case))]
        trials = [trial for trial in trials if trial.verdict != "unsupported"]
        if self.experiments.failure.symptom == "value":
            trials = [trial for trial in trials if same_answer(trial, self.example)]
        return bool(trials) and all(map(self.experiments.passes, trials))

    def _constants(self) -> Iterator[Condition]:
        """The first input is data, and is always fed."""
        for position in list(shapes.data_inputs(self.case))[1:]:
            name = self.names[position]
            if self.node.delivery[position] == "fed" and self._passes(
                [settings.with_delivery(self.case, [position], "weight")]
            ):
                says = f"only when {name} is fed at run time"
                yield Condition(kind="input", subject=name, passes=["weight"], says=says)


def _rounded(magnitude: float) -> str:
    return f"{magnitude:,.0f}" if magnitude < 1e5 else f"2^{np.log2(magnitude):.0f}"
