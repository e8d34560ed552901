"""The one code path of the backends that convert a framework's function, and run the result."""

from __future__ import annotations

import gc
import logging
import warnings
from collections.abc import Hashable, Sequence
from typing import Any

from opconform.worker.adapter import Adapter, Array, ConvertedModel, Program
from opconform.worker.native_script import function_source, library_for, set_up_source
from opconform.worker.route import Route
from opconform.worker.route_runs import Loaded, RouteRuns
from opconform.worker.standalone import define
from opconform.worker.traceable import traceable


def route_adapter(version: str, route: Route, liberties: Sequence[str] = (), **fields: Any) -> Adapter:
    """It is held to the source's standard, and has the source's liberties besides its own."""
    kept: dict[Hashable, Loaded] = {}
    source = route.source
    # Converters warn of most cases, and make so many objects that collecting them takes a third of their time.
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    gc.freeze()
    gc.set_threshold(50_000)

    def reference(program: Program) -> Sequence[Array] | ConvertedModel:
        assert route.reference
        return route.reference(traceable(source.framework, program), list(program.example))

    return Adapter(
        version,
        lambda program: RouteRuns(route, program, kept, fields.get("logs_errors", False)),
        standard=source.framework.standard,
        liberties=sorted({*source.adapter.liberties, *liberties}),
        script=lambda program: _script(route, program),
        converter=True,
        reference=reference if route.reference else None,
        **{"pack": 48, **fields},
    )


def _script(route: Route, program: Program) -> str:
    framework, name = route.source.framework, route.convert.__name__
    library = library_for(framework, program, route.convert, *([] if route.load_source else [route.load]))
    function = function_source(framework, library, program)
    if route.load_source:
        running = route.load_source(program)
    else:
        body = library.compile_and_run(route.load.__name__, {}, example="arrays")
        running = define("run_converted(converted, arrays)", body)
    steps = function.definition(framework.constants_first), function.arrays
    return library.script(
        route.preamble,
        set_up_source(framework, library),
        define(f"{name}(function, example)", library.body(name, route.options)),
        running,
        define("run(inputs)", *steps, f"return run_converted({name}(function, arrays), arrays)"),
    )
