format: 2
op: reduce_sum_square
summary: Adds up squares along axes.
uses: [reduces, ieee_754]
effort: 0.7
propagation: smooth
bindings:
  onnx: {op: ReduceSumSquare, opsets: [11, 13, 18]}
rules:
  formula:
    says: y is the sum of the squares of the elements along the reduced axes.
    promised_by: all
  empty-set:
    says: A set of no elements gives 0.
    promised_by: all
cases:
  - name: each row
    rule: [formula, negative-axes, dropped-axes]
    dtype: [float32, int32]
    attributes: {keepdims: false}
    inputs: {x: [[1, -2, 7], [4, 5, -6]], axes: [-1]}
    expect: [54, 77]
  - {name: no axes, rule: all-axes, inputs: {x: [[1, -2, 7], [4, 5, -6]]}, expect: [[131]]}
  - {name: rank 0, rule: scalar, inputs: {x: -3}, expect: 9}
  - {name: each element alone, rule: no-op, attributes: {noop_with_empty_axes: true}, inputs: {x: [3, -2], axes: []}, expect: [9, 4]}
  - {name: no elements, rule: empty-set, inputs: {x: [[], []], axes: [1]}, expect: [[0], [0]]}
  - {name: an infinite term, rule: infinity, inputs: {x: [1, -inf, 2]}, expect: [inf]}
  - {name: NaN stays in its row, rule: nan, inputs: {x: [[1, nan], [1, 2]], axes: [1]}, expect: [[nan], [5]]}
generate:
  - {using: reduction.axes, with: {fold: sum}, values: [tame, any]}
  - {using: reduction.long_axes, size: large, weight: 2, with: {fold: sum}, values: [exact]}
  # Results that fit int64, and not float64's 53 bits.
  - {using: reduction.axes, with: {fold: sum}, dtypes: {T: [int64]}, values: [{between: [67108864, 134217728]}], weight: 0.04}
