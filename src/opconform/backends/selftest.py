"""Checks an adapter rather than its backend: whether tensors of every kind get there and back.

Each check tries a few of the backend's simplest ops and needs only one to pass. A fault in the adapter
spoils them all, and a bug in one kernel does not.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from typing import Literal

import numpy as np

from opconform import dtypes
from opconform.backends.session import Reply, Session
from opconform.cases.case import Case
from opconform.generation.generate import generated_cases
from opconform.judge.blame import is_promised, judge_outputs, verdict_of
from opconform.judge.decisive import can_fail
from opconform.judge.expect import expect
from opconform.spec.catalogue import Catalogue
from opconform.spec.spec import Spec

_OPS_TRIED = 3
_CASES_TRIED = 5

_MEND = {
    "refused": "If the backend lacks this, decline it: raise NotImplementedError, or reply `unsupported`.",
    "fault": "The adapter's own code failed. An op takes its inputs in order, and every attribute by keyword.",
    "invalid-output": "Return an array of numbers for each output.",
    "crash": "Catch the failure and reply `refused` or `unsupported`. Send one reply for each run.",
    "timeout": "Send one reply for each run of each program, and flush it.",
    "outputs": "Return one tensor for each output that is asked for.",
    "dtype": "Keep the dtype, or decline one that the backend lacks.",
    "shape": "Keep the shape. A rank-0 tensor has the shape [] and one element.",
    "value": "Data must be little-endian, in row-major order, and not narrowed. If it is, the op is wrong: audit it.",
}


@dataclass(frozen=True)
class AdapterCheck:
    name: str
    status: Literal["ok", "declined", "unclear", "failed"]
    detail: str = ""


def _simplicity(spec: Spec) -> tuple[bool, bool, int, int, str]:
    keeps_dtype = all(port.type == spec.main_variable for port in spec.outputs.values())
    parts = len(spec.inputs) + len(spec.attributes)
    return not keeps_dtype, spec.accuracy != "exact", -len(spec.dtypes[spec.main_variable]), parts, spec.op


def _problem(session: Session, case: Case, reply: Reply) -> str | None:
    """What went wrong and what to mend, or None if the reply is right."""
    place = f"{case.node.spec.op} on {case.node.dtype}"
    if reply.kind != "outputs":
        return f"{place}: {reply.kind}: {reply.message.strip()[:300]}\n{_MEND.get(reply.kind, '')}"
    expectation = expect(case)
    failures = judge_outputs(expectation, reply.outputs, session.terms)
    if verdict_of(failures) in ("pass", "imprecise"):
        return None
    due, got = _shown(output.rounded for output in expectation.outputs), _shown(reply.outputs)
    return f"{place}: expected {due}, got {got}\n{_MEND[failures[0].symptom]}"


def _is_fair(session: Session, case: Case) -> bool:
    """Whether the backend is bound to the case's answer, and that answer shows what became of the input."""
    expectation = expect(case)
    shows = all(output.value.size for output in expectation.outputs) or not all(x.size for x in _tensors(case))
    if expectation.refusal or not shows:
        return False
    return is_promised(expectation, session.terms) and can_fail(expectation, session.terms.liberties)


def _shown(arrays: Iterable[dtypes.Array]) -> str:
    return ", ".join(f"{x.dtype.name}{list(x.shape)} {x.ravel()[:4].tolist()}" for x in arrays) or "nothing"


def _tensors(case: Case) -> list[dtypes.Array]:
    return [x for x, how in zip(case.inputs, case.node.delivery, strict=True) if x is not None and how != "static"]


def _telling(case: Case) -> bool:
    """Whether a right answer is more than luck, and the values are ones that any backend can handle."""
    tensors = [dtypes.widen(x).astype(np.float64) for x in _tensors(case)]
    modest = all(((x == 0) | ((abs(x) > 1e-4) & (abs(x) < 1e4))).all() for x in tensors)
    return modest and any(np.unique(x).size > 1 for x in tensors)


def _shows_dtype(name: str, case: Case) -> bool:
    others = ("float32",) if name in dtypes.NARROW else dtypes.CORE
    return case.node.dtype == name and set(case.node.types.values()) <= {name, *others} and _telling(case)


def _is_matrix(case: Case) -> bool:
    return any(x.tobytes("C") != x.tobytes("F") for x in _tensors(case)) and _telling(case)


