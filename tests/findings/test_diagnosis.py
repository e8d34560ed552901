from dataclasses import replace

import numpy as np
import pytest
from support.judging import expectation
from support.processes import run_reproducer

import opconform
from opconform.backends.session import Reply
from opconform.findings.diagnosis.broken_rule import broken_rule
from opconform.findings.experiments.measure import unmeasured
from opconform.findings.experiments.runner import ExperimentContext
from opconform.findings.failures import FailingTrial
from opconform.judge.verdict import Terms
from opconform.trials.trial import judge_reply

CYCLED_SLOPE = """
    def prelu(x, slope):
        np.broadcast_to(slope, x.shape)
        return np.where(x < 0, x * np.resize(slope, x.shape), x)
"""
RIGHT_SLOPE = "def prelu(x, slope):\n    return np.where(x < 0, x * np.broadcast_to(slope, x.shape), x)"


def wrong(results):
    return {finding.id: finding for finding in results.findings if finding.verdict == "wrong"}


def test_one_bug_is_one_small_finding_with_the_same_id_at_any_seed(backend):
    choice = backend(CYCLED_SLOPE)
    for seed in (0, 1, 2):
        found = wrong(opconform.audit("prelu", backends=choice, seed=seed, dtypes=["float32", "int32"]))
        assert list(found) == ["mine.prelu.slope-broadcast.wrong"]
        (finding,) = found.values()
        assert finding.cases > 5
        assert max(len(tensor.data) for tensor in finding.example.inputs) <= 16


def test_two_bugs_in_one_op_stay_two_findings(backend):
    source = CYCLED_SLOPE + "    cycled = prelu\n    prelu = lambda x, slope: cycled(x, slope) + (x - x)\n"
    found = wrong(opconform.audit("prelu", backends=backend(source), dtypes="float32"))
    assert {finding.rule for finding in found.values()} == {"slope-broadcast", "infinity"}


def test_two_bugs_under_one_rule_stay_apart_and_say_what_they_need(backend):
    source = """
        def prelu(x, slope):
            y = np.array(np.where(x < 0, x * np.broadcast_to(slope, x.shape), x))
            if x.dtype == np.int32:
                return y + 1
            if x.dtype == np.float32 and x.size >= 17:
                y.flat[16] = 12345
            return y
    """
    found = wrong(opconform.audit("prelu", backends=backend(source), dtypes=["int32", "int64", "float32", "float64"]))
    tail, offset = found["mine.prelu.formula.wrong"], found["mine.prelu.formula.wrong.integers"]
    assert (tail.dtypes, offset.dtypes) == (["float32"], ["int32"])
    assert "float64" in tail.passing_dtypes
    assert "int64" in offset.passing_dtypes
    size = len(tail.example.inputs[0].data)
    assert size == 17
    assert tail.conditions == ["only when the length of x exceeds 16"]


def test_an_answer_that_changes_is_marked_flaky(backend):
    source = "def neg(x):\n    return np.random.default_rng().random(x.shape).astype(x.dtype)"
    found = wrong(opconform.audit("neg", backends=backend(source), dtypes="float32", depth="quick"))
    assert found["mine.neg.formula.wrong"].flaky


def test_a_declined_dtype_does_not_blur_the_conditions_of_an_error(backend):
    source = """
        def prelu(x, slope):
            if x.dtype == np.int32:
                raise NotImplementedError
            if x.ndim == 3:
                raise RuntimeError("cannot")
            return np.where(x < 0, x * np.broadcast_to(slope, x.shape), x)
    """
    results = opconform.audit("prelu", backends=backend(source), dtypes=["int32", "float32"])
    verdicts = {count.dtype: set(count.verdicts) for count in results.counts}
    assert verdicts == {"int32": {"unsupported"}, "float32": {"error", "pass"}}
    (finding,) = results.findings
    assert finding.conditions == ["when x has rank 3, and not 2 or 4"]


@pytest.mark.parametrize(
    "broken",
    [
        CYCLED_SLOPE,
        RIGHT_SLOPE.replace("return", "x.ndim == 3 and 1 / 0\n    return"),
        RIGHT_SLOPE.replace("return", "x.shape == (1, 2, 2) and __import__('os').abort()\n    return"),
        RIGHT_SLOPE + ".ravel()",
    ],
)
@pytest.mark.slow
def test_reproducer_and_replay_fail_until_the_bug_is_fixed(cli, backend, tmp_path, broken):
    choice = backend(broken)
    results = opconform.audit("prelu", backends=choice, dtypes="float32", depth="quick", out=tmp_path / "out")
    finding = results.findings[0]
    assert (tmp_path / "out" / finding.reproducer).read_text() == finding.script
    before = run_reproducer(finding, tmp_path)
    assert before.returncode == 1
    assert "expected:" in before.stdout
    assert "actual:" in before.stdout + before.stderr
    assert "name it" in cli("replay", finding.id, "--results", "out", status=2).stderr
    assert finding.verdict.upper() in cli("replay", finding.id, "--results", "out", "-b", choice, status=1).stdout
    assert "PASS" in cli("replay", finding.id, "--results", "out", "-b", "onnxruntime").stdout

    if finding.verdict == "error":
        backend(RIGHT_SLOPE + " + 1")
        assert run_reproducer(finding, tmp_path).returncode == 1
    backend(RIGHT_SLOPE)
    assert run_reproducer(finding, tmp_path).returncode == 0


