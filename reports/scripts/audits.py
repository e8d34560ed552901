"""Runs the audits whose results are not stored yet."""

import random
import shutil
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from opconform.backends.choice import parse_choice
from opconform.engine.make_plan import make_plan
from opconform.engine.run import RunOptions, run
from opconform.errors import OpconformError
from opconform.results.records import Results, UnitResult
from opconform.text import counted
from reports.scripts import stored


@dataclass(frozen=True)
class Group:
    """Backends that run together. So they share the expected values, and each answers the others' examples."""

    depth: str
    backends: str
    timeout: float = 120
    """In seconds. A converter takes over a minute to unroll a long recurrent layer."""


# Those that compile every case run at `quick`.
GROUPS = (
    Group("standard", "builtin onnxruntime tensorflow torch tfjs-wasm tfjs-cpu tract onnx-reference"),
    Group("standard", "onnxscript onnxoptimizer onnxsim onnxslim"),
    Group("quick", "openvino tvm litert tensorflow-xla jax"),
    Group("quick", "onnxruntime,provider=webgpu,as=onnxruntime-webgpu"),
    Group("quick", "torch-onnx tf2onnx openvino-torch executorch tvm-torch torch-compile tvm-tflite"),
    # It hangs on many cases, and each costs the whole timeout.
    Group("quick", "iree", timeout=30),
)
LABELS = [parse_choice(text).label for group in GROUPS for text in group.backends.split()]
JOURNALS = stored.ROOT / "reports/latest/remake"
"""From these, a run that was killed goes on."""


def run_missing(labels: Collection[str], ops: Collection[str]) -> None:
    """Raises KeyboardInterrupt, after storing the finished ops, if it was stopped."""
    for group in GROUPS:
        backends_lacking: dict[frozenset[str], list[str]] = {}
        for text in group.backends.split():
            label = parse_choice(text).label
            if label in labels and (missing := frozenset(ops) - stored.stored_ops(label)):
                backends_lacking.setdefault(missing, []).append(text)
        for missing, backends in backends_lacking.items():
            if not _audit(group, backends, sorted(missing)).complete:
                raise KeyboardInterrupt


def _audit(group: Group, backends: Sequence[str], ops: Sequence[str]) -> Results:
    print(f"{counted(len(ops), 'op')} at {group.depth} on {' '.join(backends)}", flush=True)
    plan = make_plan(ops, backends, depth=group.depth, timeout=group.timeout)
    # In a random order, so that what a stopped run has finished is a fair sample.
    plan = plan.model_copy(update={"ops": tuple(random.Random(plan.seed).sample(ops, len(ops)))})
    journal = JOURNALS / plan.fingerprint()
    results = run(plan, RunOptions(journal=journal, resume=journal.exists(), progress=_print_progress, save=_store))
    shutil.rmtree(journal)
    return results


def _print_progress(done: int, total: int | None, result: UnitResult) -> None:
    print(f"{done} of {total}: {result.ops[0].op}, {len(result.findings)} findings, {result.seconds:.0f} s", flush=True)


def _store(results: Results) -> None:
    lost = {note.backend: note.message for note in results.notes if note.kind == "lost"}
    for backend in results.backends:
        if backend.name not in lost:
            stored.add(results, backend.name)
    if lost:
        raise OpconformError("\n".join(f"{label} is not stored. {message}" for label, message in lost.items()))
