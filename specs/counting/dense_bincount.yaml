format: 2
op: dense_bincount
summary: Counts how often each value from 0 to size - 1 occurs in a vector, or in each row of a matrix.
uses: [counts]
attributes:
  binary_output: {type: bool, default: false}
dtypes:
  T: [int32, int64, float32, float64]
  I: [int32, int64]
propagation: none
bindings:
  onnx: {composed: true, opsets: [18]}
  tensorflow: DenseBincount
  tfjs: denseBincount
rules:
  formula:
    says: counts[i] is the number of elements of x that equal i.
    promised_by: all
  rows:
    says: Each row of a matrix is counted by itself, and gives one row of counts.
    promised_by: all
  binary-output:
    says: With binary_output, a bin is 1 if its value occurs at all.
    promised_by: all
    when: {binary_output: true}
  binary-with-weights:
    says: binary_output together with weights is refused.
    promised_by: [tensorflow]
    basis: DenseBincount's text says that it raises UnimplementedError.
cases:
  - {name: two rows, rule: rows, inputs: {x: [[0, 0, 1], [2, 1, 2]], size: 3}, expect: [[2, 1, 0], [0, 1, 2]]}
  - name: a value past size does not leak into the next row
    rule: out-of-range
    dtype: [int32, float32]
    inputs: {x: [[0, 3, 4], [2, 2, 1]], size: 3}
    expect: [[1, 0, 0], [0, 1, 2]]
  - {name: a vector, rule: binary-output, attributes: {binary_output: true}, inputs: {x: [2, 2, 0], size: 3}, expect: [1, 0, 1]}
  - {name: a matrix, rule: binary-output, attributes: {binary_output: true}, inputs: {x: [[1, 1], [0, 1]], size: 2}, expect: [[0, 1], [1, 1]]}
  - {name: both at once, rule: binary-with-weights, attributes: {binary_output: true}, inputs: {x: [0], size: 1, weights: [2]}, expect: refusal}
generate:
  - {using: counting.bins, with: {ranks: [1, 2]}, values: [tame, big-integers, infinity]}
  - {using: counting.large_bins, with: {ranks: [1, 2]}, values: [exact], size: large, attributes: {binary_output: [null]}, weight: 2}
