"""The rules on how a function uses memory. A worker checks them, so no case brings one into play by itself."""

INDEPENDENT_CALLS = "independent-calls"
EXPANDED_INPUT = "expanded-input"

BUFFER_RULES = {
    INDEPENDENT_CALLS: "The answer does not depend on the calls before.",
    "input-unchanged": "No input is written to.",
    "fresh-output": "An output shares no memory with that of an earlier call.",
    "output-written": "Every element of each output is written, and new memory is not read before it is written.",
    "reads-in-bounds": "Nothing before an input's start or past its end changes the answer.",
    "writes-in-bounds": "Nothing is written before the start or past the end of an input or an output.",
    "transposed-input": "An input may have its axes in another order in memory.",
    "sliced-input": "An input may be a slice of a larger tensor, with gaps between its rows or its elements.",
    "expanded-input": "An input may repeat its elements along an axis, with a stride of 0.",
    "unaligned-input": "An input may start at any multiple of its element's size.",
}
