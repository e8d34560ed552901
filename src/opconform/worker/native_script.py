"""The source of a reproducer's `run`, in a framework's own Python API."""

from __future__ import annotations

import ast
import inspect
import itertools
import keyword
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opconform.worker.adapter import Call, Operand, Program
from opconform.worker.framework import Build, Framework, arguments, binding, inputs_of, wanted
from opconform.worker.specialise import Variable, bound, literal
from opconform.worker.standalone import Library, define


@dataclass(frozen=True)
class FunctionSource:
    """A program as statements, which read its fed inputs and its constants from `inputs`."""

    feeds: Mapping[str, str]
    """Each parameter, and its place in `inputs`."""
    constants: Mapping[str, str]
    """Each variable, and the expression that makes its tensor."""
    body: Sequence[str]

    def definition(self, constants_first: bool) -> str:
        """Statements that define `function`."""
        signature = f"function({', '.join(self.feeds)})"
        if not constants_first:
            return define(signature, *(f"{name} = {value}" for name, value in self.constants.items()), *self.body)
        # A variable that the body assigns is a local one, and would hide the constant.
        assigned = bound(ast.parse("\n".join(self.body)))
        outer = {name: f"constant_{name}" if name in assigned else name for name in self.constants}
        copies = [f"{name} = {other}" for name, other in outer.items() if name != other]
        constants = [f"{outer[name]} = {value}" for name, value in self.constants.items()]
        return "\n".join([*constants, define(signature, *copies, *self.body)])

    @property
    def arrays(self) -> str:
        return f"arrays = [{', '.join(self.feeds.values())}]"


def library_for(framework: Framework, program: Program, *functions: Callable[..., Any]) -> Library:
    needed: list[Any] = [framework.to_tensor, *functions, wanted, *filter(None, [framework.set_up])]
    needed.append((framework.to_tensor.__module__, framework.root.split(".")[0]))
    for call in program.calls:
        if module := binding(framework, call.family, call.op, call.binding)[1]:
            needed.append((module, call.op))
    return Library(needed, program.dtypes)


def function_source(framework: Framework, library: Library, program: Program) -> FunctionSource:
    return (_of_graph if program.graph_outputs else _of_calls)(framework, library, program)


def set_up_source(framework: Framework, library: Library) -> str:
    return library.body(framework.set_up.__name__, {}) if framework.set_up else ""


def native_script(framework: Framework, build: Build, options: Mapping[str, Any], program: Program) -> str:
    library = library_for(framework, program, build)
    source = function_source(framework, library, program)
    running = library.compile_and_run(build.__name__, options, example="arrays")
    run = define("run(inputs)", source.definition(constants_first=False), source.arrays, running)
    return library.script(set_up_source(framework, library), run)


def _constant(framework: Framework, library: Library, name: str) -> str:
    return library.folded(f"{framework.to_tensor.__name__}(inputs[{name!r}])")


def _of_calls(framework: Framework, library: Library, program: Program) -> FunctionSource:
    feeds: dict[str, str] = {}
    constants: dict[str, str] = {}
    results = []
    for position, call in enumerate(program.calls):
        suffix = f"_{position}" if len(program.calls) > 1 else ""
        tensors = [(x, Variable(name + suffix, x.shape, x.data)) for x, name in _named(framework, call)]
        for x, tensor in tensors:
            if x.data is None:
                feeds[tensor.variable] = f"inputs[{x.name + suffix!r}]"
            else:
                constants[tensor.variable] = _constant(framework, library, x.name + suffix)
        results.append(_result(framework, library, call, (tensor for _, tensor in tensors), is_alone=not suffix))
    return FunctionSource(feeds, constants, [results[0] if len(results) == 1 else f"return {' + '.join(results)}"])


def _of_graph(framework: Framework, library: Library, program: Program) -> FunctionSource:
    """Each tensor's variable is its name and an underscore, so that it hides no op and no module."""
    constants: dict[str, str] = {}
    lines = []
    for call in program.calls:
        operands = [x for x in call.inputs if x and (x.data is None or x.delivery != "static")]
        for x in operands:
            if x.data is not None:
                constants[f"{x.name}_"] = _constant(framework, library, x.name)
        result = _result(framework, library, call, (Variable(f"{x.name}_", x.shape) for x in operands), is_alone=False)
        targets = [f"{name}_" for name in call.results if name]
        is_one = len(targets) == 1 and result.startswith("[")
        lines.append(f"{targets[0]} = {result[1:-1]}" if is_one else f"[{', '.join(targets)}] = {result}")
    feeds = {f"{name}_": f"inputs[{name!r}]" for name in program.feeds}
    outputs = ", ".join(f"{name}_" for name in program.graph_outputs)
    return FunctionSource(feeds, constants, [*lines, f"return [{outputs}]"])


def _named(framework: Framework, call: Call) -> Iterator[tuple[Operand, str]]:
    """Each input that is a tensor, with a name that hides nothing from the code of the binding."""
    function, module, _ = binding(framework, call.family, call.op, call.binding)
    names = [x.name if x else "" for x in call.inputs]
    if module:
        parameters = inspect.signature(function).parameters.values()
        names = [each.name for each in parameters if each.kind == each.POSITIONAL_OR_KEYWORD]
    taken = ("inputs", "wanted", framework.root.split(".")[0])
    for position, (x, name) in enumerate(itertools.zip_longest(call.inputs, names, fillvalue=None)):
        if x and (x.data is None or x.delivery != "static"):
            is_usable = name and name.isidentifier() and not keyword.iskeyword(name) and name not in taken
            yield x, str(name) if is_usable else f"input{position}"


def call_source(function: str, positional: Sequence[str], keywords: Mapping[str, Any]) -> str:
    named = [
        f"{name}={literal(value)}"
        if name.isidentifier() and not keyword.iskeyword(name)
        else f"**{literal({name: value})}"
        for name, value in keywords.items()
    ]
    return f"{function}({', '.join([*positional, *named])})"


def _result(framework: Framework, library: Library, call: Call, tensors: Iterator[Variable], is_alone: bool) -> str:
    """Statements that return the call's outputs, or in a pack an expression for them."""
    function, module, _ = binding(framework, call.family, call.op, call.binding)
    inputs = inputs_of(call, lambda: next(tensors), lambda _: next(tensors))
    positional, keywords = arguments(framework, call, inputs)
    is_one = len(call.outputs) == 1 and (not module or function.__annotations__.get("return") == "Tensor")
    outputs = "[{}]" if is_one else f"wanted({{}}, {list(call.outputs)})"
    if module and is_alone and function.__name__ == call.op and "inputs" not in library.variables(call.op):
        given = inspect.signature(function).bind(*positional, **keywords)
        given.apply_defaults()
        return library.body(call.op, given.arguments, outputs)
    name = call.op if module else f"{framework.root}.{call.binding}"
    result = outputs.format(call_source(name, [*map(literal, positional)], keywords))
    return f"return {result}" if is_alone else result
