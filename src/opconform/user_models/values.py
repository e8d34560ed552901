"""A model's tensors as the interpreter holds them."""

from collections.abc import MutableMapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
import onnx.helper
import onnx.numpy_helper

from opconform import dtypes
from opconform.dtypes import Array
from opconform.onnx_graph.types import DTYPE_OF

SMALL = 2**16
"""Above this many elements, a node is scaled down to be tested on made-up values."""
LARGE = 2**25
"""Above this many, an activation is not computed, and a node with such a weight is not run by itself."""


@dataclass(frozen=True)
class Value:
    array: Any
    """An array; a list for a sequence; or None if nothing is known of it."""
    constant: bool = False
    """Known before the model's inputs are, given their shapes."""
    real: bool = True
    """False if only its shape and dtype are right."""

    @property
    def is_tensor(self) -> bool:
        return isinstance(self.array, np.ndarray) and self.array.dtype in dtypes.NAME_OF


UNKNOWN = Value(None, real=False)

Scope = MutableMapping[str, Value]


def constant_value(node: onnx.NodeProto) -> Array:
    value = onnx.helper.get_attribute_value(node.attribute[0])
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    return np.array(value, np.float32 if "float" in node.attribute[0].name else None)


def is_constant_node(node: onnx.NodeProto) -> bool:
    return node.op_type == "Constant" and not node.domain


def ones(shape: tuple[int, ...], dtype: str) -> Array:
    """They take no memory."""
    return np.broadcast_to(np.ones((), dtypes.NUMPY[dtype]), shape)


def is_stand_in(x: Array) -> bool:
    return bool(x.size > 1 and not any(x.strides))


def stand_in(kind: onnx.TypeProto | None) -> Value:
    """A tensor of the type's shape, if that is fully known."""
    tensor = (kind or onnx.TypeProto()).tensor_type
    known = tensor.HasField("shape") and all(
        dim.HasField("dim_value") and dim.dim_value >= 0 for dim in tensor.shape.dim
    )
    if not known or tensor.elem_type not in DTYPE_OF:
        return UNKNOWN
    return Value(ones(tuple(dim.dim_value for dim in tensor.shape.dim), DTYPE_OF[tensor.elem_type]), real=False)
