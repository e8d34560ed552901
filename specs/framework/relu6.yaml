format: 2
op: relu6
summary: Clips each element to lie from 0 to 6.
uses: [one_operand]
effort: 0.3
bindings:
  tensorflow: Relu6
  torch: nn.functional.relu6
  jax: nn.relu6
rules:
  formula: {says: "y is min(max(x, 0), 6).", promised_by: all}
  infinity: {says: "At an infinity, and at a pole, y is the formula's limit.", promised_by: all}
cases:
  - {name: ordinary arguments, rule: formula, dtype: floats, inputs: {x: [-1, 2.5, 7]}, expect: [0, 2.5, 6]}
  - {name: the limits, rule: infinity, inputs: {x: [-inf, inf]}, expect: [0, 6]}
