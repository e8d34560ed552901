format: 2
op: reduce_all
summary: Tells whether every element along axes is true.
uses: [listed_axes]
outputs: {y: bool}
dtypes:
  T: [bool, float32, int32, int64]
bindings:
  tensorflow: All
  torch: all
  jax: numpy.all
rules:
  formula: {says: y is true if every element is not 0., promised_by: all}
  empty: {says: "Of no elements, y is true.", promised_by: all}
cases:
  - {name: each row, rule: [formula, kept-axes], dtype: [bool, int32], attributes: {axes: [-1], keepdims: true}, inputs: {x: [[1, 1], [0, 1]]}, expect: [[1], [0]]}
  - {name: fractions that add up to 0, rule: all-axes, dtype: float32, inputs: {x: [0.5, -0.5]}, expect: 1}
  - {name: no elements, rule: empty, dtype: bool, inputs: {x: {shape: [0], data: []}}, expect: 1}
generate:
  - {using: framework.reduction, values: [ordinary, zeros, constant, {among: [0, 0, 0, 1]}, {among: [1, 1, 1, 0]}]}
  - {using: framework.long_reduction, size: large, dtypes: {T: [bool]}, with: {needles: least}}
  - {using: framework.long_reduction, size: large, dtypes: {T: [float32]}, with: {needles: least}}
