format: 2
op: dynamic_quantize_matmul
summary: ONNX Runtime's DynamicQuantizeMatMul, which quantises a to uint8 and multiplies it by 8-bit weights.
uses: [weight_scales]
inputs:
  a: T
  b: B
  b_scale: float32
  b_zero_point: {type: B, optional: true}
  bias: {type: float32, optional: true}
dtypes:
  T: [float32]
  B: [uint8, int8]
bindings:
  onnx: {op: DynamicQuantizeMatMul, domain: com.microsoft, opsets: [1]}
rules:
  formula:
    says: y is what MatMulIntegerToFloat gives for the codes, the scale and the zero point of DynamicQuantizeLinear(a).
    promised_by: onnxruntime
    basis: The schema gives no formula. The optimiser writes the op for this one.
cases:
  - name: a is rounded to steps of 1
    rule: [formula, per-column]
    inputs: {a: [[255, 1.25]], b: [[1, 0], [2, 4]], b_scale: [1, 0.5], bias: [0, 10]}
    expect: [[257, 12]]
  - {name: two products that pass 32767 together, rule: wide-sums, types: {B: int8}, inputs: {a: [[255, 240]], b: [[120], [110]], b_scale: 1}, expect: [[57000]]}
generate:
  - {using: contrib.dynamic_product, values: &codes {a: [noise, positive, large], b: [full, ordinary], b_scale: [positive], b_zero_point: [full]}}
  - {using: contrib.dynamic_product, size: large, values: *codes}
