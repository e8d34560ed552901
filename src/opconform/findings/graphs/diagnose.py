"""From one pattern's failures on one backend to its distinct bugs. A failure that is not the graph's is set aside."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from opconform.backends.session import Session
from opconform.cases.case import Case, Node
from opconform.cases.graph import Graph
from opconform.findings.diagnosis.naming import identifier
from opconform.findings.experiments.measure import Measurement
from opconform.findings.failures import FailingTrial, message_key, narrowest_rule, size
from opconform.findings.graphs.experiments import GraphExperiments, is_right
from opconform.findings.graphs.measure import measure_graph
from opconform.findings.graphs.shrink import earliest_failing, plainest, without_spare_nodes
from opconform.findings.isolation.confirm import Confirmed
from opconform.findings.messages import normalised_message
from opconform.judge.verdict import WORST_FIRST, Verdict
from opconform.onnx_graph.validity import objection
from opconform.results.records import GraphFacts
from opconform.worker.adapter import ALL_PASSES

# How many failures with one verdict, symptom and message are shrunk. The others go to the closest finding.
_MOST_SHRUNK: dict[Verdict, int] = {"wrong": 16, "crash": 3, "differs": 5, "error": 2, "timeout": 1, "imprecise": 1}


@dataclass(eq=False)
class GraphDiagnosis:
    example: FailingTrial
    measured: Measurement
    facts: GraphFacts
    trigger: str
    """The mutation that it needs. Empty if the pattern fails as it is written."""
    members: list[FailingTrial] = field(default_factory=list)

    @property
    def rule(self) -> str:
        spec, failure = self.example.case.node.spec, self.example.failure
        return narrowest_rule(spec, failure.rules) if failure.verdict == "differs" else spec.base_rule


@dataclass
class GraphDiagnoses:
    found: list[GraphDiagnosis] = field(default_factory=list)
    set_aside: dict[Case, str] = field(default_factory=dict)
    """The failing cases that say nothing of the graph, each with the reason."""


def diagnose_graphs(session: Session, confirmed: Confirmed, dtypes: frozenset[str]) -> GraphDiagnoses:
    buckets: dict[Hashable, dict[Node, list[FailingTrial]]] = {}
    for trial in dict.fromkeys(trial for group in confirmed.groups for trial, _ in group.members):
        failure = min(trial.failures, key=lambda each: (WORST_FIRST.index(each.verdict), len(each.rules)))
        rules = failure.rules if failure.verdict == "differs" else None
        key = failure.verdict, failure.symptom, message_key(failure), rules
        buckets.setdefault(key, {}).setdefault(trial.case.node, []).append(FailingTrial(trial, failure))
    sorter = _Sorter(GraphExperiments(session, dtypes))
    for by_graph in sorted(buckets.values(), key=lambda each: WORST_FIRST.index(_first(each).failure.verdict)):
        sorter.sort(sorted(by_graph.values(), key=lambda members: _simplicity(members[0])))
    return sorter.result


def _first(by_graph: dict[Node, list[FailingTrial]]) -> FailingTrial:
    return next(iter(by_graph.values()))[0]


def _graph(member: FailingTrial) -> Graph:
    assert member.case.node.graph
    return member.case.node.graph.graph


def _ops(member: FailingTrial) -> Counter[str]:
    return Counter(node.spec.op for node in _graph(member).nodes)


def _mutations(graph: Graph) -> list[str]:
    return [*_mutations(graph.parent), graph.mutation] if graph.parent else []


def _has_empty_input(member: FailingTrial) -> bool:
    return any(x is not None and not x.size for x in member.case.inputs)


def _simplicity(member: FailingTrial) -> tuple[bool, bool, int, bool, int, int]:
    """Empty tensors have bugs of their own, which must not stand for those of ordinary ones."""
    graph = _graph(member)
    return (
        member.trial.by_likeness,
        _has_empty_input(member),
        len(_mutations(graph)),
        graph.dtype != "float32",
        len(graph.nodes),
        size(member.case),
    )


class _Sorter:
    def __init__(self, experiments: GraphExperiments) -> None:
        self.experiments, self.result = experiments, GraphDiagnoses()
        self._refused_alone: dict[str, str] = {}
        """By a refusal's words: why such a graph is set aside."""

    def sort(self, graphs: Sequence[list[FailingTrial]]) -> None:
        """Each item has the cases of one graph that fail in one way, which is the same for all."""
        found: list[GraphDiagnosis] = []
        shrunk = 0
        for members in graphs:
            member = members[0]
            owner = next((each for each in found if self._explains(each, member)), None)
            if owner is None and (reason := self._other_fault(member)):
                self.result.set_aside |= {each.case: reason for each in members}
                continue
            if owner is None and shrunk >= _MOST_SHRUNK[member.failure.verdict]:
                owner = max(found, key=lambda each: -(_ops(each.example) - _ops(member)).total())
            elif owner is None:
                shrunk += 1
                owner = self._diagnose(member, found)
            owner.members += members
        self.result.found += found

    def _explains(self, known: GraphDiagnosis, member: FailingTrial) -> bool:
        """Whether it has the finding's nodes and its trigger, and the same pass is to blame."""
        if not _ops(known.example) <= _ops(member) or member.case.node.dtype in known.measured.signature.passing_dtypes:
            return False
        if member.failure.verdict == "wrong" and known.trigger not in ("", *_mutations(_graph(member))):
            return False
        if member.failure.symptom in ("refused", "died", "hung"):
            return True
        if known.facts.passes:
            return is_right(self.experiments.without(member.trial, known.facts.passes))
        is_cured = known.facts.cured_unoptimised
        return is_cured is None or is_cured == is_right(self.experiments.without(member.trial, [ALL_PASSES]))

    def _other_fault(self, member: FailingTrial) -> str | None:
        """Why the failure is not the graph's, if it is not."""
        trial, experiments = member.trial, self.experiments
        words = message_key(member.failure)
        if words in self._refused_alone:
            return self._refused_alone[words]
        if objection(trial.expectation):
            return "ONNX's checker takes the model as invalid."
        if experiments.session.hello.rewriter:
            return "The runtime fails, and not the rewriter." if experiments.is_runtimes_fault(trial) else None
        alone = experiments.failing_node(trial.case)
        if alone is None:
            return None
        op = alone.case.node.spec.op
        reason = f"Their {op} node does not pass by itself. See `opconform audit {op}`."
        if words and normalised_message(alone.reply.message).endswith(words):
            self._refused_alone[words] = reason
        return reason

    def _diagnose(self, member: FailingTrial, found: list[GraphDiagnosis]) -> GraphDiagnosis:
        experiments = self.experiments
        earliest = self._last_of_the_graphs([member, earliest_failing(experiments, member)])
        trigger = _graph(earliest).mutation
        small = self._last_of_the_graphs(without_spare_nodes(experiments, earliest))
        for each in found:
            if _ops(each.example) == _ops(small) and self._explains(each, small):
                return each
        example = self._last_of_the_graphs(plainest(experiments, small))
        measured, facts = measure_graph(experiments, example)
        for each in found:
            is_alike = (_ops(each.example), each.facts.passes) == (_ops(example), facts.passes)
            if is_alike and (each.trigger in ("", trigger) or example.failure.verdict != "wrong"):
                return each
        found.append(GraphDiagnosis(example, measured, facts, trigger))
        return found[-1]

    def _last_of_the_graphs(self, steps: Sequence[FailingTrial]) -> FailingTrial:
        """Shrinking may slip into a single op's bug. The first step is known to be the graph's own failure."""
        return next((each for each in reversed(steps[1:]) if each is steps[0] or not self._other_fault(each)), steps[0])


def graph_identifiers(backend: str, diagnoses: Sequence[GraphDiagnosis]) -> dict[str, GraphDiagnosis]:
    """An id ends in the pass to blame, and then in the trigger or the ops if another has that id already."""
    named: dict[str, GraphDiagnosis] = {}
    for each in sorted(diagnoses, key=lambda each: (len(each.facts.ops), each.trigger, each.facts.ops)):
        failure = each.example.failure
        parts = backend, each.example.case.node.spec.op, each.rule, failure.verdict, failure.symptom
        blamed = each.facts.passes[:1]
        ops = sorted({node.spec.op for node in _graph(each.example).nodes})
        endings = [blamed, [*blamed, each.trigger], [*blamed, *ops[:4]], [*blamed, *ops[:4], each.trigger]]
        endings += [[*blamed, "other", str(number)] for number in range(1, len(diagnoses) + 1)]
        names = (identifier(*parts, "-".join(filter(None, ending))) for ending in endings)
        named[next(name for name in names if name not in named)] = each
    return named
