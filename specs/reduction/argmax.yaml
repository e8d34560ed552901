format: 2
op: argmax
summary: Finds the index of the largest element along an axis.
uses: [finds_position, axis-from-back]
propagation: order
bindings:
  onnx: {op: ArgMax, opsets: [11, 12, 13]}
  tensorflow: ArgMax
  torch: argmax
  jax: numpy.argmax
  tfjs: argMax
rules:
  formula:
    says: index is the place along the axis of the largest element.
    promised_by: all
cases:
  - {name: each column, rule: formula, dtype: numbers, inputs: {x: [[1, 8, 3], [4, 2, 9]]}, expect: [[1, 0, 1]]}
  - {name: each row, rule: [dropped-axis, negative-axis], attributes: {axis: -1, keepdims: false}, inputs: {x: [[1, 8, 3], [4, 2, 9]]}, expect: [1, 2]}
  - {name: int64 neighbours past 2^53, rule: wide-integers, dtype: int64, inputs: {x: [9007199254740992, 9007199254740993]}, expect: [1]}
  - {name: the lowest finite value, rule: at-limit, dtype: float16, inputs: {x: [-inf, -65504]}, expect: [1]}
generate:
  - {using: reduction.along_long_axis, size: large, weight: 1.5, with: {needles: largest}, opsets: [13], attributes: {select_last_index: [false]}}
