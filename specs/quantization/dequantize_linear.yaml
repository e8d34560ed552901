format: 2
op: dequantize_linear
summary: Takes a zero point from quantised codes and multiplies them by a scale.
uses: [granularity]
inputs:
  x: T
  scale: S
  zero_point: {type: T, optional: true, says: For int32 it is 0.}
outputs: {y: U}
attributes:
  output_dtype: {type: dtype, variable: U, says: "The dtype of y and of the product. Left out, it is the scale's."}
dtypes:
  T: [uint8, int8, uint16, int16, int32, uint4, int4, float8, float4_e2m1fn]
  S: [float32, float16, bfloat16, float8_e8m0fnu]
  U: [float32, float16, bfloat16]
accuracy: composite
effort: 1.2
propagation: dequantize
bindings:
  onnx: {op: DequantizeLinear, opsets: [11, 13, 19, 21, 23, 24]}
  tensorflow: UniformDequantize
  torch: dequantize
rules:
  formula:
    says: y is (x - zero_point) * scale. The difference does not wrap around.
    promised_by: all
cases:
  - {name: below the zero point, rule: formula, dtype: uint8, inputs: {x: [0, 255], scale: 0.5, zero_point: 200}, expect: [-100, 27.5]}
  - {name: a difference too large for int8, rule: formula, dtype: int8, inputs: {x: [127], scale: 2, zero_point: -128}, expect: [510]}
  - {name: a power-of-two scale, rule: formula, dtype: float4_e2m1fn, types: {S: float8_e8m0fnu}, attributes: {output_dtype: float16}, inputs: {x: [0.5, -6], scale: 4}, expect: [2, -24]}
  - {name: along the rows, rule: per-axis, opset: [13, 21], dtype: [int8, int4], attributes: {axis: -2}, inputs: {x: [[1, 2], [3, 4]], scale: [2, 10], zero_point: [1, -1]}, expect: [[0, 2], [40, 50]]}
  - {name: a short last block, rule: blocked, dtype: [uint8, uint4], attributes: {block_size: 2}, inputs: {x: [[1, 2, 3]], scale: [[2, 10]]}, expect: [[2, 4, 30]]}
  - {name: a bias with a scale for each element, rule: loose-granularity, dtype: int32, opset: [13, 21], attributes: {axis: 0}, inputs: {x: [100, -100], scale: [0.5, 0.25]}, expect: [50, -25]}
  - {name: a float8 zero point, rule: float-zero-point, dtype: float8_e4m3fn, inputs: {x: [3], scale: 2, zero_point: 1}, expect: [4]}
generate:
  - using: quantization.dequantize
    values: {x: [full, limits, ordinary]}
    dtypes: {T: [uint8, int8, int32], S: [float32], U: [float32]}
    opsets: [11, 13, 19, 21]
  - using: quantization.dequantize
    values: {x: [{mixed: [ordinary, full, limits, wide]}]}
    weight: 2
  - using: quantization.dequantize
    size: large
    values: {x: [full]}
    dtypes: {T: [uint8, int8, int32], S: [float32], U: [float32]}
    opsets: [13]
    weight: 1.5
  - using: quantization.dequantize
    size: large
    values: {x: [large]}
    opsets: [21]
  - using: quantization.dequantize
    dtypes: {T: [float8, float4_e2m1fn, int4, uint4], S: [float16], U: [float16]}
    opsets: [23, 24]
    weight: 0.4
