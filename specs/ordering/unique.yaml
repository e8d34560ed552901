format: 2
op: unique
summary: Finds the distinct elements of a tensor, or its distinct slices along an axis.
uses: [axis-from-back]
inputs: {x: T}
outputs:
  y: T
  indices: {type: int64, optional: true, says: Where in x each of y first occurs.}
  inverse_indices: {type: int64, optional: true, says: 'A vector: where in y each of x is.'}
  counts: {type: int64, optional: true, says: How often each of y occurs.}
attributes:
  axis: {type: int}
  sorted: {type: bool, default: true}
dtypes:
  T: [all]
propagation: none
bindings:
  onnx: {op: Unique, opsets: [11, 28]}
  tensorflow: UniqueWithCountsV2
  torch: unique
  tfjs: unique
rules:
  formula:
    says: y holds each distinct element of the flattened x once, in rising order.
    promised_by: all
  first-occurrence:
    says: Without sorted, y is in the order in which its members first occur in x.
    promised_by: all
    when: {sorted: false}
  slices:
    says: With an axis, whole slices along it are compared, and are sorted by the first element in which they differ.
    promised_by: all
    when: {axis: given}
  nan:
    says: Each NaN is distinct, and sorts last.
    promised_by: []
  signed-zero:
    says: 0 and -0 are one value, and the first to occur stands for both.
    promised_by: []
cases:
  - name: a matrix is flattened
    rule: formula
    dtype: [float32, int64]
    inputs: {x: [[7, 2], [7, 5]]}
    expect: {y: [2, 5, 7], indices: [1, 3, 0], inverse_indices: [2, 0, 2, 1], counts: [1, 1, 2]}
  - name: in order of arrival
    rule: first-occurrence
    dtype: [float32, int32]
    attributes: {sorted: false}
    inputs: {x: [7, 2, 7, 5]}
    expect: {y: [7, 2, 5], inverse_indices: [0, 1, 0, 2]}
  - name: columns
    rule: [slices, negative-axis]
    attributes: {axis: -1}
    inputs: {x: [[4, 4, 3, 4], [6, 1, 9, 6]]}
    expect: {y: [[3, 4, 4], [9, 1, 6]], indices: [2, 1, 0], inverse_indices: [2, 1, 0, 2], counts: [1, 1, 2]}
  - {name: two NaNs, rule: nan, inputs: {x: [nan, 1, nan]}, expect: [1, nan, nan]}
  - {name: both zeros, rule: signed-zero, inputs: {x: [0, -0.0]}, expect: [0]}
generate:
  - using: ordering.repeats
    with: {pool: [whole, full, big-integers]}
    dtypes: {T: [int32, bool, float32]}
    attributes: {sorted: [false]}
    weight: 0.3
  - using: ordering.repeats
    with: {pool: [ordinary, ordinary, whole, whole, full, near-one, big-integers, limits, zeros, infinity, nan]}
  - {using: ordering.long_repeats, size: large, attributes: {sorted: [true, false]}}
  - {using: ordering.long_repeats, with: {rows: true}, size: large, dtypes: {T: [float32, int32]}, attributes: {sorted: [true, false]}}
  # Neighbours around 2^53, which a narrower type takes for equal.
  - {using: ordering.repeats, with: {pool: [{among: [9007199254740990, 9007199254740991, 9007199254740992, 9007199254740993]}]}, dtypes: {T: [float64, int64]}, weight: 0.2}
