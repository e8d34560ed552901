format: 2
op: frac
summary: The fraction of each element.
uses: [one_operand]
effort: 0.3
propagation: none
bindings:
  torch: frac
rules:
  formula: {says: "y is x less its whole part, and so has the sign of x.", promised_by: all}
cases:
  - {name: ordinary arguments, rule: formula, dtype: floats, inputs: {x: [2.75, -2.75, 3]}, expect: [0.75, -0.75, 0]}
