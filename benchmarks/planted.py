"""How an implementation is declared for the sensitivity benchmark, and how it is put on trial."""

import importlib
import pkgutil
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from benchmarks import faults
from opconform import dtypes
from opconform.cases.generate import generated_cases
from opconform.judge.blame import judge_outputs, verdict_of
from opconform.judge.expect import computed
from opconform.judge.verdict import Terms
from opconform.kernels.answer import Invalid
from opconform.spec.catalogue import Catalogue
from opconform.spec.model import HOME

CATALOGUE = Catalogue()


@dataclass(frozen=True)
class Implementation:
    """`function(right, *inputs, **attributes)` returns the outputs, or None to sit a case out.

    Inputs come in their own dtypes. `right(*inputs, **changed_attributes)` is the correct op.
    """

    op: str
    kind: str
    function: Callable
    honest: bool
    liberties: tuple = ()

    @property
    def name(self):
        return f"{self.op}: {self.function.__name__.replace('_', ' ')}"


_DECLARED = []


def fault(op, kind):
    return lambda function: _DECLARED.append(Implementation(op, kind, function, honest=False)) or function


def honest(op, kind, liberties=()):
    return lambda function: _DECLARED.append(Implementation(op, kind, function, True, liberties)) or function


def implementations(families=()):
    for module in pkgutil.iter_modules(faults.__path__):
        if not families or module.name in families:
            importlib.import_module(f"{faults.__name__}.{module.name}")
    return sorted(_DECLARED, key=lambda each: each.name)


def _answer(implementation, case):
    def right(*inputs, **changed):
        node = replace(case.node, attributes={**case.node.attributes, **changed})
        given = tuple(None if x is None else np.asarray(x) for x in inputs)
        outputs = [output.rounded.copy() for output in computed(replace(case, node=node, inputs=given)).outputs]
        return outputs[0] if len(outputs) == 1 else tuple(outputs)

    inputs = [None if x is None else x.copy() for x in case.inputs]
    with np.errstate(all="ignore"):
        result = implementation.function(right, *inputs, **case.node.all_attributes())
        if result is None:
            return None
        wanted = [dtype for dtype in case.node.outputs if dtype]
        results = result if isinstance(result, tuple) else (result,)
        return [dtypes.round_to(value, dtype) for value, dtype in zip(results, wanted, strict=False)]


def verdicts(implementation, depth="standard", seed=0):
    """The verdicts on the op's generated cases. Written cases take no part."""
    counts = Counter()
    terms = Terms(HOME, frozenset(implementation.liberties))
    for case in generated_cases(CATALOGUE[implementation.op], depth, seed):
        try:
            expectation = computed(case)
            outputs = None if expectation.refusal else _answer(implementation, case)
        except Invalid:
            continue
        except (ValueError, IndexError):
            # A fault that raises is too easy. It has to be caught on a wrong answer.
            if implementation.honest:
                raise
            continue
        if outputs is not None:
            counts[verdict_of(judge_outputs(expectation, outputs, terms))] += 1
    return counts
