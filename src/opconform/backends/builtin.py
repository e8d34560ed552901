"""The built-in kernels as a backend. They are judged only on answers that do not come from them."""

import importlib.metadata
from collections.abc import Iterator, Sequence
from functools import cached_property

from opconform.backends.choice import BackendChoice
from opconform.backends.requests import CasePack
from opconform.backends.session import Hello, Reply, Session
from opconform.cases.case import Case
from opconform.judge.expect import KernelFault, kernel_expectation
from opconform.numerics.kernel_output import Invalid
from opconform.ops.lookup import kernel_for
from opconform.spec.spec import Spec


class BuiltinSession(Session):
    def __init__(self, choice: BackendChoice, standard: str) -> None:
        super().__init__(choice)
        self._standard = standard

    @cached_property
    def hello(self) -> Hello:
        return Hello(protocol=1, version=importlib.metadata.version("opconform"), standard=self._standard)

    def has_op(self, spec: Spec) -> bool:
        return kernel_for(spec) is not None

    def can_run(self, case: Case) -> bool:
        return case.stated is not None and not case.node.model

    def run(self, packs: Sequence[CasePack]) -> Iterator[Reply]:
        for (batch,) in packs:
            for case in batch:
                try:
                    answer = kernel_expectation(case)
                except (Invalid, KernelFault) as refusal:
                    # Only a case that expects a refusal gets this far with a kernel that raises.
                    yield Reply("refused", message=str(refusal))
                    continue
                outputs = [output.rounded for output in answer.outputs]
                yield Reply("refused", message=answer.refusal) if answer.refusal else Reply("outputs", outputs)

    def script(self, cases: Sequence[Case], may_run: bool = False, check: str = "") -> None:
        return None

    def close(self) -> None:
        return None
