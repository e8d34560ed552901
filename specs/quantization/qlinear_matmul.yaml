format: 2
op: qlinear_matmul
summary: Multiplies two quantised matrices and quantises the product.
uses: [codes, quantized_product]
inputs: {a: A, a_scale: S, a_zero_point: A, b: B, b_scale: S, b_zero_point: B, y_scale: S, y_zero_point: Y}
outputs: {y: Y}
dtypes:
  A: [uint8, int8, float8]
  B: [uint8, int8, float8]
  Y: [uint8, int8, float8]
  S: [float32, float16, bfloat16]
bindings:
  onnx: {op: QLinearMatMul, opsets: [11, 21]}
rules:
  formula:
    says: y is the product of the dequantised a and b, divided by y_scale, rounded, plus y_zero_point.
    promised_by: [onnx]
  float-zero-point:
    says: A zero point counts for 8-bit floats as it does for integers.
    promised_by: []
    basis: Of QuantizeLinear, whose formula this is, ONNX says that such a zero point usually goes unused.
  float-operands:
    says: An a or b of 8-bit floats keeps its fractions.
    promised_by: [onnx]
cases:
  - name: every scale and zero point counts
    rule: formula
    dtype: [uint8, int8]
    inputs: {a: [[3, 5]], a_scale: 0.5, a_zero_point: 1, b: [[4], [0]], b_scale: 3, b_zero_point: 2, y_scale: 2, y_zero_point: 10}
    expect: [[7]]
  - name: an odd zero point does not move a tie
    rule: ties-to-even
    inputs: {a: [[1]], a_scale: 1, a_zero_point: 0, b: [[1, 3, 5]], b_scale: 1, b_zero_point: 0, y_scale: 2, y_zero_point: 1}
    expect: [[1, 3, 3]]
  - name: both ends
    rule: saturation
    dtype: int8
    inputs: {a: [[100]], a_scale: 1, a_zero_point: 0, b: [[2, -2]], b_scale: 1, b_zero_point: 0, y_scale: 1, y_zero_point: 0}
    expect: [[127, -128]]
  - name: two products that pass 32767 together
    rule: wide-sums
    types: {B: int8}
    inputs: {a: [[250, 240]], a_scale: 1, a_zero_point: 0, b: [[120], [110]], b_scale: 1, b_zero_point: 0, y_scale: 400, y_zero_point: 0}
    expect: [[141]]
  - name: one b for two products
    rule: batches
    inputs: {a: [[[1, 2]], [[3, 4]]], a_scale: 1, a_zero_point: 0, b: [[1], [10]], b_scale: 1, b_zero_point: 0, y_scale: 1, y_zero_point: 0}
    expect: [[[21]], [[43]]]
  - name: a vector on the left
    rule: vector
    inputs: {a: [1, 10], a_scale: 1, a_zero_point: 0, b: [[1, 3], [2, 4]], b_scale: 1, b_zero_point: 0, y_scale: 1, y_zero_point: 0}
    expect: [21, 43]
  - name: a scale for each row and each column
    rule: [per-row, per-column]
    inputs: {a: [[2], [2]], a_scale: [1, 2], a_zero_point: [0, 0], b: [[3, 3]], b_scale: [1, 10], b_zero_point: [0, 1], y_scale: 1, y_zero_point: 0}
    expect: [[6, 40], [12, 80]]
  - name: a scale for each row, and one for b
    rule: per-row
    inputs: {a: [[2], [3]], a_scale: [1, 2], a_zero_point: [0, 1], b: [[3]], b_scale: 1, b_zero_point: 0, y_scale: 1, y_zero_point: 0}
    expect: [[6], [12]]
  - name: a scale for each product
    rule: per-batch
    inputs: {a: [[[2]], [[2]]], a_scale: [[[1]], [[4]]], a_zero_point: [[[0]], [[1]]], b: [[3]], b_scale: 1, b_zero_point: 0, y_scale: 1, y_zero_point: 0}
    expect: [[[6]], [[12]]]
  - name: scales in vectors of one
    rule: loose-granularity
    inputs: {a: [[2], [4]], a_scale: [2], a_zero_point: [1], b: [[3]], b_scale: 1, b_zero_point: 0, y_scale: [1], y_zero_point: [0]}
    expect: [[6], [18]]
  - name: a fraction is kept
    rule: [float-codes, float-operands]
    dtype: float8_e5m2
    inputs: {a: [[1.5]], a_scale: 1, a_zero_point: 0, b: [[0.5]], b_scale: 1, b_zero_point: 0, y_scale: 2, y_zero_point: 0}
    expect: [[0.375]]
  - name: a float8 zero point
    rule: float-zero-point
    dtype: float8_e4m3fn
    inputs: {a: [[1.5]], a_scale: 1, a_zero_point: 0, b: [[0.5]], b_scale: 1, b_zero_point: 0, y_scale: 1, y_zero_point: 1}
    expect: [[1.75]]
generate:
  - using: quantization.scaled_product
    dtypes: {A: [uint8, int8], B: [uint8, int8], Y: [uint8, int8], S: [float32]}
    weight: 3
  - using: quantization.scaled_product
    opsets: [21]
  - using: quantization.scaled_product
    size: large
    dtypes: {A: [uint8, int8], B: [uint8, int8], Y: [uint8, int8], S: [float32]}
    weight: 2
  - using: quantization.scaled_product
    size: large
    opsets: [21]
    weight: 0.5
