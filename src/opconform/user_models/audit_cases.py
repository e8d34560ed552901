"""The cases that test a model's nodes one at a time, in batches that are small enough to hold in memory."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from opconform.cases.case import Case
from opconform.user_models import node_cases
from opconform.user_models.lifting import Lifter
from opconform.user_models.trace import Trace, Visit
from opconform.user_models.values import LARGE, SMALL

_VALUE_SETS = {"quick": 8, "standard": 24, "deep": 120}
_MOST_AT_REAL_SIZE = 2**20
_ELEMENTS_A_BATCH = 2**22
_NODES_A_BATCH = 500


@dataclass(frozen=True)
class NodeTest:
    visit: Visit
    stands_for: tuple[str, ...]
    """The nodes that differ from it only in their weights, if it is the first of them. It then gets edge values."""


def _sizes(trace: Trace, visit: Visit) -> list[int]:
    return [*(trace.stored[key].size for key in visit.inputs.values()), *map(math.prod, visit.output_shapes)]


def runs_alone(trace: Trace, visit: Visit) -> bool:
    """Whether the node is run by itself on its real inputs."""
    return visit.is_real and max(_sizes(trace, visit)) <= LARGE


def batches(trace: Trace, visits: Sequence[Visit], depth: str) -> dict[str, list[list[NodeTest]]]:
    """By op."""
    covered = [visit for visit in visits if visit.op]
    alike: dict[Hashable, list[str]] = {}
    for visit in covered:
        # Shape arithmetic, and all else that is worked out from constants, only ever meets its own values.
        if not (visit.is_constant and runs_alone(trace, visit)):
            alike.setdefault(visit.likeness, []).append(visit.name)
    groups = {names[0]: tuple(names) for names in alike.values()}
    found: dict[str, list[list[NodeTest]]] = {}
    room: dict[str, int] = {}
    for visit in covered:
        test, op, sizes = NodeTest(visit, groups.get(visit.name, ())), str(visit.op), _sizes(trace, visit)
        cost = sum(sizes) if runs_alone(trace, visit) else 0
        if test.stands_for:
            cost += _VALUE_SETS[depth] * min(sum(sizes), SMALL) + 2 * min(sum(sizes), _MOST_AT_REAL_SIZE)
        elif not runs_alone(trace, visit):
            continue
        if op not in found or cost > room[op] or len(found[op][-1]) >= _NODES_A_BATCH:
            found.setdefault(op, []).append([])
            room[op] = _ELEMENTS_A_BATCH
        found[op][-1].append(test)
        room[op] -= cost
    return found


def real_case(trace: Trace, lifter: Lifter, visit: Visit) -> Case:
    assert visit.node
    case = lifter.case(visit.node, {name: trace[key] for name, key in visit.inputs.items()})
    return replace(case, origins=(visit.name,))


def _shapes(case: Case) -> str:
    return ", ".join(
        str(x.tolist() if how == "static" else list(x.shape))
        for x, how in zip(case.inputs, case.node.delivery, strict=True)
        if x is not None
    )


def cases_of(
    trace: Trace, lifter: Lifter, batch: Sequence[NodeTest], depth: str, seed: int
) -> tuple[list[Case], dict[str, str]]:
    """The cases, and by node, how its shapes had to be changed for edge values."""
    cases: list[Case] = []
    notes: dict[str, str] = {}
    for test in batch:
        real = real_case(trace, lifter, test.visit)
        if runs_alone(trace, test.visit):
            cases.append(real)
        if not test.stands_for:
            continue
        with np.errstate(all="ignore"):
            small = node_cases.scaled_down(real, test.visit.output_shapes)
            cases += _edge_cases(trace, test, real, small, _VALUE_SETS[depth], f"{seed}/{test.visit.name}")
        if small is None:
            notes |= dict.fromkeys(test.stands_for, "too large to test on edge values, and it cannot be scaled down.")
        elif small is not real:
            notes |= dict.fromkeys(test.stands_for, f"scaled down from {_shapes(real)} to {_shapes(small)}.")
    return cases, notes


def _edge_cases(trace: Trace, test: NodeTest, real: Case, small: Case | None, count: int, seed: str) -> Iterator[Case]:
    if small:
        yield from node_cases.with_values(small, count, seed, test.stands_for)
    # Scaling down would hide a fault that needs the real lengths, such as one in a long sum.
    if small is not real and max(_sizes(trace, test.visit)) <= _MOST_AT_REAL_SIZE:
        # The first of them has the model's values, as the real case has.
        yield from list(node_cases.with_values(real, 2, seed, test.stands_for))[runs_alone(trace, test.visit) :]
