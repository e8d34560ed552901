"""ONNX Script's optimiser, which PyTorch's exporter runs by default."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from typing import Any
from unittest.mock import patch

import onnx
import onnxscript.optimizer
import onnxscript.rewriter
from onnx_ir.passes import PassResult
from onnx_ir.passes.common import CommonSubexpressionEliminationPass, DeduplicateInitializersPass
from onnxscript.optimizer._constant_folding import FoldConstantsPass
from onnxscript.rewriter.rules import common

from opconform.worker.adapter import Adapter
from opconform.worker.rewriter_adapter import rewriter_adapter

_PASSES = (FoldConstantsPass, DeduplicateInitializersPass, CommonSubexpressionEliminationPass)
_RULES = onnxscript.rewriter._DEFAULT_REWRITE_RULES


def _rule_name(rule: Any) -> str:
    """Its own name, or else the one that it is exported by. The rest are x + 0 and x * 1, in either order."""
    return str(rule.name or next((name for name, each in vars(common).items() if each is rule), "add_0_or_mul_by_1"))


def _without(proto: onnx.ModelProto, disabled: Sequence[str]) -> onnx.ModelProto:
    """The optimiser has no switches, so its list of rules and its passes are patched."""
    rules = [rule for rule in _RULES if _rule_name(rule) not in disabled]
    skipped = [each for each in _PASSES if each.__name__ in disabled]
    with ExitStack() as patches:
        if rules:
            patches.enter_context(patch.object(onnxscript.rewriter, "_DEFAULT_REWRITE_RULES", rules))
        else:
            skipped.append(onnxscript.rewriter.RewritePass)
        for each in skipped:
            patches.enter_context(patch.object(each, "call", lambda _, model: PassResult(model, False)))
        return onnxscript.optimizer.optimize(proto)


def rewrite(proto: onnx.ModelProto, disabled: Sequence[str]) -> onnx.ModelProto:
    if disabled:
        return _without(proto, disabled)
    return onnxscript.optimizer.optimize(proto)


def start(given: Mapping[str, str]) -> Adapter:
    passes = [*(each.__name__ for each in _PASSES), *dict.fromkeys(map(_rule_name, _RULES))]
    return rewriter_adapter(onnxscript.__version__, rewrite, passes, given)
