"""The one code path of the modules whose functions are named after ops."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.worker import buffer_checks, stages
from opconform.worker.adapter import Adapter, Array, Call, CheckedOutputs, Operand, Program, RunFunction
from opconform.worker.adapters.user_module import declared, import_source, user_module
from opconform.worker.framework import wanted
from opconform.worker.native_script import call_source
from opconform.worker.specialise import literal
from opconform.worker.standalone import Library, define

STANDARDS = ("spec", "onnx", "tensorflow", "torch", "jax", "tfjs")
# Nothing can be written through a stride of 0.
_NOT_IN_PLACE = ("input-unchanged", "expanded-input")
_CHECKING = """answers = list(check(framework, function, arrays, first, {!r}))
changed = [own for own in answers if [y.tobytes() for y in own] != [y.tobytes() for y in first.outputs]]
return [*changed, first.outputs][0]"""


@dataclass(frozen=True)
class Arrays:
    """The kind of tensor that the functions take."""

    to_tensor: Callable[[Array], Any]
    """A module-level function, which gives a copy."""
    memory_functions: Callable[[], Any]
    """A module-level function, which gives what buffer_checks.py calls `framework`."""
    outputs: str = "{}"
    """For a script: what makes arrays of a list of results."""
    set_up: str = ""


def _arguments(function: Callable[..., Any], inputs: list[Any], call: Call) -> tuple[list[Any], dict[str, Any]]:
    try:
        parameters = inspect.signature(function).parameters
    except ValueError:
        parameters = {}  # type: ignore[assignment]
    keywords = {**call.attributes, **({"outputs": list(call.outputs)} if "outputs" in parameters else {})}
    required = sum(
        p.default is p.empty and p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD) and name not in keywords
        for name, p in parameters.items()
    )
    # A function need not have parameters for the optional inputs that a case leaves out.
    while len(inputs) > required and inputs[-1] is None:
        inputs = inputs[:-1]
    return inputs, keywords


def _is_data(operand: Operand | None) -> bool:
    return operand is not None and (operand.delivery != "static" or operand.data is None)


def _static_source(operand: Operand) -> str:
    assert operand.data is not None
    return f"np.array({literal(operand.data.ravel().tolist())}, {operand.dtype!r}).reshape({list(operand.shape)})"


def _ops(module: str) -> list[str]:
    functions = user_module(module)
    names = getattr(functions, "__all__", None) or [name for name in dir(functions) if not name.startswith("_")]
    if ops := [name for name in names if callable(getattr(functions, name, None))]:
        return ops
    raise ValueError(f"{module} has no functions. Name each after its op, as `opconform ops` lists them.")


def _checks(functions: Any, option: str) -> list[str]:
    if option == "none":
        return []
    has_layouts = option == "all" and not getattr(functions, "CONTIGUOUS_ONLY", False)
    return [buffer_checks.REPEATED, *buffer_checks.OF_BUFFERS, *(buffer_checks.LAYOUTS if has_layouts else ())]


def _checked(
    memory: Any, function: Callable[..., list[Any]], arrays: list[Array], rules: Sequence[str]
) -> CheckedOutputs:
    first = buffer_checks.call_on(memory, function, arrays)
    result = CheckedOutputs(first.outputs)
    for rule in rules:
        stages.enter(rule)
        try:
            for outputs in buffer_checks.check(memory, function, arrays, first, rule):
                if [y.tobytes() for y in outputs] != [y.tobytes() for y in first.outputs]:
                    result.checks.append((rule, outputs))
        except NotImplementedError:
            continue
        except Exception as error:
            result.checks.append((rule, error))
    return result


def functions_adapter(module: str, options: Mapping[str, str], arrays: Arrays, **fields: Any) -> Adapter:
    version, liberties = declared(module)
    functions = user_module(module)
    checks, memory = _checks(functions, options["checks"]), arrays.memory_functions()

    def prepare(program: Program) -> RunFunction:
        (call,) = program.calls
        is_in_place = call.op in getattr(functions, "IN_PLACE", ())
        rules = [rule for rule in checks if not (is_in_place and rule in _NOT_IN_PLACE)]

        def function(*tensors: Any) -> list[Any]:
            given = iter(tensors)
            inputs = [x and (next(given) if _is_data(x) else arrays.to_tensor(x.data)) for x in call.inputs]
            inputs, keywords = _arguments(getattr(functions, call.op), inputs, call)
            return wanted(getattr(functions, call.op)(*inputs, **keywords), call.outputs)

        def run(fed: list[Array]) -> Sequence[Array]:
            given = iter(fed)
            data = [next(given) if x.data is None else x.data for x in call.inputs if x and _is_data(x)]
            if rules:
                return _checked(memory, function, data, rules)
            return [memory.to_array(y) for y in function(*map(arrays.to_tensor, data))]

        return run

    def script(program: Program) -> str:
        (call,) = program.calls
        needed: list[Callable[..., Any]] = [wanted, arrays.to_tensor, arrays.memory_functions, buffer_checks.check]
        library = Library(needed, program.dtypes)

        def tensor(source: str) -> str:
            return library.folded(f"{arrays.to_tensor.__name__}({source})")

        def calling(argument: Callable[[Operand], str]) -> str:
            inputs, keywords = _arguments(getattr(functions, call.op), list(call.inputs), call)
            sources = [
                "None" if x is None else argument(x) if _is_data(x) else tensor(_static_source(x)) for x in inputs
            ]
            result = call_source(library.folded(f"getattr(backend, {call.op!r})"), sources, keywords)
            return f"wanted({result}, {list(call.outputs)})"

        if checks:
            names = [x.name for x in call.inputs if x and _is_data(x)]
            body = [
                define("function(*tensors)", f"return {calling(lambda x: f'tensors[{names.index(x.name)}]')}"),
                f"framework, arrays = memory_functions(), [inputs[name] for name in {names}]",
                "first = call_on(framework, function, arrays)",
                _CHECKING.format(program.check) if program.check else "return first.outputs",
            ]
        else:
            body = [f"return {arrays.outputs.format(calling(lambda x: tensor(f'inputs[{x.name!r}]')))}"]
        return library.script("import numpy as np", import_source(module), arrays.set_up, define("run(inputs)", *body))

    fields = {
        "details": options,
        **fields,
        "liberties": [*liberties, *fields.get("liberties", ())],
        "ops": _ops(module),
    }
    return Adapter(
        version, prepare, standard=options["standard"], runs_user_code=True, script=script, checks=checks, **fields
    )
