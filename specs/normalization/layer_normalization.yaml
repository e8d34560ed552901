format: 2
op: layer_normalization
summary: Standardises a tensor over its last axes.
uses: [normalizes]
inputs:
  x: T
  scale: T
  bias: {type: T, optional: true}
outputs:
  y: T
  mean: {type: U, optional: true, says: The normalised axes have length 1.}
  inverse_deviation: {type: U, optional: true, says: '1 / sqrt(variance + epsilon), shaped like mean.'}
attributes:
  axis: {type: int, default: -1}
  stash_type: {type: dtype, default: float32, variable: U}
dtypes:
  T: [floats]
  U: [float32, bfloat16]
effort: 1.3
bindings:
  onnx: {op: LayerNormalization, backported: true, opsets: [17]}
  tensorflow: {op: nn.moments, composed: true}
  torch: native_layer_norm
  jax: {op: nn.standardize, composed: true}
  tfjs: {op: moments, composed: true}
rules:
  formula:
    says: y is (x - mean) / sqrt(variance + epsilon) * scale + bias, with the population statistics of the last axis.
    promised_by: all
  axis:
    says: The normalised axes are the given one and all that follow it. A negative axis counts from the last.
    promised_by: all
    when: {axis: given}
  parameter-broadcast:
    says: scale and bias each broadcast one way to x, along the leading axes too.
    promised_by: all
  statistics:
    says: The optional outputs are the mean and the inverse deviation, in stash_type, with one element for each slice.
    promised_by: all
  stash-type:
    says: The statistics are computed in stash_type, which keeps its range and precision where x's dtype has less.
    promised_by: [onnx]
    values_only: true
  centred-variance:
    says: The variance is that of x less its mean, so a large mean does not cancel it as in E[x^2] - E[x]^2.
    promised_by: all
    basis: ONNX's text gives each step, and subtracts the mean before it squares. Its function body departs from that.
cases:
  - name: each row, with its statistics
    rule: [formula, epsilon, statistics]
    attributes: {epsilon: 7}
    inputs: {x: [[1, 7], [0, -6]], scale: [4, 8], bias: [1, 0]}
    expect: {y: [[-2, 6], [4, -6]], mean: [[4], [-3]], inverse_deviation: [[0.25], [0.25]]}
  - {name: two axes, rule: axis, attributes: {axis: -2, epsilon: 7}, inputs: {x: [[1, 1], [7, 7]], scale: [[4, 8], [4, 8]]}, expect: [[-3, -6], [3, 6]]}
  - {name: a scale for each row, rule: parameter-broadcast, attributes: {epsilon: 7}, inputs: {x: [[1, 7], [1, 7]], scale: [[4], [8]]}, expect: [[-3, 3], [-6, 6]]}
  - {name: squares past float16, rule: stash-type, dtype: float16, inputs: {x: [-1000, 1000], scale: [1, 1]}, expect: [-1, 1]}
  - {name: a large mean, rule: centred-variance, inputs: {x: [[8191, 8193]], scale: [1, 1]}, expect: [[-0.999995, 0.999995]]}
generate:
  - using: normalization.layer
    values:
      x: [tame, offset, offset, unit, tiny, {between: [-1000, 1000]}, {between: [-0.01, 0.01]}, nan, infinity]
      scale: [nonzero, ordinary, {among: [1]}]
      bias: [ordinary, {among: [0]}]
  - {using: normalization.long_layer, size: large, attributes: {epsilon: [1e-5]}, values: {scale: [nonzero], bias: [unit]}}
  # Where a variance that is computed as E[x^2] - E[x]^2 comes out below 0.
  - using: normalization.layer
    dtypes: {T: [float32]}
    attributes: {epsilon: [null, 1e-12]}
    values: {x: [constant, {between: [9000, 9001]}], scale: [nonzero], bias: [{between: [4, 8]}]}
    weight: 0.15
