"""One chunk of a sweep, on one backend: its verdicts, its errors in ULPs, and where it goes wrong."""

from dataclasses import dataclass, field, replace

import numpy as np

from opconform import dtypes, literals
from opconform.cases.case import Case
from opconform.dtypes import Array
from opconform.judge.blame import element_verdicts
from opconform.judge.expect import Expectation, kernel_expectation
from opconform.judge.verdict import Terms, Verdict
from opconform.results.record import Scalar
from opconform.results.records import NOT_FINITE_ULPS, Interval
from opconform.results.sweep_merge import greatest_gap, ordinals

_CURVE_BITS = 9
_SAMPLE = 8


@dataclass
class Measure:
    verdicts: dict[Verdict, int]
    worst_ulps: float = 0
    worst_at: list[Scalar] = field(default_factory=list)
    intervals: list[Interval] = field(default_factory=list)
    curve: dict[int, tuple[float, float]] = field(default_factory=dict)
    """By the leading bits of the input: the worst error there, and its input."""
    samples: list[Case] = field(default_factory=list)
    """A few failing inputs, to make findings from."""


def _subset(case: Case, places: Array) -> Case:
    return Case(replace(case.node), tuple(None if x is None else x[places] for x in case.inputs), case.name)


def _bits(array: Array) -> Array:
    return array.view(f"u{array.itemsize}")


def measure(expectation: Expectation, output: Array, terms: Terms) -> Measure:
    """`output` has the expected dtype and shape. A correctly rounded result counts as an error of 0."""
    case, (expected,) = expectation.case, expectation.outputs
    x = np.asarray(case.inputs[0])
    result = Measure({"pass": x.size})
    off = np.flatnonzero(_bits(output) != _bits(expected.rounded))
    errors = np.zeros(0)
    if off.size:
        value, actual = expected.value[off], output[off].astype(np.float64)
        if dtypes.is_float(expected.dtype):
            errors = np.abs(actual - value) / dtypes.float_format(expected.dtype).ulp(value)
            # Every class but `exact` allows this much, so only the rest needs its bounds worked out.
            sure = 0 if case.node.spec.accuracy == "exact" else min(case.node.spec.ulps or 1, 1)
            doubtful = off[~(((errors <= sure) & (errors > 0)) | (np.isnan(actual) & np.isnan(value)))]
        else:
            errors, doubtful = np.abs(actual - expected.rounded[off].astype(np.float64)), off
        passes = np.ones(x.size, bool)
        if doubtful.size:
            passes[doubtful] = _judge(result, _subset(case, doubtful), output[doubtful], terms)
        errors = np.where(np.isfinite(errors), errors, np.where(passes[off], 0, NOT_FINITE_ULPS))
        errors[np.broadcast_to(expected.out.unspecified, x.shape)[off]] = 0
        if (worst := float(errors.max())) > 0:
            place = off[[int(errors.argmax())]]
            result.worst_ulps = worst
            result.worst_at = [literals.to_scalars(each[place])[0] for each in case.inputs if each is not None]
    if dtypes.is_float(case.node.dtype):
        result.curve = _curve(x, off, errors)
    return result


def _judge(result: Measure, case: Case, output: Array, terms: Terms) -> Array:
    """Adds the verdicts to `result`, and returns a mask of the inputs that pass."""
    x = np.asarray(case.inputs[0])
    passes = np.ones(x.size, bool)
    for verdict, mask in element_verdicts(kernel_expectation(case), output, terms).items():
        places = np.flatnonzero(mask)
        passes[places] = False
        result.verdicts[verdict] = places.size
        result.verdicts["pass"] -= places.size
        result.samples.append(_subset(case, np.unique(places[np.linspace(0, places.size - 1, _SAMPLE).astype(int)])))
        failing = x[places][~np.isnan(x[places])]
        order = ordinals(failing)
        failing, order = failing[np.argsort(order, kind="stable")], np.sort(order, kind="stable")
        for run in np.split(failing, np.flatnonzero(np.diff(order) > greatest_gap(case.node.dtype)) + 1):
            if run.size:
                low, high = literals.to_scalars(run[[0, -1]])
                result.intervals.append(Interval(low=low, high=high, verdict=verdict, inputs=run.size))
    return passes


def _curve(x: Array, off: Array, errors: Array) -> dict[int, tuple[float, float]]:
    """`x` is in the order of its bits, so each bin is one stretch of it."""
    width = min(2 ** (8 * x.itemsize - _CURVE_BITS), x.size)
    points = {}
    for start in range(0, x.size, width):
        low, high = np.searchsorted(off, [start, start + width])
        worst = low + int(errors[low:high].argmax()) if high > low else None
        place = start if worst is None else off[worst]
        if np.isfinite(at := float(x[place])):
            key = int(_bits(x)[start]) >> (8 * x.itemsize - _CURVE_BITS)
            points[key] = (0.0 if worst is None else float(f"{errors[worst]:.4g}"), at)
    return points
