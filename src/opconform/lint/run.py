"""Every check of one spec."""

from opconform.errors import OpconformError
from opconform.lint import against_kernel, against_onnx, patterns
from opconform.spec.spec import Spec

_MOST = 12


def lint(spec: Spec) -> list[str]:
    """The spec's problems, each starting with its file and line."""
    found = []
    try:
        if spec.shipped and spec.path.stem != spec.op:
            found.append(f"{spec.path}:1: a shipped file is named after its op, {spec.op}.")
        for check in (patterns.problems,) if spec.pattern else (against_onnx.problems, against_kernel.problems):
            found += [f"{_where(spec, problem)}: {problem}" for problem in dict.fromkeys(check(spec))]
    except OpconformError as error:
        found.append(str(error))
    if len(found) > _MOST:
        return [*found[:_MOST], f"{spec.path}:1: and {len(found) - _MOST} more."]
    return found


def _where(spec: Spec, problem: str) -> str:
    for case, where in zip(spec.cases, spec.located.cases, strict=True):
        if problem.startswith(f"case {case.name!r}"):
            return where
    return next((w for rule, w in spec.located.rules.items() if f"the rule {rule} " in problem), f"{spec.path}:1")
