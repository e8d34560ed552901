"""A model under construction."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import onnx
import onnx.helper
import onnx.numpy_helper

from opconform import dtypes
from opconform.dtypes import Array
from opconform.onnx_graph.types import CODE_OF

Lengths = Sequence[int | str | None]
"""Each is known, named or unknown."""

# The standard domain's opset in a model whose op is in a custom domain.
_STANDARD_OPSET = 17


@cache
def _ir_version(opset: int) -> int:
    """The oldest IR that has the opset, since runtimes refuse one newer than they know."""
    return max(4, onnx.helper.find_min_ir_version_for([onnx.helper.make_opsetid("", opset)], ignore_unknown=True))


class ModelBuilder:
    def __init__(self, opset: int, domain: str = "") -> None:
        standard = _STANDARD_OPSET if domain else opset
        self.model = onnx.ModelProto(ir_version=_ir_version(standard))
        self.model.opset_import.add(domain="", version=standard)
        if domain:
            self.model.opset_import.add(domain=domain, version=opset)
        self._graph = self.model.graph
        self._graph.name = "case"
        self._count = 0

    def _fresh(self) -> str:
        self._count += 1
        return f"t{self._count}"

    def input(self, name: str, like: Array, lengths: Lengths | None = None) -> str:
        self._declare(self._graph.input.add(name=name), dtypes.NAME_OF[like.dtype], lengths or like.shape)
        return name

    def intermediate(self, name: str, like: Array) -> None:
        self._declare(self._graph.value_info.add(name=name), dtypes.NAME_OF[like.dtype], like.shape)

    def output(self, name: str, dtype: str, lengths: Lengths | None = None) -> None:
        """With no shape, a backend has to work it out."""
        if lengths is None:
            self._graph.output.add(name=name).type.tensor_type.elem_type = CODE_OF[dtype]
        else:
            self._declare(self._graph.output.add(name=name), dtype, lengths)

    @staticmethod
    def _declare(info: onnx.ValueInfoProto, dtype: str, shape: Lengths) -> None:
        tensor = info.type.tensor_type
        tensor.elem_type = CODE_OF[dtype]
        tensor.shape.SetInParent()
        add = tensor.shape.dim.add
        for length in shape:
            if isinstance(length, str):
                add(dim_param=length)
            else:
                add(dim_value=length)

    def constant(self, value: Array, name: str = "") -> str:
        name, value = name or self._fresh(), np.asarray(value)
        if value.dtype.kind in "biuf":
            code = CODE_OF[dtypes.NAME_OF[value.dtype]]
            self._graph.initializer.add(name=name, data_type=code, dims=value.shape, raw_data=value.tobytes())
        else:
            self._graph.initializer.append(onnx.numpy_helper.from_array(value, name))
        return name

    def node(self, op: str, inputs: Sequence[str], outputs: Sequence[str], domain: str = "") -> onnx.NodeProto:
        node: onnx.NodeProto = self._graph.node.add(op_type=op, input=inputs, output=outputs, name=f"n{self._fresh()}")
        if domain:
            node.domain = domain
        return node

    def apply(self, op: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        """Adds a node with one output, and returns that output's name."""
        output = output or self._fresh()
        node = self.node(op, inputs, [output])
        node.attribute.extend(onnx.helper.make_attribute(name, value) for name, value in attributes.items())
        return output
