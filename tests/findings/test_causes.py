"""Mistakes planted in real backends, and findings built by hand, come out as the right causes."""

import re
from pathlib import Path

import pytest
from support.audits import quick_audit
from support.built_results import example, finding, run, signature, tensor

import opconform
from opconform.findings.explanations.mistakes import MISTAKES
from opconform.findings.messages import normalised_message
from opconform.results.causes import with_causes
from opconform.results.example_records import EarlierCall
from opconform.results.records import Condition, Explanation, Op, RouteFacts
from opconform.results.store import load_results

MAXIMUM = """
    def reduce_max(x, axes=None, keepdims=1, noop_with_empty_axes=0):
        if axes is None or not len(axes):
            axes = () if noop_with_empty_axes else range(x.ndim)
        return np.max(x, tuple(axes), keepdims=bool(keepdims), initial=START)

    def global_max_pool(x):
        return np.max(x, tuple(range(2, x.ndim)), keepdims=True, initial=START)
"""
MAXIMA = ["reduce_max", "global_max_pool"]


def computed_in(dtype, narrow="x.astype(dtype)"):
    return f"""
    dtype = np.{dtype}
    narrow = lambda x: {narrow}
    add = lambda a, b: (narrow(a) + narrow(b)).astype(a.dtype)
    greater = lambda a, b: narrow(a) > narrow(b)
    identity = lambda x: narrow(x).astype(x.dtype)
    """


# By mistake: the ops, the dtype, and the source of a backend that makes it.
PLANTED = {
    "float64-as-float32": (["add", "greater"], "float64", computed_in("float32")),
    "upper-32-bits-lost": (["identity", "greater"], "int64", computed_in("int32")),
    "unsigned-as-signed": (
        ["greater", "abs"],
        "uint32",
        computed_in("int32") + "abs = lambda x: np.abs(narrow(x)).astype(x.dtype)",
    ),
    "integers-as-float32": (["identity", "greater"], "int32", computed_in("float32")),
    "integers-as-float64": (["identity", "greater"], "int64", computed_in("float64")),
    "overflow-saturates": (
        ["add", "sub"],
        "int8",
        """
        add = lambda a, b: np.clip(a.astype(int) + b, -128, 127).astype(a.dtype)
        sub = lambda a, b: np.clip(a.astype(int) - b, -128, 127).astype(a.dtype)
        """,
    ),
    "subnormals-flushed": (
        ["identity", "greater"],
        "float32",
        computed_in("float32", "np.where(np.abs(x) < np.finfo(dtype).tiny, x * 0, x)"),
    ),
    "maximum-from-lowest-finite": (MAXIMA, "float32", MAXIMUM + "    START = np.finfo('f').min"),
    "maximum-from-zero": (MAXIMA, "float32", MAXIMUM + "    START = 0"),
    "maximum-from-least-positive": (MAXIMA, "float32", MAXIMUM + "    START = np.finfo('f').tiny"),
    "minimum-from-highest-finite": (
        ["reduce_min"],
        "float32",
        MAXIMUM.replace("max", "min") + "    START = np.finfo('f').max",
    ),
}


def explained(results):
    """The ops of the findings that each mistake explains."""
    found = {}
    for each in results.findings:
        if each.explanation:
            found.setdefault(each.explanation.name, set()).add(each.op)
    return found


@pytest.mark.parametrize("name", PLANTED)
@pytest.mark.slow
def test_a_mistake_in_several_ops_is_one_cause(backend, name):
    ops, dtype, source = PLANTED[name]
    results = quick_audit(ops, backend(source), dtype)
    assert explained(results) == {name: set(ops)}
    (cause,) = (cause for cause in results.causes if cause.id == f"mine.{name}")
    assert cause.title == next(mistake.title for mistake in MISTAKES if mistake.name == name)
    assert {each.id for each in results.findings if each.verdict == "wrong"} <= set(cause.findings)


def test_an_empty_constant_read_as_a_scalar_is_one_cause(backend):
    source = """
        import onnx
        from onnx.reference import ReferenceEvaluator

        class prepare:
            def __init__(self, model):
                for constant in model.graph.initializer:
                    if 0 in constant.dims:
                        scalar = np.zeros((), onnx.numpy_helper.to_array(constant).dtype)
                        constant.CopyFrom(onnx.numpy_helper.from_array(scalar, constant.name))
                    if model.graph.node[0].op_type == "MatMul" and not constant.dims:
                        raise ValueError("MatMul takes no scalars")
                self.evaluator, self.names = ReferenceEvaluator(model), [x.name for x in model.graph.input]

            def run(self, inputs):
                return [np.asarray(y) for y in self.evaluator.run(None, dict(zip(self.names, inputs)))]
    """
    choice = backend(source).replace("py:", "onnx:", 1)
    results = opconform.audit(["sub", "matmul"], backends=choice, dtypes=["float32", "int32", "int64"], jobs=1)
    assert explained(results) == {"empty-constant-as-scalar": {"sub", "matmul"}}
    (cause,) = results.causes
    assert (cause.title, cause.verdict) == ("An empty constant is read as a scalar", "wrong")
    assert {each.symptom for each in results.findings} == {"shape", "refused"}


