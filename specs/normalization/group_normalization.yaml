format: 2
op: group_normalization
summary: Standardises each group of channels of each batch item.
uses: [normalizes]
inputs: {x: T, scale: T, bias: T}
outputs: {y: T}
attributes:
  num_groups: {type: int, required: true, says: A divisor of the number of channels.}
  stash_type: {type: dtype, default: float32, values: [float32, float64]}
bindings:
  onnx: {op: GroupNormalization, opsets: [18, 21], legacy_below: 21}
  torch: nn.functional.group_norm
rules:
  formula:
    says: >-
      y is scale * (x - mean) / sqrt(variance + epsilon) + bias. The statistics are those of a group of adjacent
      channels over all spatial axes, and scale and bias have one element for each channel.
    promised_by: all
  group-parameters:
    says: Before opset 21, scale and bias have one element for each group.
    promised_by: [onnx]
    when: {opset: [18, 19, 20]}
  stash-type:
    says: The statistics are computed in stash_type, which keeps its range and precision where x's dtype has less.
    promised_by: [onnx]
    values_only: true
  centred-variance:
    says: The variance is that of x less its mean, so a large mean does not cancel it as in E[x^2] - E[x]^2.
    promised_by: [torch]
    basis: >-
      ONNX's text gives no formula for the variance, and its function body has E[x^2] - E[x]^2. That excuses lost
      precision, but not the NaN from a variance that rounds to below 0.
  empty:
    promised_by: [torch]
    basis: ONNX's function body cannot reshape an empty batch.
cases:
  - {name: an empty batch, rule: empty, attributes: {num_groups: 1}, inputs: {x: {shape: [0, 1, 2], data: []}, scale: [1], bias: [0]}, expect: {shape: [0, 1, 2], data: []}}
  - name: two groups of two
    rule: [formula, epsilon]
    attributes: {num_groups: 2, epsilon: 7}
    inputs: {x: [[[1], [7], [6], [0]]], scale: [4, 8, 12, 16], bias: [0, 0, 0, 1]}
    expect: [[[-3], [6], [9], [-11]]]
  - name: parameters by group
    rule: group-parameters
    opset: 18
    attributes: {num_groups: 2, epsilon: 7}
    inputs: {x: [[[1], [7], [6], [0]]], scale: [4, 8], bias: [0, 1]}
    expect: [[[-3], [3], [7], [-5]]]
  - {name: squares past float16, rule: stash-type, dtype: float16, attributes: {num_groups: 1}, inputs: {x: [[[-1000, 1000]]], scale: [1], bias: [0]}, expect: [[[-1, 1]]]}
  - {name: a large mean, rule: centred-variance, attributes: {num_groups: 1}, inputs: {x: [[[8191, 8193]]], scale: [1], bias: [0]}, expect: [[[-0.999995, 0.999995]]]}
generate:
  - using: normalization.group
    values:
      x: [tame, offset, offset, unit, tiny, {between: [-1000, 1000]}, {between: [-0.01, 0.01]}, nan, infinity]
      scale: [nonzero, ordinary, {among: [1]}]
      bias: [ordinary, {among: [0]}]
  - {using: normalization.group, size: large, attributes: {epsilon: [1e-5], stash_type: [float32]}, values: {scale: [nonzero], bias: [unit]}}
  # Where a variance that is computed as E[x^2] - E[x]^2 comes out below 0.
  - using: normalization.group
    dtypes: {T: [float32]}
    attributes: {epsilon: [null, 1e-12]}
    values: {x: [constant, {between: [9000, 9001]}], scale: [nonzero], bias: [{between: [4, 8]}]}
    weight: 0.15
