format: 2
op: matmul_integer_to_float
summary: ONNX Runtime's MatMulIntegerToFloat, an 8-bit product that is scaled to floats.
uses: [weight_scales]
inputs:
  a: A
  b: B
  a_scale: float32
  b_scale: float32
  a_zero_point: {type: A, optional: true}
  b_zero_point: {type: B, optional: true}
  bias: {type: float32, optional: true}
dtypes:
  A: [uint8, int8]
  B: [uint8, int8]
bindings:
  onnx: {op: MatMulIntegerToFloat, domain: com.microsoft, opsets: [1]}
rules:
  formula:
    says: y is (a - a_zero_point) @ (b - b_zero_point) * a_scale * b_scale + bias.
    promised_by: onnxruntime
cases:
  - name: the bias is not scaled
    rule: [formula, per-column]
    inputs: {a: [[3, 4]], b: [[2, 3], [1, 5]], a_scale: 0.5, b_scale: [1, 2], a_zero_point: 2, b_zero_point: [1, 2], bias: [10, 20]}
    expect: [[10.5, 27]]
  - {name: two products that pass 32767 together, rule: wide-sums, dtype: uint8, types: {B: int8}, inputs: {a: [[250, 240]], b: [[120], [110]], a_scale: 1, b_scale: 1}, expect: [[56400]]}
generate:
  - {using: contrib.integer_product, values: &codes {a: [full, ordinary], b: [full, ordinary], a_scale: [positive], b_scale: [positive], a_zero_point: [full], b_zero_point: [full]}}
  - {using: contrib.integer_product, size: large, values: *codes}
