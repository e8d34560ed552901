"""Merges an op's files into one Spec, and checks that its parts refer to each other."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from opconform import dtypes
from opconform.errors import suggest
from opconform.spec import named_axes
from opconform.spec.common_rules import COMMON_RULES
from opconform.spec.schema import Attribute, Port, Rule, SpecFile
from opconform.spec.spec import Located, Spec, typed_value
from opconform.yamlfile import Document

STANDARDS = ("onnx", "tensorflow", "torch", "jax", "tfjs")
RUNTIMES = ("onnxruntime",)
"""Those that have ops and rules of their own, beside those of their standard."""


@dataclass(frozen=True)
class Source:
    document: Document
    file: SpecFile

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """Gives a ValueError raised inside the line of `place`."""
        try:
            yield
        except ValueError as error:
            raise self.document.error(place, str(error)) from None


def assemble(own: Source, shared: list[Source], extensions: list[Source], family: str, shipped: bool) -> Spec:
    """The op's own file wins over the parts that it uses, and a later part over an earlier one."""
    sources = [own, *reversed(shared), *extensions]

    def first(key: str) -> Any:
        return getattr(next((s.file for s in sources if key in s.file.model_fields_set), own.file), key)

    def merged(key: str) -> dict[str, tuple[Source, Any]]:
        found: dict[str, tuple[Source, Any]] = {}
        for source in sources:
            for name, value in getattr(source.file, key).items():
                found.setdefault(name, (source, value))
        return found

    for key in ("summary", "inputs", "outputs", "dtypes", "rules"):
        if not first(key):
            raise own.document.error((), f"the key {key!r} is missing. Add it; docs/specs.md has the format.")
    variables = {name: value for name, (_, value) in merged("dtypes").items()}
    bindings = {name: value for name, (_, value) in merged("bindings").items()}

    def ports(key: str) -> dict[str, Port]:
        source = next(s for s in sources if getattr(s.file, key))
        return {name: _port(source, key, name, variables) for name in getattr(source.file, key)}

    spec = Spec(
        op=str(own.file.op),
        family=family,
        path=own.document.path,
        shipped=shipped,
        inputs=ports("inputs"),
        outputs=ports("outputs"),
        attributes={n: _attribute(s, n, variables) for n, (s, _) in merged("attributes").items()},
        dtypes=variables,
        bindings=bindings,
        stated_rules={n: _rule(s, n, bindings) for n, (s, _) in merged("rules").items()},
        general_first=tuple(name for s in reversed(sources[: 1 + len(shared)]) for name in s.file.rules),
        cases=tuple(case for s in sources for case in s.file.cases),
        generate=tuple(recipe for s in sources for recipe in s.file.generate),
        located=Located(
            {name: s.document.where(("rules", name)) for name, (s, _) in merged("rules").items()},
            tuple(s.document.where(("cases", i)) for s in sources for i in range(len(s.file.cases))),
            tuple(s.document.where(("generate", i)) for s in sources for i in range(len(s.file.generate))),
        ),
        **{key: first(key) for key in ("summary", "accuracy", "ulps", "elementwise", "effort", "propagation")},
        reference=first("reference"),
        lengths=first("lengths"),
    )
    for source in sources:
        _check_references(spec, source)
    return spec


def _known(what: str, name: str, choices: Iterable[str]) -> None:
    if name not in (known := list(choices)):
        raise ValueError(f"unknown {what} {name!r}. {suggest(name, known)}")


def _port(source: Source, key: str, name: str, variables: dict[str, list[str]]) -> Port:
    ports: dict[str, Port] = getattr(source.file, key)
    port = ports[name]
    with source.at(key, name):
        if port.variadic and name != list(ports)[-1]:
            raise ValueError(f"only the last of the {key} may be variadic.")
        if port.shape is not None:
            named_axes.check_shape(port.shape)
            port = port.model_copy(update={"axes": [str(axis) for axis in port.shape if axis != named_axes.LEADING]})
        if port.type in variables:
            return port
        try:
            return port.model_copy(update={"type": dtypes.canonical(port.type)})
        except ValueError:
            hint = suggest(port.type, [*variables, *dtypes.CORE])
            raise ValueError(f"{port.type!r} is neither a variable of `dtypes` nor a dtype. {hint}") from None


