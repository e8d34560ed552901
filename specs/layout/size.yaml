format: 2
op: size
summary: Gives the number of elements of x.
inputs: {x: T}
outputs: {y: int64}
dtypes:
  T: [all]
effort: 0.15
propagation: monotone
bindings:
  onnx: {op: Size, opsets: [11, 13]}
  tensorflow: Size
rules:
  formula:
    says: y is a scalar, the product of the lengths of the axes of x.
    promised_by: all
cases:
  - {name: a matrix, rule: formula, dtype: all, inputs: {x: [[1, 0, 1], [0, 0, 1]]}, expect: 6}
  - {name: a scalar has one element, rule: formula, inputs: {x: 7}, expect: 1}
  - {name: an empty axis, rule: empty, inputs: {x: {shape: [2, 0], data: []}}, expect: 0}
generate:
  - {using: elementwise.same_shape, values: [ordinary]}
  - {using: elementwise.same_shape, size: large, values: [ordinary], weight: 0.5}
