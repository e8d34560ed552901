# For ONNX Runtime's forms of GELU.
format: 2
outputs: {y: T}
dtypes:
  T: [floats]
accuracy: function
elementwise: true
effort: 0.5
generate:
  - {using: contrib.biased_rows, values: {x: [ordinary, dense, large, nan], bias: [unit, ordinary]}}
  - {using: contrib.biased_rows, size: large, values: [ordinary]}