def test_the_python_api_gates_a_run(backend):
    results = opconform.audit("prelu", backends=[backend(CYCLED_SLOPE), "onnxruntime"], dtypes="float32", depth="quick")
    (reason,) = opconform.check(results)
    assert "mine.prelu.slope-broadcast.wrong" in reason
    assert results.findings[0].example.others["onnxruntime"].verdict == "pass"
    assert opconform.check(results, fail_on=["crash"]) == []
    with pytest.raises(opconform.OpconformError, match="depth"):
        opconform.audit("prelu", depth="thorough")


def test_another_backend_that_lacks_the_dtype_is_not_said_to_err_on_the_example(backend):
    lacking = RIGHT_SLOPE.replace("return", "if x.dtype != np.float32: raise NotImplementedError\n    return")
    wrong_in_integers = RIGHT_SLOPE + " + (x.dtype == np.int32)"
    backends = [backend(wrong_in_integers), backend(lacking, "other")]
    results = opconform.audit("prelu", backends=backends, dtypes=["int32", "float32"], depth="quick")
    assert wrong(results)["mine.prelu.formula.wrong"].example.others["other"].verdict == "unsupported"


def test_a_crash_shows_its_own_cause_and_not_an_earlier_print_or_a_backtrace(backend):
    source = """
        import os

        print("loading", flush=True)

        def neg(x):
            if x.ndim != 2:
                print("an earlier warning", flush=True)
                return -x
            frames = "".join(f"  {n}:     0x7f45 - frame\\n       at lib.rs:1:2\\n" for n in range(99))
            print("the cause", frames, sep="\\n", flush=True)
            os.abort()
    """
    (finding,) = opconform.audit("neg", backends=backend(source), dtypes="float32").findings
    assert [finding.example.message] == finding.messages == ["killed by SIGABRT\nthe cause"]


def test_refusals_in_the_same_words_are_one_finding_whatever_rules_they_meet(backend):
    source = """
        def prelu(x, slope):
            if x.size == 0 or x.ndim == 3:
                raise RuntimeError("no kernel fits")
            return np.where(x < 0, x * np.broadcast_to(slope, x.shape), x)
    """
    results = opconform.audit("prelu", backends=backend(source), dtypes="floats")
    assert [finding.id for finding in results.findings if finding.verdict == "error"] == ["mine.prelu.formula.error"]


@pytest.mark.parametrize(("refused", "verdict"), [("x.shape == (1, 1, 4)", "error"), ("np.isnan(x).any()", "differs")])
def test_a_nan_excuses_a_refusal_only_if_the_case_runs_without_it(backend, tmp_path, refused, verdict):
    folder = tmp_path / "specs"
    folder.mkdir()
    (folder / "twice.py").write_text("def twice(x):\n    return 2 * x\n")
    (folder / "twice.yaml").write_text("""
        format: 2
        op: twice
        summary: Doubles each element.
        inputs: {x: T}
        outputs: {y: T}
        dtypes: {T: [float32]}
        rules: {formula: {says: y is 2 x., promised_by: all}}
        cases:
          - {name: plain, rule: formula, inputs: {x: [1, 2]}, expect: [2, 4]}
          - {name: a NaN, rule: nan, inputs: {x: [[[1, nan, 2, 3]]]}, expect: [[[2, nan, 4, 6]]]}
    """)
    choice = backend(f"def twice(x):\n    assert not {refused}, 'no kernel fits'\n    return 2 * x")
    (finding,) = opconform.audit("twice", backends=choice, specs=[folder], jobs=1).findings
    assert finding.verdict == verdict
    assert ("nan" in finding.example.inputs[0].data) == (verdict == "differs")


@pytest.mark.parametrize(("refused", "impact"), [("2**40 < end < 2**62", "edge"), ("end == 2**63 - 1", "ordinary")])
def test_a_far_position_is_an_edge_unless_it_is_the_open_end_of_a_slice(backend, refused, impact):
    source = f"""
        def slice(x, starts, ends, axes=None, steps=None):
            import builtins
            assert not any({refused} for end in map(int, [*ends, *([] if steps is None else steps)])), "too far"
            index = [builtins.slice(None)] * x.ndim
            for i, axis in enumerate(range(len(starts)) if axes is None else axes):
                index[axis] = builtins.slice(int(starts[i]), int(ends[i]), None if steps is None else int(steps[i]))
            return x[tuple(index)]
    """
    results = opconform.audit("slice", backends=backend(source), dtypes="float32", jobs=1)
    assert [each.impact for each in results.findings if each.verdict == "error"] == [impact]


