format: 2
op: skip_layer_normalization
summary: ONNX Runtime's SkipLayerNormalization, the layer normalization of a residual sum.
uses: [skip_norm]
inputs:
  x: T
  skip: {type: T, says: "Of x's shape, or with no batch axis, or with one of length 1."}
  gamma: T
  beta: {type: T, optional: true}
  bias: {type: T, optional: true}
bindings:
  onnx: {op: SkipLayerNormalization, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula:
    says: y is the layer normalization of x + skip + bias over the last axis, times gamma, plus beta.
    promised_by: onnxruntime
  centred-variance:
    says: The variance is that of the sum less its mean, so a large mean does not cancel it.
    promised_by: []
    basis: The schema gives no steps.
  statistics:
    says: mean and inv_std_var have one value for each row. Their values are left open.
    promised_by: []
    basis: The schema says only that they are saved for training.
cases:
  - name: the bias is in the sum and beta is not
    rule: formula
    attributes: {epsilon: 0}
    inputs: {x: [[[0, 1]]], skip: [[[-1, 1]]], gamma: [2, 3], beta: [10, 20], bias: [0, 1]}
    expect: {y: [[[8, 23]]], sum: [[[-1, 3]]]}
  - {name: a large mean, rule: centred-variance, inputs: {x: [[[8190, 8192]]], skip: [[[1, 1]]], gamma: [1, 1]}, expect: [[[-1, 1]]]}
  - {name: one mean for each row, rule: statistics, inputs: {x: [[[-1, 1]]], skip: [[[0, 0]]], gamma: [1, 1]}, expect: {y: [[[-1, 1]]], mean: [[[0]]]}}
