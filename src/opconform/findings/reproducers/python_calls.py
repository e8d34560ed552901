"""The part of a Python reproducer that calls the backend: the earlier calls, and then the example's."""

import ast
import builtins
import json
import math
import os
import symtable
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import resources
from itertools import groupby
from pathlib import Path
from string import Template

from opconform.backends import registry, requests
from opconform.backends.session import START_SECONDS, Session
from opconform.cases.case import Case
from opconform.dtypes import Array
from opconform.findings.evidence import Evidence
from opconform.findings.reproducers.python_source import array_source, bytes_source, model_source
from opconform.judge.verdict import DEADLY
from opconform.onnx_graph.lower import lower
from opconform.results.compression import LARGE
from opconform.text import printable
from opconform.worker import wire

Script = tuple[str, str]
"""A language, and source in it that defines `run`."""

_MOST_SCRIPTS = 8
_OUR_NAMES = frozenset(("expected", "np", "os", "sys", "subprocess", *vars(builtins)))


@dataclass(frozen=True)
class Calling:
    definitions: str
    setup: str
    """Statements that leave the example's inputs in `inputs`."""
    call: str
    """Statements that leave the outputs of the example's program in `outputs`."""
    earlier: str = ""
    """Statements that make the earlier calls."""
    has_own_process: bool = False


def template(name: str) -> Template:
    return Template((resources.files("opconform.findings.reproducers") / "templates" / name).read_text())


def script_of(session: Session, cases: Sequence[Case], may_run: bool = False, check: str = "") -> Script | None:
    # A worker whose memory the example has damaged may die on this request, and a fresh one then answers it.
    return session.script(cases, may_run, check) or session.script(cases, check=check)


def named_inputs(session: Session, cases: Sequence[Case]) -> dict[str, Array]:
    """What a script's `run` is given. In a pack, each name ends in its case's position."""
    deliveries = ("fed",) if session.hello.takes == "onnx" else ("fed", "weight")
    inputs = {}
    for position, case in enumerate(cases):
        for name, x, how in zip(case.node.input_names, case.inputs, case.node.delivery, strict=True):
            if x is not None and how in deliveries:
                inputs[f"{name}_{position}" if len(cases) > 1 else name] = x
    return inputs


def python_calling(session: Session, evidence: Evidence, script: Script | None) -> Calling:
    """In the backend's own API where its scripts can say it. `script` is that of the last run."""
    runs = evidence.runs
    repeats = [(cases, len([*same])) for cases, same in groupby(run.cases for run in runs[:-1])]
    # A script compiles its program anew at each call.
    shares_programs = len({run.program for run in runs}) < len(runs)
    if script is None or shares_programs or len(repeats) > _MOST_SCRIPTS:
        return _over_the_protocol(session, evidence)
    scripts = [script, *(script_of(session, cases) for cases, _ in repeats)]
    sources = [each[1] for each in scripts if each and each[0] == "python"]
    if len(sources) < len(scripts) or (merged := _merged(sources)) is None:
        return _over_the_protocol(session, evidence)
    source, names = merged
    arguments = "model, inputs" if session.hello.takes == "onnx" else "inputs"
    setup = _setup(session, evidence.pack)
    if not repeats and (flat := _without_function(source, arguments)):
        return Calling(flat[0], setup, flat[1])
    earlier = []
    for number, ((cases, times), name) in enumerate(zip(repeats, names[1:], strict=True), 1):
        definition = template("earlier.py.txt").substitute(
            number=number,
            op=printable(cases[0].node.spec.op),
            setup=textwrap.indent(_setup(session, cases), "    "),
            call=f"{name}({arguments})",
        )
        loop = f"for _ in range({times}):\n    " if times > 1 else ""
        earlier.append(f"{definition}{loop}earlier_call_{number}()")
    return Calling(source, setup, f"outputs = {names[0]}({arguments})", "\n\n".join(earlier))


def _without_function(source: str, arguments: str) -> tuple[str, str] | None:
    """What comes before `run`, and its body as plain statements, if they mean the same."""
    try:
        *_, run = ast.parse(source).body
        table = symtable.symtable(source, "script", "exec")
    except (SyntaxError, ValueError):
        return None
    if not isinstance(run, ast.FunctionDef) or run.name != "run" or run.decorator_list:
        return None
    block = run.body
    while isinstance(block[-1], ast.With):
        block = block[-1].body
    last = block[-1]
    if ast.unparse(run.args) != arguments or not isinstance(last, ast.Return) or last.value is None:
        return None
    block[-1:] = [] if ast.unparse(last.value) == "outputs" else ast.parse(f"outputs = {ast.unparse(last.value)}").body
    inner = [step for step in run.body if not isinstance(step, ast.FunctionDef)]
    if not block or any(isinstance(node, ast.Return | ast.Global) for step in inner for node in ast.walk(step)):
        return None
    variables = {each.get_name() for each in table.lookup("run").get_namespaces()[-1].get_symbols() if each.is_local()}
    if "nonlocal" in source or variables & {*table.get_identifiers(), *_OUR_NAMES}:
        return None
    return "\n".join(source.split("\n")[: run.lineno - 1]), "\n".join(map(ast.unparse, run.body))


