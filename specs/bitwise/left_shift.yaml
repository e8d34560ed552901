format: 2
op: left_shift
summary: Moves the bits of x towards the most significant end.
uses: [shift]
propagation: none
bindings:
  onnx: {op: BitShift, opsets: [11, 28], fixed: {direction: LEFT}}
  tensorflow: LeftShift
  torch: bitwise_left_shift
  jax: numpy.left_shift
rules:
  formula:
    says: y is x with its bits moved up by amount places. Zeros come in.
    promised_by: all
  lost-bits:
    says: Bits that leave the top of an unsigned dtype are lost.
    promised_by: [onnx>=28, tensorflow, torch, jax]
    basis: BitShift-11 says only that the value grows. BitShift-28 discards bits, and the frameworks shift as C does.
  sign-bit:
    says: For a signed dtype, bits move into and past the sign bit like any other.
    promised_by: [onnx>=28, tensorflow, jax]
    basis: TensorFlow's example shifts negative values past the sign bit. StableHLO shifts bit patterns.
cases:
  - {name: doubles for each place, rule: formula, dtype: [uint8, uint64, int16], inputs: {x: [1, 2, 3], amount: [1, 2, 5]}, expect: [2, 8, 96]}
  - {name: high bits are lost, rule: lost-bits, dtype: uint8, inputs: {x: [255, 129], amount: [4, 7]}, expect: [240, 128]}
  - {name: the top bit of 64, rule: formula, dtype: uint64, inputs: {x: [1], amount: [63]}, expect: [9223372036854775808]}
  - {name: into and past the sign, rule: sign-bit, dtype: int8, inputs: {x: [1, 96, -3], amount: [7, 2, 1]}, expect: [-128, -128, -6]}
  - {name: at and past the width, rule: past-width, dtype: [uint32, int32], inputs: {x: [3, 3, 3], amount: [32, 33, 40]}, expect: [0, 0, 0]}
