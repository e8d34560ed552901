"""A backend that says that it computes float32 in 16 bits."""

import pytest
from support.audits import totals

import opconform

IN_BFLOAT16 = """
import ml_dtypes
LIBERTIES = {liberties}

def short(x):
    return x.astype(ml_dtypes.bfloat16).astype(np.float32)

def mul(a, b):
    return short(short(a) * short(b) * np.float32({factor}))
"""


@pytest.mark.parametrize(
    ("liberties", "factor", "is_wrong"),
    [
        (["bfloat16-arithmetic"], 1, False),
        (["bfloat16-arithmetic"], 1.05, True),
        (["float16-arithmetic"], 1, True),
        ([], 1, True),
    ],
)
def test_it_is_held_to_the_precision_that_it_declares(backend, liberties, factor, is_wrong):
    choice = backend(IN_BFLOAT16.format(liberties=liberties, factor=factor))
    verdicts = totals(opconform.audit("mul", backends=choice, dtypes="float32", depth="quick"))
    assert ("wrong" in verdicts) == is_wrong
    assert verdicts["pass"]
