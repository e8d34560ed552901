"""Finds what a shrunk graph needs in order to fail, and which of the optimiser's passes is to blame."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from opconform import dtypes
from opconform.cases.graph import Graph
from opconform.findings.experiments.measure import Measurement
from opconform.findings.failures import FailingTrial, message_key, same_failure
from opconform.findings.graphs.experiments import GraphExperiments, is_right
from opconform.findings.graphs.saved import onnx_ops
from opconform.findings.isolation.delta_debugging import minimal_subset
from opconform.generation.graphs.evaluate import graph_of
from opconform.generation.graphs.retype import in_dtype
from opconform.results.records import Condition, GraphFacts, Signature
from opconform.trials.trial import Trial
from opconform.worker.adapter import ALL_PASSES

_DECLARED_WORDS = {
    "all": "only when the model declares every shape",
    "symbolic": "only when the inputs have symbolic lengths",
    "unknown": "only when the model leaves the inputs' lengths unknown",
}
_MOST_INPUTS = 6


def blamed_passes(experiments: GraphExperiments, trial: Trial) -> tuple[bool | None, list[str]]:
    """Whether the optimiser's being off cures the failure, and the passes that it needs, the one to blame first."""
    known = experiments.session.hello.passes

    def cures(passes: Sequence[str]) -> bool:
        return is_right(experiments.without(trial, passes))

    def each_curing(passes: Sequence[str]) -> list[str]:
        if not cures(passes):
            return []
        half = len(passes) // 2
        return [*each_curing(passes[:half]), *each_curing(passes[half:])] if half else list(passes)

    is_cured = cures([ALL_PASSES]) if ALL_PASSES in known else None
    passes = [name for name in known if name != ALL_PASSES]
    if is_cured is False or not passes or not cures(passes):
        return is_cured, []
    # Of passes that are each needed, the earlier ones mostly clear the way for the last. Where several have to be
    # off together, a later one only takes over from the first.
    return is_cured, each_curing(passes)[::-1] or minimal_subset(passes, cures)


def measure_graph(experiments: GraphExperiments, member: FailingTrial) -> tuple[Measurement, GraphFacts]:
    trial, failure = member
    graph, spec = graph_of(trial.case), trial.case.node.spec
    is_cured, passes = blamed_passes(experiments, trial)
    conditions = [Condition(kind="nodes", subject=" ".join(sorted(node.spec.op for node in graph.nodes)), says="")]
    conditions += [Condition(kind="pass", subject=name, name=name, says="") for name in passes[:1]]
    failing, passing = [member], []
    if failure.verdict != "differs":
        conditions += _settings(experiments, member, graph)
        for dtype in spec.dtypes[spec.main_variable]:
            if dtype != graph.dtype and dtype in experiments.dtypes and _keeps_values(graph, dtype):
                other = experiments.run(spec, in_dtype(graph, dtype))
                if other and (alike := same_failure(failure, other)):
                    failing.append(FailingTrial(other, alike))
                elif other and is_right(other):
                    passing.append(other)
    signature = Signature(
        symptom=failure.symptom,
        message=message_key(failure),
        rules=sorted(failure.rules) if failure.verdict == "differs" else [],
        dtypes=[name for name in dtypes.NAMES if name in {each.case.node.dtype for each in failing}],
        passing_dtypes=[name for name in dtypes.NAMES if name in {each.case.node.dtype for each in passing}],
        conditions=conditions,
        complete=True,
    )
    return Measurement(signature, failing, passing), GraphFacts(
        ops=onnx_ops(graph), passes=passes, cured_unoptimised=is_cured
    )


def _keeps_values(graph: Graph, dtype: str) -> bool:
    """Whether the graph has inputs of its main dtype, and another dtype holds their values, or nearly."""
    own = [x.value.astype(np.float64) for x in graph.inputs.values() if x.value.dtype == dtypes.NUMPY[graph.dtype]]
    with np.errstate(all="ignore"):
        converted = [dtypes.round_to(x, dtype).astype(np.float64) for x in own]
        return bool(own) and all(np.allclose(a, b, 1e-3, 0, True) for a, b in zip(own, converted, strict=True))


def _settings(experiments: GraphExperiments, member: FailingTrial, graph: Graph) -> Iterator[Condition]:
    def passes(changed: Graph) -> bool:
        return is_right(experiments.run(member.case.node.spec, changed))

    if graph.declared != "inputs" and passes(replace(graph, declared="inputs")):
        says = _DECLARED_WORDS[graph.declared]
        yield Condition(kind="declared", name=f"{graph.declared}-shapes", passes=["inputs"], says=says)
    if graph.constant_nodes and passes(replace(graph, constant_nodes=False)):
        yield Condition(kind="declared", says="only when the constants are Constant nodes")
    for name, x in list(graph.inputs.items())[:_MOST_INPUTS]:
        is_first = name == graph.nodes[0].inputs[0]
        if (x.is_constant or not is_first) and passes(graph.with_input(name, is_constant=not x.is_constant)):
            says = f"only when {name} is {'a constant' if x.is_constant else 'fed at run time'}"
            yield Condition(kind="input", subject=name, passes=["fed" if x.is_constant else "weight"], says=says)
