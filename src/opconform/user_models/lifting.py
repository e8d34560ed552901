"""Makes a case of a model's node and the tensors that it gets."""

from collections.abc import Mapping
from dataclasses import dataclass

import onnx
import onnx.checker
import onnx.defs
import onnx.helper
import onnx.numpy_helper
import onnx.shape_inference

from opconform import dtypes
from opconform.cases.case import REAL_INPUTS, Case
from opconform.dtypes import Array
from opconform.onnx_graph.lift import NotCovered, lift, spec_for
from opconform.onnx_graph.types import CODE_OF, DTYPE_OF
from opconform.ops.lookup import kernel_for
from opconform.spec.catalogue import Catalogue
from opconform.user_models.files import opsets_of
from opconform.user_models.values import UNKNOWN, Value, stand_in

_OLDEST_OPSET = 9
_LONGEST_SHAPE_LIKE = 64


@dataclass(frozen=True)
class Lifted:
    """A node as a case has it, without the tensors."""

    template: Case
    """Its inputs are only those that the node has as attributes."""
    sources: tuple[str | None, ...]
    """For each of the case's other inputs, the tensor's name."""

    def case(self, values: Mapping[str, Value]) -> Case:
        pairs = zip(self.sources, self.template.inputs, strict=True)
        return Case(self.template.node, tuple(values[name].array if name else x for name, x in pairs), REAL_INPUTS)


class Lifter:
    """Remembers each node by its name, since a loop, or a run with other rounding, meets it again."""

    def __init__(self, catalogue: Catalogue, model: onnx.ModelProto) -> None:
        self.catalogue, self.opsets = catalogue, opsets_of(model)
        self._imports = list(model.opset_import)
        self._lifted: dict[str, Lifted] = {}

    def case(self, node: onnx.NodeProto, values: Mapping[str, Value]) -> Case:
        """Raises NotCovered."""
        if node.name not in self._lifted:
            self._lifted[node.name] = self._lift(node, values)
        _require_tensors(values)
        return self._lifted[node.name].case(values)

    def _lift(self, node: onnx.NodeProto, values: Mapping[str, Value]) -> Lifted:
        opset = self.opsets.get(node.domain, 1)
        if not node.domain and opset < _OLDEST_OPSET:
            raise NotCovered(f"opset {opset} is older than {_OLDEST_OPSET}, the oldest covered")
        spec = spec_for(self.catalogue, node, opset)
        if kernel_for(spec) is None:
            raise NotCovered(f"the spec of {spec.op} has no kernel")
        _require_tensors(values)
        inferred = self._inferred(node, values)
        kinds = [DTYPE_OF.get(inferred[o].tensor_type.elem_type) if o in inferred else None for o in node.output]
        constants = [name for name, value in values.items() if value.constant]
        if len(constants) == len(values):
            # With nothing fed, a backend would fold the node and never run its kernel.
            constants = constants[1:]
        # Each view is an object of its own, by which its name is found again.
        tensors: dict[str, Array] = {name: value.array.view() for name, value in values.items()}
        case = lift(spec, node, opset, tensors, kinds, REAL_INPUTS, constants)
        sources = tuple(next((name for name, x in tensors.items() if x is given), None) for given in case.inputs)
        fixed = tuple(None if name else x for name, x in zip(sources, case.inputs, strict=True))
        return Lifted(Case(case.node, fixed, REAL_INPUTS), sources)

    def static_inputs(self, node: onnx.NodeProto) -> list[str]:
        """Of a node that has been lifted: the tensors that it takes as shapes, axes or the like."""
        lifted = self._lifted[node.name]
        pairs = zip(lifted.sources, lifted.template.node.delivery, strict=True)
        return [name for name, how in pairs if name and how == "static"]

    def shaped_outputs(self, node: onnx.NodeProto, values: Mapping[str, Value]) -> list[Value]:
        """Stand-ins of the shapes that ONNX infers."""
        inferred = self._inferred(node, values) if all(value.is_tensor for value in values.values()) else {}
        return [stand_in(inferred[name]) if name in inferred else UNKNOWN for name in node.output if name]

    def _inferred(self, node: onnx.NodeProto, values: Mapping[str, Value]) -> dict[str, onnx.TypeProto]:
        types = {
            name: onnx.helper.make_tensor_type_proto(CODE_OF[dtypes.NAME_OF[value.array.dtype]], value.array.shape)
            for name, value in values.items()
        }
        short = (name for name, value in values.items() if value.array.size <= _LONGEST_SHAPE_LIKE and value.real)
        data = {name: onnx.numpy_helper.from_array(values[name].array, name) for name in short}
        try:
            schema = onnx.defs.get_schema(node.op_type, self.opsets.get(node.domain, 1), node.domain)
            return onnx.shape_inference.infer_node_outputs(schema, node, types, data, opset_imports=self._imports)
        except (onnx.defs.SchemaError, onnx.shape_inference.InferenceError, onnx.checker.ValidationError, KeyError):
            return {}


def _require_tensors(values: Mapping[str, Value]) -> None:
    for name, value in values.items():
        if value.array is None:
            raise NotCovered(f"its input {name} comes from a node that could not be computed")
        if not value.is_tensor:
            raise NotCovered("it takes something other than a tensor of numbers")
