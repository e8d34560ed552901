format: 2
op: argmin
summary: Finds the index of the smallest element along an axis.
uses: [finds_position, axis-from-back]
propagation: order
bindings:
  onnx: {op: ArgMin, opsets: [11, 12, 13]}
  tensorflow: ArgMin
  torch: argmin
  jax: numpy.argmin
  tfjs: argMin
rules:
  formula:
    says: index is the place along the axis of the smallest element.
    promised_by: all
cases:
  - {name: each column, rule: formula, dtype: numbers, inputs: {x: [[1, 8, 3], [4, 2, 9]]}, expect: [[0, 1, 0]]}
  - {name: each row, rule: [dropped-axis, negative-axis], attributes: {axis: -1, keepdims: false}, inputs: {x: [[1, 8, 3], [4, 2, 9]]}, expect: [0, 1]}
  - {name: int64 neighbours past 2^53, rule: wide-integers, dtype: int64, inputs: {x: [9007199254740992, 9007199254740993]}, expect: [0]}
  - {name: the highest finite value, rule: at-limit, dtype: float16, inputs: {x: [inf, 65504]}, expect: [1]}
generate:
  - {using: reduction.along_long_axis, size: large, weight: 1.5, with: {needles: least}, opsets: [13], attributes: {select_last_index: [false]}}
