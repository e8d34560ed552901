format: 2
op: add
summary: Adds two tensors.
uses: [two_operands, any_pairs, ieee_754, past_range, near_identity]
accuracy: rounded
bindings:
  onnx: {op: Add, opsets: [11, 13, 14]}
  tensorflow: AddV2
  torch: add
  jax: numpy.add
  tfjs: add
rules:
  formula:
    says: y is a + b.
    promised_by: all
cases:
  - {name: small whole numbers, rule: formula, dtype: numbers, inputs: {a: [7, 3, 9], b: [2, 3, 0]}, expect: [9, 6, 9]}
  - name: a column with a row
    rule: broadcast
    dtype: [float32, int32]
    inputs: {a: [[6], [12]], b: [1, 2, 3]}
    expect: [[7, 8, 9], [13, 14, 15]]
  - name: int64 keeps its low bits
    rule: wide-integers
    dtype: int64
    inputs: {a: [9007199254740992], b: [1]}
    expect: [9007199254740993]
  - {name: infinite operands, rule: infinity, inputs: {a: [inf, 2], b: [3, -inf]}, expect: [inf, -inf]}
  - {name: no limit exists, rule: nan, inputs: {a: [inf, nan], b: [-inf, 1]}, expect: [nan, nan]}
  - {name: too large for float16, rule: past-range, dtype: float16, inputs: {a: [60000], b: [60000]}, expect: [inf]}
  - {name: int8 wraps, rule: overflow, dtype: int8, inputs: {a: [127], b: [1]}, expect: [-128]}
