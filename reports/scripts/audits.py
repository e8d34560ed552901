"""Runs the audits whose results are not stored yet."""

import random
import shutil
from collections.abc import Collection, Sequence

from opconform.backends.choice import parse_choice
from opconform.engine.make_plan import make_plan
from opconform.engine.run import RunOptions, run
from opconform.errors import OpconformError
from opconform.results.records import Results, UnitResult
from opconform.text import counted
from reports.scripts import stored

# The backends of a group run together. So they share the expected values, and each gives its answer to the others'
# examples. Those that compile every case run at `quick`.
GROUPS = (
    ("standard", "builtin onnxruntime tensorflow torch tfjs-wasm tfjs-cpu tract onnx-reference"),
    ("standard", "onnxscript onnxoptimizer onnxsim onnxslim"),
    ("quick", "openvino tvm litert tensorflow-xla jax"),
    ("quick", "onnxruntime,provider=webgpu,as=onnxruntime-webgpu"),
    ("quick", "torch-onnx tf2onnx openvino-torch executorch tvm-torch torch-compile tvm-tflite iree"),
)
LABELS = [parse_choice(text).label for _, texts in GROUPS for text in texts.split()]
JOURNALS = stored.ROOT / "reports/latest/remake"
"""From these, a run that was killed goes on."""
_TIMEOUT = 120


def run_missing(labels: Collection[str], ops: Collection[str]) -> None:
    """Raises KeyboardInterrupt, after storing the finished ops, if it was stopped."""
    for depth, texts in GROUPS:
        backends_lacking: dict[frozenset[str], list[str]] = {}
        for text in texts.split():
            label = parse_choice(text).label
            if label in labels and (missing := frozenset(ops) - stored.stored_ops(label)):
                backends_lacking.setdefault(missing, []).append(text)
        for missing, backends in backends_lacking.items():
            if not _audit(depth, backends, sorted(missing)).complete:
                raise KeyboardInterrupt


def _audit(depth: str, backends: Sequence[str], ops: Sequence[str]) -> Results:
    print(f"{counted(len(ops), 'op')} at {depth} on {' '.join(backends)}", flush=True)
    plan = make_plan(ops, backends, depth=depth, timeout=_TIMEOUT)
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
