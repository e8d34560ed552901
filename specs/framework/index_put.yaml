format: 2
op: index_put
summary: Writes or adds values at the places that tensors of indices name.
inputs:
  x: T
  values: {type: T, says: Broadcasts to the shape of what is named.}
  rows: {type: int64, says: Indices on the first axis.}
  columns: {type: int64, optional: true, says: Indices on the second axis. They broadcast against rows.}
outputs: {y: T}
attributes:
  accumulate: {type: bool, default: false}
dtypes:
  T: [floats, int32, int64]
accuracy: accumulation
effort: 0.5
propagation: none
bindings:
  torch: index_put
  jax: Array.at
rules:
  formula: {says: "y is x, with y[rows, columns] = values. No place is named twice.", promised_by: all}
  accumulate: {says: "With accumulate, values are added, as often as a place is named.", promised_by: all, when: {accumulate: true}}
  negative-index: {says: A negative index counts from the end of its axis., promised_by: all, basis: Both define the op by Python's indexing.}
cases:
  - {name: a column of indices with a row, rule: formula, inputs: {x: [[0, 0, 0], [0, 0, 0]], values: [7, 8], rows: [[1], [0]], columns: [2, 0]}, expect: [[8, 0, 7], [8, 0, 7]]}
  - {name: one row twice, rule: [accumulate, negative-index], dtype: [float32, int32], attributes: {accumulate: true}, inputs: {x: [[1, 2], [3, 4]], values: 10, rows: [1, -1]}, expect: [[1, 2], [23, 24]]}
generate:
  - {using: framework.index_put, values: [ordinary, whole, distinct]}
  - {using: framework.index_put, size: large, dtypes: {T: [floats]}, values: [whole]}
