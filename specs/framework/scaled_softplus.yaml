format: 2
op: scaled_softplus
summary: softplus with a steepness, and a point past which it is x.
uses: [activation]
attributes:
  beta: {type: float, default: 1, values: [1, 2, 0.5]}
  threshold: {type: float, default: 20, values: [20, 1]}
effort: 0.4
propagation: none
bindings:
  torch: nn.functional.softplus
rules:
  formula: {says: y is log(1 + exp(beta * x)) / beta., promised_by: all}
  linear-part: {says: "Where beta * x > threshold, y is x.", promised_by: all}
cases:
  - {name: a steeper one, rule: formula, attributes: {beta: 2}, inputs: {x: [0, 1]}, expect: [0.34657359, 1.06346401]}
  - {name: the threshold is on beta * x, rule: linear-part, attributes: {beta: 2, threshold: 1}, inputs: {x: [0.75]}, expect: [0.75]}
