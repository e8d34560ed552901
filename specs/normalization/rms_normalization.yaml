format: 2
op: rms_normalization
summary: Divides a tensor by its root mean square over its last axes.
uses: [normalizes]
inputs: {x: T, scale: V}
outputs: {y: V}
attributes:
  axis: {type: int, default: -1}
  stash_type: {type: dtype, default: float32, values: [float32, float64]}
dtypes:
  T: [floats]
  V: [floats]
bindings:
  onnx: {op: RMSNormalization, opsets: [23]}
  torch: nn.functional.rms_norm
rules:
  formula:
    says: y is x / sqrt(mean(x^2) + epsilon) * scale, with the mean taken over the last axis.
    promised_by: all
  axis:
    says: The normalised axes are the given one and all that follow it. A negative axis counts from the last.
    promised_by: all
    when: {axis: given}
  parameter-broadcast:
    says: scale broadcasts one way to the normalised axes.
    promised_by: all
  stash-type:
    says: The statistics are computed in stash_type, which keeps its range and precision where x's dtype has less.
    promised_by: [onnx]
    values_only: true
  mixed-types:
    says: y has the dtype of scale, which may differ from that of x.
    promised_by: [onnx]
cases:
  - {name: each row, rule: [formula, epsilon], attributes: {epsilon: 11}, inputs: {x: [[1, 7], [5, -5]], scale: [6, 12]}, expect: [[1, 14], [5, -10]]}
  - name: two axes with a scale for each row
    rule: [axis, parameter-broadcast]
    attributes: {axis: 0, epsilon: 11}
    inputs: {x: [[1, 1], [7, -7]], scale: [[6], [12]]}
    expect: [[1, 1], [14, -14]]
  - {name: squares past float16, rule: stash-type, dtype: float16, types: {V: float16}, inputs: {x: [-1000, 1000], scale: [1, 2]}, expect: [-1, 2]}
  - {name: a wider scale, rule: mixed-types, dtype: float16, types: {V: float32}, inputs: {x: [-1000, 1000], scale: [1, 100000]}, expect: [-1, 100000]}
generate:
  - using: normalization.root_mean_square
    values:
      x: [tame, offset, offset, unit, tiny, {between: [-1000, 1000]}, {between: [-0.01, 0.01]}, nan, infinity]
      scale: [nonzero, ordinary, {among: [1]}]
  - {using: normalization.long_root_mean_square, size: large, attributes: {epsilon: [1e-5]}, values: {scale: [nonzero]}}