def test_64_bit_integers_that_saturate_have_lost_their_upper_bits_too(backend):
    source = computed_in("int32", "np.clip(x, -2**31, 2**31 - 1)")
    assert explained(quick_audit(["identity"], backend(source), "int64")) == {"upper-32-bits-lost": {"identity"}}


@pytest.mark.parametrize(
    ("ops", "dtype", "source"),
    [
        (["neg", "abs"], "float64", "neg = lambda x: -x * (1 + 1e-9)\nabs = lambda x: np.abs(x) + 1"),
        (["neg", "abs"], "float64", "neg = lambda x: (-x).astype('e').astype('d')\nabs = np.zeros_like"),
        (
            ["identity", "bitwise_not"],
            "int64",
            "identity = lambda x: np.where(abs(x) < 2**31, x, 0)\nbitwise_not = lambda x: ~x & ~(1 << 40)",
        ),
        (
            ["identity", "greater"],
            "uint32",
            "identity = lambda x: x & ~(x >> 24 & 1)\ngreater = lambda a, b: (a > b) & (a < 2**31)",
        ),
        (
            ["transpose", "cumsum"],
            "float32",
            """
            transpose = lambda x, perm=None: np.maximum(np.transpose(x, perm), np.finfo('f').min)
            cumsum = lambda x, axis, **rest: np.zeros_like(x)
            """,
        ),
    ],
)
@pytest.mark.slow
def test_other_bugs_in_the_same_dtype_stay_apart(backend, ops, dtype, source):
    # At `quick`, greater has three failing cases, and on those its bug and a signed reading agree.
    results = quick_audit(ops, backend(source), dtype, depth="standard" if "greater" in ops else "quick")
    assert {each.op for each in results.findings if each.verdict == "wrong"} == set(ops)
    assert explained(results) == {}
    assert len(results.causes) == len(results.findings)


def test_a_slice_whose_huge_step_overflows_is_not_said_to_lose_upper_bits(backend):
    """A step of 2^63 - 1 is -1 in 32 bits, which gives an empty answer too. But so would such an end, which passes."""
    source = """
        def slice(x, starts, ends, axes=None, steps=None):
            import builtins
            axes = range(len(starts)) if axes is None else axes
            steps = [1] * len(starts) if steps is None else steps
            index = [builtins.slice(None)] * x.ndim
            for axis, start, end, step in zip(axes, starts, ends, steps):
                index[axis] = builtins.slice(0) if step > 2**62 else builtins.slice(int(start), int(end), int(step))
            return x[tuple(index)]
    """
    results = quick_audit("slice", backend(source), "float32", depth="standard")
    assert "sentinel" in {each.rule for each in results.findings if each.verdict == "wrong"}
    assert explained(results) == {}


def test_a_sum_that_is_kept_wide_is_not_taken_for_one_in_float32(backend):
    source = """
        def reduce_mean(x, axes=None, keepdims=1, noop_with_empty_axes=0):
            if axes is None or not len(axes):
                axes = () if noop_with_empty_axes else range(x.ndim)
            return np.asarray(np.mean(x, tuple(axes), np.float64, keepdims=bool(keepdims)) // 1).astype(x.dtype)
    """
    results = quick_audit(["reduce_mean"], backend(source), "int32")
    assert "overflow" in {each.rule for each in results.findings} and explained(results) == {}


@pytest.mark.slow
def test_causes_are_the_same_at_another_seed_and_from_merged_shards(backend, cli, tmp_path):
    ops, dtype, source = PLANTED["upper-32-bits-lost"]
    for part in (1, 2):
        options = ["--dtype", dtype, "--depth=quick", "--seed=1", "-j1", f"--shard={part}/2", f"--out=shard{part}"]
        cli("audit", *ops, "-b", backend(source), *options)
    assert cli("merge", "shard1", "shard2", "--out=whole").stdout.startswith("1 cause of ")
    merged, other_seed = load_results(tmp_path / "whole"), quick_audit(ops, backend(source), dtype)
    assert [cause.id for cause in merged.causes] == [cause.id for cause in other_seed.causes]
    assert {each.op for each in merged.findings if each.id in merged.causes[0].findings} == set(ops)


