format: 2
op: skip_simplified_layer_normalization
summary: ONNX Runtime's SkipSimplifiedLayerNormalization, the RMS normalization of a residual sum.
uses: [skip_norm]
inputs:
  x: T
  skip: T
  gamma: T
  bias: {type: T, optional: true}
bindings:
  onnx: {op: SkipSimplifiedLayerNormalization, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula:
    says: With s = x + skip + bias, y is s / sqrt(mean(s^2) + epsilon) * gamma, over the last axis.
    promised_by: onnxruntime
  statistics:
    says: mean and inv_std_var have one value for each row. Their values are left open.
    promised_by: []
    basis: The schema says only that they are saved for training.
cases:
  - name: no mean is taken off
    rule: formula
    attributes: {epsilon: 11}
    inputs: {x: [[[0, 4]]], skip: [[[1, 2]]], gamma: [6, 12], bias: [0, 1]}
    expect: {y: [[[1, 14]]], sum: [[[1, 7]]]}
  - {name: one mean for each row, rule: statistics, inputs: {x: [[[-1, 1]]], skip: [[[0, 0]]], gamma: [1, 1]}, expect: {y: [[[-1, 1]]], mean: [[[0]]]}}
