"""Adds a random node to a graph: after a tensor, before an input, or as one that changes nothing."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from opconform import dtypes
from opconform.cases.graph import GraphInput
from opconform.generation.graphs.builder import GraphBuilder
from opconform.generation.graphs.drawing import Choices
from opconform.numerics.kernel_output import require
from opconform.spec.pattern import Pattern
from opconform.spec.spec import Spec

_COMMON_ELEMENTWISE = ("add", "add", "sub", "mul", "mul", "div", "neg", "relu", "abs", "max", "min", "sigmoid", "clip")
_ELEMENTWISE_FAMILIES = ("activation", "arithmetic", "bitwise", "comparison", "logic", "maths", "rounding", "selection")
_REDUCTIONS = ("reduce_sum", "reduce_mean", "reduce_max", "reduce_min", "reduce_prod", "reduce_l2")
_CAST_DTYPES = ("float32", "float32", "float16", "float64", "int32", "int64", "uint8", "int8", "bool")

# Each gives its input again, and optimisers remove it.
NO_OPS: dict[str, Callable[[GraphBuilder, str, list[int]], str]] = {
    "identity": lambda b, t, shape: b.apply("identity", t),
    "cast": lambda b, t, shape: b.apply("cast", t, to=b.dtype(t)),
    "dropout": lambda b, t, shape: b.apply("dropout", t),
    "reshape": lambda b, t, shape: b.apply("reshape", t, shape),
    "expand": lambda b, t, shape: b.apply("expand", t, [1] * len(shape)),
    "transpose": lambda b, t, shape: b.apply("transpose", t, perm=list(range(len(shape))) or None),
    "concat": lambda b, t, shape: b.apply("concat", t, axis=0),
    "slice": lambda b, t, shape: b.apply("slice", t, [0], [2**63 - 1]),
    "add": lambda b, t, shape: b.apply("add", t, 0),
    "mul": lambda b, t, shape: b.apply("mul", t, 1),
    "squeeze": lambda b, t, shape: b.apply("squeeze", b.apply("unsqueeze", t, [0]), [0]),
}


class Growth:
    """Every method raises Invalid if what it drew does not fit."""

    def __init__(self, pattern: Pattern, choices: Choices) -> None:
        self.pattern, self.choices, self.rng = pattern, choices, choices.rng

    @cached_property
    def _elementwise_ops(self) -> list[str]:
        return self.pattern.ops_matching(_ELEMENTWISE_FAMILIES)

    def after(self, builder: GraphBuilder, name: str, any_op: bool = False) -> str:
        """Adds a node that reads the tensor, and gives its output."""
        if self.rng.random() < 0.45:
            return self._rearranged(builder, name)
        ops = self._elementwise_ops if any_op and self.rng.random() < 0.5 else _COMMON_ELEMENTWISE
        return self._elementwise(builder, builder.op(self.rng.choice(ops)), name)

    def before(self, builder: GraphBuilder, name: str) -> None:
        """Has a new node compute what was the input `name`."""
        given, rng = builder.graph.inputs[name], self.rng
        shape, dtype = list(given.value.shape), builder.dtype(name)

        def source(lengths: Sequence[int], own_dtype: str = dtype) -> str:
            return builder.add_input("x", self.choices.tensor(own_dtype, lengths, given.is_constant))

        way = rng.choice(("elementwise", "elementwise", "cast", *(("transpose", "reshape", "concat") if shape else ())))
        readers = builder.graph.nodes
        if way == "elementwise":
            op = builder.op(rng.choice(_COMMON_ELEMENTWISE))
            result = self._elementwise(builder, op, source(shape), reuses=False)
        elif way == "cast":
            result = builder.apply("cast", source(shape, rng.choice(_CAST_DTYPES)), to=dtype)
        elif way == "transpose":
            perm = rng.sample(range(len(shape)), len(shape))
            result = builder.apply("transpose", source([shape[perm.index(i)] for i in range(len(shape))]), perm=perm)
        elif way == "reshape":
            result = builder.apply("reshape", source([math.prod(shape)]), shape)
        else:
            axis = rng.randrange(len(shape))
            require(shape[axis] > 1, "the axis is too short to join from two")
            parts = (source([*shape[:axis], length, *shape[axis + 1 :]]) for length in (1, shape[axis] - 1))
            result = builder.apply("concat", *parts, axis=axis)
        require(builder.tensors[result].shape == given.value.shape, "the node gives another shape")
        rewired = replace(builder.graph, nodes=readers).rewired(name, result).nodes
        builder.graph = replace(builder.graph, nodes=(*builder.graph.nodes[len(readers) :], *rewired))

    def _partner(self, builder: GraphBuilder, dtype: str, shape: Sequence[int], reuses: bool = True) -> str:
        """A second operand: a tensor that is there already, or a new input or constant."""
        rng = self.rng
        alike = [name for name, x in builder.tensors.items() if x.shape == shape and builder.dtype(name) == dtype]
        if reuses and alike and rng.random() < 0.35:
            return rng.choice(alike)
        lengths = rng.choice((shape, shape[-1:], (), (), [n if rng.random() < 0.5 else 1 for n in shape]))
        is_constant = rng.random() < 0.7
        return builder.add_input("c" if is_constant else "x", self.choices.tensor(dtype, lengths, is_constant))

    def _elementwise(self, builder: GraphBuilder, spec: Spec, name: str, reuses: bool = True) -> str:
        rng, dtype, shape = self.rng, builder.dtype(name), builder.tensors[name].shape
        ports = spec.input_ports(len(spec.inputs) + any(port.variadic for port in spec.inputs.values()))
        fitting = [i for i, (_, p) in enumerate(ports) if dtype in spec.dtypes.get(p.type, [p.type]) and not p.optional]
        require(fitting, "the op does not take the dtype")
        position = rng.choice(fitting)
        main = dtype if ports[position][1].type == spec.main_variable else builder.graph.dtype
        operands = [
            name
            if i == position
            else self._partner(builder, main if p.type in spec.dtypes else p.type, () if p.optional else shape, reuses)
            for i, (_, p) in enumerate(ports)
        ]
        attributes = {key: rng.choice([*a.values, None]) for key, a in spec.attributes.items()}
        return builder.add_node(spec, operands, attributes)[0]

    def _rearranged(self, builder: GraphBuilder, name: str) -> str:
        rng, shape, dtype = self.rng, list(builder.tensors[name].shape), builder.dtype(name)
        rank = len(shape)
        if not rank or 0 in shape:
            return builder.apply("unsqueeze", name, [0])
        axis = rng.randrange(-rank, rank)
        length, apply = shape[axis], builder.apply

        def weights(*lengths: int) -> str:
            return builder.add_input("w", self.choices.tensor(dtype, lengths, rng.random() < 0.7))

        def indices() -> str:
            drawn = self.choices.arrays.integers(-length, length, rng.choice(((), (1,), (2,))))
            return builder.add_input("indices", GraphInput(np.asarray(drawn), is_constant=True))

        ways: list[Callable[[], str]] = [
            lambda: apply("transpose", name, perm=rng.sample(range(rank), rank)),
            lambda: apply("reshape", name, rng.choice(([-1], [-1, shape[-1]], [0, -1], shape[::-1], [1, *shape]))),
            lambda: apply("flatten", name, axis=axis),
            lambda: apply("unsqueeze", name, [axis]),
            lambda: apply("squeeze", name, [shape.index(1)] if 1 in shape else None),
            lambda: apply("expand", name, [2, *shape]),
            lambda: apply("tile", name, [rng.randint(1, 2) for _ in shape]),
            lambda: apply("slice", name, [rng.randrange(length)], [rng.choice((length, -1, 99))], [axis]),
            lambda: apply("slice", name, [-1], [-99], [axis], [rng.choice((-1, -2))]),
            lambda: apply("concat", name, self._partner(builder, dtype, tuple(shape)), axis=axis),
            lambda: apply("pad", name, [rng.choice((0, 0, 1)) for _ in range(2 * rank)]),
            lambda: apply("gather", name, indices(), axis=axis),
            lambda: apply(rng.choice(_REDUCTIONS), name, [axis], keepdims=rng.random() < 0.5),
            lambda: apply(rng.choice(_REDUCTIONS), name, [axis], keepdims=rng.random() < 0.5),
            lambda: apply(rng.choice(("argmax", "argmin")), name, axis=axis),
            lambda: apply(rng.choice(("softmax", "log_softmax")), name, axis=axis),
            lambda: apply("cumsum", name, axis),
            lambda: apply("matmul", name, weights(*rng.choice(((shape[-1], 2), (shape[-1],))))),
            lambda: apply("cast", name, to=rng.choice(_CAST_DTYPES)),
            lambda: apply("cast", name, to=rng.choice(_CAST_DTYPES if dtypes.is_float(dtype) else dtypes.FLOATS[2:])),
            lambda: apply("shape", name),
            lambda: builder.add_node(builder.op("split"), [name, [1, length - 1]], {"axis": axis}, ["t", "t"])[1],
        ]
        return rng.choice(ways)()
