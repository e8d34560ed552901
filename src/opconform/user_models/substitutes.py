"""The outputs of a node that no kernel covers, so that the nodes after it can be tested. These judge nothing."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

import numpy as np
import onnx
import onnx.defs
import onnx.helper

from opconform.backends.session import BackendLost, Session
from opconform.spec.catalogue import Catalogue
from opconform.user_models.files import opsets_of, subgraphs
from opconform.user_models.part_models import part_case, part_model
from opconform.user_models.values import UNKNOWN, Value, stand_in


class Substitutes:
    """Asks onnx.reference, then each backend that takes models, and last the shapes that the model declares."""

    def __init__(self, catalogue: Catalogue, model: onnx.ModelProto, sessions: Callable[[], Sequence[Session]]) -> None:
        self._catalogue, self._model, self._sessions = catalogue, model, sessions
        self._declared = {info.name: info for info in (*model.graph.value_info, *model.graph.output)}

    def __call__(self, node: onnx.NodeProto, inputs: Mapping[str, Value]) -> list[Value]:
        names = [name for name in node.output if name]
        arrays = None
        if all(value.array is not None for value in inputs.values()):
            arrays = self._from_reference(node, inputs, names) or self._from_backend(node, inputs, names)
        if arrays is None or len(arrays) != len(names):
            return [stand_in(self._declared[name].type) if name in self._declared else UNKNOWN for name in names]
        is_real = all(value.real for value in inputs.values()) and not self._is_random(node)
        return [Value(np.asarray(x) if isinstance(x, np.generic) else x, real=is_real) for x in arrays]

    def _is_random(self, node: onnx.NodeProto) -> bool:
        # Those ops that ONNX lets draw random numbers all take a seed.
        opset = opsets_of(self._model).get(node.domain, 1)
        is_known = onnx.defs.has(node.op_type, opset, node.domain)
        return is_known and "seed" in onnx.defs.get_schema(node.op_type, opset, node.domain).attributes

    def _from_reference(
        self, node: onnx.NodeProto, inputs: Mapping[str, Value], names: list[str]
    ) -> list[object] | None:
        from onnx.reference import ReferenceEvaluator

        # It runs in this process, where nothing could stop a loop.
        if any(subgraphs(node)):
            return None
        ports = [[onnx.helper.make_empty_tensor_value_info(name) for name in each] for each in (inputs, names)]
        graph = onnx.helper.make_graph([node], "node", *ports)  # type: ignore[arg-type]
        try:
            with np.errstate(all="ignore"):
                evaluator = ReferenceEvaluator(graph, opsets_of(self._model))
                return list(evaluator.run(None, {name: value.array for name, value in inputs.items()}))
        except Exception:
            # It has no such op, or fails on it.
            return None

    def _from_backend(self, node: onnx.NodeProto, inputs: Mapping[str, Value], names: list[str]) -> list[object] | None:
        if not all(value.is_tensor for value in inputs.values()):
            return None
        ports = [self._declared.get(name) or onnx.helper.make_empty_tensor_value_info(name) for name in names]
        part = part_model(self._model, [node], inputs, ports)
        case = part_case(self._catalogue, part, inputs, node.name)
        for session in self._sessions():
            with suppress(BackendLost):
                if session.can_run(case) and (reply := session.run_alone(case)).kind == "outputs":
                    return [np.array(x) for x in reply.outputs]
        return None
