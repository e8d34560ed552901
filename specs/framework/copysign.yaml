format: 2
op: copysign
summary: Gives each element of a the sign of b.
uses: [function_of_two]
accuracy: exact
propagation: none
bindings:
  torch: copysign
  jax: numpy.copysign
rules:
  formula: {says: y has the magnitude of a and the sign of b., promised_by: all}
  negative-zero:
    says: A b of -0 counts as negative.
    promised_by: all
    basis: Both texts speak of the sign bit.
  infinity: {promised_by: all}
cases:
  - {name: a column with a row, rule: [formula, broadcast], inputs: {a: [[3], [-2]], b: [-4, 5]}, expect: [[-3, 3], [-2, 2]]}
  - {name: both zeros, rule: negative-zero, inputs: {a: [-1, 1], b: [0, -0.0]}, expect: [1, -1]}
  - {name: infinities, rule: infinity, inputs: {a: [inf, 1], b: [-1, -inf]}, expect: [-inf, -1]}
