format: 2
op: log10
summary: The logarithm of each element to base 10.
uses: [one_operand]
accuracy: function
effort: 0.3
bindings:
  torch: log10
  jax: numpy.log10
rules:
  formula: {says: "y is the power of 10 that gives x.", promised_by: all}
  infinity: {says: "At an infinity, and at a pole, y is the formula's limit.", promised_by: all}
cases:
  - {name: ordinary arguments, rule: formula, dtype: floats, inputs: {x: [1, 100, 2]}, expect: [0, 2, 0.3010299956639812]}
  - {name: the limits, rule: infinity, inputs: {x: [0, inf]}, expect: [-inf, inf]}
generate:
  - {using: elementwise.long_rows, values: [positive, near-one]}
