# For a framework's op that moves the elements of one tensor.
format: 2
inputs: {x: T}
outputs: {y: T}
dtypes:
  T: [floats, int8, int32, int64, uint8, bool]
effort: 0.4
