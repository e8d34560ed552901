"""ONNX Simplifier."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import onnx
import onnxsim
from onnxsim.onnxsim_cpp2py_export import _list_optimizers

from opconform.worker.adapter import Adapter
from opconform.worker.rewriter_adapter import rewriter_adapter

_STAGES = ("constant_folding", "shape_inference")


def rewrite(proto: onnx.ModelProto, disabled: Sequence[str]) -> onnx.ModelProto:
    if disabled:
        stages = {f"skip_{name}": True for name in disabled if name in _STAGES}
        return onnxsim.simplify(proto, skipped_optimizers=[name for name in disabled if name not in _STAGES], **stages)[
            0
        ]
    return onnxsim.simplify(proto)[0]


def start(given: Mapping[str, str]) -> Adapter:
    return rewriter_adapter(onnxsim.__version__, rewrite, [*_STAGES, *_list_optimizers()], given)