def grouped(*findings, families=None):
    """The ops of each cause. Every op is in one family, unless `families` says otherwise."""
    ops = [Op(op=f.op, family=(families or {}).get(f.op, "one"), onnx_op=None, summary="") for f in findings]
    results = with_causes(run(*findings).model_copy(update={"ops": ops}))
    assert all(re.fullmatch(r"[\w.-]+", cause.id) for cause in results.causes)
    assert len({cause.id for cause in results.causes}) == len(results.causes)
    assert sorted((f.cause, f.id) for f in results.findings) == sorted(
        (cause.id, name) for cause in results.causes for name in cause.findings
    )
    op_of = {each.id: each.op for each in findings}
    return sorted("".join(sorted(op_of[name] for name in cause.findings)) for cause in results.causes)


def saying(op, message, symptom="refused", rule="formula", **changes):
    said = signature(symptom=symptom, message=normalised_message(message) if symptom == "refused" else "")
    verdict = "error" if symptom == "refused" else "crash"
    shown = example(actual=None, message=message)
    return finding(op, rule=rule, verdict=verdict, symptom=symptom, signature=said, example=shown, **changes)


def panic(op, place, words="attempt to divide by zero", **changes):
    message = f"killed by SIGABRT\npanicked at {place}:34:\n{words}\npanicked at panicking.rs:225:5:\ncannot unwind"
    return saying(op, message, "died", **changes)


def test_a_crash_site_is_one_cause_for_each_backend():
    same = [panic(op, "core/src/reduce.rs:261") for op in "ab"]
    others = panic("c", "core/src/reduce.rs:90"), panic("d", "core/src/reduce.rs:261", backend="other")
    assert grouped(*same, *others, families={"b": "two"}) == ["ab", "c", "d"]
    assert run(*same).causes[0].title == "a and b crash, at core/src/reduce.rs:261"


@pytest.mark.parametrize(
    "start", ["W0000 00:00:1798564702.102284 29579", "2026-01-05 10:00:00.123456: I", "W0 ... 9964"]
)
def test_a_routine_log_line_before_a_death_is_no_crash_site(start):
    message = f"killed by SIGFPE\n{start} lite/helpers.cc:428] Ignored drop_control_dependency."
    assert grouped(*(saying(op, message, "died") for op in "ab")) == ["a", "b"]


def test_a_fatal_log_line_is_a_crash_site():
    message = "killed by SIGABRT\nF0000 00:00:1798564702.102284 29579 lite/helpers.cc:428] Check failed: rank > 0"
    assert grouped(*(saying(op, message, "died") for op in "ab")) == ["ab"]


def test_a_signal_or_a_librarys_bounds_check_is_no_crash_site():
    assert grouped(*(saying(op, "killed by SIGSEGV", "died") for op in "ab")) == ["a", "b"]
    assert grouped(*(panic(op, "arraytraits.rs:36", "ndarray: index out of bounds") for op in "ab")) == ["a", "b"]


@pytest.mark.parametrize(
    ("first", "second", "causes"),
    [
        ("Check 'k > 0' failed at src/tile.cpp:17", "Check 'k > 0' failed at src/tile.cpp:17", ["ab"]),
        ("A node: tile.cpp:17: no rows", "B node: tile.cpp:17: no rows", ["ab"]),
        ("at wrapper.cpp:9:\nno rows", "at wrapper.cpp:9:\nodd stride", ["a", "b"]),
        ("Check 'k > 0' failed at src/tile.cpp:17", "Check 'n > 0' failed at src/tile.cpp:90", ["a", "b"]),
        ("the planner found no tile that fits 3 rows", "the planner found no tile that fits 15 rows", ["ab"]),
        ("A node: the output is not what was inferred", "B node: the output is not what was inferred", ["a", "b"]),
        ("invalid argument", "invalid argument", ["a", "b"]),
        (
            "IndexError: index 1 is out of bounds for axis 0",
            "IndexError: index 1 is out of bounds for axis 0",
            ["a", "b"],
        ),
    ],
)
def test_a_refusal_is_one_cause_if_it_comes_from_one_place(first, second, causes):
    assert grouped(saying("a", first), saying("b", second), families={"b": "two"}) == causes


def test_a_refusal_that_names_no_place_joins_only_findings_of_one_rule():
    words = "the module that was built is not well formed"
    findings = saying("a", words), saying("b", words), saying("c", words, rule="empty")
    assert grouped(*findings, families={"b": "two", "c": "three"}) == ["ab", "c"]


def needing(op, *conditions, rule="formula", complete=True, **changes):
    shown = signature(conditions=list(conditions), rules=[] if rule == "formula" else [rule], complete=complete)
    return finding(op, rule=rule, signature=shown, conditions=[each.says for each in conditions], **changes)


