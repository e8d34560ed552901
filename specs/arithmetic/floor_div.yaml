format: 2
op: floor_div
summary: Divides one tensor by another, and rounds down.
uses: [two_operands, zero_divisor, quotients]
accuracy: rounded
ulps: 2.5
propagation: none
bindings:
  tensorflow: FloorDiv
  torch: floor_divide
  jax: numpy.floor_divide
  tfjs: floorDiv
rules:
  formula:
    says: y is the floor of a / b. A float quotient that is not whole may first be rounded, as loosely as div's.
    promised_by: all
    basis: Python's // floors the exact quotient, and floor(a / b) the rounded one. The standards cite both.
  negative-quotient:
    says: A negative quotient is rounded away from zero.
    promised_by: all
  float-quotient:
    says: The formula holds for floats too, and their quotient is a float, though it is whole.
    promised_by: [tensorflow, torch, jax]
    basis: tfjs does not give the result's dtype.
    when: {dtype: floats}
  zero-divisor:
    says: Dividing a float other than 0 by zero gives an infinity.
    promised_by: [jax]
    basis: &composed IEEE 754 has no floored division. JAX composes it of StableHLO's ops, which follow IEEE 754.
  past-range:
    says: Finite inputs whose result is too large for a float dtype give an infinity.
    promised_by: [jax]
    basis: *composed
cases:
  - {name: past the range of int32, rule: float-quotient, inputs: {a: [1e+10], b: [0.5]}, expect: [2e+10]}
  - name: the fraction is dropped
    rule: formula
    dtype: numbers
    inputs: {a: [7, 2, 9], b: [2, 3, 3]}
    expect: [3, 0, 3]
  - name: mixed signs
    rule: negative-quotient
    dtype: [signed, floats]
    inputs: {a: [-11, 11, -1, -12], b: [3, -3, 2, 3]}
    expect: [-4, -4, -1, -4]
  - name: a column by a row
    rule: broadcast
    dtype: [float32, int32]
    inputs: {a: [[7], [11]], b: [1, 2, 3]}
    expect: [[7, 3, 2], [11, 5, 3]]
  - name: quotients past 2^24
    rule: large-integers
    dtype: [int32, int64]
    inputs: {a: [1000000007, -123456789], b: [3, 1]}
    expect: [333333335, -123456789]
  - {name: division by zero, rule: [zero-divisor, negative-zero], inputs: {a: [1, -1, 1], b: [0, 0, -0.0]}, expect: [inf, -inf, -inf]}
  - {name: too large for float16, rule: past-range, dtype: float16, inputs: {a: [60000], b: [0.5]}, expect: [inf]}
