# yaml-language-server: $schema=../../../docs/spec.schema.json
format: 1
op: soft_clip
summary: Squeezes x smoothly into the interval from -limit to limit.
inputs: {x: T}
outputs: {y: T}
attributes:
  limit: {type: float, default: 1, values: [0.5, 30]}
dtypes:
  T: [float32, float64]
accuracy: function
elementwise: true
rules:
  formula:
    says: y is limit * tanh(x / limit).
    promised_by: all
  infinity:
    says: An infinity becomes the limit, with its sign.
    promised_by: all
cases:
  - name: half the limit
    rule: formula
    attributes: {limit: 2}
    inputs: {x: [0, 1, -1]}
    expect: [0, 0.92423431, -0.92423431]
  - name: both ends
    rule: infinity
    inputs: {x: [inf, -inf]}
    expect: [1, -1]
generate:
  - using: elementwise.same_shape
    values: [pointwise]
