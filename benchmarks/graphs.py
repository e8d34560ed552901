"""How many graphs, and cases of them, are judged on ONNX Runtime for each CPU second, ours and the worker's together.

Usage: python -m benchmarks.graphs [STRIDE]. It takes every STRIDE-th pattern, 5 by default, at `standard`.
The time covers drawing the graphs, the oracle, the runs and the verdicts, and not the experiments on failures.
"""

import os
import sys
from contextlib import closing

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from opconform.backends.choice import parse_choice
from opconform.backends.worker_session import WorkerSession
from opconform.engine.case_sources import spec_cases
from opconform.engine.garbage_collection import collect_seldom
from opconform.engine.make_plan import make_plan
from opconform.judge.oracle import Oracle
from opconform.judge.verdict import NOT_JUDGED
from opconform.spec.catalogue import Catalogue
from opconform.trials.packing import run_cases


def cpu_seconds():
    return sum(os.times()[:4])


def judged_a_second(specs):
    """Cases, and the distinct models that they ran in."""
    plan, cases, models = make_plan(backends=["onnxruntime"]), 0, 0
    started = cpu_seconds()
    with closing(WorkerSession(parse_choice("onnxruntime"), 30)) as session:
        for spec in specs:
            own = [case for case in spec_cases(plan, spec) if session.can_run(case)]
            trials = run_cases(session, own, Oracle().expectations).trials
            judged = [trial for trial in trials if trial.verdict and trial.verdict not in NOT_JUDGED]
            cases, models = cases + len(judged), models + len({trial.case.node for trial in judged})
    seconds = cpu_seconds() - started
    return cases / seconds, models / seconds


def main(stride=5):
    collect_seldom()
    catalogue = Catalogue()
    every = catalogue.select()
    graph_cases, graphs = judged_a_second([spec for spec in every if spec.pattern][::stride])
    op_cases, _ = judged_a_second([spec for spec in every if spec.onnx_op][::stride])
    print(f"graph cases a CPU second: {graph_cases:,.0f} (target 500)")
    print(f"graphs a CPU second: {graphs:,.0f} (target 100)")
    print(f"single ops' cases a CPU second: {op_cases:,.0f}, so graphs go at {graph_cases / op_cases:.2f} of that")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