_KINDS: dict[str, Callable[[Case], bool]] = {
    "several axes": _is_matrix,
    "empty tensor": lambda case: any(x.size == 0 for x in _tensors(case)),
    "rank-0 tensor": lambda case: {x.ndim for x in _tensors(case)} == {0},
    "constant input": lambda case: "weight" in case.node.delivery and _telling(case),
}


def check_adapter(session: Session, catalogue: Catalogue) -> Iterator[AdapterCheck]:
    """Raises BackendLost if the backend cannot start."""
    hello = session.hello
    yield AdapterCheck("handshake", "ok", f"version {hello.version}, takes {hello.takes}, held to {hello.standard}")
    names = catalogue.single_ops()
    specs = [catalogue[op] for op in names if hello.ops is None or op in hello.ops]
    own = sorted((spec for spec in specs if session.has_op(spec) and spec.generate), key=_simplicity)
    if not own:
        yield AdapterCheck(
            "ops", "failed", "It has no op that a spec describes.\nName ops as `opconform ops` lists them."
        )
        return
    yield AdapterCheck("ops", "ok", f"{len(own)} of {len(names)}")
    passed: list[Case] = []

    @cache
    def cases_of(spec: Spec) -> list[Case]:
        return [case for case in generated_cases(spec) if session.can_run(case)]

    def check(name: str, among: Iterable[Spec], fits: Callable[[Case], bool]) -> Iterator[AdapterCheck]:
        problems, declined = [], []
        for spec in islice(among, _OPS_TRIED):
            distinct = {case.node: case for case in cases_of(spec) if fits(case)}.values()
            for case in islice((case for case in distinct if _is_fair(session, case)), _CASES_TRIED):
                reply = session.run_alone(case)
                if reply.kind == "unsupported":
                    declined.append(reply.message.strip().rpartition("\n")[2][:100])
                elif problem := _problem(session, case, reply):
                    problems.append(problem)
                else:
                    passed.append(case)
                    yield AdapterCheck(name, "ok", spec.op)
                    return
        if problems:
            # Only conversions take the narrow dtypes, so a bug in one cannot be told from a fault in the adapter.
            yield AdapterCheck(name, "unclear" if name in dtypes.NARROW else "failed", problems[0])
        elif declined:
            yield AdapterCheck(name, "declined", declined[0])

    for name in dtypes.NAMES:
        among = (spec for spec in own if name in spec.dtypes[spec.main_variable])
        yield from check(name, among, partial(_shows_dtype, name))
    if not passed:
        yield AdapterCheck(
            "any dtype", "failed", "No case got a right answer.\nMake one op work on one dtype, then test again."
        )
        return
    working = {case.node.dtype for case in passed} & set(dtypes.CORE)
    for name, fits in _KINDS.items():
        among = (spec for spec in own if name != "constant input" or len(spec.inputs) > 1 or len(own) < _OPS_TRIED)
        yield from check(name, among, lambda case, fits=fits: case.node.dtype in working and fits(case))  # type: ignore[misc]
    yield from _together(session, passed, cases_of(passed[0].node.spec))


def _together(session: Session, passed: Sequence[Case], cases: Sequence[Case]) -> Iterator[AdapterCheck]:
    """Cases must get the same answers in company as they get alone."""

    def right(case: Case) -> bool:
        return _problem(session, case, session.run_alone(case)) is None

    first = passed[0]
    batch = [case for case in cases if case.node is first.node and right(case)]
    replies = list(session.run([[batch]]))
    problems = [_problem(session, case, reply) for case, reply in zip(batch, replies, strict=False)]
    yield _verdict("several runs", problems, "A program is prepared once, and each run brings new inputs.")

    alike = (c for c in passed if c.node.spec is first.node.spec and c.node.opset == first.node.opset)
    pair = list(islice({case.node: case for case in alike}.values(), 2))
    if session.hello.pack > 1 and len(pair) == 2:
        (reply,) = session.run([[[case] for case in pair]])
        count = len(expect(pair[0]).outputs)
        shares = (reply.outputs[:count], reply.outputs[count:])
        problems = [_problem(session, c, Reply(reply.kind, shares[i], reply.message)) for i, c in enumerate(pair)]
        yield _verdict("several calls", problems, "Give every call's outputs in order, or set `pack` to 1.")


def _verdict(name: str, problems: Sequence[str | None], mend: str) -> AdapterCheck:
    problem = next(filter(None, problems), None)
    return (
        AdapterCheck(name, "failed", f"{problem.rpartition(chr(10))[0]}\n{mend}")
        if problem
        else AdapterCheck(name, "ok")
    )
