format: 2
op: mul
summary: Multiplies two tensors.
uses: [two_operands, any_pairs, ieee_754, past_range, near_identity]
accuracy: rounded
bindings:
  onnx: {op: Mul, opsets: [11, 13, 14]}
  tensorflow: Mul
  torch: mul
  jax: numpy.multiply
  tfjs: mul
rules:
  formula:
    says: y is a * b.
    promised_by: all
cases:
  - {name: small whole numbers, rule: formula, dtype: numbers, inputs: {a: [7, 3, 9], b: [2, 3, 0]}, expect: [14, 9, 0]}
  - name: a column with a row
    rule: broadcast
    dtype: [float32, int32]
    inputs: {a: [[6], [12]], b: [1, 2, 3]}
    expect: [[6, 12, 18], [12, 24, 36]]
  - name: int64 keeps its low bits
    rule: wide-integers
    dtype: int64
    inputs: {a: [3002399751580331], b: [3]}
    expect: [9007199254740993]
  - {name: infinite operands, rule: infinity, inputs: {a: [inf, 2], b: [3, -inf]}, expect: [inf, -inf]}
  - {name: no limit exists, rule: nan, inputs: {a: [inf, nan], b: [0, 0]}, expect: [nan, nan]}
  - {name: too large for float16, rule: past-range, dtype: float16, inputs: {a: [256], b: [256]}, expect: [inf]}
  - {name: int8 wraps, rule: overflow, dtype: int8, inputs: {a: [16], b: [9]}, expect: [-112]}