@pytest.mark.parametrize(("shapes", "rule"), [([(0, 2), (0, 1)], "empty"), ([(0, 2), (1, 2)], "formula")])
def test_where_the_experiments_run_out_a_finding_is_named_after_an_edge_that_all_its_cases_have(shapes, rule):
    cases = [expectation("neg", [np.ones(shape, np.float32)]) for shape in shapes]
    trials = [judge_reply(case, Reply("refused", message="no kernel fits"), Terms("onnx")) for case in cases]
    members = [FailingTrial(trial, trial.failures[0]) for trial in trials]
    measured = replace(unmeasured(members[0]), failing=members)
    assert broken_rule(measured, ExperimentContext(None, frozenset(), opsets=False), members) == rule


def test_computing_in_32_bits_is_named_so_though_another_rule_covers_every_failure(backend):
    source = """
        def bincount(x, size, weights=None, *, outputs):
            kept = (x >= 0) & (x < size)
            sums = np.zeros(size, outputs[0])
            narrow = {"int64": np.int32, "float64": np.float32}[outputs[0]]
            np.add.at(sums, x[kept], 1 if weights is None else weights.astype(narrow)[kept])
            return sums
    """
    results = opconform.audit("bincount", backends=backend(source), dtypes=["int64", "float64"])
    assert {"wide-integers", "double-precision"} <= {finding.rule for finding in wrong(results).values()}


def test_a_long_refusal_with_a_running_number_in_it_is_not_flaky(backend):
    source = """
        calls = [1]

        def neg(x):
            if x.ndim == 2:
                calls.append(calls[-1] * 10 % 10**9 or 1)
                words = (a + b for a in "abcdefghijklmnopq" for b in "rstuvwxyzabcdef")
                raise RuntimeError(f"node {calls[-1]} {' '.join(words)}")
            return -x
    """
    (finding,) = opconform.audit("neg", backends=backend(source), dtypes="float32").findings
    assert (finding.flaky, len(finding.messages)) == (False, 1)


def test_a_formula_that_overflows_in_float64_is_not_said_to_be_computed_in_float32(backend):
    source = "def cosh(x):\n    return (np.exp(x) + np.exp(-x)) / 2"
    found = wrong(opconform.audit("cosh", backends=backend(source), dtypes="float64"))
    assert list(found) == ["mine.cosh.early-overflow.wrong"]


def test_a_refusal_is_named_after_a_rule_that_no_experiment_can_leave_behind(backend):
    source = """
        def dense_bincount(x, size, weights=None, binary_output=False):
            if x.ndim == 1 or weights is not None or binary_output:
                raise NotImplementedError
            if np.any(x < 0):
                raise ValueError("a row has a negative value")
            return np.float32([np.bincount(row[row < size], minlength=size) for row in x]).reshape(len(x), size)
    """
    results = opconform.audit("dense_bincount", backends=backend(source), dtypes="float32", jobs=1)
    assert [each.id for each in results.findings] == ["mine.dense_bincount.negative.error"]


def test_one_fault_that_breaks_either_of_two_rules_is_named_after_one_of_them(backend):
    source = "def right_shift(x, amount):\n    return np.asarray(x >> (amount & 7))"
    found = wrong(opconform.audit("right_shift", backends=backend(source), dtypes="int8", jobs=1))
    assert found
    assert {each.rule for each in found.values()} <= {"negative-amount", "past-width"}


def test_a_broken_rule_keeps_its_name_in_a_dtype_where_only_large_values_show_it(backend):
    source = """
        def right_shift(x, amount):
            width = 8 * x.dtype.itemsize
            return np.asarray(x >> np.where(amount < 0, amount & (width - 1), amount))
    """
    found = wrong(opconform.audit("right_shift", backends=backend(source), dtypes=["int32", "int64"], jobs=1))
    assert {each.rule for each in found.values()} == {"negative-amount"}
    assert any("int64" in each.dtypes for each in found.values())


def test_an_example_keeps_an_output_though_its_op_requires_none(backend):
    choice = backend("def rnn(*inputs, **attributes):\n    raise ValueError('no cell')")
    results = opconform.audit("rnn", backends=choice, dtypes="float32", depth="quick", jobs=1)
    assert [note for note in results.notes if note.kind == "fault"] == []
    assert [each.example.output_dtypes for each in results.findings if each.verdict == "error"] == [["float32"]]


