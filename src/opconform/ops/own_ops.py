"""The reference of a user's own op: a function in the file beside its spec, or a body of shipped ops."""

import importlib
import inspect
import re
import runpy
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from opconform.dtypes import Array
from opconform.errors import OpconformError
from opconform.numerics.approx import Approx
from opconform.numerics.kernel_output import NodeInfo, Output, require
from opconform.numerics.measured import Inputs, measured_outputs
from opconform.spec import named_axes
from opconform.spec.spec import Spec

Reference = Callable[..., Any]


def python_reference(spec: Spec) -> Reference | None:
    path = spec.path.with_suffix(".py")
    if not path.exists():
        # The op would be left with its written cases, and might pass on those alone.
        if spec.generate:
            raise _missing_reference(spec, path)
        return None
    try:
        names = runpy.run_path(str(path))
    except SystemExit:
        raise OpconformError(f"{path}: the reference's file calls sys.exit() as it loads. Remove that call.") from None
    except Exception as error:
        raise OpconformError(f"{path}: the reference's file does not load: {type(error).__name__}: {error}") from None
    if not callable(names.get(spec.op)):
        raise OpconformError(f"{path}: no function named {spec.op}. Name the reference after its op.")
    reference: Reference = names[spec.op]
    return _on_arrays(reference) if spec.reference == "torch" else reference


def _missing_reference(spec: Spec, path: Path) -> OpconformError:
    definition = re.compile(rf"^def {re.escape(spec.op)}\(".encode(), re.MULTILINE)
    files = sorted(each for each in path.parent.iterdir() if each.suffix.lower() == ".py" and each.is_file())
    other = next((each.name for each in files if definition.search(each.read_bytes())), None)
    hint = f"If {other} holds it, rename that to {path.name}" if other else f"Put a function {spec.op} in {path.name}"
    needs = "generated cases need a `body`, or a reference in a file named after the spec's"
    return OpconformError(f"{spec.path}: {needs}. {hint}.")


def _on_arrays(reference: Reference) -> Reference:
    torch = importlib.import_module("torch")

    def on_arrays(*inputs: Array | None, **attributes: Any) -> tuple[Array, ...]:
        result = reference(*(None if x is None else torch.tensor(x) for x in inputs), **attributes)
        return tuple(y.numpy(force=True) for y in (result if isinstance(result, tuple | list) else [result]))

    return on_arrays


def takes_node(kernel: Reference) -> bool:
    """Only a keyword-only parameter counts, since a user's op may have an input named `node`."""
    parameter = inspect.signature(kernel).parameters.get("node")
    return parameter is not None and parameter.kind is parameter.KEYWORD_ONLY


def as_kernel(spec: Spec, reference: Reference) -> Reference:
    """It takes only the declared shapes, and where the op adds up or composes, it measures a bound."""
    wants_node = takes_node(reference)

    def kernel(*inputs: Array | None, node: NodeInfo, **attributes: Any) -> Any:
        def answers(given: Inputs) -> tuple[Any, ...]:
            # The reference may work in place.
            copies = (None if x is None else x.copy() for x in given)
            result = reference(*copies, **attributes, **({"node": node} if wants_node else {}))
            return result if isinstance(result, tuple) else (result,)

        def moved_answers(given: Inputs) -> Sequence[Array] | None:
            try:
                return [np.asarray(y) for y in answers(given)]
            except Exception:
                return None

        lengths = named_axes.matched(spec.inputs, [None if x is None else x.shape for x in inputs])
        require(lengths is not None, "the inputs do not have the declared shapes")
        require(all(n in spec.lengths.get(name, [n]) for name, n in (lengths or {}).items()), "a length is not listed")
        results = answers(inputs)
        if spec.accuracy not in ("accumulation", "composite") or any(isinstance(y, Output | Approx) for y in results):
            return results
        return tuple(measured_outputs(moved_answers, inputs, [np.asarray(y) for y in results]))

    return kernel
