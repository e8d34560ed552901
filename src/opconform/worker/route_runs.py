"""Runs a program on a route: first in the source framework, and then converted, with as few conversions as will do."""

from __future__ import annotations

import contextlib
from collections.abc import Hashable, MutableMapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, pairwise
from typing import Any

from opconform.worker import stages
from opconform.worker.adapter import ALL_PASSES, Array, CallResult, CallResults, Program, RunFunction, Unsupported
from opconform.worker.replies import with_logged_reason
from opconform.worker.route import Route
from opconform.worker.traceable import Function, side_by_side, traceable

_MOST_KEPT = 16


def _slices(counts: Sequence[int]) -> list[slice]:
    return [slice(start, stop) for start, stop in pairwise(accumulate(counts, initial=0))]


def _units(program: Program) -> list[Program]:
    """Each call of a pack as a program of its own. A graph is one."""
    if program.graph_outputs:
        return [program]
    counts = [sum(x is not None and x.data is None for x in call.inputs) for call in program.calls]
    return [
        replace(program, calls=[call], feeds=program.feeds[own], example=program.example[own])
        for call, own in zip(program.calls, _slices(counts), strict=True)
    ]


def _key(program: Program) -> Hashable:
    """Equal for programs that differ only in the values that they are fed."""
    calls = [(call.op, repr(call.attributes), *call.outputs, *call.results) for call in program.calls]
    operands = [x for call in program.calls for x in call.inputs]
    tensors = [x and (x.name, x.dtype, x.shape, x.data is None or x.data.tobytes()) for x in operands]
    return *calls, *tensors, *program.feeds, tuple(program.graph_outputs)


@dataclass
class Loaded:
    """What came of converting and loading a unit, with others or alone."""

    example: dict[int, list[Array]]
    """By unit, the inputs that the runtime was compiled for."""
    outputs: dict[int, slice]
    """By unit, its place among the outputs. These are the units that it answers."""
    converted: Any = None
    run: RunFunction | None = None
    error: Exception | None = None
    stage: str = ""


class RouteRuns:
    """Holds what one program has been converted to. `kept` holds that of recent single programs, for experiments."""

    def __init__(self, route: Route, program: Program, kept: MutableMapping[Hashable, Loaded], logs: bool) -> None:
        self._route, self._units, self._kept = route, _units(program), kept
        self._with_reason = partial(with_logged_reason, route.tidy_log) if logs else contextlib.nullcontext
        self._in_source: dict[int, RunFunction] = {}
        self._functions: dict[int, Function] = {}
        self._loaded: dict[int, Loaded] = {}
        self._key = _key(program) if len(self._units) == 1 else None
        if self._key in kept:
            self._loaded[0] = kept[self._key]

    def __call__(self, arrays: list[Array]) -> CallResults:
        inputs = [arrays[own] for own in _slices([len(unit.feeds) for unit in self._units])]
        stages.enter(stages.SOURCE)
        results = CallResults(map(self._screened, range(len(inputs)), inputs))
        taken = {unit: inputs[unit] for unit, result in enumerate(results) if not result.error}
        if new := {unit: own for unit, own in taken.items() if unit not in self._loaded}:
            self._convert(new, [len(results[unit].source) for unit in new])
        waiting = dict(taken)
        while waiting:
            for unit, result in self._run(self._loaded[next(iter(waiting))], taken).items():
                if waiting.pop(unit, None) is not None:
                    results[unit] = replace(result, source=results[unit].source)
        return results

    def _screened(self, unit: int, inputs: list[Array]) -> CallResult:
        source, program = self._route.source, self._units[unit]
        try:
            if unit not in self._in_source:
                self._in_source[unit] = source.adapter.prepare(replace(program, example=inputs, disabled=[ALL_PASSES]))
            outputs = self._in_source[unit](inputs)
        except Unsupported as error:
            return CallResult(error=error, stage=stages.SOURCE)
        except Exception as error:
            reason = f"{source.name} itself does not run it: {type(error).__name__}: {error}"
            return CallResult(error=Unsupported(reason), stage=stages.SOURCE)
        if unit not in self._loaded and unit not in self._functions:
            try:
                self._functions[unit] = traceable(source.framework, program)
            except Unsupported as error:
                return CallResult(error=error, stage=stages.SOURCE)
        return CallResult(source=outputs)

    def _convert(self, example: dict[int, list[Array]], counts: Sequence[int]) -> None:
        function = side_by_side([self._functions[unit] for unit in example], [len(own) for own in example.values()])
        loaded = Loaded(example, dict(zip(example, _slices(counts), strict=True)))
        stages.enter(stages.CONVERT)
        try:
            with self._with_reason():
                loaded.converted = self._route.convert(function, _flat(example), **self._route.options)
        except Exception as error:
            loaded.error, loaded.stage = error, stages.CONVERT
        else:
            self._load(loaded)
        self._loaded.update(dict.fromkeys(example, loaded))
        if self._key:
            self._kept[self._key] = loaded
            if len(self._kept) > _MOST_KEPT:
                del self._kept[next(iter(self._kept))]

    def _load(self, loaded: Loaded) -> None:
        stages.enter(stages.COMPILE)
        try:
            with self._with_reason():
                loaded.run = self._route.load(loaded.converted, _flat(loaded.example))
        except Exception as error:
            loaded.error, loaded.stage = error, stages.COMPILE

    def _run(self, loaded: Loaded, taken: dict[int, list[Array]]) -> dict[int, CallResult]:
        """Nothing, if it had to be taken apart. Raises the error of a pack that cannot be."""
        error, stage = loaded.error, loaded.stage
        if loaded.run:
            stages.enter(stage := stages.RUN)
            try:
                # A unit that the source turns down on these values runs on those that it took.
                with self._with_reason():
                    outputs = list(loaded.run(_flat({u: taken.get(u, own) for u, own in loaded.example.items()})))
                return _shared_out(outputs, loaded.outputs)
            except Exception as raised:
                error = raised
        assert error
        if len(loaded.outputs) == 1:
            return dict.fromkeys(loaded.outputs, CallResult(error=error, stage=stage))
        if self._route.part is None or stage == stages.CONVERT:
            stages.enter(stage)
            raise error
        for unit, own in loaded.outputs.items():
            self._loaded[unit] = Loaded(loaded.example, {unit: own}, self._route.part(loaded.converted, own))
            self._load(self._loaded[unit])
        return {}


def _flat(example: dict[int, list[Array]]) -> list[Array]:
    return [array for own in example.values() for array in own]


def _shared_out(outputs: list[Array], places: dict[int, slice]) -> dict[int, CallResult]:
    if len(places) == 1:
        return dict.fromkeys(places, CallResult(outputs))
    if len(outputs) != (due := max(own.stop for own in places.values())):
        raise ValueError(f"the function has {due} outputs, and the converted one gave {len(outputs)}")
    return {unit: CallResult(outputs[own]) for unit, own in places.items()}
