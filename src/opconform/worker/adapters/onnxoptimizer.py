"""ONNX's own optimiser, with the passes that it runs by default."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import onnx
import onnxoptimizer

from opconform.worker.adapter import Adapter
from opconform.worker.rewriter_adapter import rewriter_adapter


def rewrite(proto: onnx.ModelProto, disabled: Sequence[str]) -> onnx.ModelProto:
    if disabled:
        kept = [name for name in onnxoptimizer.get_fuse_and_elimination_passes() if name not in disabled]
        return onnxoptimizer.optimize(proto, kept)
    return onnxoptimizer.optimize(proto)


def start(given: Mapping[str, str]) -> Adapter:
    return rewriter_adapter(onnxoptimizer.__version__, rewrite, onnxoptimizer.get_fuse_and_elimination_passes(), given)
