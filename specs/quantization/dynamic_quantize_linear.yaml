format: 2
op: dynamic_quantize_linear
summary: Quantises x to uint8, with a scale and a zero point taken from its own range.
inputs: {x: T}
outputs: {y: uint8, scale: T, zero_point: uint8}
dtypes:
  T: [float32]
accuracy: rounded
ulps: 3.5
effort: 0.7
propagation: none
bindings:
  onnx: {op: DynamicQuantizeLinear, opsets: [11]}
rules:
  formula:
    says: >-
      The range of x, widened to take in 0, spans 255 steps of the scale. The zero point is the nearest code to 0,
      and y is x quantised with the two.
    promised_by: [onnx]
  ties-to-even:
    says: A quotient half way between two integers goes to the even one, for the zero point and for y alike.
    promised_by: [onnx]
    basis: Held to where the scale is a power of two. Elsewhere the division has an error, and both neighbours pass.
  all-zero:
    says: If x is all zeros, the scale is 1.
    promised_by: [onnx]
cases:
  - {name: both signs, rule: formula, inputs: {x: [-10, 0, 500]}, expect: {y: [0, 5, 255], scale: 2, zero_point: 5}}
  - {name: the range takes in 0, rule: formula, inputs: {x: [-255, -55]}, expect: {y: [0, 200], scale: 1, zero_point: 255}}
  - {name: the zero point is a tie, rule: ties-to-even, inputs: {x: [-2.5, 1.5, 252.5]}, expect: {y: [0, 4, 254], scale: 1, zero_point: 2}}
  - {name: an odd zero point, rule: ties-to-even, inputs: {x: [-3, 0.5, 1.5, 252]}, expect: {y: [0, 3, 5, 255], scale: 1, zero_point: 3}}
  - {name: no range, rule: all-zero, inputs: {x: [0, 0]}, expect: {y: [0, 0], scale: 1, zero_point: 0}}
generate:
  - using: quantization.dynamic
    values: [tame, tiny, {among: [0]}, {between: [-1e30, 1e30]}, {between: [-1e-20, 1e-20]}]
  - using: quantization.far_extremes
    size: large
