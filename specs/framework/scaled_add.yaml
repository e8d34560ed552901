format: 2
op: scaled_add
summary: Adds a multiple of one tensor to another.
uses: [function_of_two]
attributes:
  alpha: {type: int, default: 1, values: [1, 2, -3, 0]}
dtypes:
  T: [floats, int32, int64]
accuracy: accumulation
bindings:
  torch: add
rules:
  formula: {says: y is a + alpha * b., promised_by: all}
cases:
  - {name: only b is scaled, rule: [formula, broadcast], dtype: [float32, int64], attributes: {alpha: -3}, inputs: {a: [[1], [2]], b: [2, 4]}, expect: [[-5, -11], [-4, -10]]}
