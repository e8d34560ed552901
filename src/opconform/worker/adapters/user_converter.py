"""A user's own converter or compiler: a module with `convert(function, example_inputs)`, which returns a callable."""

from __future__ import annotations

import importlib
from collections.abc import Mapping

from opconform.worker.adapter import Adapter, read_options, whole_number
from opconform.worker.adapters.user_module import declared, import_source, user_module
from opconform.worker.route import Route
from opconform.worker.route_adapter import route_adapter

_SOURCES = ("torch", "tensorflow", "jax")


def start(given: Mapping[str, str], name: str) -> Adapter:
    if "source" not in given:
        raise ValueError(f"say whose functions it converts: add source= and one of {', '.join(_SOURCES)}.")
    options = read_options(given, source=_SOURCES, pack="32")
    version, liberties = declared(name)
    if not callable(getattr(user_module(name), "convert", None)):
        raise ValueError(f"{name} has no function `convert(function, example_inputs)`.")
    glue = importlib.import_module(f"opconform.worker.adapters.user_converter_{options['source']}")
    glue.backend = user_module(name)  # type: ignore[attr-defined]
    return route_adapter(
        version,
        Route(glue.source(), glue.convert, glue.load, preamble=import_source(name)),
        liberties,
        details=given,
        pack=whole_number("pack", options["pack"]) or 1,
        runs_user_code=True,
        compile_cost=3,
        graphs=0.125,
    )
