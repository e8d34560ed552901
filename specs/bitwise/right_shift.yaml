format: 2
op: right_shift
summary: Moves the bits of x towards the least significant end.
uses: [shift]
propagation: none
bindings:
  onnx: {op: BitShift, opsets: [11, 28], fixed: {direction: RIGHT}}
  tensorflow: RightShift
  torch: bitwise_right_shift
  jax: numpy.right_shift
rules:
  formula:
    says: y is x with its bits moved down by amount places. Bits that leave the bottom are lost.
    promised_by: all
  sign-extension:
    says: Copies of the sign bit come in at the top, so a negative x stays negative.
    promised_by: [onnx>=28, tensorflow, torch, jax]
cases:
  - {name: halves for each place, rule: formula, dtype: [uint8, int64], inputs: {x: [1, 4, 101], amount: [1, 1, 3]}, expect: [0, 2, 12]}
  - {name: an unsigned top bit is no sign, rule: formula, dtype: uint32, inputs: {x: [4294967295], amount: [31]}, expect: [1]}
  - {name: rounds towards minus infinity, rule: sign-extension, dtype: [int8, int64], inputs: {x: [-7, -1, -128], amount: [1, 5, 7]}, expect: [-4, -1, -1]}
  - {name: at and past 64, rule: past-width, dtype: uint64, inputs: {x: [77, 1099511627779, 9], amount: [64, 65, 1]}, expect: [0, 0, 4]}
  - {name: only the sign is left, rule: past-width, dtype: int16, inputs: {x: [-5, 5], amount: [16, 17]}, expect: [-1, 0]}
