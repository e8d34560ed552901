"""What a graph's inputs are for, as told by the nodes that read them."""

from opconform.cases.graph import Graph, GraphNode
from opconform.dtypes import NAME_OF
from opconform.generation.graphs.near_values import kind_of


def operand_kind(node: GraphNode, position: int, dtype: str) -> str:
    """A key of near_values.CHANGES."""
    spec = node.spec
    name, port = spec.input_ports(len(node.inputs))[position]
    has_zero_point = any(each.endswith("zero_point") for each in spec.inputs)
    if has_zero_point and name.endswith("scale"):
        return "scale"
    kind = kind_of(dtype)
    is_index = port.static or (port.type != spec.main_variable and not spec.elementwise and not has_zero_point)
    return "position" if kind == "integer" and is_index else kind


def input_kinds(graph: Graph) -> dict[str, str]:
    kinds = {name: kind_of(NAME_OF[x.value.dtype]) for name, x in graph.inputs.items()}
    for node in graph.nodes:
        for position, name in enumerate(node.inputs):
            if name in kinds and kinds[name] not in ("scale", "position"):
                kinds[name] = operand_kind(node, position, NAME_OF[graph.inputs[name].value.dtype])
    return kinds
