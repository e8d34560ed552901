# For activation functions of one tensor.
format: 1
inputs: {x: T}
outputs: {y: T}
dtypes:
  T: [floats]
accuracy: function
elementwise: true
effort: 0.6
generate:
  - using: elementwise.same_shape
    values: [ordinary, pointwise]
    weight: 2
  - using: elementwise.long_rows
    values: [dense, dense, dense, wide, large, tiny, limits, specials, overflow-edges]
