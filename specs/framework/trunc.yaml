format: 2
op: trunc
summary: Rounds each element towards zero.
uses: [one_operand]
effort: 0.3
bindings:
  torch: trunc
  jax: numpy.trunc
rules:
  formula: {says: "y is x without its fraction.", promised_by: all}
  infinity: {says: "At an infinity, and at a pole, y is the formula's limit.", promised_by: all}
cases:
  - {name: ordinary arguments, rule: formula, dtype: floats, inputs: {x: [2.75, -2.75, 0.5, 3]}, expect: [2, -2, 0, 3]}
  - {name: the limits, rule: infinity, inputs: {x: [inf, -inf]}, expect: [inf, -inf]}
