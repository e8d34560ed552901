"""Finds an op's kernel and its generators, and calls a kernel."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from opconform import dtypes
from opconform.cases.case import Node
from opconform.cases.draw import Generator
from opconform.dtypes import Array
from opconform.errors import OpconformError
from opconform.numerics.approx import Approx
from opconform.numerics.kernel_output import Invalid, NodeInfo, Output
from opconform.numerics.precision import working_dtype
from opconform.ops.body import body_reference
from opconform.ops.own_ops import as_kernel, python_reference, takes_node
from opconform.spec.spec import Spec

_GENERATOR_MODULES = ("generators", "large_generators")


def generator_named(name: str) -> Generator:
    """The generator that a recipe names with `using: FAMILY.FUNCTION`. Raises ValueError if there is none."""
    family, _, function = name.partition(".")
    for module in _GENERATOR_MODULES:
        generator = _family_function(family, module, function)
        if generator is not None:
            return generator
    hint = "Name one as family.function, such as elementwise.broadcasting; docs/specs.md lists them."
    raise ValueError(f"unknown generator {name!r}. {hint}")


@cache
def kernel_for(spec: Spec) -> Callable[..., Any] | None:
    """A shipped op's kernel, or the reference of a user's op, if it has one."""
    if spec.pattern:
        return None
    if not spec.shipped:
        return _user_kernel(spec)
    kernel = _family_function(spec.family, "kernels", spec.op)
    if kernel is None:
        module = f"opconform.ops.{spec.family}.kernels"
        raise OpconformError(f"{spec.path}: a shipped op needs a kernel. Add a function {spec.op} to {module}.")
    return kernel


def _family_function(family: str, module: str, name: str) -> Callable[..., Any] | None:
    """The function `name` in ops/FAMILY/MODULE.py, or None if the file or the function is missing."""
    # Looking for the file first lets a failed import inside it show as the error that it is.
    if not family.isidentifier() or not (Path(__file__).parent / family / f"{module}.py").exists():
        return None
    return getattr(importlib.import_module(f"opconform.ops.{family}.{module}"), name, None)


def _user_kernel(spec: Spec) -> Callable[..., Any] | None:
    reference = body_reference(spec, spec.body, _compute_shipped) if spec.body else python_reference(spec)
    return reference and as_kernel(spec, reference)


def _compute_shipped(
    spec: Spec, inputs: list[Array | None], attributes: dict[str, Any], node: NodeInfo
) -> list[Output]:
    kernel = kernel_for(spec)
    assert kernel
    return compute(kernel, inputs, attributes, node)


_takes_node = cache(takes_node)


def compute(
    kernel: Callable[..., Any], inputs: Sequence[Array | None], attributes: Mapping[str, Any], node: NodeInfo
) -> list[Output]:
    """The kernel's outputs for inputs in their own dtypes. Raises Invalid for input outside its domain."""
    keywords = _keywords(kernel, attributes, node)
    with np.errstate(all="ignore"), working_dtype(_precision(node)):
        wide = [None if x is None else dtypes.widen(x) for x in inputs]
        try:
            result = kernel(*wide, **keywords)
        except SystemExit as stop:
            raise RuntimeError("it called sys.exit()").with_traceback(stop.__traceback__) from None
    return [_as_output(out) for out in (result if isinstance(result, tuple) else [result])]


@lru_cache(256)
def _bound_kernel(node: Node) -> tuple[Callable[..., Any], str]:
    """With its keywords filled in, and its working dtype."""
    kernel = kernel_for(node.spec)
    if kernel is None:
        raise Invalid("it has no kernel")
    info = NodeInfo(node.dtype, node.types, node.opset, node.outputs)
    return partial(kernel, **_keywords(kernel, node.all_attributes(), info)), _precision(info)


def compute_in_graph(node: Node, inputs: Sequence[Array | None]) -> list[Output]:
    """As `compute`, for inputs that are widened already, and where NumPy's warnings are off already.

    It raises Invalid for whatever the kernel cannot do, since a mutated graph gives it shapes that fit no rule.
    """
    if not node.spec.shipped:
        inputs = [None if x is None else x.copy() for x in inputs]
    try:
        kernel, precision = _bound_kernel(node)
        with working_dtype(precision):
            result = kernel(*inputs)
    except Invalid as invalid:
        raise Invalid(f"{node.spec.op}: {invalid}") from None
    except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError, MemoryError, RuntimeError) as error:
        raise Invalid(f"{node.spec.op}: {type(error).__name__}: {error}") from None
    return [_as_output(out) for out in (result if isinstance(result, tuple) else [result])]


def _precision(node: NodeInfo) -> str:
    return next((name for name in (node.dtype, *node.outputs) if name in dtypes.FLOATS), "float32")


def _keywords(kernel: Callable[..., Any], attributes: Mapping[str, Any], node: NodeInfo) -> Mapping[str, Any]:
    return {"node": node, **attributes} if _takes_node(kernel) else attributes


def _as_output(result: Output | Approx | Array) -> Output:
    return result if isinstance(result, Output) else Output(result, error_is_known=isinstance(result, Approx))
