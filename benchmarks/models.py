"""What `--model` takes on ONNX Runtime, and how much of a model it judges.

Usage: python -m benchmarks.models [MODEL.onnx ...]. With no model, it compares chains of 1,000 and 5,000 Add nodes.
Each audit is a process of its own, with one job. The memory is the peak of that process or of its worker.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import onnx
import onnx.parser

from opconform.results.store import load_results


def measured(model, out):
    """Seconds, and megabytes."""
    command = [sys.executable, "-m", "opconform", "audit", "--model", model, "-b", "onnxruntime", "-j1", "--out", out]
    started = time.perf_counter()
    _, _, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def chain(folder, nodes):
    body = " ".join(f"t{n + 1} = Add(t{n}, t0)" for n in range(nodes))
    graph = f"chain (float[1, 16, 64] t0) => (float[1, 16, 64] t{nodes}) {{ {body} }}"
    onnx.save(onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["" : 17]> {graph}'), folder / f"{nodes}.onnx")
    return folder / f"{nodes}.onnx"


def main(models, folder):
    if not models:
        (time_1, memory_1), (time_5, memory_5) = (measured(chain(folder, n), folder / "out") for n in (1000, 5000))
        print(f"5 times the nodes take {time_5 / time_1:.1f}x the time and {memory_5 / memory_1:.1f}x the memory")
    for model in models:
        seconds, megabytes = measured(model, folder / "out")
        results = load_results(folder / "out")
        nodes, (whole,) = [node for node in results.model.nodes if node.computes], results.model.runs
        judged, worst = sum(not node.unjudged for node in nodes), whole.outputs[0]
        failing = sum(finding.verdict not in ("differs", "imprecise") for finding in results.findings)
        print(
            f"{Path(model).name}: {judged} of {len(nodes)} nodes judged, {whole.verdict}, off by {worst.error:.2g} of "
            f"{worst.allowed:.2g} allowed, {failing} failing findings, {seconds:.0f} s, {megabytes:.0f} MB"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1:], Path(scratch))
