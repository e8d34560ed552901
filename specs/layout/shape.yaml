format: 2
op: shape
summary: Gives the lengths of the axes of x.
inputs: {x: T}
outputs: {y: int64}
attributes:
  start: {type: int, default: 0}
  end: {type: int, says: The rank without it.}
dtypes:
  T: [all]
effort: 0.4
propagation: monotone
bindings:
  onnx: {op: Shape, opsets: [11, 13, 15]}
  tensorflow: Shape
rules:
  formula:
    says: y is a vector with one length for each axis of x.
    promised_by: all
  sliced:
    says: Only the axes from start up to, but not including, end are given. A negative bound counts from the back.
    promised_by: all
  clamping:
    says: A bound past either end is taken as that end.
    promised_by: all
cases:
  - {name: a matrix, rule: formula, dtype: all, inputs: {x: [[1, 0, 1], [0, 0, 1]]}, expect: [2, 3]}
  - {name: a scalar has no axes, rule: formula, inputs: {x: 7}, expect: []}
  - {name: the middle axis, rule: sliced, attributes: {start: 1, end: -1}, inputs: {x: [[[1, 2, 3], [4, 5, 6]]]}, expect: [2]}
  - {name: an end of 0 is no default, rule: sliced, attributes: {end: 0}, inputs: {x: [1, 2]}, expect: []}
  - {name: past both ends, rule: clamping, attributes: {start: -3, end: 9}, inputs: {x: [[1, 2, 3]]}, expect: [1, 3]}
generate:
  - {using: layout.shape_slice, values: [ordinary]}
  - {using: layout.shape_slice, values: [ordinary], opsets: [15]}
  - {using: elementwise.same_shape, size: large, values: [ordinary], weight: 0.5}