def longer_than(length):
    return Condition(kind="length", subject="x", name="long", above=length, says=f"only when K exceeds {length}")


def test_the_same_specific_conditions_are_one_cause_within_a_family():
    same = [needing(op, longer_than(256)) for op in "abc"]
    others = needing("d", longer_than(16)), needing("e", longer_than(256), complete=False)
    assert grouped(*same, *others, families={"c": "two"}) == ["ab", "c", "d", "e"]
    assert run(*same[:2]).causes[0].title == "a and b give wrong values, only when K exceeds 256"


def test_a_dtype_or_a_kind_of_value_alone_joins_nothing():
    negative = Condition(kind="values", subject="x", name="negative", says="only when x has a negative value")
    assert grouped(*(needing(op, negative, dtypes=["float16"]) for op in "ab")) == ["a", "b"]
    for rule in ("double-precision", "intermediate-overflow"):
        assert grouped(*(needing(op, rule=rule) for op in "ab")) == ["a", "b"]


def test_one_rule_broken_in_two_ways_is_two_causes():
    def giving(op, value):
        shown = example(expected=[tensor("y", ["inf"])], actual=[tensor("y", [value])], elements=[0])
        return needing(op, rule="infinity", example=shown)

    assert grouped(giving("a", "nan"), giving("b", "nan"), giving("c", 5.0)) == ["ab", "c"]


def test_aborts_for_which_llvm_gives_the_same_reason_are_one_cause():
    reasons = "no type to lower to: ui16", "no type to lower to: ui64", "the root has no parent block"
    aborts = [
        saying(op, f"killed by SIGABRT\nLLVM ERROR: {why}", "died") for op, why in zip("abc", reasons, strict=True)
    ]
    assert grouped(*aborts, families={"b": "two"}) == ["ab", "c"]
    assert run(*aborts[:2]).causes[0].title == "a and b crash: no type to lower to: ui16"


@pytest.mark.parametrize(("stage", "causes"), [("convert", ["ab", "c", "d"]), ("run", ["a", "b", "c", "d"])])
def test_a_key_that_a_converter_lacks_is_one_cause(stage, causes):
    keys = zip("abcd", ["'torch.uint16'", "'torch.uint64'", "10", "16"], strict=True)
    route = RouteFacts(stage=stage, blame="converter")
    assert grouped(*(saying(op, f"KeyError: {key}", route=route) for op, key in keys)) == causes


def test_refusals_that_differ_only_in_a_dtypes_name_are_one_cause():
    words = ["expected scalar type Char but found Long", "expected scalar type Long but found Short"]
    assert grouped(*(saying(op, text) for op, text in zip("ab", words, strict=True))) == ["ab"]


def test_a_crash_that_needs_earlier_calls_is_titled_by_their_ops():
    victim = example(earlier=[EarlierCall(op="conv_transpose", cases=[example()])], actual=None, message="SIGSEGV")
    (cause,) = run(finding("max_unpool", rule="formula", verdict="crash", symptom="died", example=victim)).causes
    assert cause.title == "max_unpool crashes, after earlier calls of conv_transpose"


def test_a_lone_finding_is_titled_by_what_it_showed():
    (cause,) = run(needing("matmul", longer_than(256), dtypes=["float16"], passing_dtypes=["float32"])).causes
    assert cause.title == "matmul gives wrong values in float16, only when K exceeds 256: -2 for -4"
    assert cause.id == "mine.matmul.formula"


def test_a_finding_with_two_links_does_not_join_their_causes():
    narrow = Explanation(name="float64-as-float32", title="float64 is computed in float32")
    both = needing("b", longer_than(256), explanation=narrow)
    assert grouped(needing("a", explanation=narrow), both, needing("c", longer_than(256))) == ["ab", "c"]


def test_failing_verdicts_come_first_and_then_ordinary_impact():
    order = [
        ("wrong", "ordinary"),
        ("error", "ordinary"),
        ("crash", "edge"),
        ("imprecise", "ordinary"),
        ("differs", "edge"),
    ]
    results = run(*(finding(f"op{9 - n}", verdict=verdict, impact=impact) for n, (verdict, impact) in enumerate(order)))
    for listed in (results.findings, results.causes):
        assert [(each.verdict, each.impact) for each in listed] == order


def test_results_of_format_1_are_given_causes_and_no_impact():
    results = load_results(Path(__file__).parents[1] / "released/format-1/results.json")
    assert {each.cause for each in results.findings} == {cause.id for cause in results.causes} != set()
    assert all(cause.title and cause.impact is None for cause in results.causes)
