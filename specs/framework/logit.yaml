format: 2
op: logit
summary: The inverse of the sigmoid.
uses: [one_operand]
attributes:
  eps: {type: float, values: [0.125, 0.0078125]}
accuracy: function
effort: 0.4
bindings:
  torch: special.logit
rules:
  formula: {says: y is log(x / (1 - x))., promised_by: all}
  clamped: {says: "With eps, x is first clipped to lie from eps to 1 - eps.", promised_by: all, when: {eps: given}}
cases:
  - {name: either side of a half, rule: formula, inputs: {x: [0.5, 0.75]}, expect: [0, 1.09861229]}
  - {name: outside the domain, rule: clamped, attributes: {eps: 0.125}, inputs: {x: [-3, 1]}, expect: [-1.94591015, 1.94591015]}
generate:
  - {using: elementwise.long_rows, values: [probability], weight: 2}
