"""What a title quotes of a backend's error message."""

import pytest

from opconform.findings.messages import tidy_message
from opconform.results.complaints import complaint


@pytest.mark.parametrize(
    "message",
    [
        "No lowering for this operator.\nOffending call:\nR.shift(x, y[0])\n# Metadata omitted.",
        "Verification failed:\nNo lowering for this operator.\n  %9 = fcmp oeq i1 %5, %8",
        "0: No lowering for this operator.\nPatch { context: [], inputs: {}, taps: {}, shunts: {}, obliterate: [] }",
        "No lowering for this operator.\n 9 | -> | Const h0 => 0,1,F32\noutputs: 9/0>",
        "No lowering for this operator.\n0x5572184f6440",
        "No lowering for this operator.\nF ... e}}]]",
        'No lowering for this operator.\n  File "case.py", line 3, in forward\n    return tuple(function(*tensors))',
        "No lowering for this operator.\n\t [[{{node Slice}}]]\n\ttf2xla conversion failed while converting f_9.",
        "No lowering for this operator. for '{{node Conv}} = Conv["
        + "strides=[1, 1], " * 9
        + "]' with input shapes: [1].",
        "the rewritten model is invalid: "
        + "Inference error(s): (op_type:Add, node name: n): " * 2
        + "No lowering for this operator.",
        "No lowering for this operator.\nUse opcheck to test your op.\nSet VERBOSE=1 for the stack trace",
        "No lowering for this operator.\n[ 0] bytecode module@1:64 -",
        "No lowering for this operator.\n\n==> Context: Bad node spec for node. Name: n OpType: Split",
        "No lowering for this operator. Run it again with VERBOSE=all to get " + "more and " * 12 + "more.",
        "InvalidArgumentError: {{function_node __wrapped__Pad_device_/job:localhost/replica:0/task:0/device:CPU:0}} "
        "No lowering for this operator.",
        "Fail: [Error] : FAIL : pad.cc:9 virtual n::Status ns::Pad<T>::Compute(ns::Context*) const [with T = float] "
        "No lowering for this operator.",
        "ValueError: Check failed: value <= limits::kMost && value >= limits::kLeast (65536 vs. 65504) : "
        "No lowering for this operator.",
        "No lowering for this operator. However, the operands that it was given are " + "this and " * 9 + "that.",
        "It failed during conve ... : Node (Mark[0]:f32[]) -> (dynamic[?,?])\n-- No lowering for this operator.",
        "Non-zero status code returned while running Pad node. Status Message: pad.h:9 void f("
        + "int, " * 12
        + "int) rank < 5 was false. No lowering for this operator. Shape:{1,2}",
    ],
)
def test_a_refusal_is_quoted_by_its_complaint_and_not_by_a_dump_or_advice(message):
    assert complaint(message) == "No lowering for this operator."


@pytest.mark.parametrize("start", ["/", ""])
def test_a_message_keeps_no_folder_of_the_machine(start):
    assert tidy_message(f'File "{start}home/me/src/launch.py", line 24') == 'File "launch.py", line 24'


def test_a_label_with_nothing_after_it_is_not_quoted():
    assert complaint("no rows [Op:Tile] name:") == "no rows [Op:Tile]"


def test_a_long_complaint_loses_its_empty_fields_before_its_start():
    fields = 'span=None, ty=ir.Type(span=None), name="cosh", description="", arguments=(), attrs_type_key="", inputs=1'
    assert complaint(f"unknown intrinsic ir.Op({fields})") == 'unknown intrinsic ir.Op(name="cosh", inputs=1)'
