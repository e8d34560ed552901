format: 2
op: heaviside
summary: A step from 0 to 1, with a given value at the step.
uses: [function_of_two]
accuracy: exact
propagation: none
bindings:
  torch: heaviside
  jax: numpy.heaviside
rules:
  formula: {says: "y is 0 where a < 0, and 1 where a > 0.", promised_by: all}
  at-zero: {says: "Where a is 0 of either sign, y is b.", promised_by: all}
cases:
  - {name: a column with a row, rule: [formula, broadcast], inputs: {a: [[3], [-2]], b: [-4, 5]}, expect: [[1, 1], [0, 0]]}
  - {name: both zeros, rule: at-zero, inputs: {a: [0, -0.0], b: [0.5, -7]}, expect: [0.5, -7]}
