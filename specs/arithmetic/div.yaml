format: 2
op: div
summary: Divides one tensor by another.
uses: [two_operands, ieee_754, past_range, zero_divisor, quotients, near_identity]
accuracy: rounded
ulps: 2.5
effort: 0.8
bindings:
  onnx: {op: Div, opsets: [11, 13, 14]}
  tensorflow: RealDiv
  torch: div
  jax: lax.div
  tfjs: div
rules:
  formula:
    says: y is a / b. An integer divisor is not 0, and an integer quotient fits its dtype.
    promised_by: all
  truncation:
    says: A negative integer quotient is rounded towards zero.
    promised_by: [onnx, tensorflow, torch, jax]
    basis: TensorFlow is given TruncateDiv, and torch the rounding mode trunc.
cases:
  - {name: fractions, rule: formula, dtype: floats, inputs: {a: [1, -7, 3], b: [4, 2, -0.5]}, expect: [0.25, -3.5, -6]}
  - name: the fraction is dropped
    rule: formula
    dtype: integers
    inputs: {a: [7, 2, 9], b: [2, 3, 3]}
    expect: [3, 0, 3]
  - name: mixed signs
    rule: truncation
    dtype: signed
    inputs: {a: [-11, 11, -1, -11], b: [3, -3, 2, -3]}
    expect: [-3, -3, 0, 3]
  - name: a column by a row
    rule: broadcast
    dtype: [float32, int32]
    inputs: {a: [[6], [12]], b: [1, 2, 3]}
    expect: [[6, 3, 2], [12, 6, 4]]
  - name: quotients past 2^24
    rule: large-integers
    dtype: [int32, int64]
    inputs: {a: [1000000007, 123456789, 9], b: [3, 1, 2]}
    expect: [333333335, 123456789, 4]
  - {name: infinite operands, rule: infinity, inputs: {a: [inf, 2], b: [-3, inf]}, expect: [-inf, 0]}
  - {name: division by zero, rule: [zero-divisor, negative-zero], inputs: {a: [1, -1, 1], b: [0, 0, -0.0]}, expect: [inf, -inf, -inf]}
  - {name: no limit exists, rule: nan, inputs: {a: [0, inf, nan], b: [0, inf, 1]}, expect: [nan, nan, nan]}
  - {name: too large for float16, rule: past-range, dtype: float16, inputs: {a: [60000], b: [0.5]}, expect: [inf]}
