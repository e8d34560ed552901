"""A user's model, or a part that was cut from it, as a backend compiles it."""

from dataclasses import dataclass
from functools import cached_property

import onnx

_MOST_KEPT_BYTES = 2**24


@dataclass(frozen=True, eq=False)
class ModelPart:
    proto: onnx.ModelProto
    feeds: tuple[str, ...]
    """The inputs that a run is given. Any other has an initializer."""
    ops: tuple[str, ...] = ()
    """The specs of its nodes, each once."""
    disabled: tuple[str, ...] = ()
    """The passes and the lower precisions that the backend is to switch off, as an experiment."""
    tensor_bytes: int = 0
    """Of its inputs and outputs."""

    @property
    def outputs(self) -> list[str]:
        return [info.name for info in self.proto.graph.output]

    @cached_property
    def size(self) -> int:
        """In bytes, with its inputs and outputs."""
        return self.proto.ByteSize() + self.tensor_bytes

    @property
    def is_small(self) -> bool:
        """Whether results and a reproducer can hold it."""
        return self.size <= _MOST_KEPT_BYTES
