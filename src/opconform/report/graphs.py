"""A finding's graph as lines of text, and as boxes and arrows for the HTML page to draw."""

import json
from typing import Any

from opconform.results.example_records import SavedGraph, SavedNode
from opconform.results.records import Finding
from opconform.text import listed, printable

_DECLARED = {
    "all": "every shape declared",
    "symbolic": "symbolic lengths",
    "unknown": "unknown lengths",
}


def _settings(node: SavedNode) -> list[str]:
    return [f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in node.attributes.items()]


def node_line(node: SavedNode) -> str:
    """Such as `y = Transpose(x, perm=[1, 0])`."""
    given = [name or "_" for name in node.inputs]
    while given and node.inputs[len(given) - 1] is None:
        given.pop()
    results = ", ".join(name or "_" for name in node.outputs)
    return printable(f"{results} = {node.onnx_op or node.op}({', '.join([*given, *_settings(node)])})", 300)


def model_settings(graph: SavedGraph) -> list[str]:
    """How an ONNX model states the graph, where that is not in the plainest way."""
    declared = [_DECLARED[graph.declared]] if graph.declared in _DECLARED else []
    return [*declared, "Constant nodes"] if graph.constant_nodes else declared


def optimiser_line(finding: Finding) -> str:
    """What switching the optimiser, or its passes, off showed. Empty for a single op."""
    if finding.graph is None:
        return ""
    if passes := finding.graph.passes:
        others = f" It also involves {listed(passes[1:])}." if passes[1:] else ""
        return f"The pass {passes[0]} is to blame: switching it off cures this.{others}"
    if finding.graph.cured_unoptimised is None:
        return "It was not tried with the optimiser off."
    if finding.graph.cured_unoptimised:
        return "It passes with the optimiser off, and no one pass was found to blame."
    return "It fails with the optimiser off too."


def drawing(finding: Finding) -> dict[str, Any] | None:
    """Each box has a row, which is below those of all that it reads. Each arrow joins two boxes, by position."""
    graph = finding.example.graph
    if graph is None:
        return None
    boxes: list[dict[str, Any]] = []
    arrows: list[tuple[int, int]] = []
    source: dict[str, int] = {}
    inputs = {x.name: x for x in finding.example.inputs if x}

    def add(kind: str, label: str, detail: str, row: int) -> int:
        boxes.append({"kind": kind, "label": printable(label, 24), "detail": printable(detail, 30), "row": row})
        return len(boxes) - 1

    for node in graph.nodes:
        read = list(dict.fromkeys(filter(None, node.inputs)))
        row = 1 + max((boxes[source[name]]["row"] for name in read if name in source), default=0)
        for name in read:
            if name not in source and (x := inputs.get(name)):
                kind = "constant" if x.delivery == "weight" else "input"
                value = f"= {x.data[0]}" if kind == "constant" and len(x.data) == 1 else f"{x.dtype}{x.shape}"
                source[name] = add(kind, name, value, row - 1)
        own = add("node", node.onnx_op or node.op, ", ".join(_settings(node)), row)
        arrows += [(source[name], own) for name in read if name in source]
        source |= dict.fromkeys(filter(None, node.outputs), own)
    for name in graph.outputs:
        if name in source:
            arrows.append((source[name], add("output", name, "", boxes[source[name]]["row"] + 1)))
    return {
        "boxes": boxes,
        "arrows": arrows,
        "lines": [*map(node_line, graph.nodes)],
        "optimiser": optimiser_line(finding),
    }
