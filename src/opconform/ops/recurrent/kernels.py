"""Recurrent layers. Each is a cell, and one shared loop over directions and time steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.numerics import nonlinear
from opconform.numerics.approx import Approx, approx, contract, joined, where
from opconform.numerics.kernel_output import Output, RuleMasks, require

Function = Callable[[Approx], Approx]
State = tuple[Approx, ...]


def _threshold(x: Approx, alpha: Approx) -> Approx:
    y = where(x.value >= alpha.value, x, 0)
    on_edge = np.abs(x.value - alpha.value) <= x.error + alpha.error
    return Approx(y.value, np.where(on_edge, np.abs(x.value) + x.error, y.error))


def _two_sided(x: Approx, negative: Callable[[Approx], Approx]) -> Approx:
    return nonlinear.clipped(x, 0, np.inf) + negative(nonlinear.clipped(x, -np.inf, 0))


# Each function, with the defaults of the alpha and beta that it takes. None: no ONNX op lends it a default.
ACTIVATIONS: dict[str, tuple[Callable[..., Approx], tuple[float | None, ...]]] = {
    "Relu": (lambda x: nonlinear.clipped(x, 0, np.inf), ()),
    "Tanh": (nonlinear.tanh, ()),
    "Sigmoid": (nonlinear.sigmoid, ()),
    "Softsign": (lambda x: x.apply(lambda v: v / (1 + np.abs(v))), ()),
    "Softplus": (lambda x: nonlinear.near_one(x.apply(partial(np.logaddexp, 0))), ()),
    "LeakyRelu": (lambda x, alpha: _two_sided(x, lambda v: alpha * v), (0.01,)),
    "ThresholdedRelu": (_threshold, (1.0,)),
    "Elu": (lambda x, alpha: _two_sided(x, lambda v: alpha * nonlinear.near_one(v.apply(np.expm1))), (1.0,)),
    "HardSigmoid": (lambda x, alpha, beta: nonlinear.clipped(alpha * x + beta, 0, 1), (0.2, 0.5)),
    "Affine": (lambda x, alpha, beta: alpha * x + beta, (None, None)),
    "ScaledTanh": (lambda x, alpha, beta: alpha * nonlinear.tanh(beta * x), (None, None)),
}


def _activations(names: Sequence[str], *lists: Sequence[float]) -> tuple[list[Function], RuleMasks]:
    """The functions with their alphas and betas bound, and the rules that this brings into play."""
    require(set(names) <= ACTIVATIONS.keys(), f"{names} has an unknown activation")
    unused = [iter(given) for given in lists]
    functions: list[Function] = []
    rules: RuleMasks = {"parameter-order": any(len(given) not in (0, len(names)) for given in lists)}
    for position, name in enumerate(names):
        function, defaults = ACTIVATIONS[name]
        parameters = []
        for default, given, rest in zip(defaults, lists, unused, strict=False):
            value = next(rest, None)
            if value != (given[position] if position < len(given) else None):
                rules["parameter-order"] = True
            require(value is not None or default is not None, f"{name} has no default parameters")
            rules["activation-defaults" if value is None else "activation-parameters"] = True
            # A default may be taken as its decimal, or as the float32 that ONNX stores.
            decimal = np.float64(default if value is None else value)
            parameters.append(Approx(np.asarray(decimal), abs(decimal - np.float32(decimal))).rounded())
        functions.append(partial(_called, function, parameters))
    return functions, rules


def _called(function: Callable[..., Approx], parameters: list[Approx], x: Approx) -> Approx:
    return function(x, *parameters)


@dataclass(frozen=True)
class _Direction:
    """One direction's share of a layer."""

    index: int
    weights: Array
    """W, R and the two biases, transposed and stacked: one column for each unit of each gate."""
    functions: Sequence[Function]
    clip: float | None

    def linear(self, x: Array, h: Approx, columns: slice = slice(None)) -> Approx:
        """The input of some gates, as one sum, so that its bound holds for every grouping of the terms."""
        ones = np.ones((len(x), 2))
        terms = joined(partial(np.concatenate, axis=1), [approx(x), h, approx(ones)])
        return contract(np.matmul, terms, self.weights[:, columns], terms=len(self.weights), unit="recurrent")

    def activate(self, position: int, z: Approx) -> Approx:
        if self.clip is not None:
            z = nonlinear.clipped(z, -self.clip, self.clip).rounded()
        return self.functions[position](z)


Cell = Callable[[_Direction, Array, State], State]


def _unrolled(
    cell: Cell, layer: _Direction, x: Array, state: State, live: Array, backwards: bool
) -> tuple[Approx, State]:
    """The hidden state at each step, and the last state. `live` is where a sequence has not ended."""
    value, error = np.zeros((2, len(x), *state[0].shape))
    for t in reversed(range(len(x))) if backwards else range(len(x)):
        new = cell(layer, x[t], state)
        state = new if live[t].all() else tuple(where(live[t], *pair) for pair in zip(new, state, strict=True))
        value[t], error[t] = state[0].value, state[0].error
    return where(live, Approx(value, error), 0), state


