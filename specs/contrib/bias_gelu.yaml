format: 2
op: bias_gelu
summary: ONNX Runtime's BiasGelu, which adds a bias along the last axis and then takes the exact GELU.
uses: [gelu_forms]
inputs: {x: T, bias: T}
bindings:
  onnx: {op: BiasGelu, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula: {says: "With z = x + bias, y is z / 2 * (1 + erf(z / sqrt(2))).", promised_by: onnxruntime}
cases:
  - {name: a bias for each column, rule: formula, inputs: {x: [[0, 1], [1, -1]], bias: [-1, 1]}, expect: [[-0.158655254, 1.95449974], [0, 0]]}
