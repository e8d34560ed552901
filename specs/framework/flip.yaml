format: 2
op: flip
summary: Reverses the order of elements along axes.
uses: [copies, moves]
attributes:
  axes: {type: ints, required: true}
bindings:
  tensorflow: ReverseV2
  torch: flip
  jax: numpy.flip
rules:
  formula: {says: "Along each listed axis, the last element comes first.", promised_by: all}
cases:
  - {name: each row, rule: formula, attributes: {axes: [-1]}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}, expect: [[3, 2, 1], [6, 5, 4]]}
  - {name: special values are copied, rule: [nan, infinity, signed-zero], attributes: {axes: [0]}, inputs: {x: [nan, -inf, -0.0]}, expect: [-0.0, -inf, nan]}
generate:
  - {using: framework.flip, values: [moved]}
  - {using: framework.flip, size: large, dtypes: {T: [floats]}, values: [noise]}
