# For a framework's op that compares the elements along one axis.
format: 2
inputs: {x: T}
attributes:
  axis: {type: int, default: -1}
dtypes:
  T: [floats, int8, int32, int64, uint8]
effort: 0.4
propagation: none
rules:
  infinity: {says: The infinities compare like other numbers., promised_by: all}
generate:
  - {using: reduction.position, values: [distinct, distinct, repeated, full, any]}
  - {using: reduction.along_long_axis, size: large, values: [noise]}
