format: 2
op: exp2
summary: 2 to the power of each element.
uses: [one_operand]
accuracy: function
effort: 0.3
bindings:
  torch: exp2
  jax: numpy.exp2
rules:
  formula: {says: "y is 2 to the power of x.", promised_by: all}
  infinity: {says: "At an infinity, and at a pole, y is the formula's limit.", promised_by: all}
cases:
  - {name: ordinary arguments, rule: formula, dtype: floats, inputs: {x: [0, 3, -2]}, expect: [1, 8, 0.25]}
  - {name: the limits, rule: infinity, inputs: {x: [-inf, inf]}, expect: [0, inf]}
