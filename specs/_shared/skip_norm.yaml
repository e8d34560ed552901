# For ONNX Runtime's norms of a residual sum.
format: 2
outputs:
  y: T
  mean: {type: float32, optional: true}
  inv_std_var: {type: float32, optional: true}
  sum: {type: T, optional: true, says: x + skip + bias.}
attributes:
  epsilon: {type: float, default: 1e-12, values: [1e-5, 0.5]}
dtypes:
  T: [float32, float16, bfloat16]
accuracy: composite
effort: 0.7
generate:
  - using: contrib.skip_norm
    dtypes: {T: [float32]}
    values: {x: [{between: [20, 23]}], skip: [unit], gamma: [nonzero]}
    weight: 0.3
  - using: contrib.skip_norm
    values: {x: [noise], skip: [unit, noise], gamma: [nonzero], bias: [unit]}
  - using: contrib.skip_norm
    size: large
    attributes: {epsilon: [1e-5]}
    values: {skip: [unit], gamma: [nonzero], bias: [unit]}
