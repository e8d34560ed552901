format: 2
op: unfold
summary: Takes sliding windows along an axis.
uses: [copies, moves]
attributes:
  axis: {type: int, required: true}
  size: {type: int, required: true}
  step: {type: int, required: true, values: [1, 2, 3]}
bindings:
  torch: Tensor.unfold
rules:
  formula: {says: "The axis counts the windows that fit whole, and a new last axis holds each one's elements.", promised_by: all}
cases:
  - {name: a remainder is dropped, rule: formula, attributes: {axis: 0, size: 2, step: 2}, inputs: {x: [[1], [2], [3], [4], [5]]}, expect: [[[1, 2]], [[3, 4]]]}
  - {name: special values are copied, rule: [nan, infinity, signed-zero], attributes: {axis: 0, size: 3, step: 1}, inputs: {x: [nan, -inf, -0.0]}, expect: [[nan, -inf, -0.0]]}
generate:
  - {using: framework.unfold, values: [moved]}
  - {using: framework.unfold, size: large, dtypes: {T: [floats]}, values: [noise]}
