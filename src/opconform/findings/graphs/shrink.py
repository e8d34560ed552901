"""Shrinks a failing graph: first its nodes, then its settings, lengths and values."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

import numpy as np

from opconform.cases.graph import Graph, TypedGraph
from opconform.findings.failures import FailingTrial
from opconform.findings.graphs import changes
from opconform.findings.graphs.experiments import GraphExperiments
from opconform.generation.graphs.evaluate import evaluated, graph_of
from opconform.generation.graphs.retype import in_dtype
from opconform.judge.verdict import Verdict

_RUNS: dict[Verdict, int] = {"wrong": 60, "error": 40, "crash": 40, "differs": 24}
_PLAINEST_DTYPE = "float32"

Stage = Callable[[TypedGraph], Iterable[Graph]]


def earliest_failing(experiments: GraphExperiments, member: FailingTrial) -> FailingTrial:
    """The graph without its last mutations, as far as it fails alike. Its own `mutation` is then the trigger."""
    while True:
        graph = graph_of(member.case)
        if graph.parent is None:
            return member
        inputs = {
            name: replace(x, value=own.value)
            if (own := graph.inputs.get(name)) and not x.is_constant and x.classes and _is_alike(own.value, x.value)
            else x
            for name, x in graph.parent.inputs.items()
        }
        parent = replace(graph.parent, inputs=inputs, declared=graph.declared, constant_nodes=graph.constant_nodes)
        if not (found := experiments.failing(member, parent)):
            return member
        member = found


def _is_alike(a: np.ndarray, b: np.ndarray) -> bool:
    return a.shape == b.shape and a.dtype == b.dtype


def without_spare_nodes(experiments: GraphExperiments, member: FailingTrial) -> list[FailingTrial]:
    """The member, and each smaller graph that fails alike."""
    return _shrunk(experiments, member, [changes.fewer_nodes])


def plainest(experiments: GraphExperiments, member: FailingTrial) -> list[FailingTrial]:
    def plainer_dtype(typed: TypedGraph) -> Iterator[Graph]:
        if typed.graph.dtype != _PLAINEST_DTYPE and _PLAINEST_DTYPE in experiments.dtypes:
            yield in_dtype(typed.graph, _PLAINEST_DTYPE)

    stages: list[Stage] = [changes.plainer_settings, plainer_dtype, changes.fewer_nodes, changes.shorter_axes]
    return _shrunk(experiments, member, [*stages, changes.plainer_values])


def _shrunk(experiments: GraphExperiments, member: FailingTrial, stages: Iterable[Stage]) -> list[FailingTrial]:
    last_run = experiments.runs + _RUNS.get(member.failure.verdict, 0)
    steps = [member]

    def step(stage: Stage) -> FailingTrial | None:
        for candidate in stage(evaluated(graph_of(steps[-1].case))):
            if experiments.runs >= last_run:
                break
            if found := experiments.failing(steps[-1], candidate):
                return found
        return None

    with np.errstate(all="ignore"):
        for stage in stages:
            while found := step(stage):
                steps.append(found)
    return steps
