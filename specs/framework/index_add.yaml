format: 2
op: index_add
summary: Adds slices at the places along an axis that a vector of indices names.
inputs: {x: T, indices: I, source: T}
outputs: {y: T}
attributes:
  axis: {type: int, required: true}
  alpha: {type: int, default: 1, values: [1, -2]}
dtypes:
  T: [floats, int32, int64]
  I: [int64, int32]
accuracy: accumulation
effort: 0.4
propagation: none
bindings:
  torch: index_add
rules:
  formula: {says: "alpha times slice i of source is added to slice indices[i] of x.", promised_by: all}
  repeated-index: {says: A slice that is named twice gets both., promised_by: all}
cases:
  - {name: columns, rule: formula, attributes: {axis: -1, alpha: -2}, inputs: {x: [[1, 2, 3]], indices: [2, 0], source: [[10, 20]]}, expect: [[-39, 2, -17]]}
  - {name: one place twice, rule: repeated-index, dtype: [float32, int32], attributes: {axis: 0}, inputs: {x: [1, 2], indices: [1, 1], source: [10, 20]}, expect: [1, 32]}
generate:
  - {using: framework.index_add, values: [ordinary, whole, distinct]}
  - {using: framework.index_add, size: large, dtypes: {T: [floats]}, values: [whole]}
