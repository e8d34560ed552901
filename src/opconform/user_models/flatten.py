"""Brings a model into the one form that the rest of this package reads. A whole run still gets the user's own."""

import graphlib
import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import onnx.checker
import onnx.defs
import onnx.helper
import onnx.inliner
import onnx.numpy_helper
import onnx.shape_inference

from opconform.errors import OpconformError
from opconform.spec.catalogue import Catalogue
from opconform.user_models.files import array_of, graphs_in, opsets_of, subgraphs

_MOST_NODES = 200_000
_MOST_DENSE_ELEMENTS = 2**28


def flattened(model: onnx.ModelProto, catalogue: Catalogue, path: Path) -> onnx.ModelProto:
    """With its functions inlined, dense constants, nodes in an order that can be run, and a name for each node.

    It changes the model that it is given.
    """
    for top in (model.graph, *model.functions):
        for node in (node for graph in graphs_in(top) for node in graph.node if node.domain == "ai.onnx"):
            node.domain = ""
    for owner in (model, *model.functions):
        _set_opsets(owner, opsets_of(owner))
    if model.functions:
        model = _inlined(model, catalogue, path)
    for graph in graphs_in(model.graph):
        assert isinstance(graph, onnx.GraphProto)
        _make_dense(graph, path)
    _name_nodes(model.graph, "", set())
    _sort(model.graph, path)
    return model


def reads(node: onnx.NodeProto) -> list[str]:
    """The tensors that a node takes, with those that its subgraphs take from outside."""
    names = [name for name in node.input if name]
    for _, graph in subgraphs(node):
        own = {each.name for each in (*graph.input, *graph.initializer)} | {o for n in graph.node for o in n.output}
        inner = [*(name for each in graph.node for name in reads(each)), *(info.name for info in graph.output)]
        names += [name for name in inner if name not in own]
    return list(dict.fromkeys(names))


def _set_opsets(owner: onnx.ModelProto | onnx.FunctionProto, opsets: dict[str, int]) -> None:
    del owner.opset_import[:]
    owner.opset_import.extend(onnx.helper.make_opsetid(*each) for each in opsets.items())


def _nodes(top: onnx.GraphProto | onnx.FunctionProto) -> Iterator[onnx.NodeProto]:
    return (node for graph in graphs_in(top) for node in graph.node)


def _require_finite_calls(model: onnx.ModelProto, path: Path) -> None:
    functions = {(each.domain, each.name, each.overload): each for each in model.functions}

    def callees(top: onnx.GraphProto | onnx.FunctionProto) -> list[tuple[str, str, str]]:
        return [(node.domain, node.op_type, node.overload) for node in _nodes(top)]

    calls = {key: [each for each in callees(function) if each in functions] for key, function in functions.items()}
    sizes: dict[tuple[str, str, str], int] = {}
    try:
        for key in graphlib.TopologicalSorter(calls).static_order():
            sizes[key] = sum(sizes.get(each, 1) for each in callees(functions[key]))
    except graphlib.CycleError as cycle:
        name = cycle.args[1][0][1]
        raise OpconformError(
            f"{path}: the function {name} is recursive: it calls itself, which ONNX does not allow. Write it as a Loop."
        ) from None
    if sum(sizes.get(each, 1) for each in callees(model.graph)) > _MOST_NODES:
        raise OpconformError(f"{path}: with its functions inlined, it is over the limit of {_MOST_NODES:,} nodes.")


def _means_the_same(function: onnx.FunctionProto, own: int, other: int) -> bool:
    """Whether each of ONNX's ops in the function has one schema at both opsets."""
    ops = {node.op_type for node in _nodes(function) if not node.domain}
    versions = (
        {onnx.defs.get_schema(op, opset).since_version if onnx.defs.has(op, opset) else None for opset in (own, other)}
        for op in ops
    )
    return all(len(each) == 1 for each in versions)


def _inlined(model: onnx.ModelProto, catalogue: Catalogue, path: Path) -> onnx.ModelProto:
    """A function that a spec is bound to stays a node. So does one that cannot be brought to the model's opset."""
    _require_finite_calls(model, path)
    opsets = opsets_of(model)
    for function in model.functions:
        own = opsets_of(function)
        opsets = own | opsets
        if "" not in own or _means_the_same(function, own[""], opsets[""]):
            _set_opsets(function, {domain: opsets[domain] for domain in own})
    _set_opsets(model, opsets)
    functions = list(model.functions)
    bound = [each for each in functions if catalogue.for_onnx(each.name, each.domain)]
    del model.functions[:]
    model.functions.extend(each for each in functions if each not in bound)
    try:
        needs_converting = any(opsets_of(each).get("") not in (None, opsets.get("")) for each in model.functions)
        # The converter needs the type of every tensor.
        typed = onnx.shape_inference.infer_shapes(model) if needs_converting else model
        model = onnx.inliner.inline_local_functions(typed, convert_version=needs_converting)
    except (RuntimeError, ValueError, onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        pass
    model.functions.extend(bound)
    return model


def _dense(sparse: onnx.SparseTensorProto, path: Path) -> onnx.TensorProto:
    name, shape = sparse.values.name, tuple(sparse.dims)
    if math.prod(shape) > _MOST_DENSE_ELEMENTS:
        raise OpconformError(
            f"{path}: the sparse tensor {name!r} is over the limit of {_MOST_DENSE_ELEMENTS:,} elements."
        )
    values, indices = array_of(sparse.values, path), array_of(sparse.indices, path)
    try:
        dense = np.zeros(shape, values.dtype)
        dense.flat[indices if indices.ndim == 1 else np.ravel_multi_index(tuple(indices.T), shape)] = values
    except (ValueError, IndexError, TypeError) as error:
        raise OpconformError(f"{path}: the sparse tensor {name!r} is damaged: {error}.") from None
    return onnx.numpy_helper.from_array(dense, name)


def _make_dense(graph: onnx.GraphProto, path: Path) -> None:
    graph.initializer.extend(_dense(each, path) for each in graph.sparse_initializer)
    del graph.sparse_initializer[:]
    for node in graph.node:
        if node.op_type == "Constant" and node.attribute and node.attribute[0].HasField("sparse_tensor"):
            node.attribute[0].CopyFrom(
                onnx.helper.make_attribute("value", _dense(node.attribute[0].sparse_tensor, path))
            )


def _name_nodes(graph: onnx.GraphProto, prefix: str, taken: set[str]) -> None:
    for index, node in enumerate(graph.node):
        name = prefix + (node.name or f"{node.op_type}_{index}")
        node.name = f"{name}#{len(taken)}" if name in taken else name
        taken.add(node.name)
        for attribute, inner in subgraphs(node):
            _name_nodes(inner, f"{node.name}/{attribute}/", taken)


def _sort(graph: onnx.GraphProto, path: Path) -> None:
    """ONNX demands this order, but runtimes do not, and so some tools do not keep it."""
    maker = {name: position for position, node in enumerate(graph.node) for name in node.output}
    needs = {i: [maker[name] for name in reads(node) if name in maker] for i, node in enumerate(graph.node)}
    if all(each < position for position, own in needs.items() for each in own):
        return
    try:
        nodes = [graph.node[position] for position in graphlib.TopologicalSorter(needs).static_order()]
    except graphlib.CycleError as cycle:
        name = graph.node[cycle.args[1][0]].name
        raise OpconformError(f"{path}: not a valid model, since the node {name} depends on its own output.") from None
    del graph.node[:]
    graph.node.extend(nodes)
