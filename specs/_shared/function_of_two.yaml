# For a maths function of two float tensors.
format: 2
inputs: {a: T, b: T}
outputs: {y: T}
dtypes:
  T: [floats]
accuracy: function
elementwise: true
effort: 0.4
rules:
  broadcast: {promised_by: all}
generate:
  - {using: elementwise.broadcasting, values: [positive, ordinary, {mixed: [positive, any]}], weight: 3}
  - {using: elementwise.long_rows, values: [{mixed: [positive, pointwise]}], weight: 2}
  - {using: elementwise.single_operand, values: [positive]}
  - {using: elementwise.every_pair}
  - {using: elementwise.empty_broadcasts, values: [positive], weight: 0.5}
  - {using: elementwise.real_broadcasts, size: large, values: [positive]}
