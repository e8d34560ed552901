format: 2
op: count_nonzero
summary: Counts the elements along axes that are not 0.
uses: [listed_axes]
outputs: {y: int64}
dtypes:
  T: [float32, float16, int32, int64, bool]
bindings:
  torch: count_nonzero
  jax: numpy.count_nonzero
rules:
  formula: {says: y is the number of elements that are not 0., promised_by: all}
cases:
  - {name: each row, rule: [formula, kept-axes], attributes: {axes: [-1], keepdims: true}, inputs: {x: [[0.5, -2], [0, 1]]}, expect: [[2], [1]]}
  - {name: everything, rule: all-axes, inputs: {x: [[0.5, -2], [-0.0, 1]]}, expect: 3}
generate:
  - {using: framework.reduction, values: [ordinary, zeros, {among: [0, 0, 1]}]}
  - {using: framework.long_reduction, size: large, values: [{among: [0, 1, 1]}]}
