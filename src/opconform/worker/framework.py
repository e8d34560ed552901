"""A framework's own Python API, and how a call maps to it."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.worker.adapter import Array, Call, RunFunction, Tensor


@dataclass(frozen=True)
class Framework:
    standard: str
    root: str
    """Where the ops that specs name are found, in terms of the imports of `to_tensor`'s module."""
    to_tensor: Callable[[Array], Tensor]
    """A module-level function."""
    by_keyword: bool = False
    """Whether its ops take even their inputs by keyword."""
    screen: Callable[[Call], None] = lambda call: None
    """Raises Unsupported for a call that the backend would take, though it says that it does not keep its meaning."""
    set_up: Callable[[], None] | None = None
    """A module-level function that the worker has called once, and that a script has to call too."""
    constants_first: bool = False
    """Whether a function that is traced has to be given its constants, since making one there would be traced too."""


Build = Callable[..., RunFunction]
"""A module-level function `(function, example, **options)`. `function` maps the fed tensors to a list of
tensors. The result does the same for NumPy arrays that are like those in `example`. It ends by returning a
lambda, or the function that it has just defined, whose parameter is `arrays`."""


@functools.cache
def binding(framework: Framework, family: str, op: str, name: str | None) -> tuple[Any, str | None, list[str]]:
    """The function for an op, our module that has it if any does, and its parameters if they matter."""
    module = f"opconform.worker.bindings.{framework.standard}.{family}"
    if family.isidentifier() and importlib.util.find_spec(module):
        function = getattr(importlib.import_module(module), op, None)
        if function:
            return function, module, list(inspect.signature(function).parameters)
    head, *path = f"{framework.root}.{name}".split(".")
    try:
        function = functools.reduce(getattr, path, framework.to_tensor.__globals__[head])
    except AttributeError:
        # Raised from here, it is reported as a fault of ours and not as the backend's refusal.
        raise NameError(f"the spec binds {op} to {framework.root}.{name}, which does not exist") from None
    return function, None, list(inspect.signature(function).parameters) if framework.by_keyword else []


def arguments(framework: Framework, call: Call, inputs: list[Any]) -> tuple[list[Any], dict[str, Any]]:
    _, module, parameters = binding(framework, call.family, call.op, call.binding)
    if module:
        return inputs, {
            **call.attributes,
            **({"outputs": list(call.outputs)} if "outputs" in parameters else {}),
        }
    while inputs and inputs[-1] is None:
        inputs = inputs[:-1]
    keywords = {name: value for name, value in call.attributes.items() if value is not None}
    if framework.by_keyword:
        return [], {**{parameters[i]: x for i, x in enumerate(inputs)}, **keywords}
    return inputs, keywords


def inputs_of(call: Call, fed: Callable[[], Any], weight: Callable[[Any], Any]) -> list[Any]:
    return [
        x and (fed() if x.data is None else x.data.tolist() if x.delivery == "static" else weight(x))
        for x in call.inputs
    ]


def wanted(result: Any, outputs: Sequence[str | None]) -> list[Tensor]:
    """The outputs asked for, of one tensor or several."""
    tensors = list(result) if isinstance(result, (tuple, list)) else [result]
    return [tensors[index] for index, dtype in enumerate(outputs) if dtype and index < len(tensors)]
