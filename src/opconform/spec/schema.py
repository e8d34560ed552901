"""The spec file format, version 2, which only adds to version 1. docs/specs.md explains it."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PositiveInt

from opconform import dtypes

FORMAT = 2

Accuracy = Literal["exact", "rounded", "function", "accumulation", "composite"]
Propagation = Literal["corners", "monotone", "linear", "smooth", "order", "quantize", "dequantize", "none"]
AttributeType = Literal["int", "float", "string", "bool", "ints", "floats", "strings", "dtype"]


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [] if value is None else [value]


def _not_blank(value: object) -> object:
    """A rule that no standard promises never fails, which must not come about by a slip."""
    if value is None:
        raise ValueError("it is blank. Name the standards that promise the rule, or `all`, or write [] for none.")
    return value


def _shorthand(key: str) -> Callable[[object], object]:
    return lambda value: {key: value} if isinstance(value, str) else value


def _known_format(version: int) -> int:
    if not 1 <= version <= FORMAT:
        raise ValueError(f"this opconform reads formats 1 to {FORMAT}, not {version}. Upgrade opconform.")
    return version


Names = Annotated[list[str], BeforeValidator(_listed, json_schema_input_type=str | list[str])]
_Opset = Annotated[int, Field(ge=0, lt=2**31)]
Opsets = Annotated[list[_Opset], BeforeValidator(_listed, json_schema_input_type=int | list[int])]
Dtypes = Annotated[Names, AfterValidator(lambda names: list(dtypes.expand(names)))]
Dtype = Annotated[str, AfterValidator(dtypes.canonical)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)


class Port(Part):
    """An input or an output."""

    type: str = Field(default="T", description="A type variable from `dtypes`, or a dtype.")
    shape: list[int | str] | None = Field(
        default=None, description="For an input: its lengths and named axes, after `...` for any leading ones."
    )
    values: list[Any] = Field(default=[], description="With `shape`: the value classes that fill it.")
    optional: bool = False
    variadic: bool = Field(default=False, description="Any number of tensors. Only the last port may be.")
    static: bool = Field(default=False, description="Shape-like, so always delivered as a constant.")
    axes: list[str] = Field(default=[], description="Names for its last axes, for findings to speak of.")
    says: str = ""


class Attribute(Part):
    type: AttributeType
    default: Any = None
    required: bool = False
    values: list[Any] = Field(default=[], description="Generated cases take each of these.")
    since: dict[str, int] = Field(default={}, description="The first ONNX opset that has a value.")
    default_below: dict[int, Any] = Field(default={}, description="The default before an ONNX opset.")
    variable: str | None = Field(default=None, description="For type dtype: the type variable that it names.")
    says: str = ""


class Binding(Part):
    op: str | None = Field(default=None, description="The standard's own name for the op.")
    composed: bool = Field(default=False, description="Built from other ops, since the standard lacks this one.")
    domain: str = Field(default="", description="ONNX only: the operator domain.")
    unofficial: bool = Field(default=False, description="ONNX only: a runtime has put the op in ONNX's own domain.")
    defined_by: str = Field(
        default="", description="ONNX only: the runtime whose promises bind every backend that gives an answer."
    )
    opsets: Opsets = Field(default=[], description="ONNX only: one opset for each variant.")
    backported: bool = Field(
        default=False, description="ONNX only: a runtime has it before ONNX does, as at its first opset."
    )
    last_opset: int | None = Field(default=None, description="ONNX only: later opsets have another op in its place.")
    legacy_below: int = Field(default=0, description="ONNX only: earlier opsets mean something else.")
    fixed: dict[str, Any] = Field(default={}, description="ONNX only: attributes that always have this value.")

    @property
    def is_custom(self) -> bool:
        """Whether ONNX has no schema for the op."""
        return bool(self.domain) or self.unofficial


class Rule(Part):
    says: str = ""
    promised_by: Annotated[Names, BeforeValidator(_not_blank, json_schema_input_type=str | list[str])] = Field(
        description="Standards whose text promises it: `all`, `torch`, `onnx>=28`."
    )
    basis: str = Field(default="", description="What in those standards' text makes, or fails to make, the promise.")
    values_only: bool = Field(default=False, description="It speaks only of the answer, so it excuses no refusal.")
    when: dict[str, Any] = Field(default={}, description="The rule covers every element of the cases that match.")


class WrittenCase(Part):
    name: str
    rule: Names
    dtype: Dtypes = Field(default=[], description="Values of the main type variable. The case runs in each.")
    types: dict[str, Dtype] = Field(default={}, description="Values of the other type variables.")
    opset: Opsets = Field(default=[], description="Left out, the case runs at every opset that admits it.")
    attributes: dict[str, Any] = {}
    inputs: dict[str, Any]
    expect: Any = Field(description="A tensor, a mapping of output names to tensors, or `refusal`.")


class Recipe(Part):
    """One entry of `generate`."""

    using: str = Field(description="A generator, as module.function.")
    options: dict[str, Any] = Field(default={}, alias="with")
    values: list[Any] | dict[str, list[Any]] = Field(
        default=["any"], description="Value classes, for all inputs or by input name."
    )
    dtypes: dict[str, Dtypes] = Field(default={}, description="Narrows type variables.")
    opsets: Opsets = []
    attributes: dict[str, list[Any]] = Field(default={}, description="Replaces attributes' `values`.")
    size: Literal["small", "large"] = Field(
        default="small", description="`large` gives a few cases in each dtype, of the sizes that real models have."
    )
    weight: float = Field(
        default=1, gt=0, description="This entry's share of the op's small cases, or a factor on its large ones."
    )


class PatternTensor(Part):
    """An input of a pattern, or a constant whose values are drawn."""

    shape: list[int | str] | str = Field(description="Lengths and names of axes, or a choice of such lists.")
    dtype: str = Field(default="T", description="T, a dtype, or a choice of dtypes.")
    values: list[Any] = Field(default=[], description="Value classes. A graph's cases take them in turn.")


def _shape_alone(value: object) -> object:
    return value if isinstance(value, dict) else {"shape": value}


PatternTensors = dict[
    str,
    Annotated[
        PatternTensor, BeforeValidator(_shape_alone, json_schema_input_type=list[int | str] | str | PatternTensor)
    ],
]


class PatternBody(Part):
    """The graph of a pattern. docs/graphs.md explains it."""

    inputs: PatternTensors = {}
    constants: PatternTensors = {}
    choices: dict[str, Annotated[list[Any], Field(min_length=1)]] = Field(
        default={}, description="Names that stand for one of several ops, dtypes, numbers, lists or calls."
    )
    nodes: list[str] = Field(default=[], description="Lines such as `y = relu(add(x, 1))`.")
    around: Names = Field(default=[], description="In place of `nodes`: what random graphs are to grow around.")


def _port_shorthand(value: object) -> object:
    return {"shape": value} if isinstance(value, list) else _shorthand("type")(value)


def _default_alone(value: object) -> object:
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    return {"type": kinds[type(value)], "default": value, "values": [value]} if type(value) in kinds else value


Ports = dict[
    str, Annotated[Port, BeforeValidator(_port_shorthand, json_schema_input_type=str | list[int | str] | Port)]
]
Attributes = dict[
    str, Annotated[Attribute, BeforeValidator(_default_alone, json_schema_input_type=bool | float | str | Attribute)]
]
Bindings = dict[str, Annotated[Binding, BeforeValidator(_shorthand("op"), json_schema_input_type=str | Binding)]]


class SpecFile(Part):
    """An op's semantics and cases, or a part that several ops share."""

    format: Annotated[int, AfterValidator(_known_format)]
    op: str | None = Field(default=None, pattern=r"^[^\W\d]\w*$")
    extends: str | None = Field(default=None, description="In place of `op`: the op that this file adds to.")
    summary: str = ""
    uses: Names = Field(default=[], description="Shared parts, from a _shared folder.")
    inputs: Ports = {}
    outputs: Ports = {}
    attributes: Attributes = {}
    lengths: dict[str, Annotated[list[PositiveInt], Field(min_length=1)]] = Field(
        default={}, description="For a named axis, the only lengths that it may have."
    )
    body: list[str] = Field(default=[], description="The op as lines of shipped ops, in the place of a reference.")
    reference: Literal["numpy", "torch"] = Field(default="numpy", description="What the Python reference takes.")
    dtypes: dict[str, Dtypes] = Field(default={}, description="Type variables. The first is the main one.")
    accuracy: Accuracy = "exact"
    ulps: float | None = Field(default=None, gt=0, description="The ULP budget, if not the class's own.")
    elementwise: bool = Field(default=False, description="Each output element depends on one element of each input.")
    propagation: Propagation | None = Field(
        default=None, description="How it passes on its inputs' errors in a graph, if not as its accuracy class does."
    )
    effort: float = Field(default=1, gt=0, le=20, description="Scales the number of generated cases.")
    bindings: Bindings = {}
    rules: dict[str, Rule] = Field(default={}, description="The first is the base rule, which covers every element.")
    cases: list[WrittenCase] = []
    generate: list[Recipe] = []
    graph: PatternBody | None = Field(default=None, description="Makes the spec a pattern: a graph of other ops.")
