"""Runs variations of a graph, and its nodes one by one, on the live backend."""

import hashlib
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace

from opconform.backends.session import Session
from opconform.cases.case import Case
from opconform.cases.graph import Graph
from opconform.findings.failures import FailingTrial, same_failure
from opconform.generation.graphs.evaluate import evaluated, graph_case, graph_of, node_case
from opconform.judge.expect import KernelFault, kernel_expectation
from opconform.numerics.kernel_output import Invalid
from opconform.onnx_graph.validity import objection
from opconform.spec.spec import Spec
from opconform.trials.trial import Trial, try_alone
from opconform.worker.adapter import ALL_PASSES, USUAL_RUNTIME

# A death costs a restart, so it counts as so many runs.
_RUNS_A_DEATH = 5


def is_right(trial: Trial | None) -> bool:
    return trial is not None and trial.verdict in ("pass", "imprecise", "undecided")


@dataclass
class GraphExperiments:
    session: Session
    dtypes: frozenset[str]
    """The main dtypes that an experiment may use."""
    runs: int = 0
    """How many have been made, for the budgets of those who ask for them."""
    _alone: dict[Hashable, Trial | None] = field(default_factory=dict)

    def run(self, spec: Spec, graph: Graph) -> Trial | None:
        """None if the graph is invalid, or means nothing to the backend."""
        try:
            case = graph_case(spec, evaluated(graph), "shrunk")
            expectation = kernel_expectation(case) if self.session.can_run(case) else None
        except (Invalid, KernelFault):
            return None
        if expectation is None or objection(expectation):
            return None
        return self._counted(try_alone(self.session, expectation))

    def failing(self, like: FailingTrial, graph: Graph) -> FailingTrial | None:
        trial = self.run(like.case.node.spec, graph)
        failure = same_failure(like.failure, trial) if trial else None
        return FailingTrial(trial, failure) if trial and failure else None

    def without(self, trial: Trial, passes: Sequence[str]) -> Trial:
        """The same case with these passes switched off."""
        node = trial.case.node
        if node.model:
            node = replace(node, model=replace(node.model, disabled=(*node.model.disabled, *passes)))
        else:
            assert node.graph
            node = replace(node, graph=replace(node.graph, disabled=tuple(passes)))
        case = replace(trial.case, node=node)
        return self._counted(try_alone(self.session, replace(trial.expectation, case=case)))

    def _counted(self, trial: Trial) -> Trial:
        self.runs += max(_RUNS_A_DEATH if trial.reply.ends_worker else 1, self.session.hello.compile_cost // 2)
        return trial

    def failing_node(self, case: Case) -> Trial | None:
        """The first node that fails by itself, on the values that it gets in the graph."""
        try:
            typed = evaluated(graph_of(case))
        except Invalid:
            return None
        for wiring, node in typed.steps:
            alone = node_case(wiring, node, typed.example)
            tensors = tuple(x if x is None else (x.shape, hashlib.sha1(x.tobytes()).digest()) for x in alone.inputs)
            key = node.spec, node.opset, repr((node.types, node.attributes)), node.delivery, node.outputs, tensors
            if key not in self._alone:
                self._alone[key] = self._counted(try_alone(self.session, kernel_expectation(alone)))
            trial = self._alone[key]
            # A backend may lack a node by itself and still run it in a graph, as when it cannot return its dtype.
            if trial and trial.verdict != "unsupported" and not is_right(trial):
                return trial
        return None

    def is_runtimes_fault(self, trial: Trial) -> bool:
        """For a rewriter: whether the runtime fails the model as it was, or alone fails the rewritten one."""
        unchanged = self.without(trial, [ALL_PASSES])
        return not is_right(unchanged) or is_right(self.without(trial, [USUAL_RUNTIME]))
