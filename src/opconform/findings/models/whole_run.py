"""Runs a model on one backend, says whether its outputs are right, and finds out why if they are not."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from opconform.findings.failures import FailingTrial
from opconform.findings.messages import tidy_message
from opconform.findings.models import measures
from opconform.findings.models.build import part_finding
from opconform.findings.models.culprits import Culprit, culprit_of
from opconform.findings.models.experiments import PartExperiments, is_comparable, restated, with_disabled
from opconform.findings.models.search import smallest, worst_failure
from opconform.judge.verdict import FAILING, WORST_FIRST, Verdict
from opconform.results.model_records import FaultyPart, LowerPrecision, ModelRun
from opconform.results.records import Explanation, Finding
from opconform.text import listed
from opconform.trials.trial import Trial
from opconform.user_models.cuts import Cut
from opconform.worker.wire import MAX_FRAME

_MOST_SEARCHES = 8
_DRIFT = Explanation(name="accumulated-error", title="no part is wrong, and small errors add up along the graph")


@dataclass
class Examined:
    run: ModelRun
    findings: list[Finding] = field(default_factory=list)
    judged: set[int] = field(default_factory=set)
    """The nodes of the top graph that were part of a run which could have failed."""
    dtype: str = "float32"
    fault: str = ""


def examine(experiments: PartExperiments, is_thorough: bool) -> Examined:
    """With `is_thorough`, the model is run in parts even if its outputs are plainly right."""
    return _Examination(experiments, is_thorough).result()


class _Examination:
    def __init__(self, experiments: PartExperiments, is_thorough: bool) -> None:
        self.shipped, self.cuts, self.session = experiments, experiments.cuts, experiments.session
        self._is_thorough = is_thorough
        hello = self.session.hello
        settings = {**hello.details, **hello.model_details}
        self.out = Examined(ModelRun(backend=self.session.choice.label, verdict="undecided", settings=settings))
        self._culprits: list[tuple[PartExperiments, Culprit]] = []
        self._searches = self._unsearched = 0

    def _say(self, **fields: object) -> None:
        self.out.run = self.out.run.model_copy(update=fields)

    def result(self) -> Examined:
        whole = self._whole_trial()
        if whole is None:
            self._in_windows(self._at_full_precision())
        elif whole.reply.kind == "outputs":
            self._judge_outputs(whole)
        elif found := worst_failure(whole):
            self._say(verdict=found.failure.verdict, reason=tidy_message(whole.reply.message))
            self._search(self.shipped, self.cuts.whole, found)
        self._conclude(whole)
        return self.out

    def _whole_trial(self) -> Trial | None:
        """None if there is no answer to go by, with the reason said."""
        trace, cut = self.cuts.trace, self.cuts.whole
        if trace.obstacle or not self.cuts.has_every_input:
            self._say(reason=trace.obstacle or "it has an input that is not a tensor of numbers")
            return None
        if (case := self.shipped.case(cut)) is None:
            self._say(verdict="unsupported", reason="it lacks some of the ops")
            return None
        assert case.node.model
        self.out.dtype = case.node.dtype
        if case.node.model.size >= MAX_FRAME - 2**20:
            self._say(
                reason=f"with its inputs and outputs it is over {MAX_FRAME >> 30} GiB, the most that a backend is sent"
            )
            return None
        reply = self.session.run_alone(case)
        if reply.kind in ("unsupported", "fault"):
            self.out.fault = reply.message if reply.kind == "fault" else ""
            self._say(
                verdict="unsupported" if reply.kind == "unsupported" else "undecided",
                reason=tidy_message(reply.message),
            )
            return None
        if not cut.outputs and reply.kind in ("outputs", "invalid-output"):
            self._say(reason="the kernels could not work out any of its outputs")
            return None
        return self.shipped.judged(cut, case, reply) if reply.kind == "outputs" else restated(self.session, case, reply)

    def _at_full_precision(self) -> PartExperiments:
        return replace(self.shipped, disabled=tuple(self.session.hello.lower_precisions))

    def _judge_outputs(self, whole: Trial) -> None:
        self._say(verdict=whole.verdict or "undecided", outputs=measures.output_errors(whole))
        if whole.verdict == "undecided":
            self._say(reason="rounding alone could give any answer, so it was judged in parts")
        if whole.verdict == "pass":
            self.out.judged.update(filter(self.cuts.is_covered, self.cuts.whole.nodes))
            if measures.is_tight(whole) and not self._is_thorough:
                return
        lowered = self._lower_precisions_in_use(whole)
        if not lowered:
            self._localise(self.shipped, whole)
            return
        full = self._at_full_precision()
        case = with_disabled(whole.case, full.disabled)
        exact = restated(self.session, case, self.session.run_alone(case))
        self._localise(full, exact)
        cures = [cure for name, cure in self.session.hello.lower_precisions.items() if name in lowered]
        record = LowerPrecision(dtypes=lowered, cure=",".join(cures), cured=measures.output_errors(exact))
        self._say(precision=record.model_copy(update={"is_cured": exact.verdict in ("pass", "undecided")}))
        declared = replace(self.shipped, precision=replace(self.shipped.precision, lower=tuple(lowered)))
        if not self._faults() and (found := worst_failure(declared.judged(self.cuts.whole, whole.case, whole.reply))):
            self._localise(declared, found.trial)

    def _lower_precisions_in_use(self, whole: Trial) -> list[str]:
        """Those without which the answer changes."""

        def changes(name: str) -> bool:
            reply = self.session.run_alone(with_disabled(whole.case, [name]))
            return reply.kind == "outputs" and not reply.has_same_bits(whole.reply)

        return list(filter(changes, self.session.hello.lower_precisions))

    def _faults(self) -> list[Culprit]:
        return [culprit for _, culprit in self._culprits if culprit.kind in ("graph", "node")]

    def _localise(self, experiments: PartExperiments, whole: Trial) -> None:
        """The windows find a fault that is close together, each time that it occurs. Any other needs the whole."""
        before = len(self._culprits)
        self._in_windows(experiments)
        if len(self._culprits) == before and (found := worst_failure(whole)):
            self._search(experiments, self.cuts.whole, found)

    def _in_windows(self, experiments: PartExperiments) -> None:
        for window in self.cuts.windows():
            for cut in self._without_culprits(window):
                trial = experiments.trial(cut)
                if trial is None or trial.reply.kind != "outputs":
                    break
                if trial.verdict != "undecided":
                    self.out.judged.update(cut.nodes)
                found = worst_failure(trial)
                if found is None or self._is_lowered_only_here(experiments, found):
                    break
                if not self._search(experiments, cut, found):
                    break

    def _is_lowered_only_here(self, experiments: PartExperiments, found: FailingTrial) -> bool:
        """Whether the backend takes a lower precision for a window that it does not take for the whole model."""
        full = self._at_full_precision().disabled
        if not full or experiments.disabled or experiments.precision.lower:
            return False
        case = with_disabled(found.case, full)
        return worst_failure(restated(self.session, case, self.session.run_alone(case))) is None

    def _without_culprits(self, window: Cut) -> Iterator[Cut]:
        """The window less every part that is known to fail, again each time that one more is found."""
        seen = None
        while True:
            blamed = {position for _, culprit in self._culprits for position in culprit.cut.nodes}
            rest = [position for position in window.nodes if position not in blamed]
            if not rest or rest == seen:
                return
            seen = rest
            yield self.cuts.exposed(rest)

    def _search(self, experiments: PartExperiments, cut: Cut, found: FailingTrial) -> bool:
        if self._searches >= _MOST_SEARCHES:
            self._unsearched += 1
            return False
        self._searches += 1
        culprit = culprit_of(experiments, *smallest(experiments, cut, found))
        self._culprits.append((experiments, culprit))
        if culprit.kind != "nothing":
            self.out.judged.update(filter(self.cuts.is_covered, culprit.cut.nodes))
        return True

    def _conclude(self, whole: Trial | None) -> None:
        parts = []
        for experiments, culprit in self._culprits:
            finding = part_finding(experiments, culprit.cut, culprit.example) if culprit.example else None
            self.out.findings += [finding] if finding else []
            if culprit.kind in ("graph", "node"):
                names = self.cuts.names(culprit.cut.nodes)
                ops = [self.cuts.nodes[position].op_type for position in culprit.cut.nodes]
                blamed = finding.graph.passes[:1] if finding and finding.graph else []
                parts.append(
                    FaultyPart(
                        nodes=names,
                        ops=ops,
                        verdict=culprit.verdict,
                        passes=blamed,
                        finding=finding.id if finding else None,
                    )
                )
        self._say(parts=parts, further_parts=self._unsearched)
        if whole is None or whole.verdict in ("pass", "undecided"):
            return
        excused = next((culprit for _, culprit in self._culprits if culprit.kind == "nothing"), None)
        if parts:
            self._say(verdict=self._verdict_with(whole, [part.verdict for part in parts]))
        elif excused or not is_comparable(whole):
            self._say(verdict="undecided", reason=excused.reason if excused else "no part of it fails in that way")
            return
        elif not all(map(self.cuts.is_covered, self.cuts.whole.nodes)) and not self.out.run.precision:
            self._say(
                verdict="undecided", reason="every part that has a spec is right, so the cause may be one that has none"
            )
            return
        else:
            self._explain(whole)
        if is_comparable(whole):
            self._say(growth=measures.growth(self.shipped))

    def _verdict_with(self, whole: Trial, verdicts: list[Verdict]) -> Verdict:
        worst = min(verdicts, key=WORST_FIRST.index)
        return whole.verdict if whole.verdict in FAILING and worst in FAILING and whole.verdict else worst

    def _explain(self, whole: Trial) -> None:
        """No part is at fault, so it is the declared precision, or small errors that add up."""
        explanation, rule = _DRIFT, "accumulated-error"
        if (precision := self.out.run.precision) and precision.is_cured:
            title = f"float32 is computed in {listed(precision.dtypes)}, as its settings say; {precision.cure} cures it"
            explanation, rule = Explanation(name="declared-precision", title=title), "declared-precision"
        trial = restated(self.session, whole.case, whole.reply, rules=(rule,), is_drift=True)
        failure = min(trial.failures, key=lambda each: WORST_FIRST.index(each.verdict))
        self.out.findings.append(part_finding(self.shipped, self.cuts.whole, FailingTrial(trial, failure), explanation))
        self._say(verdict=failure.verdict, adds_up=explanation is _DRIFT)
