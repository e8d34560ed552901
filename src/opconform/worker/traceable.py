"""A program as a plain function of a framework's tensors, for a converter to trace.

It is the code of the program's reproducer. That has the framework's calls alone: the bindings' checks, which may read
a tensor's values, are left out.
"""

from __future__ import annotations

import itertools
import linecache
from collections.abc import Callable, Sequence
from typing import Any

from opconform.worker.adapter import Program, Tensor, Unsupported
from opconform.worker.framework import Framework
from opconform.worker.native_script import function_source, library_for
from opconform.worker.standalone import define

Function = Callable[..., list[Tensor]]

_numbers = itertools.count()


def traceable(framework: Framework, program: Program) -> Function:
    """For one call, or for a graph."""
    library = library_for(framework, program)
    definition = function_source(framework, library, program).definition(framework.constants_first)
    source = library.script(define("bind(inputs)", definition, "return function"))
    if ".item()" in source:
        raise Unsupported("the framework takes this input as a number, which a trace would keep for good")
    has_lengths = any(x and x.name.startswith("sequence_lens") for call in program.calls for x in call.inputs)
    if has_lengths and "pack_padded_sequence" in source:
        raise Unsupported("torch packs sequences into shapes that depend on their lengths, which cannot be traced")
    constants = {x.name: x.data for call in program.calls for x in call.inputs if x and x.data is not None}
    function: Function = _executed(source, {})["bind"](constants)
    return function


def side_by_side(functions: Sequence[Function], counts: Sequence[int]) -> Function:
    """One function of the inputs of them all. Each takes so many."""
    if len(functions) == 1:
        return functions[0]
    parameters = [[f"x{number}_{i}" for i in range(count)] for number, count in enumerate(counts)]
    calls = [f"*function_{number}({', '.join(own)})" for number, own in enumerate(parameters)]
    source = define(f"function({', '.join(itertools.chain(*parameters))})", f"return [{', '.join(calls)}]")
    function: Function = _executed(source, {f"function_{n}": each for n, each in enumerate(functions)})["function"]
    return function


def _executed(source: str, scope: dict[str, Any]) -> dict[str, Any]:
    """A converter may ask for a function's source, and may keep what it knows by the code object."""
    name = f"<case {next(_numbers) % 256}>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    exec(compile(source, name, "exec"), scope)
    return scope
