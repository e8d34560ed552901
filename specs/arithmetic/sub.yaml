format: 2
op: sub
summary: Subtracts one tensor from another.
uses: [two_operands, any_pairs, ieee_754, past_range, near_identity]
accuracy: rounded
bindings:
  onnx: {op: Sub, opsets: [11, 13, 14]}
  tensorflow: Sub
  torch: sub
  jax: numpy.subtract
  tfjs: sub
rules:
  formula:
    says: y is a - b.
    promised_by: all
cases:
  - {name: small whole numbers, rule: formula, dtype: numbers, inputs: {a: [7, 3, 9], b: [2, 3, 0]}, expect: [5, 0, 9]}
  - name: a column with a row
    rule: broadcast
    dtype: [float32, int32]
    inputs: {a: [[6], [12]], b: [1, 2, 3]}
    expect: [[5, 4, 3], [11, 10, 9]]
  - name: int64 keeps its low bits
    rule: wide-integers
    dtype: int64
    inputs: {a: [9007199254740995], b: [2]}
    expect: [9007199254740993]
  - {name: infinite operands, rule: infinity, inputs: {a: [inf, 2], b: [3, -inf]}, expect: [inf, inf]}
  - {name: no limit exists, rule: nan, inputs: {a: [inf, nan], b: [inf, 1]}, expect: [nan, nan]}
  - {name: too large for float16, rule: past-range, dtype: float16, inputs: {a: [60000], b: [-60000]}, expect: [inf]}
  - {name: int8 wraps, rule: overflow, dtype: int8, inputs: {a: [-128], b: [1]}, expect: [127]}