def _attribute(source: Source, name: str, variables: dict[str, list[str]]) -> Attribute:
    attribute = source.file.attributes[name]
    with source.at("attributes", name):
        if attribute.variable:
            _known("type variable", attribute.variable, variables)
        kind = attribute.type
        return attribute.model_copy(
            update={
                "default": typed_value(kind, attribute.default),
                "default_below": {k: typed_value(kind, v) for k, v in attribute.default_below.items()},
                "values": [typed_value(kind, value) for value in attribute.values]
                or ([False, True] if kind == "bool" else []),
            }
        )


def _rule(source: Source, name: str, bindings: Iterable[str]) -> Rule:
    rule = source.file.rules[name]
    promises = [promise.replace(" ", "").lower() for promise in rule.promised_by]
    with source.at("rules", name, "promised_by"):
        for promise in promises:
            _known("standard", re.sub(r"^onnx>=\d+$", "onnx", promise), {"all", *STANDARDS, *RUNTIMES, *bindings})
    with source.at("rules", name):
        if not rule.says and name not in COMMON_RULES:
            raise ValueError(f"rule {name!r} has no `says`. State it in one sentence.")
    return rule.model_copy(update={"says": rule.says or COMMON_RULES[name].says, "promised_by": promises})


def _check_references(spec: Spec, source: Source) -> None:
    file = source.file
    for name in file.lengths:
        with source.at("lengths", name):
            _known("axis", name, named_axes.axis_names(spec.inputs))
    for name, port in file.inputs.items() if any(each.shape is not None for each in file.inputs.values()) else ():
        with source.at("inputs", name):
            if port.shape is None or port.variadic:
                raise ValueError(f"the other inputs have named axes, so {name} needs one shape too. [] is a scalar.")
    for name, allowed in file.dtypes.items():
        with source.at("dtypes", name):
            if not allowed:
                raise ValueError(f"type variable {name} has no dtype. List at least one.")
    with source.at("bindings", "onnx"):
        if (onnx := file.bindings.get("onnx")) and not (onnx.opsets and (onnx.op or onnx.composed)):
            raise ValueError("an ONNX binding needs an op and opsets, as in {op: Relu, opsets: [14]}.")
        if onnx and onnx.defined_by:
            _known("runtime", onnx.defined_by, RUNTIMES)
        for name, value in onnx.fixed.items() if onnx else ():
            if value in (None, []) or isinstance(value, dict):
                raise ValueError(f"the fixed attribute {name} needs a number, a word or a list of them.")
    for name, rule in file.rules.items():
        for key, wanted in rule.when.items():
            with source.at("rules", name, "when", key):
                _known("condition", key, ["dtype", "opset", *spec.attributes, *spec.inputs, *spec.dtypes])
                if key == "dtype" or key in spec.dtypes:
                    dtypes.expand([str(item) for item in (wanted if isinstance(wanted, list) else [wanted])])
    for index, case in enumerate(file.cases):
        with source.at("cases", index, "rule"):
            for name in case.rule or [""]:
                _known("rule", name, spec.rules)
        for what, key, choices in (("input", "inputs", spec.inputs), ("type variable", "types", spec.dtypes)):
            for name in getattr(case, key):
                with source.at("cases", index, key, name):
                    _known(what, name, choices)
        for name, value in case.attributes.items():
            with source.at("cases", index, "attributes", name):
                spec.attribute_value(name, value)
    for index, recipe in enumerate(file.generate):
        with source.at("generate", index):
            for name in recipe.values if isinstance(recipe.values, dict) else ():
                _known("input", name, spec.inputs)
            for name in recipe.dtypes:
                _known("type variable", name, spec.dtypes)
            for name, values in recipe.attributes.items():
                for value in values:
                    spec.attribute_value(name, value)