def _layer(
    cell: Cell,
    gate_count: int,
    usual: tuple[str, ...],
    inputs: Sequence[Array],
    *,
    activations: Sequence[str] | None,
    activation_alpha: Sequence[float] | None,
    activation_beta: Sequence[float] | None,
    clip: float | None,
    direction: str,
    hidden_size: int | None,
    layout: int,
) -> tuple[Output, ...]:
    x, w, r, b, lengths, *initial = inputs
    require(direction in ("forward", "reverse", "bidirectional") and layout in (0, 1), "an unknown attribute value")
    require(x.ndim == r.ndim == 3 and x.shape[2] > 0 and r.shape[2] > 0, "x and r need three axes, and features")
    require(hidden_size in (None, r.shape[2]) and (clip is None or clip > 0), "hidden_size or clip is out of range")
    x = x.swapaxes(0, layout)
    (steps, batch, features), hidden = x.shape, r.shape[2]
    passes = 2 if direction == "bidirectional" else 1
    units = gate_count * hidden
    b = np.zeros((passes, 2 * units)) if b is None else b
    lengths = np.full(batch, steps) if lengths is None else lengths
    require(w.shape == (passes, units, features) and r.shape == (passes, units, hidden), "w or r does not fit x")
    require(b.shape == (passes, 2 * units) and lengths.shape == (batch,), "b or sequence_lens does not fit")
    require(np.all((lengths >= 0) & (lengths <= steps)), "a sequence is longer than x")
    require(all(state is None or state.ndim == 3 for state in initial), "an initial state needs three axes")
    starts = [np.zeros((passes, batch, hidden)) if state is None else state.swapaxes(0, layout) for state in initial]
    require(all(start.shape == (passes, batch, hidden) for start in starts), "an initial state does not fit")
    names = activations or usual * passes
    # RNN's default in ONNX's schema lists two functions, whatever the direction.
    require(len(names) == len(usual) * passes or tuple(names) == usual * 2 == ("Tanh",) * 2, "too few activations")
    functions, rules = _activations(names, activation_alpha or (), activation_beta or ())

    live = (np.arange(steps)[:, None] < lengths)[..., None]
    results = []
    for d in range(passes):
        weights = np.concatenate([w[d].T, r[d].T, b[d].reshape(2, units)])
        layer = _Direction(d, weights, functions[d * len(usual) :], clip)
        state = tuple(approx(start[d]) for start in starts)
        y, state = _unrolled(cell, layer, x, state, live, backwards=d == 1 or direction == "reverse")
        results.append((y, *state))
    y, *last = (joined(np.stack, list(parts)) for parts in zip(*results, strict=True))
    order = (2, 1, 0, 3) if layout else (1, 0, 2, 3)
    unstarted = steps == 0 or (lengths == 0)[None, :, None].swapaxes(0, layout)
    marked = [(y.transpose(*order), {"padding": ~live[None].transpose(order), "zero-length": steps == 0})]
    marked += [(end.transpose(1, 0, 2) if layout else end, {"zero-length": unstarted}) for end in last]
    return tuple(Output(value, rules | output_rules, floor=1.0) for value, output_rules in marked)


def rnn(*inputs: Array, **shared: Any) -> tuple[Output, ...]:
    def cell(layer: _Direction, x: Array, state: State) -> State:
        return (layer.activate(0, layer.linear(x, state[0])),)

    return _layer(cell, 1, ("Tanh",), inputs, **shared)


def gru(*inputs: Array, linear_before_reset: bool, **shared: Any) -> tuple[Output, ...]:
    def cell(layer: _Direction, x: Array, state: State) -> State:
        (h,) = state
        n, features = h.shape[1], x.shape[1]
        both = layer.activate(0, layer.linear(x, h, slice(2 * n)))
        update, reset = both[:, :n], both[:, n:]
        if linear_before_reset:
            candidate = layer.weights[:, 2 * n :]
            z = (approx(x) @ candidate[:features] + candidate[-2]) + reset * (
                h @ candidate[features:-2] + candidate[-1]
            )
        else:
            z = layer.linear(x, reset * h, slice(2 * n, None))
        return ((1 - update) * layer.activate(1, z) + update * h,)

    return _layer(cell, 3, ("Sigmoid", "Tanh"), inputs, **shared)


def lstm(*inputs: Array, input_forget: bool, **shared: Any) -> tuple[Output, ...]:
    r, p = inputs[2], inputs[7]
    require(p is None or (r.ndim == 3 and p.shape == (len(r), 3 * r.shape[2])), "p does not fit r")

    def cell(layer: _Direction, x: Array, state: State, clip_cell: bool) -> State:
        h, c = state
        z = layer.linear(x, h).reshape(len(x), 4, h.shape[1])
        if p is None:
            gates = layer.activate(0, z[:, :3])
            input_gate, output_gate, forget_gate = gates[:, 0], gates[:, 1], gates[:, 2]
        else:
            peepholes = p[layer.index].reshape(3, -1)
            gates = layer.activate(0, z[:, ::2] + c[:, None] * peepholes[::2])
            input_gate, forget_gate = gates[:, 0], gates[:, 1]
        c = (1 - input_gate if input_forget else forget_gate) * c + input_gate * layer.activate(1, z[:, 3])
        if p is not None:
            output_gate = layer.activate(0, z[:, 1] + c * peepholes[1])
        return output_gate * (layer.activate(2, c) if clip_cell else layer.functions[2](c)), c

    def run(clip_cell: bool) -> tuple[Output, ...]:
        usual = ("Sigmoid", "Tanh", "Tanh")
        return _layer(partial(cell, clip_cell=clip_cell), 4, usual, inputs[:7], **shared)

    if shared["clip"] is None:
        return run(clip_cell=False)
    return tuple(_either(*pair) for pair in zip(run(clip_cell=False), run(clip_cell=True), strict=True))


def _either(first: Output, second: Output) -> Output:
    one, other = approx(first.value), approx(second.value)
    return replace(first, value=Approx(one.value, np.maximum(one.error, other.error)), alternatives=[other])
