format: 2
op: halve
summary: Divides x by two, or by a given divisor.
inputs: {x: T}
outputs: {y: T}
attributes:
  divisor: {type: float, default: 2, values: [2, 4]}
dtypes: {T: [float32, float64]}
accuracy: rounded
elementwise: true
rules:
  formula: {says: y is x / divisor., promised_by: all}
  divisor: {says: A given divisor replaces 2., promised_by: all, when: {divisor: given}}
cases:
  - {name: by two, rule: formula, inputs: {x: [3, -1]}, expect: [1.5, -0.5]}
  - {name: by four, rule: divisor, attributes: {divisor: 4}, inputs: {x: [2]}, expect: [0.5]}
generate:
  - {using: elementwise.same_shape, values: [ordinary, exact, noise, constant]}
  - {using: elementwise.same_shape, size: large, values: [ordinary]}
