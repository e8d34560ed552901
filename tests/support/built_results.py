"""Results built by hand, for the tests of reports and of the gate."""

from opconform.results import example_records, records
from opconform.results import model_records as models
from opconform.results.causes import with_causes


def tensor(name, data, shape=None, dtype="float32"):
    return example_records.Tensor(name=name, dtype=dtype, shape=[len(data)] if shape is None else shape, data=data)


def example(**changes):
    fields = {
        "case": "slope varies",
        "opset": 16,
        "types": {"T": "float32"},
        "attributes": {},
        "inputs": [tensor("x", [-4.0, -8.0, -12.0, -16.0], [2, 2]), tensor("slope", [0.5, 0.25], [2, 1])],
        "output_dtypes": ["float32"],
        "expected": [tensor("y", [-2.0, -4.0, -3.0, -4.0], [2, 2])],
        "actual": [tensor("y", [-2.0, -2.0, -6.0, -4.0], [2, 2])],
        "elements": [1, 2],
        "differing": len(changes.get("elements", [1, 2])),
    }
    return example_records.Example(**fields | changes)


def signature(**changes):
    return records.Signature(**{"symptom": "value", "dtypes": ["float32"], "complete": True} | changes)


def finding(op="prelu", backend="mine", rule="slope-broadcast", **changes):
    name = changes.pop("id", f"{backend}.{op}.{rule}")
    fields = {
        "verdict": "wrong",
        "symptom": "value",
        "dtypes": ["float32"],
        "opsets": [16],
        "cases": 10,
        "example": example(),
        "reproducer": f"repro/{name}.py",
        "script": f"print({name!r})\n",
    }
    return records.Finding(id=name, op=op, backend=backend, rule=rule, **fields | changes)


def run(*findings, ops=("prelu",), backends=("mine",), dtypes=("float32", "int32"), declined=(), **changes):
    """A run in which every case passes, but for the findings and the `declined` (op, dtype) pairs."""
    ops = dict.fromkeys([*ops, *(f.op for f in findings)])
    backends = dict.fromkeys([*backends, *(f.backend for f in findings)])
    counts = {
        (backend, op, dtype): {"unsupported" if (op, dtype) in declined else "pass": 100}
        for backend in backends
        for op in ops
        for dtype in dtypes
    }
    rules = {op: {} for op in ops}
    for f in findings:
        counts.setdefault((f.backend, f.op, f.dtypes[0]), {})[f.verdict] = f.cases
        rules[f.op][f.rule] = records.RuleText(says="slope lines up with the last axes of x.", promised_by=["onnx"])
    fields = {
        "opconform": "0.1.0",
        "complete": True,
        "seed": 0,
        "depth": "standard",
        "seconds": 1.5,
        "processor": "any",
        "selection": records.Selection(fingerprint="same"),
        "backends": [records.Backend(name=name, version="1.0", standard="onnx") for name in backends],
        "ops": [records.Op(op=op, family="activation", onnx_op=None, summary="An op.", rules=rules[op]) for op in ops],
        "counts": [records.Count(backend=b, op=o, dtype=d, verdicts=v) for (b, o, d), v in counts.items()],
        "findings": list(findings),
    }
    return with_causes(records.Results(**fields | changes))


def run_of(cells, **changes):
    """A run on one backend, from the float32 cases of each op by verdict."""
    counts = [records.Count(backend="mine", op=op, dtype="float32", verdicts=cases) for op, cases in cells.items()]
    return run(ops=cells, counts=counts, **changes)


def partly_judged_run():
    """298 of its 600 cases were judged."""
    cells = {
        "abs": {"pass": 100},
        "add": {"undecided": 2, "pass": 98},
        "conv": {"unsupported": 80, "pass": 20},
        "matmul": {"undecided": 60, "pass": 40},
        "softmax": {"undecided": 30, "unsupported": 70},
        "tile": {"pass": 40},
    }
    return run_of(cells, notes=[records.Note(kind="skipped", backend="mine", op="tile", cases=60, message="It hung.")])


HOSTILE = "</script><img src=x onerror=alert(1)>[bold]|```\n# @team ]]>&amp;$style \x1b[2J\x00\u202e"


def hostile_run():
    """A run with markup and control characters in every text that a user or a backend supplies."""
    text = HOSTILE
    other = example_records.Answer(verdict="error", message=text)
    bad = example(inputs=[tensor(text, [1])], attributes={text: text}, actual=None, message=text, others={text: other})
    found = finding(
        text, text, text, id=text, reproducer="repro/x.py", script=text, example=bad, nodes=[text], conditions=[text]
    )
    node = models.ModelNode(name=text, onnx_op=text, op=None, note=text, unjudged={text: text})
    outputs = [models.OutputError(name=text, error=2.0, allowed=1.0, largest=3.0, elements=4, beyond=1)]
    whole = models.ModelRun(
        backend=text,
        verdict="wrong",
        reason=text,
        settings={text: text},
        outputs=outputs,
        parts=[models.FaultyPart(nodes=[text], ops=[text], verdict="wrong", passes=[text], finding=text)],
        precision=models.LowerPrecision(dtypes=[text], cure=text, cured=outputs),
        growth=[models.GrowthPoint(node=text, position=n, error=n / 10, allowed=0.1) for n in (1, 2)],
    )
    return run(
        found,
        processor=text,
        notes=[records.Note(kind="lost", backend=text, op=text, cases=1, message=text)],
        model=models.ModelAudit(path=text, dims={text: 1}, nodes=[node], first_divergence={text: text}, runs=[whole]),
    )


def large_run():
    """190 ops, 12 backends and about 2,000 findings."""
    ops, backends = [f"op{n}" for n in range(190)], [f"backend{n}" for n in range(12)]
    findings = [
        finding(op, name, verdict="wrong" if n % 2 else "differs")
        for op in ops[:170]
        for n, name in enumerate(backends)
    ]
    return run(*findings, ops=ops, backends=backends)
