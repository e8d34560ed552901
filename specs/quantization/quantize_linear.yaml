format: 2
op: quantize_linear
summary: Divides x by a scale, rounds, and adds a zero point, to give codes of a narrow dtype.
uses: [codes, granularity]
inputs:
  x: T
  scale: S
  zero_point: {type: Q, optional: true}
outputs: {y: Q}
attributes:
  output_dtype: {type: dtype, variable: Q, says: "The dtype of y. Left out, it is the zero point's, or else uint8."}
  precision: {type: dtype, values: [float16, bfloat16, float32], says: "The dtype of the division, if not the scale's. More digits pass."}
  saturate: {type: bool, default: true}
dtypes:
  T: [float32, float16, bfloat16, int32]
  S: [float32, float16, bfloat16, int32, float8_e8m0fnu]
  Q: [uint8, int8, uint16, int16, uint4, int4, float8, float4_e2m1fn]
effort: 1.6
propagation: quantize
bindings:
  onnx: {op: QuantizeLinear, opsets: [11, 13, 19, 21, 23, 24]}
  tensorflow: UniformQuantize
  torch: quantize_per_tensor
rules:
  formula:
    says: y is x / scale, rounded to the nearest integer, plus the zero point. A NaN may give any integer.
    promised_by: all
  infinity:
    says: An infinite x is past the range like any other large value.
    promised_by: [onnx]
  integer-scale:
    says: An int32 scale divides as a real number.
    promised_by: []
    basis: ONNX gives the division the scale's type, which could mean an integer division.
cases:
  - {name: uint8 with no zero point, rule: formula, types: {Q: uint8}, inputs: {x: [0.2, 0.4, 100], scale: 0.5}, expect: [0, 1, 200]}
  - {name: an odd zero point does not move a tie, rule: ties-to-even, types: {Q: int8}, inputs: {x: [1, 3, 5, 7], scale: 2, zero_point: 3}, expect: [3, 5, 5, 7]}
  - {name: past int32 too, rule: saturation, types: {Q: int8}, inputs: {x: [-130, 127, 5e9, -5e9], scale: 1, zero_point: 1}, expect: [-128, 127, 127, -128]}
  - {name: four bits, rule: saturation, attributes: {output_dtype: int4}, inputs: {x: [-9, 7, 8], scale: 1}, expect: [-8, 7, 7]}
  - {name: without saturate, rule: saturation, attributes: {output_dtype: float8_e4m3fn, saturate: false}, inputs: {x: [1000, 4], scale: 2}, expect: [nan, 2]}
  - {name: both infinities, rule: infinity, types: {Q: uint8}, inputs: {x: [inf, -inf], scale: 3, zero_point: 9}, expect: [255, 0]}
  - {name: fractions are kept, rule: float-codes, types: {Q: float8_e4m3fn}, inputs: {x: [0.75, 34, 38], scale: 2, zero_point: 0}, expect: [0.375, 16, 20]}
  - {name: a float8 zero point, rule: float-zero-point, types: {Q: float8_e5m2}, inputs: {x: [4], scale: 2, zero_point: 1}, expect: [3]}
  - {name: axis 1 by default, rule: per-axis, opset: [13, 21], types: {Q: uint8}, inputs: {x: [[8, 8], [16, 16]], scale: [2, 4], zero_point: [0, 10]}, expect: [[4, 12], [8, 14]]}
  - {name: a short last block, rule: blocked, types: {Q: int8}, attributes: {block_size: 2}, inputs: {x: [[8, 16, 8]], scale: [[2, 8]], zero_point: [[0, -3]]}, expect: [[4, 8, -2]]}
  - {name: a scale in a vector of one, rule: loose-granularity, types: {Q: uint8}, inputs: {x: [[2, 4, 6]], scale: [2]}, expect: [[1, 2, 3]]}
  - {name: the quotient is rounded and not cut, rule: integer-scale, dtype: int32, types: {Q: uint8}, inputs: {x: [7], scale: 4}, expect: [2]}
  - {name: just past float8_e5m2, rule: saturation, attributes: {output_dtype: float8_e5m2, saturate: false}, inputs: {x: [124000, 4], scale: 2}, expect: [inf, 2]}
  - {name: just past float8_e4m3fn, rule: saturation, attributes: {output_dtype: float8_e4m3fn, saturate: false}, inputs: {x: [980, 4], scale: 2}, expect: [nan, 2]}
generate:
  - using: quantization.quantize
    dtypes: {T: [float32], S: [float32], Q: [uint8, int8]}
    opsets: [11, 13, 19, 21]
  - using: quantization.quantize
    weight: 2
  - using: quantization.quantize
    size: large
    dtypes: {T: [float32], S: [float32], Q: [uint8, int8]}
    opsets: [13]
    weight: 1.5
  - using: quantization.quantize
    size: large
    dtypes: {Q: [uint8, int8, int16, uint4, int4, float8_e4m3fn]}
    opsets: [21]
