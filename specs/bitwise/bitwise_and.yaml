format: 2
op: bitwise_and
summary: The conjunction of the bits of two tensors.
uses: [two_operands, any_pairs, two_bit_patterns]
propagation: none
bindings:
  onnx: {op: BitwiseAnd, opsets: [18]}
  tensorflow: BitwiseAnd
  torch: bitwise_and
  jax: numpy.bitwise_and
  tfjs: bitwiseAnd
rules:
  formula:
    says: A bit of y is set where both a and b have it set. Signed values are in two's complement.
    promised_by: all
cases:
  - {name: every pair of bits, rule: formula, dtype: integers, inputs: {a: [12], b: [10]}, expect: [8]}
  - {name: negative values, rule: formula, dtype: signed, inputs: {a: [-1, -128], b: [5, -3]}, expect: [5, -128]}
  - name: high and low bits of 64
    rule: wide-integers
    dtype: [int64, uint64]
    inputs: {a: [4611686018427387907], b: [4611687117939015681]}
    expect: [4611686018427387905]
  - name: a column with a row
    rule: broadcast
    dtype: int32
    inputs: {a: [[3], [5]], b: [1, 6]}
    expect: [[1, 2], [1, 4]]
