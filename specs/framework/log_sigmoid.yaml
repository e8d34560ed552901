format: 2
op: log_sigmoid
summary: The logarithm of the sigmoid of each element.
uses: [one_operand]
accuracy: function
effort: 0.3
bindings:
  torch: nn.functional.logsigmoid
  jax: nn.log_sigmoid
rules:
  formula: {says: "y is log(1 / (1 + exp(-x))).", promised_by: all}
  large-input: {says: "Far below 0, y tends to x, though the sigmoid underflows.", promised_by: all, basis: "The formula defines a value, not an order of evaluation."}
  infinity: {says: "At an infinity, and at a pole, y is the formula's limit.", promised_by: all}
cases:
  - {name: ordinary arguments, rule: formula, dtype: floats, inputs: {x: [0, 1]}, expect: [-0.69314718055994531, -0.31326168751822283]}
  - {name: past the range of exp, rule: large-input, inputs: {x: [-200]}, expect: [-200]}
  - {name: the limits, rule: infinity, inputs: {x: [-inf, inf]}, expect: [-inf, -0.0]}
generate:
  - {using: elementwise.long_rows, values: [dense, ordinary], weight: 2}