def _inputs_source(inputs: dict[str, Array]) -> str:
    items = [f"{name!r}: {array_source(x)}" for name, x in inputs.items()]
    if len(items) < 2:
        return f"inputs = {{{''.join(items)}}}"
    return "inputs = {" + ",\n          ".join(items) + "}"


def _setup(session: Session, cases: Sequence[Case]) -> str:
    model = model_source(lower(cases)) if session.hello.takes == "onnx" else ""
    return f"{model}\n{_inputs_source(named_inputs(session, cases))}".lstrip()


def _merged(sources: Sequence[str]) -> tuple[str, list[str]] | None:
    """One source, and the name that each `run` has in it. None if two give one name different meanings."""
    distinct = list(dict.fromkeys(sources))
    names = ["run", *(f"run_{number}" for number in range(1, len(distinct)))]
    if len(distinct) == 1:
        return distinct[0], ["run"] * len(sources)
    # What they share is defined once, since it may hold the very state that the failure needs.
    statements: dict[str, None] = {}
    meanings: dict[str, str] = {}
    for source, name in zip(distinct, names, strict=True):
        own: dict[str, str] = {}
        for statement in ast.parse(source).body:
            if isinstance(statement, ast.FunctionDef) and statement.name == "run":
                statement.name = name
            text = ast.unparse(statement)
            own |= dict.fromkeys(_defined(statement), text)
            statements[text] = None
        if any(meanings.setdefault(defined, text) != text for defined, text in own.items()):
            return None
    return "\n\n\n".join(statements), [names[distinct.index(source)] for source in sources]


def _defined(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, ast.Assign):
        return [node.id for target in statement.targets for node in ast.walk(target) if isinstance(node, ast.Name)]
    return []


def _over_the_protocol(session: Session, evidence: Evidence) -> Calling:
    """Where there is no script, the protocol is the backend's API."""
    hello, payload, runs = session.hello, wire.Payload(), evidence.runs
    programs = [requests.program(pack, hello.takes, hello.standard, payload) for pack in requests.as_packs(runs)]
    command = [repr(word) if session.choice.name.startswith("cmd:") else _found(word) for word in session.command]
    modules = [name for name in ("importlib.util", "platformdirs") if any(f"{name}." in word for word in command)]
    if any(x.dtype.isbuiltin != 1 for x in (each.rounded for each in evidence.trial.expectation.outputs)):
        modules.append("ml_dtypes")
    here = repr(os.getcwd())
    source = template("protocol.py.txt").substitute(
        imports="\n".join(f"import {name}" for name in modules),
        command=f"[{', '.join(command)}]",
        folder=f", cwd={here} if os.path.isdir({here}) else None" if session.choice.is_users_own else "",
        hello=repr(json.dumps({"type": "hello", "protocol": wire.VERSION, "options": dict(session.choice.options)})),
        request=repr(json.dumps({"type": "run", "programs": programs})),
        payload=bytes_source(b"".join(payload.parts)),
        runs=len(runs),
        seconds=math.ceil(session.timeout * (1 + len(evidence.pack) // 8)),
        start_seconds=START_SECONDS,
        dead=1 if evidence.failure.verdict in DEADLY else 2,
    )
    readable = {name: x for name, x in named_inputs(session, evidence.pack).items() if x.size <= LARGE}
    setup = f"# For the reader. The worker gets them from PAYLOAD.\n{_inputs_source(readable)}"
    return Calling(source, setup, "outputs = run()", has_own_process=True)


def _found(word: str) -> str:
    """An expression for a word of a worker's command, which finds our own files on any machine."""
    package, cache = registry.NODE_FILES.parent.parent, registry.tfjs_folder().parent
    if word == sys.executable:
        return "sys.executable"
    if Path(word).is_relative_to(package):
        inside = f"/{Path(word).relative_to(package)}"
        return f"os.path.dirname(importlib.util.find_spec('opconform').origin) + {inside!r}"
    if Path(word).parent == cache:
        return f"platformdirs.user_cache_dir('opconform') + '/{Path(word).name}'"
    return repr(word)
