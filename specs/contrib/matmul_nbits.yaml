format: 2
op: matmul_nbits
summary: ONNX Runtime's MatMulNBits, a product with weights of 2, 4 or 8 bits that are scaled block by block.
inputs:
  a: T
  b: {type: uint8, says: "Shape [N, blocks, block_size * bits / 8]."}
  scales: {type: T, says: "Shape [N, blocks]."}
  zero_points: {type: Z, optional: true}
  g_idx: {type: int32, optional: true}
  bias: {type: T, optional: true}
outputs: {y: T}
attributes:
  K: {type: int, required: true}
  N: {type: int, required: true}
  bits: {type: int, default: 4, values: [4, 4, 8, 2]}
  block_size: {type: int, required: true, values: [16, 32, 64, 128]}
  accuracy_level: {type: int, default: 0, values: [0, 1, 2, 3, 4]}
dtypes:
  T: [float32, float16]
  Z: [uint8, float32, float16]
accuracy: accumulation
bindings:
  onnx: {op: MatMulNBits, domain: com.microsoft, defined_by: onnxruntime, opsets: [1]}
rules:
  formula:
    says: >-
      Row n of b holds the codes of column n, low bits first. A weight is its code less 2^(bits - 1), times the scale of
      its block. y is a @ weights + bias.
    promised_by: onnxruntime
  zero-points:
    says: zero_points takes the place of 2^(bits - 1). As uint8 it is packed like b, and as floats it is not.
    when: {zero_points: given}
    promised_by: onnxruntime
  ragged-block:
    says: The codes of the last block that lie past K are ignored.
    promised_by: onnxruntime
  accuracy-level:
    says: a may be rounded first, to float16 at level 2, to bfloat16 at 3, and block by block to int8 at 4.
    when: {accuracy_level: [2, 3, 4]}
    promised_by: onnxruntime
  reordered-blocks:
    says: g_idx names the block whose scale and zero point each of the K rows takes.
    when: {g_idx: given}
    promised_by: []
    basis: The schema calls it deprecated, and says no more.
cases:
  - name: the low bits come first
    rule: [formula, ragged-block]
    attributes: {K: 2, N: 1, block_size: 16}
    inputs: {a: [[1, 10]], b: [[[185, 255, 0, 0, 0, 0, 0, 0]]], scales: [[0.5]], bias: [100]}
    expect: [[115.5]]
  - name: a packed zero point
    rule: [zero-points, accuracy-level]
    attributes: {K: 2, N: 1, block_size: 16, accuracy_level: 4}
    inputs: {a: [[127, 10]], b: [[[185, 0, 0, 0, 0, 0, 0, 0]]], scales: [[1]], zero_points: [[7]]}
    expect: [[294]]
  - name: every row in the first block
    rule: reordered-blocks
    attributes: {K: 16, N: 1, block_size: 16}
    inputs: {a: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]], b: [[[153, 153, 153, 153, 153, 153, 153, 153]]], scales: [[2]], g_idx: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    expect: [[32]]
generate:
  - {using: contrib.block_product, attributes: {accuracy_level: [null, 0, 1]}, values: {a: [noise, positive], bias: [ordinary]}, weight: 3}
  - {using: contrib.block_product, dtypes: {T: [float32]}, attributes: {accuracy_level: [2, 3, 4, 4, 4]}, values: {a: [noise], bias: [large]}}
  - {using: contrib.block_product, size: large, attributes: {accuracy_level: [null]}, values: {a: [noise]}}
  - {using: contrib.block_product, size: large, dtypes: {T: [float32]}, attributes: {accuracy_level: [4]}, values: {a: [exact]}}