def test_a_fault_in_the_order_of_many_equal_values_is_named_after_ties(backend):
    source = """
        def top_k(x, k, axis=-1, largest=True, sorted=True):
            rows = np.moveaxis(x, axis, -1)
            keys = -rows if largest else rows
            if np.isnan(rows).any():
                raise NotImplementedError
            if rows.shape[-1] > 16:
                order = rows.shape[-1] - 1 - np.argsort(keys[..., ::-1], kind="stable")
            else:
                order = np.argsort(keys, kind="stable")
            order = order[..., : int(np.ravel(k)[0])]
            return np.moveaxis(np.take_along_axis(rows, order, -1), -1, axis), np.moveaxis(order, -1, axis)
    """
    found = wrong(opconform.audit("top_k", backends=backend(source), dtypes="float32", jobs=1))
    assert {each.rule for each in found.values()} == {"ties"}


def test_an_id_takes_its_words_from_a_refusals_complaint_and_not_from_its_advice(backend):
    source = """
        def neg(x):
            if x.ndim == 2:
                raise RuntimeError("a matrix has no kernel")
            if x.ndim == 3:
                raise RuntimeError("run with tracing for more detail. the cube is too deep")
            return -x
    """
    results = opconform.audit("neg", backends=backend(source), dtypes="float32", jobs=1)
    names = {each.id for each in results.findings}
    assert names == {"mine.neg.formula.error", "mine.neg.formula.error.the-cube-is-too-deep"}


def test_a_bug_that_only_cases_under_an_unpromised_rule_meet_is_still_found(backend, tmp_path):
    (tmp_path / "halve.py").write_text("def halve(x, *, fast):\n    return x / 2\n")
    (tmp_path / "halve.yaml").write_text(
        """
        format: 2
        op: halve
        summary: Halves x.
        inputs: {x: T}
        outputs: {y: T}
        attributes: {fast: {type: bool, default: false, values: [true]}}
        dtypes: {T: [float32]}
        accuracy: rounded
        elementwise: true
        rules:
          formula: {says: y is x / 2., promised_by: all}
          fast: {says: fast changes nothing., promised_by: [], when: {fast: true}}
        cases:
          - {name: plain, rule: formula, inputs: {x: [2]}, expect: [1]}
          - {name: fast, rule: fast, attributes: {fast: true}, inputs: {x: [1234]}, expect: [617]}
        generate:
          - {using: elementwise.same_shape, values: [unit]}
    """.replace("\n        ", "\n")
    )

    def verdicts(is_broken):
        choice = backend(f"def halve(x, *, fast):\n    return np.where((x > 1000) & {is_broken}, x, x / 2)")
        results = opconform.audit("halve", backends=choice, specs=tmp_path, depth="quick")
        return {finding.verdict for finding in results.findings}

    assert "wrong" in verdicts("True")
    assert verdicts("fast") == {"differs"}


def test_elements_that_a_wrong_answer_leaves_only_a_little_off_are_no_second_finding(backend):
    choice = backend("""
        def softmax(x, axis):
            if x.shape[axis] != 2 or not np.isfinite(x).all():
                raise NotImplementedError
            y = np.exp(x.astype(float) - x.max(axis, keepdims=True))
            y = np.moveaxis(y / y.sum(axis, keepdims=True), axis, -1) * [1 + 1e-5, 2]
            return np.moveaxis(y, -1, axis).astype(x.dtype)
    """)
    results = opconform.audit("softmax", backends=choice, dtypes="float32", opset=13)
    imprecise = sum(count.verdicts.get("imprecise", 0) for count in results.counts)
    assert wrong(results)
    assert sum(finding.cases for finding in results.findings if finding.verdict == "imprecise") <= imprecise


def test_a_type_is_named_after_an_input_that_the_example_has(backend):
    choice = backend("""
        def quantize_linear(x, scale, zero_point=None, *, outputs, **_):
            if zero_point is not None or scale.ndim:
                raise NotImplementedError
            if outputs[0] != "uint8":
                raise ValueError("broken")
            return np.clip(np.rint(x / scale), 0, 255).astype(np.uint8)
    """)
    results = opconform.audit("quantize_linear", backends=choice, dtypes="float32")
    conditions = [text for finding in results.findings if finding.verdict == "error" for text in finding.conditions]
    assert any(text.startswith("when y is ") for text in conditions)


def test_a_product_with_a_constant_0_that_loses_nan_is_wrong(backend):
    choice = backend("""
        def mul(a, b):
            return np.zeros(np.broadcast_shapes(a.shape, b.shape), a.dtype) if b.size == 1 and b == 0 else a * b
    """)
    assert wrong(opconform.audit("mul", backends=choice, dtypes="float32", depth="quick"))
