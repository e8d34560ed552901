"""A standalone script for a finding, in the backend's own API."""

import re
import textwrap

from opconform.backends import machine
from opconform.backends.session import Session
from opconform.findings.evidence import Evidence
from opconform.findings.reproducers.javascript import javascript
from opconform.findings.reproducers.pass_test import pass_test_of
from opconform.findings.reproducers.python import python
from opconform.findings.reproducers.python_calls import named_inputs, python_calling, script_of
from opconform.text import counted, printable

FOLDER = "repro"
_WIDTH = 118


def write_reproducer(session: Session, identifier: str, rule: str, evidence: Evidence) -> tuple[str | None, str]:
    """The script's path and text. The built-in kernels have no API but ours, so they get none."""
    if not session.command:
        return None, ""
    header, verdict = _header(session, rule, evidence), evidence.failure.verdict
    check = pass_test_of(session, evidence)
    script = script_of(
        session, evidence.pack, may_run=evidence.failure.symptom == "value", check=evidence.failure.check
    )
    if script and script[0] == "javascript" and not evidence.earlier and len(evidence.pack) == 1:
        body = javascript(script[1], named_inputs(session, evidence.pack), check, verdict, session.timeout)
        return f"{FOLDER}/{identifier}.mjs", _comment("//", header) + body
    body = python(python_calling(session, evidence, script), check, verdict, session)
    # Python would read this, in a user's label or option, as the file's encoding.
    return f"{FOLDER}/{identifier}.py", re.sub("coding(?=[:=])", "coding ", _comment("#", header)) + body


def _header(session: Session, rule: str, evidence: Evidence) -> list[str]:
    spec, hello = evidence.trial.case.node.spec, session.hello
    says = spec.rules[rule].says if rule in spec.rules else ""
    settings = {**session.choice.options, **hello.details, **machine.environment()}
    listed = ", ".join(f"{name}={value}" for name, value in settings.items())
    lines = [
        f"{spec.op} on {session.choice.label} {hello.version}: {evidence.failure.verdict}. Rule {rule}: {says}",
        f"Seen on {machine.processor()}{f', with {listed}' if listed else ''}.",
    ]
    if evidence.earlier:
        lines.append(f"It shows only after {counted(len(evidence.earlier), 'earlier call')} in the same process.")
    if evidence.flaky:
        lines.append("It is flaky, so one run of this script may not show it.")
    return [*lines, "Exits 1 while this lasts, 0 once it is fixed, and 2 if it cannot run."]


def _comment(marker: str, paragraphs: list[str]) -> str:
    return "".join(f"{marker} {line}\n" for text in paragraphs for line in textwrap.wrap(printable(text), _WIDTH))
