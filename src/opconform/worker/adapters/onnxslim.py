"""OnnxSlim."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import onnx
import onnxslim
from onnxslim.core import OptimizationSettings
from onnxslim.core.pattern.registry import DEFAULT_FUSION_PATTERNS

from opconform.worker.adapter import Adapter
from opconform.worker.rewriter_adapter import rewriter_adapter

# The fusions are switched off one by one.
_STAGES = [name for name in OptimizationSettings.keys() if name != "graph_fusion"]  # noqa: SIM118


def rewrite(proto: onnx.ModelProto, disabled: Sequence[str]) -> onnx.ModelProto:
    if disabled:
        return onnxslim.slim(
            proto,
            skip_optimizations=[name for name in disabled if name in _STAGES],
            skip_fusion_patterns=[name for name in disabled if name in DEFAULT_FUSION_PATTERNS],
            no_shape_infer="shape_inference" in disabled,
        )
    return onnxslim.slim(proto)


def start(given: Mapping[str, str]) -> Adapter:
    passes = ["shape_inference", *_STAGES, *DEFAULT_FUSION_PATTERNS]
    return rewriter_adapter(onnxslim.__version__, rewrite, passes, given)
