format: 2
op: simplified_layer_normalization
summary: ONNX Runtime's SimplifiedLayerNormalization, which divides a tensor by its root mean square.
inputs: {x: T, scale: T}
outputs:
  y: T
  inv_std_var: {type: float32, optional: true}
attributes:
  axis: {type: int, default: -1}
  epsilon: {type: float, default: 1e-5, values: [1e-6, 0.5]}
  stash_type: {type: dtype, default: float32, values: [float32]}
dtypes:
  T: [float32, float16, bfloat16]
accuracy: composite
effort: 0.7
bindings:
  onnx: {op: SimplifiedLayerNormalization, unofficial: true, opsets: [14]}
rules:
  formula:
    says: y is x / sqrt(mean(x^2) + epsilon) * scale, with the mean taken over axis and all the axes after it.
    promised_by: onnxruntime
    basis: The schema gives no formula. The optimiser writes the op for this one.
cases:
  - name: each row
    rule: formula
    attributes: {epsilon: 39}
    inputs: {x: [[1, 7], [5, -5]], scale: [8, 16]}
    expect: {y: [[1, 14], [5, -10]], inv_std_var: [[0.125], [0.125]]}
generate:
  - {using: contrib.simplified_norm, values: {x: [tame, offset, unit, {between: [-1000, 1000]}], scale: [nonzero]}}
  - {using: contrib.simplified_norm, size: large, attributes: {epsilon: [1e-5]}, values: {scale: [nonzero]}}
