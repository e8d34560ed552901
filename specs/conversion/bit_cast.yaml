format: 2
op: bit_cast
summary: Reads the bits of each element of x as another dtype of the same width.
inputs: {x: T}
outputs: {y: U}
attributes:
  to: {type: dtype, variable: U, required: true}
dtypes:
  T: [all, float8, float8_e8m0fnu, float4_e2m1fn, int4, uint4]
  U: [all, float8, float8_e8m0fnu, float4_e2m1fn, int4, uint4]
elementwise: true
effort: 0.7
propagation: none
bindings:
  onnx: {op: BitCast, opsets: [26]}
  tensorflow: Bitcast
  torch: Tensor.view
  jax: lax.bitcast_convert_type
rules:
  formula:
    says: Each element of y has the bits of the same element of x. Only the bytes 0 and 1 make a bool.
    promised_by: all
  nan:
    says: The bits of a NaN give a NaN. What a NaN in x gives is not judged, since cases do not tell NaNs apart.
    promised_by: all
  infinity: {says: An infinity has bits like any other value., promised_by: all}
  signed-zero: {says: The sign bit of a zero is kept., promised_by: all}
  subnormal: {says: A subnormal has bits like any other value., promised_by: all}
cases:
  - {name: the bits of 1 and -2, rule: formula, attributes: {to: uint32}, inputs: {x: [1, -2]}, expect: [1065353216, 3221225472]}
  - {name: between 16-bit floats, rule: formula, dtype: float16, attributes: {to: bfloat16}, inputs: {x: [1]}, expect: [0.0078125]}
  - {name: four bits, rule: formula, dtype: int4, attributes: {to: float4_e2m1fn}, inputs: {x: [-1, 2, 5]}, expect: [-6, 1, 3]}
  - {name: a full exponent, rule: [nan, infinity], dtype: uint16, attributes: {to: float16}, inputs: {x: [32256, 31744]}, expect: [nan, inf]}
  - {name: the sign bit alone, rule: signed-zero, dtype: int32, attributes: {to: float32}, inputs: {x: [-2147483648]}, expect: [-0.0]}
  - {name: the lowest bit alone, rule: subnormal, dtype: float64, attributes: {to: int64}, inputs: {x: [5e-324]}, expect: [1]}
generate:
  - using: conversion.same_width
    values: [ordinary, full, limits, zeros, infinity, subnormal]
  - using: conversion.same_width
    size: large
    values: [ordinary]
    weight: 0.5
