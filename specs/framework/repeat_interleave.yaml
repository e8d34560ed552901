format: 2
op: repeat_interleave
summary: Repeats each element along an axis.
uses: [copies, moves]
attributes:
  repeats: {type: ints, required: true, says: "One count for all, or one for each element of the axis."}
  axis: {type: int}
bindings:
  tensorflow: {op: repeat, composed: true}
  torch: repeat_interleave
  jax: numpy.repeat
rules:
  formula: {says: The copies of each element lie side by side., promised_by: all}
  own-counts: {says: "Each element may have its own count, which may be 0.", promised_by: all}
  flattened: {says: "Without axis, x is taken as a vector, and so is y.", promised_by: all, when: {axis: absent}}
cases:
  - {name: each column, rule: formula, attributes: {repeats: [2], axis: -1}, inputs: {x: [[1, 2]]}, expect: [[1, 1, 2, 2]]}
  - {name: a count for each, rule: own-counts, attributes: {repeats: [2, 0, 1], axis: 0}, inputs: {x: [1, 2, 3]}, expect: [1, 1, 3]}
  - {name: no axis, rule: flattened, attributes: {repeats: [2]}, inputs: {x: [[1], [2]]}, expect: [1, 1, 2, 2]}
  - {name: special values are copied, rule: [nan, infinity, signed-zero], attributes: {repeats: [1], axis: 0}, inputs: {x: [nan, -inf, -0.0]}, expect: [nan, -inf, -0.0]}
generate:
  - {using: framework.repeat_interleave, values: [moved]}
  - {using: framework.repeat_interleave, size: large, dtypes: {T: [floats]}, values: [noise]}
