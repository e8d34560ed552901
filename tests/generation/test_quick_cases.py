"""What even the quickest depth owes every shipped op: cases that can fail, each common rank, and real sizes.

Lint holds each op to under 1% of undecided cases at `standard`, where there are enough to tell.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

import pytest
from support.judging import CATALOGUE

from opconform import dtypes
from opconform.generation.generate import generated_cases
from opconform.judge.decisive import can_fail
from opconform.judge.oracle import Oracle
from opconform.lint.run import lint

# The tests share one survey, so they are given to one process.
pytestmark = [pytest.mark.xdist_group("quick cases"), pytest.mark.slow]

COMMON_RANKS = {0, 1, 2, 3, 4}
LARGE = 4096


@dataclass
class Drawn:
    """Of one op in one dtype."""

    cases: int = 0
    undecided: int = 0
    ranks: set[int] = field(default_factory=set)
    largest_tensor: int = 0


@pytest.fixture(scope="module")
def drawn():
    """By op, and then by dtype."""
    survey = {op: defaultdict(Drawn) for op in CATALOGUE.single_ops()}
    for op, by_dtype in survey.items():
        oracle = Oracle()
        for expectation in oracle.expectations(generated_cases(CATALOGUE[op], "quick")):
            case = expectation.case
            own = by_dtype[case.node.dtype]
            own.cases += 1
            own.undecided += not can_fail(expectation, frozenset())
            if case.inputs[0] is not None:
                own.ranks.add(case.inputs[0].ndim)
            tensors = [*case.inputs, *(output.value for output in expectation.outputs)]
            own.largest_tensor = max(own.largest_tensor, *(x.size for x in tensors if x is not None))
        assert by_dtype
        assert not oracle.faults
    return survey


def test_under_one_case_in_a_hundred_is_undecided_in_each_dtype(drawn):
    cases, undecided = Counter(), Counter()
    for by_dtype in drawn.values():
        for dtype, own in by_dtype.items():
            cases[dtype] += own.cases
            undecided[dtype] += own.undecided
    # A dtype that only the casts have gets too few cases for a share in hundredths.
    assert {dtype: count for dtype, count in undecided.items() if count > max(1, cases[dtype] / 100)} == {}
    assert undecided.total() < cases.total() / 100


def test_no_op_has_more_than_a_stray_undecided_case_in_any_dtype(drawn):
    assert [(op, dtype) for op in drawn for dtype, own in drawn[op].items() if own.undecided > 1] == []


def test_lint_finds_a_recipe_whose_cases_cannot_fail():
    spec = CATALOGUE["sin"]
    hopeless = spec.generate[0].model_copy(update={"values": [{"between": [1e20, 1e30]}]})
    problems = lint(replace(spec, generate=[hopeless, *spec.generate[1:]]))
    assert any("would pass a wrong answer" in problem for problem in problems)


def test_a_rank_that_an_op_meets_in_one_dtype_it_meets_in_all(drawn):
    missing = {}
    for op, by_dtype in drawn.items():
        met = COMMON_RANKS & set().union(*(own.ranks for own in by_dtype.values()))
        missing |= {(op, dtype): met - own.ranks for dtype, own in by_dtype.items() if met - own.ranks}
    assert missing == {}


def test_an_op_that_takes_any_rank_meets_each_from_0_to_4(drawn):
    ops = [op for op in drawn if CATALOGUE[op].elementwise or op.startswith("reduce_")]
    # These add a bias along the last axis, so they need one.
    ops = [op for op in ops if op not in ("bias_gelu", "fast_gelu")]
    assert len(ops) > 50
    assert [(op, dtype) for op in ops for dtype, own in drawn[op].items() if COMMON_RANKS - own.ranks] == []


def test_an_op_has_a_large_case_in_each_of_its_float_dtypes(drawn):
    small = [
        (op, dtype)
        for op in drawn
        for dtype in CATALOGUE[op].dtypes[CATALOGUE[op].main_variable]
        if dtype in dtypes.FLOATS and drawn[op][dtype].largest_tensor < LARGE
    ]
    assert small == []
