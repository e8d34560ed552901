format: 2
op: diagonal
summary: Takes the diagonal of two axes.
uses: [copies, moves]
attributes:
  offset: {type: int, default: 0, values: [0, 1, -1, 3, -7]}
  axis1: {type: int, default: 0}
  axis2: {type: int, default: 1}
bindings:
  torch: diagonal
  jax: numpy.diagonal
rules:
  formula: {says: "The two axes are dropped, and a last axis holds the elements at which their indices are equal.", promised_by: all}
  offset: {says: "The index on axis2 is that on axis1 plus offset. A diagonal outside x is empty.", promised_by: all, when: {offset: {not: 0}}}
cases:
  - {name: the diagonal comes last, rule: formula, inputs: {x: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]}, expect: [[1, 7], [2, 8]]}
  - {name: above with the axes swapped, rule: offset, attributes: {offset: 1, axis1: 1, axis2: 0}, inputs: {x: [[1, 2], [3, 4]]}, expect: [3]}
  - {name: special values are copied, rule: [nan, infinity, signed-zero], attributes: {offset: 0}, inputs: {x: [[nan, 1, 1], [1, -inf, 1], [1, 1, -0.0]]}, expect: [nan, -inf, -0.0]}
generate:
  - {using: framework.diagonal, values: [moved]}
  - {using: framework.diagonal, size: large, dtypes: {T: [floats]}, values: [noise]}
