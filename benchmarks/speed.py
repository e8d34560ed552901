"""Speed and memory, each as a ratio between two measurements of the same run.

Usage: python -m benchmarks.speed [small] [standard] [start] [openvino] [tvm] [sweep] [scale].
Run it on an idle machine.
"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing

os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"

import numpy as np

from opconform.backends.choice import parse_choice
from opconform.backends.worker_session import WorkerSession
from opconform.engine.case_sources import spec_cases
from opconform.engine.make_plan import make_plan
from opconform.engine.run import RunOptions, processor, run
from opconform.judge.oracle import Oracle
from opconform.onnx_graph.lower import lower
from opconform.results.judged_share import judged_cases
from opconform.spec.catalogue import Catalogue
from opconform.sweeps.inputs import probe, sweep_node
from opconform.trials.trial import try_alone

CATALOGUE = Catalogue()
# A compiler takes hours over the whole catalogue at one compile a case, so it gets a few ops of different kinds.
SAMPLE = ["mul", "reduce_sum", "transpose"]
PLAIN_OPS = [("Add", np.add), ("Mul", np.multiply), ("Max", np.maximum), ("Sub", np.subtract)]


def timed(action):
    started = time.perf_counter()
    result = action()
    return time.perf_counter() - started, result


def cases_in(results):
    return sum(judged_cases(count.verdicts) for count in results.counts)


def expectations(plan, op):
    return Oracle().expectations(spec_cases(plan, CATALOGUE[op])) if "onnx" in CATALOGUE[op].bindings else []


def plain_cases_a_second(seconds=4):
    """A loop that uses nothing of ours: one small model and one default session a case, and `allclose`."""
    import onnxruntime
    from onnx import TensorProto, helper

    rng, count, started = np.random.default_rng(0), 0, time.perf_counter()
    while time.perf_counter() - started < seconds:
        op, function = PLAIN_OPS[count % len(PLAIN_OPS)]
        shape = rng.integers(1, 6, rng.integers(1, 5)).tolist()
        a, b, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name in "aby")
        graph = helper.make_graph([helper.make_node(op, ["a", "b"], ["y"])], op, [a, b], [y])
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)
        inputs = {name: rng.standard_normal(shape, np.float32) for name in "ab"}
        (answer,) = onnxruntime.InferenceSession(model.SerializeToString()).run(None, inputs)
        assert np.allclose(answer, function(*inputs.values()))
        count += 1
    return count / (time.perf_counter() - started)


def against_the_plain_loop(name, large):
    single_ops = [op for op in CATALOGUE.names() if not CATALOGUE[op].pattern]
    plan = make_plan(single_ops, ["onnxruntime"]).model_copy(update={"large": large})
    before = plain_cases_a_second()
    seconds, results = timed(lambda: run(plan, RunOptions()))
    plain = (before + plain_cases_a_second()) / 2
    judged = cases_in(results)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(
        f"{name}: {judged:,} judged cases in {seconds:.1f} s, {judged / seconds:,.0f} a second, "
        f"the plain loop {plain:,.0f}: {judged / seconds / plain:.1f}x. The largest process took {peak:.0f} MB"
    )


def start():
    def median(*arguments):
        command = [sys.executable, *arguments]
        return statistics.median(timed(lambda: subprocess.run(command, capture_output=True))[0] for _ in range(5))

    imports = median("-c", "import numpy, onnx, onnxruntime")
    with tempfile.TemporaryDirectory() as out:
        for op in ("relu", *SAMPLE):
            check = median("-m", "opconform", "check", op, "-b", "onnxruntime", "--depth", "quick", "--out", out)
            print(f"start: a quick check of {op} {check:.2f} s, the imports {imports:.2f} s: {check / imports:.1f}x")


def one_compile_a_case(plan):
    with closing(WorkerSession(parse_choice(plan.backends[0]), 60)) as session:
        for op in plan.ops:
            for expectation in expectations(plan, op):
                try_alone(session, expectation)


def against(name, plan, baseline):
    tuned, results = timed(lambda: run(plan, RunOptions()))
    plain, _ = timed(lambda: baseline(plan))
    count = cases_in(results)
    print(
        f"{name}: {count:,} cases, tuned {tuned:.1f} s ({count / tuned:,.0f} a second), "
        f"plain {plain:.1f} s: {plain / tuned:.1f}x"
    )


def sweep():
    import onnxruntime

    def bare():
        case = probe(sweep_node(CATALOGUE["exp"], "float32", "", None))
        size, spent = 2**20, 0
        model = lower([type(case)(case.node, (np.zeros(size, np.float32),), "")])
        session = onnxruntime.InferenceSession(model.SerializeToString())
        for start in range(0, 2**32, size):
            x = (np.arange(size, dtype=np.uint32) + start).view(np.float32)
            spent += timed(lambda x=x: (session.run(None, {"x": x}), np.exp(x, dtype=np.float64)))[0]
        return spent

    whole, results = timed(lambda: run(make_plan(["exp"], ["onnxruntime"], ["float32"], sweep=True), RunOptions()))
    with np.errstate(all="ignore"):
        calls = bare()
    (swept,) = results.sweeps
    print(f"sweep: {whole:.1f} s, the bare calls {calls:.1f} s: {whole / calls:.1f}x their time")
    print(f"  exp: {swept.verdicts}, worst {swept.worst_ulps:.2f} ULPs at {swept.worst_at}")


def one_audit(depth):
    """Prints the time, the cases and the peak memory of an audit that does all its own work in this process."""
    ops = [*SAMPLE, "conv", "tanh", "gather"]
    seconds, results = timed(lambda: run(make_plan(ops, ["onnxruntime"], depth=depth), RunOptions(jobs=1)))
    print(seconds, cases_in(results), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)


def scale():
    code = "import sys; from benchmarks.speed import one_audit; one_audit(sys.argv[1])"
    runs = [subprocess.check_output([sys.executable, "-c", code, depth], text=True) for depth in ("standard", "deep")]
    (time_1, cases_1, memory_1), (time_10, cases_10, memory_10) = (map(float, each.split()) for each in runs)
    print(
        f"scale: {cases_10 / cases_1:.1f}x the cases take {time_10 / time_1:.1f}x the time "
        f"and {memory_10 / memory_1:.2f}x the peak memory ({memory_1:.0f} MB, then {memory_10:.0f} MB)"
    )


MEASURES = {
    "small": lambda: against_the_plain_loop("small cases", large=False),
    "standard": lambda: against_the_plain_loop("standard audit", large=True),
    "start": start,
    "openvino": lambda: against("openvino", make_plan(SAMPLE, ["openvino"]), one_compile_a_case),
    "tvm": lambda: against("tvm", make_plan(SAMPLE, ["tvm"]), one_compile_a_case),
    "sweep": sweep,
    "scale": scale,
}

if __name__ == "__main__":
    print(f"{processor()}, {os.cpu_count()} cores", flush=True)
    for name in sys.argv[1:] or MEASURES:
        MEASURES[name]()
        sys.stdout.flush()
