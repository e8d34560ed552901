format: 2
op: roll
summary: Shifts elements along axes, and wraps them around.
uses: [copies, moves]
attributes:
  shifts: {type: ints, required: true}
  axes: {type: ints, says: One for each shift. An axis may be listed twice.}
bindings:
  tensorflow: Roll
  torch: roll
  jax: numpy.roll
rules:
  formula: {says: "The element at i goes to i + shift, modulo the axis's length.", promised_by: all}
  long-shift: {says: A shift may be longer than its axis., promised_by: all}
  flattened: {says: "Without axes, x is rolled as a vector, and keeps its shape.", promised_by: all, when: {axes: absent}}
cases:
  - {name: both axes, rule: formula, attributes: {shifts: [1, -1], axes: [0, -1]}, inputs: {x: [[1, 2, 3], [4, 5, 6]]}, expect: [[5, 6, 4], [2, 3, 1]]}
  - {name: more than once around, rule: long-shift, attributes: {shifts: [7], axes: [0]}, inputs: {x: [1, 2, 3]}, expect: [3, 1, 2]}
  - {name: across rows, rule: flattened, attributes: {shifts: [1]}, inputs: {x: [[1, 2], [3, 4]]}, expect: [[4, 1], [2, 3]]}
  - {name: special values are copied, rule: [nan, infinity, signed-zero], attributes: {shifts: [1], axes: [0]}, inputs: {x: [nan, -inf, -0.0]}, expect: [-0.0, nan, -inf]}
generate:
  - {using: framework.roll, values: [moved]}
  - {using: framework.roll, size: large, dtypes: {T: [floats]}, values: [noise]}
