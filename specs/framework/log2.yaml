format: 2
op: log2
summary: The logarithm of each element to base 2.
uses: [one_operand]
accuracy: function
effort: 0.3
bindings:
  torch: log2
  jax: numpy.log2
rules:
  formula: {says: "y is the power of 2 that gives x.", promised_by: all}
  infinity: {says: "At an infinity, and at a pole, y is the formula's limit.", promised_by: all}
cases:
  - {name: ordinary arguments, rule: formula, dtype: floats, inputs: {x: [1, 8, 0.25]}, expect: [0, 3, -2]}
  - {name: the limits, rule: infinity, inputs: {x: [0, inf]}, expect: [-inf, inf]}
generate:
  - {using: elementwise.long_rows, values: [positive, near-one]}
